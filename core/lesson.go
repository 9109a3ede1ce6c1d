package core

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/fault"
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
	// The version comes first: a newer file may hold fields that this release does not know.
	var header struct {
		Version int `json:"version"`
		Format  any `json:"format"`
	}
	if err := strictjson.DecodeKnown(data, &header, "the lesson", "invalid_lesson"); err != nil {
		return nil, err
	}
	switch header.Format {
	case "gistmark-draft":
		return nil, invalidLesson("the lesson is an unfinished draft: open it in Write a lesson, finish it and save it again")
	case "gistmark-marking":
		return nil, invalidLesson("this is saved marking work, and not a lesson: open it in Mark a class")
	}
	if err := checkLessonVersion(header.Version); err != nil {
		return nil, err
	}
	if err := strictjson.CheckRepeats(data, "the lesson", "invalid_lesson"); err != nil {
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
			return nil, inItem(i, named.ID, err)
		}
		lesson.Items = append(lesson.Items, *item)
	}
	if err := lesson.Validate(); err != nil {
		return nil, err
	}
	return lesson, nil
}

// Validate reports the lesson's first mistake, as an *Error that names the item and the field.
func (lesson *Lesson) Validate() error {
	if lesson == nil {
		return invalidLesson("the lesson is missing: give one with a version, a title and items")
	}
	if err := checkLessonVersion(lesson.Version); err != nil {
		return err
	}
	switch {
	case strings.TrimSpace(lesson.Title) == "":
		return invalidLesson("the lesson's title is missing: give it one")
	case lesson.Mode != "" && lesson.Mode != ModePractice && lesson.Mode != ModeTest:
		return invalidLesson(`the lesson's mode must be "practice" or "test"`)
	case len(lesson.Items) == 0:
		return invalidLesson("the lesson has no items: add at least one")
	}
	positions := make(map[string]int, len(lesson.Items))
	for i := range lesson.Items {
		item := &lesson.Items[i]
		if strings.TrimSpace(item.ID) == "" {
			return inItem(i, "", invalidLesson("id is missing: give each item of a lesson its own"))
		}
		if earlier, taken := positions[item.ID]; taken {
			return inItem(i, item.ID, invalidLesson("id repeats that of item "+strconv.Itoa(earlier+1)+": give each item its own"))
		}
		positions[item.ID] = i
		if err := item.check(); err != nil {
			return inItem(i, item.ID, err)
		}
	}
	return nil
}

// Item returns the lesson's item with the given id, or nil.
func (lesson *Lesson) Item(id string) *Item {
	for i := range lesson.Items {
		if lesson.Items[i].ID == id {
			return &lesson.Items[i]
		}
	}
	return nil
}

func checkLessonVersion(version int) *Error {
	switch {
	case version > LessonVersion:
		return fault.New("unsupported_version", "the lesson is version "+strconv.Itoa(version)+
			", and this gistmark reads up to version "+strconv.Itoa(LessonVersion)+": update gistmark")
	case version < 1:
		return invalidLesson(`the lesson's version is missing or below 1: add "version": 1`)
	}
	return nil
}

func invalidLesson(message string) *Error { return fault.New("invalid_lesson", message) }

// inItem puts the item's number, counted from 1, and its id before an error's message.
func inItem(index int, id string, err *Error) *Error {
	name := "item " + strconv.Itoa(index+1)
	if id != "" {
		name += " (" + strconv.Quote(id) + ")"
	}
	return fault.New(err.Code, name+": "+err.Message)
}
