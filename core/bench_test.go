package core_test

import (
	"path/filepath"
	"strconv"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

// benchRows returns students' answers of four subjects, in the order of their items.
func benchRows(b *testing.B) (*core.Grader, []eval.Row) {
	var paths []string
	for _, name := range []string{"scientsbank-train", "beetle-train", "dtgrade", "mohler"} {
		paths = append(paths, datadir.Path(b, filepath.Join("graded", name+".jsonl")))
	}
	rows, err := eval.ReadFiles(paths...)
	if err != nil {
		b.Fatal(err)
	}
	grader, err := core.New(core.Options{NoModel: true})
	if err != nil {
		b.Fatal(err)
	}
	return grader, rows
}

func gradeRow(b *testing.B, grader *core.Grader, item *core.Item, answer string) {
	if _, err := grader.Grade(item, answer); err != nil {
		b.Error(err)
	}
}

func BenchmarkGrade(b *testing.B) {
	grader, rows := benchRows(b)
	for i := 0; b.Loop(); i++ {
		row := &rows[i%len(rows)]
		gradeRow(b, grader, row.Item, row.Answer)
	}
}

func BenchmarkGradeInParallel(b *testing.B) {
	grader, rows := benchRows(b)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for i := 0; pb.Next(); i++ {
			row := &rows[i%len(rows)]
			gradeRow(b, grader, row.Item, row.Answer)
		}
	})
}

func BenchmarkGradeANewItem(b *testing.B) {
	grader, rows := benchRows(b)
	for i := 0; b.Loop(); i++ {
		row := &rows[i*37%len(rows)]
		item := *row.Item
		item.Context += strconv.Itoa(i)
		gradeRow(b, grader, &item, row.Answer)
	}
}
