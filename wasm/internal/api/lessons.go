package api

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/gistmark/gistmark/core"
)

// ParseLessons reads what wasm/edge/bundle writes: a JSON object of lessons by id.
func ParseLessons(bundle []byte) (map[string]*core.Lesson, error) {
	var files map[string]json.RawMessage
	if err := json.Unmarshal(bundle, &files); err != nil {
		return nil, err
	}
	lessons := make(map[string]*core.Lesson, len(files))
	for id, file := range files {
		lesson, err := core.ParseLesson(file)
		if err != nil {
			return nil, fmt.Errorf("lesson %s: %w", id, err)
		}
		lessons[id] = lesson
	}
	return lessons, nil
}

// lesson returns a bundled lesson, if the caller may be marked on it. No reply may quote its key.
func (r *request) lesson(id string) (*core.Lesson, error) {
	lesson := r.Lessons[id]
	switch {
	case lesson == nil:
		return nil, refuse("unknown_lesson", "there is no lesson "+strconv.Quote(id)+": check the lessonId, and that the lesson was deployed")
	case lesson.Mode != core.ModeTest || r.hasToken:
		return lesson, nil
	case r.Settings.token == nil:
		return nil, refuse("token_not_set", "a test lesson is marked only with a token, and this endpoint has none: set the secret API_TOKEN")
	}
	return nil, refuse("token_required", "a test lesson is marked only with the token: send the header Authorization: Bearer TOKEN")
}
