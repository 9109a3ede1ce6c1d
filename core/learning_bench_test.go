package core_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

// largeClass makes distinct marked answers to one item, of at most 500 bytes, each by joining real ones.
func largeClass(b *testing.B, count, parts int) (core.Item, []core.Mark, []string) {
	rows, err := eval.ReadFiles(datadir.Path(b, "graded/beetle-train.jsonl"))
	if err != nil {
		b.Fatal(err)
	}
	marks, answers := make([]core.Mark, count), make([]string, count)
	for i := range marks {
		var text strings.Builder
		for n := range parts {
			text.WriteString(rows[(i+n*(37+i/len(rows)))%len(rows)].Answer + " ")
		}
		answers[i] = text.String()[:min(text.Len(), 500)]
		marks[i] = core.Mark{Answer: answers[i], Verdict: rows[i%len(rows)].Verdict}
	}
	return *rows[0].Item, marks, answers
}

func BenchmarkOneMoreMark(b *testing.B) {
	for _, count := range []int{500, 2500, 5000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			item, marks, answers := largeClass(b, count, 1+count/2500)
			g := newMatcher(b)
			remark := func(last int) {
				item.Marked = append(marks[:49:49], marks[last])
				if _, err := g.GradeAll(&item, answers); err != nil {
					b.Fatal(err)
				}
			}
			remark(49)
			for i := 0; b.Loop(); i++ {
				remark(50 + i%400)
			}
		})
	}
}

func BenchmarkMostMarks(b *testing.B) {
	item, marks, _ := largeClass(b, core.MaxMarks, 20)
	item.Marked = marks
	for b.Loop() {
		gradeRow(b, newMatcher(b), &item, "the path is closed")
	}
}

func BenchmarkLargestClass(b *testing.B) {
	item, marks, answers := largeClass(b, core.MaxComparedAnswers, 2)
	item.Marked = marks[:core.MaxMarks]
	for b.Loop() {
		if _, err := newMatcher(b).NextToMark(&item, answers); err != nil {
			b.Fatal(err)
		}
	}
}

// newMatcher returns a Grader with no model, and nothing in its caches.
func newMatcher(b testing.TB) *core.Grader {
	grader, err := core.New(core.Options{NoModel: true})
	if err != nil {
		b.Fatal(err)
	}
	return grader
}
