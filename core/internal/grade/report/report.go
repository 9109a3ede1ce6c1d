// Package report puts a decision into words: evidence for the author, and feedback for the student.
package report

import (
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// New puts a decision on an answer into a Result.
func New(item *spec.Item, d verdict.Decision, j *scorer.Judgement) Result {
	rubric := item.Rubric()
	r := Result{
		Verdict: d.Verdict, Score: verdict.Rounded(rubric.Score(d)), Confidence: d.Confidence(), Review: d.NeedsReview(),
		Points: statuses(rubric, d.Verdict, j), Misconception: None,
	}
	if j.Misconception != nil && d.Verdict != verdict.Correct && d.Verdict != verdict.NonAnswer {
		r.Misconception = j.Misconception.Index
	}
	r.Evidence = evidence(item, &r, j)
	r.Feedback = feedback(item, &r, j)
	return r
}

func statuses(rubric verdict.Rubric, v verdict.Verdict, j *scorer.Judgement) []scorer.Status {
	points := make([]scorer.Status, max(len(rubric.Weights), 1)) // all missing
	switch {
	case len(points) > 1:
		if v != verdict.NonAnswer && !j.Answer.Text.Foreign {
			for i := range points {
				points[i] = rubric.StatusOf(&j.Points[i])
			}
		}
	case v == verdict.Correct:
		points[0] = scorer.Met
	case v == verdict.Contradictory:
		points[0] = scorer.Contradicted
	}
	return points
}
