package bridge

import (
	"strconv"

	"github.com/gistmark/gistmark/core"
)

// grade takes the answer as plain text, since decoding JSON would be a good part of its cost.
func grade(r request) (any, error) {
	answer := string(r.input)
	result, err := r.grader.Grade(r.item, answer)
	if err != nil {
		return nil, err
	}
	return result.UTF16(r.item, answer), nil
}

// gradeAll marks one part of a batch of Total answers. Sending a batch in parts keeps the memory flat.
func gradeAll(r request) (any, error) {
	var part struct {
		Answers []any `json:"answers"`
		Total   int   `json:"total"`
	}
	if err := r.decode(&part); err != nil {
		return nil, err
	}
	if part.Total > core.MaxAnswers {
		return nil, TooManyAnswers(part.Total, core.MaxAnswers)
	}
	return GradeAll(r.grader, r.item, part.Answers)
}

// GradeAll marks answers as they were decoded from JSON, and returns a Result in UTF-16 or a Failure for each.
func GradeAll(grader *core.Grader, item *core.Item, answers []any) ([]any, error) {
	texts := make([]string, len(answers))
	for i, answer := range answers {
		texts[i], _ = answer.(string)
	}
	outcomes, err := grader.GradeAll(item, texts)
	if err != nil {
		return nil, err
	}
	replies := make([]any, len(outcomes))
	for i, outcome := range outcomes {
		switch _, isText := answers[i].(string); {
		case !isText:
			replies[i] = Failure{Error: &core.Error{Code: "invalid_answer", Message: "answer must be a string"}}
		case outcome.Err != nil:
			replies[i] = Failure{Error: outcome.Err}
		default:
			replies[i] = outcome.Result.UTF16(item, texts[i])
		}
	}
	return replies, nil
}

// TooManyAnswers refuses a batch of n answers.
func TooManyAnswers(n, limit int) *core.Error {
	return &core.Error{
		Code:    "too_many_answers",
		Message: "the call has " + strconv.Itoa(n) + " answers, over the limit of " + strconv.Itoa(limit) + ": send them in smaller batches",
	}
}
