package sheet

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gistmark/gistmark/core"
)

var matcher = sync.OnceValues(func() (*core.Grader, error) { return core.New(core.Options{NoModel: true}) })

// expectMarks compares each mark with its verdict, its points and, if they apply, "teacher" and "review".
func expectMarks(t *testing.T, item *core.Item, partialShare float64, answersAndMarks ...string) []Mark {
	t.Helper()
	grader, err := matcher()
	if err != nil {
		t.Fatal(err)
	}
	var answers []string
	for pair := range slices.Chunk(answersAndMarks, 2) {
		answers = append(answers, pair[0])
	}
	marks, err := MarkAnswers(grader, item, answers, partialShare)
	if err != nil {
		t.Fatal(err)
	}
	for i, m := range marks {
		got := fmt.Sprint(m.Verdict, " ", m.Earned)
		if m.Teacher {
			got += " teacher"
		}
		if want := answersAndMarks[2*i+1]; strings.TrimSuffix(want, " review") != got || strings.HasSuffix(want, " review") && !m.Review {
			t.Errorf("%.40q: got %+v, want %s", answers[i], m, want)
		}
	}
	return marks
}

var tooLong = strings.Repeat("é", core.MaxTextLength+1)

func TestARubricEarnsItsPoints(t *testing.T) {
	item := &core.Item{
		Question: "What do plants make?", Worth: 4,
		Points: []core.Point{{References: []string{"glucose"}, Weight: 3}, {References: []string{"oxygen"}}},
	}
	marks := expectMarks(t, item, 0.5, "oxygen and glucose", "correct 4", "oxygen", "partial 1", "glucose", "partial 3", "", "non_answer 0", tooLong, " 0 review")
	if !slices.Equal(marks[1].Missed, []string{"glucose"}) {
		t.Errorf("missed %q", marks[1].Missed)
	}
}

func TestEachOfTheTeachersMarksStands(t *testing.T) {
	item := &core.Item{References: []string{"The capital is Paris."}, Worth: 2, Marked: []core.Mark{
		{Answer: "It is Paris.", Verdict: core.Correct},
		{Answer: "it is paris", Verdict: core.Partial},
		{Answer: "Lyon", Verdict: core.Partial},
		{Answer: markable(tooLong), Verdict: core.Correct},
	}}
	marks := expectMarks(t, item, 0.25, "It is Paris.", "correct 2 teacher", "it is paris", "partial 0.5 teacher",
		"LYON!", "partial 0.5 teacher", tooLong, "correct 2 teacher")
	if !slices.Equal(marks[1].Missed, item.References) {
		t.Errorf("what was missed is no whole sentence: %q", marks[1].Missed)
	}
}

func TestEachBlankIsMarkedInItsPlace(t *testing.T) {
	const question = "The capital of Peru is _____ and of Chile is _____."
	expectMarks(t, &core.Item{Question: question, References: []string{"part 1: Lima; part 2: Santiago"}}, 0.1,
		"part 1: Lima; part 2: Santiago", "correct 1", "part 1: Lima; part 2:", "partial 0.5",
		"part 1: Santiago; part 2: Lima", "incorrect 0", "part 1: ; part 2:", "non_answer 0")
	for _, item := range []*core.Item{
		{Question: "Peru has [one], and Chile [two].", References: []string{"Lima, Santiago"}},
		{Question: question, Points: []core.Point{{References: []string{"Lima"}}, {References: []string{"Santiago"}}}},
	} {
		expectMarks(t, item, 0.1, "Lima,Santiago", "correct 1", ",Santiago", "partial 0.5", "Santiago,Lima", "incorrect 0")
	}
}

func TestAnEqualsSignBeforeWordsIsNoEquation(t *testing.T) {
	expectMarks(t, &core.Item{References: []string{"It is less dense."}}, 0.5, "=less dense", "correct 1", "= it is less dense", "correct 1")
}

func TestWhatASpreadsheetMayHaveAlteredIsFlagged(t *testing.T) {
	grader, _ := matcher()
	marks, _ := MarkAnswers(grader, &core.Item{References: []string{"oxygen"}}, []string{"4-Mar", "Jan-50", "#NAME?", "March"}, 0.5)
	for i, mark := range marks {
		if (mark.Review && mark.Feedback == altered) != (i < 3) {
			t.Errorf("answer %d: %+v", i, mark)
		}
	}
}
