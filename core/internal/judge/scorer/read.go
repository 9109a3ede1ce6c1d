package scorer

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/entail"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// A candidate is a reference of a point, or a misconception, that the model may read.
type candidate struct {
	point   *Point
	attempt *marker.Attempt
	// matched is the point as the matcher left it.
	matched Point
}

const (
	// shortlisted is how many references of a point are read unless one is plainly met, and how many misconceptions.
	shortlisted = 2
	plainlyMet  = 0.8
)

// read has the model read each point's references until one is met, and gives the point the likeliest.
// Each is judged as if it were the only one, so that adding a reference takes no mark away.
func (s *Scorer) read(j *Judgement, sitting *entail.Sitting) {
	answer, leads := entail.NewPassage(j.Answer.Text), entail.NewLeads(j.Key)
	for rank, round := range s.rounds(j) {
		round = slices.DeleteFunc(round, func(c candidate) bool {
			return rank > 0 && c.point.reading.Whole && c.point.Correct >= plainlyMet || rank >= shortlisted && (c.point.Met() || c.attempt.Vetoed)
		})
		queries := make([]entail.Query, len(round))
		for i, c := range round {
			reference := entail.NewPassage(c.attempt.Reference.Text)
			queries[i] = entail.Query{Lead: leads.For(c.attempt.Reference), Answer: inKeysTerms(partFor(answer, c.attempt), reference, c.attempt), Reference: reference}
		}
		for i, reading := range sitting.Read(queries...) {
			c := &round[i]
			if !reading.Whole {
				j.Unread = j.Unread || rank == 0 && c.point != &j.mistaken && len(answer) > 0 && len(queries[i].Reference) > 0
				continue
			}
			p := c.matched
			p.Correct, p.Begun = s.matcher.Chance(c.attempt), s.matcher.Begun.Probability(c.attempt.Features[:])
			p.best, p.reading, p.query = c.attempt, reading, queries[i]
			if s.weights.join(&p); !c.point.reading.Whole || p.Correct > c.point.Correct {
				*c.point = p
			}
		}
		if sitting.IsSpent() {
			return
		}
	}
}

// rounds has the first reference of each point, then each one's second, and so on. That is the order of their claims
// on the model's budget. In a round the likelier points come first, and the misconception last.
func (s *Scorer) rounds(j *Judgement) (rounds [][]candidate) {
	if j.IsVerbatim() {
		return nil
	}
	add := func(p *Point, attempts []marker.Attempt, most int) {
		if attempts = unlisted(p.inProse(attempts)); len(attempts) == 0 || p.IsVerbatim() {
			return
		}
		for rank, attempt := range s.matcher.Rank(attempts)[:min(len(attempts), most)] {
			if rank == len(rounds) {
				rounds = append(rounds, nil)
			}
			rounds[rank] = append(rounds[rank], candidate{p, attempt, *p})
		}
	}
	for i, attempts := range j.examination.Points {
		add(&j.Points[i], attempts, len(attempts))
	}
	for _, round := range rounds {
		sorting.SortStableFunc(round, func(a, b candidate) int { return cmp.Compare(b.point.Correct, a.point.Correct) })
	}
	add(&j.mistaken, j.examination.Misconceptions, shortlisted)
	return rounds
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
		queries[i] = entail.Query{Lead: p.query.Lead, Answer: sentence, Reference: p.query.Reference}
	}
	enough := 0.5
	for _, reading := range sitting.Read(queries...) {
		if reading.Correct > enough {
			enough, p.reading.Stretch = reading.Correct, reading.Stretch
		}
	}
}
