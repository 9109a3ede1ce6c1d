package core

import (
	"encoding/json"

	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/strictjson"
)

// LessonVersion is the newest version of the lesson file that this release reads.
const LessonVersion = 1

// Lesson is a titled list of items: the file that the editor saves and the tutor, the command and the Worker read.
type Lesson struct {
	Schema  string `json:"$schema,omitempty"`
	Version int    `json:"version"`
	ID      string `json:"id,omitempty"`
	Title   string `json:"title"`
	// Mode is ModePractice when empty.
	Mode Mode `json:"mode,omitempty"`
	// Phrases replace the tutor's stock phrases, by name. The tutor checks the names.
	Phrases map[string]string `json:"phrases,omitempty"`
	// Items each have an ID of their own.
	Items []Item `json:"items"`
	// Meta is the author's own data, and is ignored.
	Meta json.RawMessage `json:"meta,omitempty"`
}

// Mode says whether students may see how a lesson's answers score.
type Mode string

// The two modes of a lesson.
const (
	ModePractice Mode = "practice"
	ModeTest     Mode = "test"
)

// ParseLesson reads and validates a lesson file. An error names the item and the field.
func ParseLesson(data []byte) (*Lesson, error) {
	if err := spec.CheckLessonFile(data); err != nil {
		return nil, err
	}
	var file struct {
		Lesson
		Items []json.RawMessage `json:"items"`
	}
	if err := strictjson.Decode(data, &file, "the lesson", "invalid_lesson"); err != nil {
		return nil, err
	}
	lesson := &file.Lesson
	for i, raw := range file.Items {
		item, err := parseItem(raw)
		if err != nil {
			var named struct{ ID string }
			_ = json.Unmarshal(raw, &named) // without a readable id, the position names the item
			return nil, spec.InItem(i, named.ID, err)
		}
		lesson.Items = append(lesson.Items, *item)
	}
	if err := lesson.Validate(); err != nil {
		return nil, err
	}
	return lesson, nil
}

// Validate reports the lesson's first mistake, as an *Error that names the item and the field.
func (lesson *Lesson) Validate() error { return orNil(lesson.spec().Check()) }

// Item returns the lesson's item with the given id, or nil.
func (lesson *Lesson) Item(id string) *Item {
	for i := range lesson.Items {
		if lesson.Items[i].ID == id {
			return &lesson.Items[i]
		}
	}
	return nil
}
