package scorer

import (
	"cmp"
	"slices"
	"sort"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/entail"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// A candidate is a shortlisted reference of a point, or a misconception.
type candidate struct {
	point   *Point
	attempt *marker.Attempt
	// urgency orders the claims on the model's budget: each point's first reference, the misconceptions, and the rest.
	urgency int
}

// secondRank is the least urgency of a point's second reference.
const secondRank = 2

// plainlyMet is the model's chance from which a point's second reference is not read.
const plainlyMet = 0.88

// read has the model read each point's shortlist, and gives the point its most favourable reading.
func (s *Scorer) read(j *Judgement, sitting *entail.Sitting) {
	candidates, answer := s.shortlist(j), entail.NewPassage(j.Answer.Text)
	firsts := sort.Search(len(candidates), func(i int) bool { return candidates[i].urgency >= secondRank })
	j.readEach(candidates[:firsts], answer, sitting)
	if seconds := slices.DeleteFunc(candidates[firsts:], func(c candidate) bool { return c.point.reading.Correct >= plainlyMet }); len(seconds) > 0 {
		j.readEach(seconds, answer, sitting)
	}
}

func (j *Judgement) readEach(candidates []candidate, answer entail.Passage, sitting *entail.Sitting) {
	queries := make([]entail.Query, len(candidates))
	for i, c := range candidates {
		reference := entail.NewPassage(c.attempt.Reference.Text)
		queries[i] = entail.Query{Answer: inKeysTerms(partFor(answer, c.attempt), reference, c.attempt), Reference: reference}
	}
	for i, reading := range sitting.Read(entail.Lead(j.Key), queries...) {
		switch p := candidates[i].point; {
		case !reading.Whole:
			j.Unread = j.Unread || candidates[i].urgency == 0 && len(answer) > 0 && len(queries[i].Reference) > 0
		case !p.reading.Whole || reading.Correct > p.reading.Correct:
			p.best, p.reading, p.query = candidates[i].attempt, reading, queries[i]
		}
	}
}

func (s *Scorer) shortlist(j *Judgement) (candidates []candidate) {
	if j.IsVerbatim() {
		return nil
	}
	add := func(p *Point, attempts []marker.Attempt, urgency int) {
		attempts = p.inProse(attempts)
		if attempts = unlisted(attempts); len(attempts) > 0 && !p.IsVerbatim() {
			for rank, attempt := range s.matcher.Shortlist(attempts) {
				candidates = append(candidates, candidate{p, attempt, urgency + secondRank*rank})
			}
		}
	}
	for i, attempts := range j.examination.Points {
		add(&j.Points[i], attempts, 0)
	}
	add(&j.mistaken, j.examination.Misconceptions, 1)
	sorting.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(a.urgency-b.urgency, cmp.Compare(b.point.Correct, a.point.Correct))
	})
	return candidates
}

// partFor leaves out the sentences at each end of an answer that are about a rubric's other points,
// if the rest has this point's words. The model would take them for padding.
func partFor(answer entail.Passage, at *marker.Attempt) entail.Passage {
	if !at.Key.Rubric || at.Features[marker.Coverage] < inOwnWords {
		return answer
	}
	about := claim.Span{Start: len(at.Answer.Text.Source)}
	for i := range at.Reference.Needs {
		for b := range at.Answer.Bearings(&at.Reference.Needs[i]) {
			if u := &at.Answer.Units[b.Unit]; at.Taken[b.Unit] == i || b.Relation.Repeats() && at.Answer.Clauses[u.Clause].Negated {
				about = claim.Span{Start: min(about.Start, u.Start), End: max(about.End, u.End)}
			}
		}
	}
	sentences := slices.DeleteFunc(answer.Sentences(), func(s entail.Passage) bool { return len(s.Within(about)) == 0 })
	if len(sentences) == 0 {
		return answer
	}
	return slices.Concat(sentences...)
}

// inKeysTerms puts the reference's words in place of those that the matcher knows to be the same and the model cannot:
// the item's own synonyms, and equal amounts.
func inKeysTerms(answer, reference entail.Passage, at *marker.Attempt) entail.Passage {
	for need, link := range at.Links {
		if link.Unit == align.None || link.Shared || !link.Relation.Agrees() {
			continue
		}
		said, wanted := &at.Answer.Units[link.Unit], &at.Reference.Units[need]
		if said.Glossed && wanted.Glossed || said.Kind == claim.Number && wanted.Kind == claim.Number && link.Credit == 1 {
			answer = answer.Replace(said.Span, reference, wanted.Span)
		}
	}
	return answer
}

const (
	// inOwnWords is the coverage below which a point that is met was met in other words.
	inOwnWords = 0.75
	// mostNarrowed bounds the sentences that are read again one by one.
	mostNarrowed = 4
)

// narrow finds the one sentence that meets a point in other words, if the stretch has several and one is enough.
func (p *Point) narrow(sitting *entail.Sitting) {
	if !p.reading.Whole || !p.Met() || p.coverage() >= inOwnWords {
		return
	}
	sentences := p.query.Answer.Within(p.reading.Stretch).Sentences()
	if len(sentences) < 2 || len(sentences) > mostNarrowed {
		return
	}
	queries := make([]entail.Query, len(sentences))
	for i, sentence := range sentences {
		queries[i] = entail.Query{Answer: sentence, Reference: p.query.Reference}
	}
	enough := 0.5
	for _, reading := range sitting.Read(entail.Lead(p.best.Key), queries...) {
		if reading.Correct > enough {
			enough, p.reading.Stretch = reading.Correct, reading.Stretch
		}
	}
}
