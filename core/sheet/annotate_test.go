package sheet

import (
	"reflect"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func TestAnnotate(t *testing.T) {
	rows := table("Title\nName|Q1|Q2\nA|yes|x\n\nB|long|y|stray\nC| yes ")
	got, err := Annotate(rows, Detect(rows, nil), [][]Mark{{
		{Verdict: core.Partial, Share: 0.5, Earned: 1.5, Worth: 3, Feedback: "Nearly.", Teacher: true},
		{Feedback: "Not marked", Worth: 3, Review: true},
	}, nil})
	want := table(`Title||||||||||||
		Name|Q1|Q2||Verdict - Q1|Score - Q1|Feedback - Q1|Decided by - Q1|Review - Q1|Earned - Q1|Total earned|Total possible|Total flagged
		A|yes|x||partial|0.5|Nearly.|teacher|no|1.5|1.5|3|0
		||||||||||||
		B|long|y|stray|||Not marked||yes||0|3|1
		C| yes |||partial|0.5|Nearly.|teacher|no|1.5|1.5|3|0`)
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

func TestTotalsOfAnAnswerARow(t *testing.T) {
	rows := table("Name|Question|Answer\nA|Why one?|yes\nB|Why one?|yes\nA|Why two?|yes")
	right := func(worth float64) []Mark { return []Mark{{Verdict: core.Correct, Earned: worth, Worth: worth}} }
	got, _ := Annotate(rows, Detect(rows, nil), [][]Mark{right(0.1), right(0.2)})
	for i, want := range []string{"0.1|0.3|0.3|0", "0.1|0.1|0.1|0", "0.2|||"} {
		if totals := strings.Join(got[i+1][8:], "|"); totals != want {
			t.Errorf("row %d ends in %s, want %s", i+2, totals, want)
		}
	}
}

func TestAMarkedSheetOpensAgain(t *testing.T) {
	for _, top := range []string{"Why is it?\n", ""} {
		rows := table(top + "a b c\n= b c d\nc d e\nd e f")
		marks := [][]Mark{{
			{Verdict: core.Correct, Share: 1, Earned: 3, Worth: 3},
			{Verdict: core.Incorrect, Worth: 1, Teacher: true},
			{Verdict: core.Partial, Worth: 1, Feedback: partlyRight},
			{Verdict: core.Incorrect, Worth: 1},
		}}
		once, _ := Annotate(rows, Detect(rows, nil), marks)
		Defuse(once)
		once[4][1] = "Partly right" // typed over in a spreadsheet program
		want := []core.Mark{{Answer: "= b c d", Verdict: core.Incorrect}, {Answer: "d e f", Verdict: core.Partial}}
		if class := classOf(t, once); len(class.Questions) != 1 || class.Questions[0].Worth != 3 || !reflect.DeepEqual(class.Questions[0].Marked, want) {
			t.Fatalf("got %+v", class.Questions[0])
		}
		marks[0][0].Feedback = "New."
		if twice, _ := Annotate(once, Detect(once, nil), marks); Width(twice) != Width(once) || twice[1][3] != "New." {
			t.Errorf("got %q", twice)
		}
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
