package api

import (
	"encoding/json"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/tutor"
)

type tutorRequest struct {
	Lesson   json.RawMessage `json:"lesson"`
	LessonID string          `json:"lessonId"`
	State    json.RawMessage `json:"state"`
	Answer   *string         `json:"answer"`
}

func tutorTurn(r *request) (any, error) {
	var asked tutorRequest
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	lesson, err := r.lessonToTeach(asked)
	if err != nil {
		return nil, err
	}
	var answers []answerSize
	if asked.Answer != nil {
		answers = sizesOf(*asked.Answer)
	}
	// The tutor refuses a test before any work, and a stranger is not to learn its size.
	if lesson.Mode != core.ModeTest {
		if err := r.admit(tutoringWork(lesson, answers, r.Meter != nil), asked.LessonID != ""); err != nil {
			return nil, err
		}
	}
	return tutor.Step(r.Grader, lesson, asked.State, asked.Answer)
}

func (r *request) lessonToTeach(asked tutorRequest) (*core.Lesson, error) {
	if (asked.Lesson == nil) == (asked.LessonID == "") {
		return nil, refuse("invalid_argument", "the request needs either lesson or lessonId")
	}
	if asked.Lesson != nil {
		if err := r.checkOwnItems(); err != nil {
			return nil, err
		}
		return core.ParseLesson(asked.Lesson)
	}
	// The tutor refuses a test to everyone, so there is no token to ask for.
	return r.lesson(asked.LessonID)
}
