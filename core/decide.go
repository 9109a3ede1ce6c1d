package core

import (
	"cmp"
	"math"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// A decision is a verdict with its odds, before it is put into words.
type decision struct {
	verdict Verdict
	// correct is the chance that a teacher would call the answer correct.
	correct float64
	// credit, from 0 to 1, ranks the answer among those with the same verdict.
	credit float64
	// isTorn says that an answer which is not correct might as well be partial as wrong.
	isTorn bool
}

const (
	// sureFrom is the confidence below which a mark goes to review. docs/accuracy.md says how it was chosen.
	sureFrom = 0.75
	// tornWithin is how near to a half the chance of a part must be for review.
	tornWithin      = 0.1
	nonAnswerChance = 0.02
	// foreignChance is low, since nothing was matched, but leaves the mark in doubt.
	foreignChance = 0.45
)

func (item *Item) decide(j *scorer.Judgement) decision {
	switch {
	case len(j.Points) == 0 && !j.NonAnswer:
		return decision{verdict: Incorrect, correct: foreignChance}
	case j.Answer.Text.Foreign && (j.Correct < 0.5 || !j.Points[0].IsVerbatim()):
		return decision{verdict: Incorrect, correct: foreignChance}
	case j.NonAnswer:
		return decision{verdict: NonAnswer, correct: nonAnswerChance}
	}
	d := decision{verdict: Incorrect, correct: j.Correct, credit: item.credit(j)}
	if j.Unread {
		d.correct = inDoubt(d.correct)
	}
	switch {
	case j.Correct >= 0.5 && j.Misconception == nil:
		d.verdict = Correct
	case j.Misconception != nil && j.Misconception.Refused:
	case j.Misconception != nil, item.contradicts(j):
		d.verdict = Contradictory
	case slices.ContainsFunc(j.Points, isMet), len(j.Points) == 1 && chanceOfAPart(j) >= 0.5:
		d.verdict = Partial
	}
	d.isTorn = (d.verdict == Partial || d.verdict == Incorrect) && j.Misconception == nil && math.Abs(chanceOfAPart(j)-0.5) < tornWithin
	return d
}

// chanceOfAPart is the chance that an answer which is not correct, and contradicts nothing, earns something.
func chanceOfAPart(j *scorer.Judgement) (chance float64) {
	if len(j.Points) == 1 && j.Evasion() == 0 {
		return j.Points[0].Begun
	}
	for i := range j.Points {
		chance = max(chance, j.Points[i].Correct)
	}
	return chance
}

// inDoubt brings a chance near enough to a half for review, and keeps it on its side.
func inDoubt(chance float64) float64 {
	const most = sureFrom - 0.05
	return min(max(chance, 1-most), most)
}

func isMet(p scorer.Point) bool { return p.Met() }

// contradicts reports whether the answer contradicts a point. Where any few of many points will do,
// another thing in the place of one that was not chosen contradicts nothing.
func (item *Item) contradicts(j *scorer.Judgement) bool {
	return slices.ContainsFunc(j.Points, func(p scorer.Point) bool { return item.statusOf(&p) == Contradicted })
}

func (item *Item) statusOf(p *scorer.Point) PointStatus {
	switch {
	case p.Met():
		return Met
	case len(item.Points) > 1 && !p.Clashes():
	case p.Contradicted() && (item.pointsNeeded() >= len(item.Points) || p.IsDenied()):
		return Contradicted
	}
	return Missing
}

// credit is the weight of the points met, as a share of the most that the needed number could weigh.
// With a single point it is the chance of being correct, averaged with the share of the point that it has, unless that is only a show of words.
func (item *Item) credit(j *scorer.Judgement) float64 {
	if len(j.Points) == 1 {
		if share, ok := j.Points[0].ValueCredit(); ok && j.Misconception == nil {
			return creditScoring(share)
		}
		if share, earnest := j.Points[0].Share(); earnest && j.Evasion() != scorer.Padding && !j.Points[0].Contradicted() && j.Misconception == nil {
			return (j.Correct + share) / 2
		}
		return j.Correct
	}
	var all, met []float64
	for i, point := range item.Points {
		if all = append(all, cmp.Or(point.Weight, 1)); j.Points[i].Met() {
			met = append(met, all[i])
		}
	}
	return sumOfLargest(met, item.pointsNeeded()) / sumOfLargest(all, item.pointsNeeded())
}

func sumOfLargest(weights []float64, n int) float64 {
	sorting.Sort(weights)
	sum := 0.0
	for _, weight := range weights[max(len(weights)-n, 0):] {
		sum += weight
	}
	return sum
}

// The bands of the score, which keep correct above partial above the rest.
const (
	leastCorrect = 0.75
	leastPartial = 0.35
	bandGap      = 0.01
)

// The score grows with the fourth root of a decision's credit, from none at the first of these to full at the second:
// teachers give much of the credit for an answer's first right idea.
const noCreditAt, fullCreditAt = 0.08, 0.8

func (item *Item) score(d decision) float64 {
	if len(item.Points) > 1 {
		return item.rubricScore(d)
	}
	root := func(x float64) float64 { return math.Sqrt(math.Sqrt(x)) }
	credit := (root(d.credit) - root(noCreditAt)) / (root(fullCreditAt) - root(noCreditAt))
	switch d.verdict {
	case Correct:
		return min(max(credit, leastCorrect), 1)
	case Partial:
		return min(max(credit, leastPartial), leastCorrect-bandGap)
	case NonAnswer:
		return 0
	}
	return min(max(credit, 0)*leastCorrect, leastPartial-bandGap)
}

// leastShare keeps the lightest point from being rounded away.
const leastShare = 0.001

// rubricScore is the share of the weight that was earned. An answer that also contradicts the rubric
// keeps a part of that which is less than any one point.
func (item *Item) rubricScore(d decision) float64 {
	lightest, all := cmp.Or(item.Points[0].Weight, 1), make([]float64, len(item.Points))
	for i, point := range item.Points {
		all[i] = cmp.Or(point.Weight, 1)
		lightest = min(lightest, all[i])
	}
	least := max(lightest/sumOfLargest(all, item.pointsNeeded()), leastShare)
	switch d.verdict {
	case Correct:
		return 1
	case Partial:
		return min(max(d.credit, min(least, 0.5)), 0.99)
	case NonAnswer:
		return 0
	}
	return d.credit * min(least, 0.5) * 0.9
}
