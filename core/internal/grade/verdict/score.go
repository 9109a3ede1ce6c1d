package verdict

import (
	"math"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// Credit is the weight of the points met, as a share of the most that the needed number could weigh.
// With a single point it is the chance of being correct, averaged with the share of the point that it has, unless that is only a show of words.
func (r Rubric) Credit(j *scorer.Judgement) float64 {
	if len(j.Points) == 1 {
		if share, ok := j.Points[0].ValueCredit(); ok && j.Misconception == nil {
			return creditScoring(share)
		}
		if share, earnest := j.Points[0].Share(); earnest && j.Evasion() != scorer.Padding && !j.Points[0].Contradicted() && j.Misconception == nil {
			return (j.Correct + share) / 2
		}
		return j.Correct
	}
	var met []float64
	for i, weight := range r.Weights {
		if j.Points[i].Met() {
			met = append(met, weight)
		}
	}
	return sumOfLargest(met, r.Needed) / r.fullWeight()
}

func (r Rubric) fullWeight() float64 { return sumOfLargest(slices.Clone(r.Weights), r.Needed) }

// sumOfLargest reorders the weights.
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

// Score is the share of the credit, from 0 to 1, in the band of the verdict.
func (r Rubric) Score(d Decision) float64 {
	if len(r.Weights) > 1 {
		return r.weightEarned(d)
	}
	root := func(x float64) float64 { return math.Sqrt(math.Sqrt(x)) }
	credit := (root(d.Credit) - root(noCreditAt)) / (root(fullCreditAt) - root(noCreditAt))
	switch d.Verdict {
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

// weightEarned is the share of the weight that was earned. An answer that also contradicts the rubric
// keeps a part of that which is less than any one point.
func (r Rubric) weightEarned(d Decision) float64 {
	lightest := r.Weights[0]
	for _, weight := range r.Weights {
		lightest = min(lightest, weight)
	}
	least := max(lightest/r.fullWeight(), leastShare)
	switch d.Verdict {
	case Correct:
		return 1
	case Partial:
		return min(max(d.Credit, min(least, 0.5)), 0.99)
	case NonAnswer:
		return 0
	}
	return d.Credit * min(least, 0.5) * 0.9
}

// creditScoring returns the credit for which an answer's score is a given share.
func creditScoring(share float64) float64 {
	least, most := math.Sqrt(math.Sqrt(noCreditAt)), math.Sqrt(math.Sqrt(fullCreditAt))
	root := least + float64(share*(most-least))
	return root * root * root * root
}
