package bridge

import (
	"encoding/json"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/strictjson"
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

// draftText is lessonText for a lesson that is not finished. It checks only that each field is known and of its type.
func draftText(r request) (any, error) {
	var lesson core.Lesson
	if err := strictjson.Decode(r.input, &lesson, "the draft", "invalid_lesson"); err != nil {
		return nil, err
	}
	text, err := json.Marshal(lesson)
	return string(text), err
}
