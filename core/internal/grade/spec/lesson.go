package spec

import (
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/strictjson"
)

// Lesson is as much of core.Lesson as can be wrong.
type Lesson struct {
	Version     int
	Title, Mode string
	// IDs has one for each item.
	IDs []string
	// Item returns one of them.
	Item func(i int) *Item
}

// CheckLessonFile refuses JSON that is some other kind of file, is too new, or has a field twice.
func CheckLessonFile(data []byte) *fault.Error {
	// The version comes first: a newer file may hold fields that this release does not know.
	var header struct {
		Version int `json:"version"`
		Format  any `json:"format"`
	}
	if err := strictjson.DecodeKnown(data, &header, "the lesson", "invalid_lesson"); err != nil {
		return err
	}
	switch header.Format {
	case "gistmark-draft":
		return invalidLesson("the lesson is an unfinished draft: open it in Write a lesson, finish it and save it again")
	case "gistmark-marking":
		return invalidLesson("this is saved marking work, and not a lesson: open it in Mark a class")
	}
	if err := checkLessonVersion(header.Version); err != nil {
		return err
	}
	return strictjson.CheckRepeats(data, "the lesson", "invalid_lesson")
}

// Check returns the lesson's first mistake, with the names of the item and the field. The lesson may be nil.
func (lesson *Lesson) Check() *fault.Error {
	if lesson == nil {
		return invalidLesson("the lesson is missing: give one with a version, a title and items")
	}
	if err := checkLessonVersion(lesson.Version); err != nil {
		return err
	}
	switch {
	case strings.TrimSpace(lesson.Title) == "":
		return invalidLesson("the lesson's title is missing: give it one")
	case lesson.Mode != "" && lesson.Mode != "practice" && lesson.Mode != "test":
		return invalidLesson(`the lesson's mode must be "practice" or "test"`)
	case len(lesson.IDs) == 0:
		return invalidLesson("the lesson has no items: add at least one")
	}
	positions := make(map[string]int, len(lesson.IDs))
	for i, id := range lesson.IDs {
		if strings.TrimSpace(id) == "" {
			return InItem(i, "", invalidLesson("id is missing: give each item of a lesson its own"))
		}
		if earlier, taken := positions[id]; taken {
			return InItem(i, id, invalidLesson("id repeats that of item "+strconv.Itoa(earlier+1)+": give each item its own"))
		}
		positions[id] = i
		if err := lesson.Item(i).Check(); err != nil {
			return InItem(i, id, err)
		}
	}
	return nil
}

func checkLessonVersion(version int) *fault.Error {
	switch {
	case version > LessonVersion:
		return fault.New("unsupported_version", "the lesson is version "+strconv.Itoa(version)+
			", and this gistmark reads up to version "+strconv.Itoa(LessonVersion)+": update gistmark")
	case version < 1:
		return invalidLesson(`the lesson's version is missing or below 1: add "version": 1`)
	}
	return nil
}

func invalidLesson(message string) *fault.Error { return fault.New("invalid_lesson", message) }

// InItem puts the item's number, counted from 1, and its id before an error's message.
func InItem(index int, id string, err *fault.Error) *fault.Error {
	name := "item " + strconv.Itoa(index+1)
	if id != "" {
		name += " (" + strconv.Quote(id) + ")"
	}
	return fault.New(err.Code, name+": "+err.Message)
}
