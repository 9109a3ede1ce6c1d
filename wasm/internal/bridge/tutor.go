package bridge

import (
	"encoding/json"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/tutor"
)

func tutorTurn(r request) (any, error) {
	var asked struct {
		Lesson json.RawMessage `json:"lesson"`
		State  json.RawMessage `json:"state"`
		Answer *string         `json:"answer"`
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	lesson, err := core.ParseLesson(asked.Lesson)
	if err != nil {
		return nil, err
	}
	return tutor.Step(r.grader, lesson, asked.State, asked.Answer)
}

func tutorPhrases(request) (any, error) { return tutor.StockPhrases(), nil }
