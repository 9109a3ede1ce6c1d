package learn

import (
	"github.com/gistmark/gistmark/core/internal/grade/report"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
)

// rank orders verdicts as their scores must be ordered.
func rank(v verdict.Verdict) int { return max(0, int(verdict.Contradictory-v)) }

const ranks = 3

// scoreBounds keeps gistmark's scores in order with those that the teacher gave.
type scoreBounds [ranks]struct {
	least, most float64
	given       bool
}

func (b *scoreBounds) add(mark *spec.Mark) {
	if mark.Score == nil {
		return
	}
	if r := &b[rank(mark.Verdict)]; r.given {
		r.least, r.most = min(r.least, *mark.Score), max(r.most, *mark.Score)
	} else {
		r.least, r.most, r.given = *mark.Score, *mark.Score, true
	}
}

// hold moves a score above all that the teacher gave to worse verdicts, and below all that they gave to better ones.
func (b *scoreBounds) hold(v verdict.Verdict, score float64) float64 {
	const gap = 0.01
	for other, r := range b {
		switch margin := float64(gap * float64(rank(v)-other)); {
		case !r.given || v == verdict.NonAnswer:
		case other < rank(v):
			score = max(score, r.most+margin)
		case other > rank(v):
			score = min(score, r.least+margin)
		}
	}
	return verdict.Rounded(min(1, max(0, score)))
}

// ownScore is the score of a marked answer: the teacher's, or else what its verdict is worth.
// A rubric's is reckoned from its points.
func (l *learner) ownScore(mark *spec.Mark, reckoned float64) float64 {
	switch {
	case mark.Score != nil:
		return *mark.Score
	case mark.Verdict == verdict.Partial && len(l.item.Points) > 1:
		return l.bounds.hold(verdict.Partial, reckoned)
	}
	return l.bounds.hold(mark.Verdict, float64(rank(mark.Verdict))/(ranks-1))
}

// likeScore moves an answer's score halfway to the one that the teacher gave a like answer, within the band of its verdict.
func (l *learner) likeScore(like *spec.Mark, r *report.Result) float64 {
	score := r.Score
	if like.Score != nil && like.Verdict == r.Verdict && len(l.item.Points) <= 1 {
		least, most := l.rubric.Score(verdict.Decision{Verdict: r.Verdict}), l.rubric.Score(verdict.Decision{Verdict: r.Verdict, Credit: 1})
		score = min(most, max(least, (score+*like.Score)/2))
	}
	return l.bounds.hold(r.Verdict, score)
}
