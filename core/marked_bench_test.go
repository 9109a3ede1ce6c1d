package core_test

import (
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
	item, marks, answers := largeClass(b, 500, 1)
	g := newTeacher(b)
	for i := 0; b.Loop(); i++ {
		item.Marked = append(marks[:49:49], marks[49+i%400])
		if _, err := g.GradeAll(&item, answers); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkMostMarks(b *testing.B) {
	item, marks, _ := largeClass(b, core.MaxMarks, 20)
	item.Marked = marks
	for b.Loop() {
		newTeacher(b).grade(&item, "the path is closed")
	}
}

func BenchmarkLargestClass(b *testing.B) {
	item, marks, answers := largeClass(b, core.MaxComparedAnswers, 2)
	item.Marked = marks[:core.MaxMarks]
	for b.Loop() {
		if _, err := newTeacher(b).NextToMark(&item, answers); err != nil {
			b.Fatal(err)
		}
	}
}
