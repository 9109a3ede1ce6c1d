package bridge

import (
	"encoding/json"

	"github.com/gistmark/gistmark/core"
)

// parseLesson reads the text of a lesson file.
func parseLesson(r request) (any, error) {
	return core.ParseLesson(r.input)
}

// lessonText is parseLesson with the lesson as JSON text, in which the numbers of `meta` keep all their digits.
func lessonText(r request) (any, error) {
	lesson, err := core.ParseLesson(r.input)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(lesson)
	return string(text), err
}
