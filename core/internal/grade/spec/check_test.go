package spec_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

// expectRefusal checks that err reads "code: message" and begins with want, or is nil if want is empty.
func expectRefusal(t *testing.T, input string, err error, want string) {
	t.Helper()
	got := ""
	if err != nil {
		coded, _ := errors.AsType[*core.Error](err)
		got = coded.Code + ": " + coded.Message
	}
	if !strings.HasPrefix(got, want) || want == "" && got != "" {
		t.Errorf("%.90s\n got %q\nwant %q", input, got, want)
	}
}

func TestParseItemNamesTheMistake(t *testing.T) {
	for input, want := range map[string]string{
		"\uFEFF" + `{"references": ["a"], "meta": {"any": 1}, "id": null}`: "",
		`{"marked": [{"answer": "", "verdict": "non_answer"}]}`:            "",

		``:                              "invalid_item: the item is missing",
		`[]`:                            "invalid_item: the item must be an object",
		"{\n\"references\": [\"a\",]}":  "invalid_json: the item is not valid JSON at line 2, column 19: nothing follows this comma",
		`{"references": ["a"]} {}`:      "invalid_json",
		"{\"references\": [\"\xe9\"]}":  "invalid_json: the item is not UTF-8",
		`{"reference": ["a"]}`:          `unknown_field: the item has an unknown field "reference"`,
		`{"references": ["a", 2]}`:      "invalid_item: references[1] must be a string",
		`{"references": ["a", " "]}`:    "invalid_item: references[1] is blank",
		`{"question": "Why?"}`:          "invalid_item: the item has nothing to mark against",
		`{"points": [{"text": "a"}]}`:   `unknown_field: points[0] has an unknown field "text"`,
		`{"points": [{"id": "first"}]}`: "invalid_item: points[0].references is missing",

		`{"references": ["a"], "points": [{"references": ["a"]}]}`:                         "invalid_item: the item has both",
		`{"hints": ["a"], "points": [{"references": ["a"]}]}`:                              "invalid_item: hints is for",
		`{"references": ["a"], "pointsNeeded": 1}`:                                         "invalid_item: pointsNeeded is for",
		`{"points": [{"references": ["a"]}], "pointsNeeded": 0}`:                           "invalid_item: pointsNeeded must be",
		`{"points": [{"references": ["a"]}], "pointsNeeded": 2}`:                           "invalid_item: pointsNeeded must be",
		`{"points": [{"references": ["a"], "weight": 0}]}`:                                 "invalid_item: points[0].weight",
		`{"points": [{"references": ["a"], "weight": -1}]}`:                                "invalid_item: points[0].weight",
		`{"points": [{"id": "p", "references": ["a"]}, {"id": "p", "references": ["b"]}]}`: "invalid_item: points[1].id repeats",
		`{"references": ["a"], "synonyms": [["a"]]}`:                                       "invalid_item: synonyms[0] needs",
		`{"marked": [{"verdict": "correct"}]}`:                                             "invalid_item: marked[0].answer is missing",
		`{"marked": [{"answer": "a", "verdict": "right"}]}`:                                "invalid_item: marked[0].verdict",
		`{"marked": [{"answer": "a", "verdict": "partial", "score": 2}]}`:                  "invalid_item: marked[0].score",
	} {
		_, err := core.ParseItem([]byte(input))
		expectRefusal(t, input, err, want)
	}
}

func TestParseLessonNamesTheItem(t *testing.T) {
	lesson := func(items string) string { return fmt.Sprintf(`{"version": 1, "title": "T", "items": [%s]}`, items) }
	const sound = `{"id": "a", "references": ["x"]}`
	for input, want := range map[string]string{
		lesson(sound):                   "",
		`{"version": 2, "chapters": 1}`: "unsupported_version: the lesson is version 2",
		`{"title": "T"}`:                "invalid_lesson: the lesson's version is missing",
		`{"version": 1, "item": []}`:    `unknown_field: the lesson has an unknown field "item"`,
		lesson(""):                      "invalid_lesson: the lesson has no items",
		lesson(`{"references": ["x"]}`): "invalid_lesson: item 1: id is missing",
		lesson(sound + "," + sound):     `invalid_lesson: item 2 ("a"): id repeats that of item 1`,
		lesson(sound + `, {"id": "b"}`): `invalid_item: item 2 ("b"): the item has nothing`,

		`{"version": 1, "title": "T", "mode": "exam"}`: "invalid_lesson: the lesson's mode",
	} {
		_, err := core.ParseLesson([]byte(input))
		expectRefusal(t, input, err, want)
	}
}
