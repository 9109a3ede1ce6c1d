package learn

import (
	"slices"
	"sort"

	"github.com/gistmark/gistmark/core/internal/grade/report"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// kept is a result as it is cached. unturned says that its verdict, and so its score, is the scorer's own.
type kept struct {
	report.Result
	unturned bool
}

// result puts a learnt decision into a Result, with the evidence of the marks first.
// Its wording is kept, since one more mark changes the odds of every answer and the verdicts of few.
func (l *learner) result(a *attempt, d verdict.Decision, marked ...report.Note) report.Result {
	id := cacheKey{l.itemHash, textHash(a.text), d.Verdict, d.NeedsReview(), true}
	k, ok := l.answers.get(id).(*kept)
	if !ok {
		k = l.word(l.judgementOf(a), d)
		l.answers.add(id, k, k.Size())
	}
	r := k.Result
	if r.Confidence = d.Confidence(); len(l.item.Points) <= 1 && !k.unturned {
		d.Credit = d.Correct
		r.Score = verdict.Rounded(l.rubric.Score(d))
	}
	if len(l.borrowed) > 0 {
		r.Evidence = l.creditBorrowed(r.Evidence)
	}
	if len(marked) > 0 {
		r.Evidence = append(marked, r.Evidence...)
	}
	return r
}

func (l *learner) word(j *scorer.Judgement, d verdict.Decision) *kept {
	own := l.rubric.Decide(j)
	j = conform(l.rubric, j, d)
	if d.Credit = own.Credit; own.Verdict != d.Verdict {
		d.Credit = l.rubric.Credit(j)
	}
	r := report.New(l.item, d, j)
	for i := range j.Points {
		if d.Verdict == verdict.Contradictory && j.Points[i].Contradicts == overruled {
			r.Points[i] = scorer.Contradicted // even where another point would do in its place
		}
	}
	return &kept{r, own.Verdict == d.Verdict}
}

// creditBorrowed returns a copy of some evidence whose spans in borrowed references point to the marked answers that they are.
func (l *learner) creditBorrowed(evidence []report.Note) []report.Note {
	evidence = slices.Clone(evidence)
	for n := range evidence {
		spans := slices.Clone(evidence[n].Spans)
		for i := range spans {
			if span := &spans[i]; span.Source == report.InReference {
				span.Source, span.Index = report.InMarked, l.borrowed[span.Index]
			}
		}
		evidence[n].Spans = spans
	}
	return evidence
}

// markedEvidence points to a marked answer. The message leaves out its words, which are another student's.
func (l *learner) markedEvidence(text string, mark int, opening string) report.Note {
	m := &l.item.Marked[mark]
	return report.Note{Kind: "marked", Message: opening + m.Verdict.Words() + ".", Spans: []report.Span{
		report.Trimmed(report.InAnswer, report.None, text), report.Trimmed(report.InMarked, mark, m.Answer),
	}}
}

// overruled is the chance of contradiction of the point that takes the blame where the marker found none.
const overruled = 1

// conform returns a copy of a judgement whose points bear out a verdict, changing those that were least sure.
func conform(rubric verdict.Rubric, j *scorer.Judgement, d verdict.Decision) *scorer.Judgement {
	c := j.Clone()
	c.Correct = d.Correct
	ranked := make([]*scorer.Point, len(c.Points))
	for i := range ranked {
		ranked[i] = &c.Points[i]
	}
	sort.SliceStable(ranked, func(a, b int) bool { return ranked[a].Correct > ranked[b].Correct })
	needed := rubric.Needed
	least, most := 0, needed-1
	switch d.Verdict {
	case verdict.Correct:
		least, most = needed, len(ranked)
	case verdict.Partial:
		least = min(1, most)
	case verdict.Incorrect, verdict.NonAnswer:
		most = 0
	case verdict.Contradictory:
		most = len(ranked)
	}
	for place, p := range ranked {
		if place < least {
			p.Correct = max(p.Correct, 0.5)
		} else if place >= most {
			p.Correct = min(p.Correct, 0.49)
		}
		if d.Verdict != verdict.Contradictory {
			p.Contradicts = 0
		}
	}
	if d.Verdict == verdict.Contradictory && len(ranked) > 0 && c.Misconception == nil && !rubric.Contradicts(c) {
		weakest := ranked[min(needed, len(ranked))-1]
		for _, p := range ranked[min(needed, len(ranked))-1:] {
			p.Correct = min(p.Correct, 0.49)
		}
		weakest.Contradicts = overruled
	}
	if d.Verdict == verdict.Partial {
		c.Misconception = nil
	}
	return c
}
