package sheet

import (
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func TestPair(t *testing.T) {
	for _, c := range []struct {
		name, headings, questions string
		want                      []int
	}{
		{"case, spaces, numbering and worth", "  2) WHAT IS JOSÉ’S RULE (2 marks)|Q1. Why does ice float?", "Why does ice float?|What is Jose's rule?", []int{1, 0}},
		{"an instruction more", "Why does ice float? Use one sentence.|Read the text. What is rust?", "What is rust?|Why does ice float?", []int{1, 0}},
		{"another word", "Why does ice melt?|What is the speed of light in glass?", "Why does ice float?|What is the speed of light?", []int{None, None}},
		{"another sign", "What is 5 - 3?|What is 5 * 3?", "What is 5 * 3?|What is 5 + 3?|What is 5-3?", []int{2, 0}},
		{"ids", "Q2|q1", "One?|Two?", []int{1, 0}},
		{"no wording", "Response 1|Response 2", "One?|Two?", []int{None, None}},
		{"one of each", "Answer", "Why does ice float?", []int{0}},
		{"one of each that differ", "Why does ice melt?", "Why does ice float?", []int{None}},
		{"two items alike", "Why is that?", "Why is that?|Why is that?", []int{Ambiguous}},
		{"two columns alike", "Why is that?|Why is that?", "Why is that?", []int{Ambiguous, Ambiguous}},
	} {
		var items []core.Item
		for i, question := range strings.Split(c.questions, "|") {
			items = append(items, core.Item{ID: "q" + string(rune('1'+i)), Question: question})
		}
		rows := table("Name|" + c.headings + "\nPupil A|x|y")
		class, err := ReadClass(rows, Detect(rows, strings.Split(c.questions, "|")))
		questions := class.Questions
		if got := Pair(questions[:min(len(questions), len(c.want))], items); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, %v; want %v", c.name, got, err, c.want)
		}
	}
}
