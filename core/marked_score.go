package core

import "slices"

// rank orders verdicts as their scores must be ordered.
func (v Verdict) rank() int { return slices.Index([]Verdict{Partial, Correct}, v) + 1 }

const ranks = 3

// scoreBounds keeps gistmark's scores in order with those that the teacher gave.
type scoreBounds [ranks]struct {
	least, most float64
	given       bool
}

func (b *scoreBounds) add(mark *Mark) {
	if mark.Score == nil {
		return
	}
	if r := &b[mark.Verdict.rank()]; r.given {
		r.least, r.most = min(r.least, *mark.Score), max(r.most, *mark.Score)
	} else {
		r.least, r.most, r.given = *mark.Score, *mark.Score, true
	}
}

// hold moves a score above all that the teacher gave to worse verdicts, and below all that they gave to better ones.
func (b *scoreBounds) hold(v Verdict, score float64) float64 {
	const gap = 0.01
	for rank, r := range b {
		switch margin := float64(gap * float64(v.rank()-rank)); {
		case !r.given || v == NonAnswer:
		case rank < v.rank():
			score = max(score, r.most+margin)
		case rank > v.rank():
			score = min(score, r.least+margin)
		}
	}
	return rounded(min(1, max(0, score)))
}

// ownScore is the score of a marked answer: the teacher's, or else what its verdict is worth.
// A rubric's is reckoned from its points.
func (l *learner) ownScore(mark *Mark, reckoned float64) float64 {
	switch {
	case mark.Score != nil:
		return *mark.Score
	case mark.Verdict == Partial && len(l.item.Points) > 1:
		return l.bounds.hold(Partial, reckoned)
	}
	return l.bounds.hold(mark.Verdict, float64(mark.Verdict.rank())/(ranks-1))
}

// likeScore moves an answer's score halfway to the one that the teacher gave a like answer, within the band of its verdict.
func (l *learner) likeScore(like *Mark, r *Result) float64 {
	score := r.Score
	if like.Score != nil && like.Verdict == r.Verdict && len(l.item.Points) <= 1 {
		least, most := l.item.score(decision{verdict: r.Verdict}), l.item.score(decision{verdict: r.Verdict, credit: 1})
		score = min(most, max(least, (score+*like.Score)/2))
	}
	return l.bounds.hold(r.Verdict, score)
}
