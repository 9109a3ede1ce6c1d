package spec_test

import (
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func TestALessonsMistakeIsNamed(t *testing.T) {
	with := func(fields string) string {
		return `{"version": 1, "title": "T", "items": [{"id": "a", "references": ["x"]` + fields + `}]}`
	}
	for text, cause := range map[string]string{
		"name,answer\n":                  "another kind of file",
		with(`,`):                        "nothing follows this comma",
		with(` "hints": []`):             "a comma or a closing bracket is missing",
		with(`, “hints”: []`):            "straight double quotation marks",
		with(`, "question": "a\d"`):      "backslash",
		with(``)[:30]:                    "stops short",
		with(`, "References": ["y"]`):    `the field "References" twice`,
		with(`, "meta": {}, "id": "b"`):  `the field "id" twice`,
		with(`, "worth": 0`):             "worth must be",
		with(`, "worth": -1`):            "worth must be",
		with(`, "worth": 1001`):          "worth must be",
		`{"format": "gistmark-draft"}`:   "unfinished draft",
		`{"format": "gistmark-marking"}`: "Mark a class",
	} {
		if _, err := core.ParseLesson([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %s", text, err, cause)
		}
	}
	if _, err := core.ParseLesson([]byte(with(`, "worth": 2.5, "question": "\"id\": {", "meta": [{"x": 1, "X": 2}]`))); err != nil {
		t.Error(err)
	}
}
