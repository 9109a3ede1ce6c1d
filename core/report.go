package core

import (
	"math"

	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// report puts a decision into a Result.
func (item *Item) report(d decision, j *scorer.Judgement) Result {
	r := Result{Verdict: d.verdict, Score: rounded(item.score(d)), Confidence: rounded(max(d.correct, 1-d.correct))}
	r.Review = r.Confidence < sureFrom || d.isTorn
	r.Points = item.pointResults(d, j)
	if j.Misconception != nil && !j.Misconception.Refused && d.verdict != Correct && d.verdict != NonAnswer {
		r.Misconception = new(j.Misconception.Index)
	}
	r.Evidence = item.evidence(&r, j)
	r.Feedback = item.feedback(&r, j)
	return r
}

// rounded keeps four decimals: more would be noise, and make the JSON longer.
func rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }

func (item *Item) pointResults(d decision, j *scorer.Judgement) []PointResult {
	if len(item.Points) > 1 {
		points := make([]PointResult, len(item.Points))
		for i := range points {
			if points[i] = (PointResult{item.Points[i].ID, item.statusOf(&j.Points[i])}); d.verdict == NonAnswer || j.Answer.Text.Foreign {
				points[i].Status = Missing
			}
		}
		return points
	}
	only := PointResult{Status: Missing}
	if len(item.Points) == 1 {
		only.ID = item.Points[0].ID
	}
	switch d.verdict {
	case Correct:
		only.Status = Met
	case Contradictory:
		only.Status = Contradicted
	}
	return []PointResult{only}
}
