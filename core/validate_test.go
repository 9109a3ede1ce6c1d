package core_test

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
		"{\n\"references\": [\"a\",]}":  "invalid_json: the item is not valid JSON at line 2, column 20",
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

func TestEachLimitHoldsToTheCharacter(t *testing.T) {
	text := func(n int) string { return strings.Repeat("é", n) }
	texts := func(count, n int) (list []string) {
		for range count {
			list = append(list, text(n))
		}
		return list
	}
	marks := func(answers ...string) (item core.Item) {
		for _, answer := range answers {
			item.Marked = append(item.Marked, core.Mark{Answer: answer, Verdict: core.Correct})
		}
		return item
	}
	key := []string{"a"}
	for code, itemOver := range map[string]func(by int) core.Item{
		"question_too_long":  func(by int) core.Item { return core.Item{References: key, Question: text(10_000 + by)} },
		"context_too_long":   func(by int) core.Item { return core.Item{References: key, Context: text(10_000 + by)} },
		"reference_too_long": func(by int) core.Item { return core.Item{References: texts(1, 5_000+by)} },
		"misconception_too_long": func(by int) core.Item {
			return core.Item{References: key, Misconceptions: []core.Misconception{{Text: text(5_000 + by)}}}
		},
		"key_too_long":     func(by int) core.Item { return core.Item{References: texts(4, 5_000), Hints: texts(by, 1)} },
		"too_many_entries": func(by int) core.Item { return core.Item{References: texts(200+by, 1)} },
		"answer_too_long":  func(by int) core.Item { return marks(text(10_000 + by)) },
		"too_many_marks":   func(by int) core.Item { return marks(texts(1_000+by, 1)...) },
		"marks_too_long":   func(by int) core.Item { return marks(append(texts(50, 10_000), text(by))...) },
	} {
		within, over := itemOver(0), itemOver(1)
		expectRefusal(t, code, within.Validate(), "")
		expectRefusal(t, code, over.Validate(), code)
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
