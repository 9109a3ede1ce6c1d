package verdict

import (
	"math"
	"testing"
)

func TestScoresKeepTheOrderOfTheVerdicts(t *testing.T) {
	for _, r := range []Rubric{{Needed: 1}, {[]float64{1, 1}, 2}, {[]float64{0.001, 5, 1000}, 2}} {
		score := func(v Verdict, credit float64) float64 { return Rounded(r.Score(Decision{Verdict: v, Credit: credit})) }
		if score(Correct, 0) <= score(Partial, 1) || score(Partial, 0) <= max(score(Contradictory, 1), score(Incorrect, 1)) ||
			score(Correct, 1) != 1 || score(Incorrect, 0) != 0 || score(NonAnswer, 1) != 0 {
			t.Errorf("%v has bands that overlap, or do not reach from 0 to 1", r)
		}
	}
}

func TestAValuesShareIsItsScore(t *testing.T) {
	for _, share := range []float64{0.4, 0.5, 2.0 / 3} {
		if got := (Rubric{Needed: 1}).Score(Decision{Verdict: Partial, Credit: creditScoring(share)}); math.Abs(got-share) > 1e-9 {
			t.Errorf("%v scores %v", share, got)
		}
	}
}

func TestAChanceInDoubtGoesToReviewOnItsOwnSide(t *testing.T) {
	for _, chance := range []float64{0, 0.49, 0.5, 1} {
		if d := (Decision{Correct: InDoubt(chance)}); !d.NeedsReview() || d.Correct >= 0.5 != (chance >= 0.5) {
			t.Errorf("%v becomes %v", chance, d.Correct)
		}
	}
}
