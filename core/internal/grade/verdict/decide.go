package verdict

import (
	"math"
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// Decide gives a judgement its verdict.
func (r Rubric) Decide(j *scorer.Judgement) Decision {
	switch {
	case len(j.Points) == 0 && !j.NonAnswer:
		return Decision{Verdict: Incorrect, Correct: foreignChance}
	case j.Answer.Text.Foreign && (j.Correct < 0.5 || !j.Points[0].IsVerbatim()):
		return Decision{Verdict: Incorrect, Correct: foreignChance}
	case j.NonAnswer:
		return Decision{Verdict: NonAnswer, Correct: nonAnswerChance}
	}
	d := Decision{Verdict: Incorrect, Correct: j.Correct, Credit: r.Credit(j)}
	if j.Unread {
		d.Correct = InDoubt(d.Correct)
	}
	switch {
	case j.Correct >= 0.5 && j.Misconception == nil:
		d.Verdict = Correct
	case j.Misconception != nil, r.Contradicts(j):
		d.Verdict = Contradictory
	case slices.ContainsFunc(j.Points, isMet), len(j.Points) == 1 && chanceOfAPart(j) >= 0.5:
		d.Verdict = Partial
	}
	d.Torn = (d.Verdict == Partial || d.Verdict == Incorrect) && j.Misconception == nil && math.Abs(chanceOfAPart(j)-0.5) < tornWithin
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

// InDoubt brings a chance near enough to a half for review, and keeps it on its side.
func InDoubt(chance float64) float64 {
	const most = sureFrom - 0.05
	return min(max(chance, 1-most), most)
}

func isMet(p scorer.Point) bool { return p.Met() }

// Contradicts reports whether the answer contradicts a point. Where any few of many points will do,
// another thing in the place of one that was not chosen contradicts nothing.
func (r Rubric) Contradicts(j *scorer.Judgement) bool {
	return slices.ContainsFunc(j.Points, func(p scorer.Point) bool { return r.StatusOf(&p) == scorer.Contradicted })
}

// StatusOf says what an answer did with one of the points.
func (r Rubric) StatusOf(p *scorer.Point) scorer.Status {
	switch {
	case p.Met():
		return scorer.Met
	case len(r.Weights) > 1 && !p.Clashes():
	case p.Contradicted() && (r.Needed >= len(r.Weights) || p.IsDenied()):
		return scorer.Contradicted
	}
	return scorer.Missing
}
