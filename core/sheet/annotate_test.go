package sheet

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func TestAnnotate(t *testing.T) {
	rows := table("Title\nName|Q1|Q2\nA|yes|x\n\nB|long|y|stray\nC| yes ")
	got, err := Annotate(rows, Detect(rows, nil), [][]Mark{{
		{Verdict: core.Partial, Score: 0.998, Feedback: "Nearly.", Teacher: true},
		{Feedback: "Not marked"},
	}, nil})
	want := table(`Title||||||||
		Name|Q1|Q2||Verdict - Q1|Score - Q1|Feedback - Q1|Decided by - Q1|Review - Q1
		A|yes|x||partial|0.99|Nearly.|teacher|no
		||||||||
		B|long|y|stray|||Not marked||yes
		C| yes |||partial|0.99|Nearly.|teacher|no`)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	if again := Detect(got, nil); !reflect.DeepEqual(again, Detect(rows, nil)) {
		t.Errorf("the marks were taken for answers: %v", again)
	}
	if _, err := Annotate(rows, Detect(rows, nil), [][]Mark{{{}}, nil}); err == nil {
		t.Error("marks for other answers were accepted")
	}
}

func TestDefuse(t *testing.T) {
	for _, text := range []string{"= less dense", "+A1", "-2+3", "@SUM(A1)", "\t=1", "- it floats", "＝1", "--1"} {
		rows := [][]string{{text}}
		if Defuse(rows); rows[0][0] != "'"+text {
			t.Errorf("%q is still a formula", text)
		}
	}
	for _, text := range []string{"", "-", "-5", "+3.5", "-1,5", "a = b", "well-known", "a+b"} {
		rows := [][]string{{text}}
		if Defuse(rows); rows[0][0] != text {
			t.Errorf("%q became %q", text, rows[0][0])
		}
	}
}

func TestCheckSize(t *testing.T) {
	for _, size := range [][2]int{{MaxCells / 1024, 1024}, {MaxRows, MaxCells / MaxRows}, {MaxCells / MaxColumns, MaxColumns}} {
		if rows, columns := size[0], size[1]; CheckSize(rows, columns) != nil || CheckSize(rows+1, columns) == nil || CheckSize(rows, columns+1) == nil {
			t.Errorf("%v is not at the limit", size)
		}
	}
	if CheckSize(MaxRows+1, 1) == nil || CheckSize(1, MaxColumns+1) == nil {
		t.Error("a sheet that Excel cannot open was accepted")
	}
}

func TestMarkAnswers(t *testing.T) {
	grader, err := core.New(core.Options{NoModel: true})
	if err != nil {
		t.Fatal(err)
	}
	item := &core.Item{
		Question: "What do plants make?",
		Points:   []core.Point{{References: []string{"glucose"}}, {References: []string{"oxygen"}}},
	}
	marks, err := MarkAnswers(grader, item, []string{"oxygen and glucose", strings.Repeat("a", core.MaxTextLength+1), "oxygen"})
	if err != nil {
		t.Fatal(err)
	}
	if marks[0].Verdict != core.Correct || marks[0].Teacher || marks[1].Verdict != "" || !marks[1].Review {
		t.Errorf("got %+v", marks[:2])
	}
	if !slices.Equal(marks[2].Missed, []string{"glucose"}) {
		t.Errorf("missed %q", marks[2].Missed)
	}

	item.Marked = []core.Mark{{Answer: "sugar and air", Verdict: core.Correct}}
	marks, err = MarkAnswers(grader, item, []string{"Sugar  and air", "air and sugar"})
	if err != nil || !marks[0].Teacher || marks[0].Review || marks[1].Teacher {
		t.Errorf("with a teacher's mark: %+v, %v", marks, err)
	}
}
