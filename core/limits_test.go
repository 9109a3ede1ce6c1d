package core_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/tutor"
)

// itemCalls has every way in for an item and an answer.
var itemCalls = map[string]func(*core.Grader, *core.Item, string) (any, error){
	"Grade": func(g *core.Grader, item *core.Item, answer string) (any, error) { return g.Grade(item, answer) },
	"GradeAll": func(g *core.Grader, item *core.Item, answer string) (any, error) {
		outcomes, err := g.GradeAll(item, []string{"", answer})
		if err == nil && outcomes[1].Err != nil {
			err = outcomes[1].Err
		}
		return outcomes, err
	},
	"Concepts": func(g *core.Grader, item *core.Item, answer string) (any, error) {
		return g.Concepts(item, answer, core.ConceptOptions{})
	},
	"Step": func(g *core.Grader, item *core.Item, answer string) (any, error) {
		named := *item
		named.ID = "only"
		return tutor.Step(g, &core.Lesson{Version: 1, Title: "T", Items: []core.Item{named}}, nil, &answer)
	},
	"Lint": func(g *core.Grader, item *core.Item, _ string) (any, error) { return g.Lint(item) },
	"Group": func(g *core.Grader, item *core.Item, answer string) (any, error) {
		return g.Group(item, []string{answer, "none"})
	},
	"NextToMark": func(g *core.Grader, item *core.Item, answer string) (any, error) {
		return g.NextToMark(item, []string{answer, "none"})
	},
}

// itemsOverLimits has, by the code of its refusal, a function that makes an item so much over each limit.
func itemsOverLimits() map[string]func(by int) core.Item {
	text := func(n int) string { return strings.Repeat("é", n) }
	texts := func(count, n int) []string { return slices.Repeat([]string{text(n)}, count) }
	key := []string{"a"}
	marks := func(answers ...string) core.Item {
		item := core.Item{References: key}
		for _, answer := range answers {
			item.Marked = append(item.Marked, core.Mark{Answer: answer, Verdict: core.Correct})
		}
		return item
	}
	return map[string]func(by int) core.Item{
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
	}
}

func TestEveryCallHoldsToTheLimitsOnAnItem(t *testing.T) {
	for code, itemOver := range itemsOverLimits() {
		within, over := itemOver(0), itemOver(1)
		for name, call := range itemCalls {
			_, err := call(defaultGrader(), &within, "a")
			expectRefusal(t, name+" within "+code, err, "")
			_, err = call(defaultGrader(), &over, "a")
			expectRefusal(t, name, err, code)
		}
	}
}

func TestTheLongestAnswerIsReadToItsEnd(t *testing.T) {
	const end = "It pumps blood."
	item, longest := asking("What does the heart do?", end), strings.Repeat("\u00a0", core.MaxTextLength-len(end))+end
	if r := mustGrade(t, item, longest); r.Verdict != core.Correct {
		t.Errorf("it is %s", r.Verdict)
	}
	for _, name := range []string{"Grade", "GradeAll", "Concepts", "Step"} {
		_, err := itemCalls[name](defaultGrader(), item, longest)
		expectRefusal(t, name, err, "")
		_, err = itemCalls[name](defaultGrader(), item, " "+longest)
		expectRefusal(t, name, err, "answer_too_long")
	}
}

func TestTheLimitsOnABatch(t *testing.T) {
	grader, item := defaultGrader(), asking("What does the heart do?", "It pumps blood.")
	for _, c := range []struct {
		name  string
		limit int
		call  func([]string) (any, error)
	}{
		{"GradeAll", 50_000, func(answers []string) (any, error) { return grader.GradeAll(item, answers) }},
		{"Group", 5_000, func(answers []string) (any, error) { return grader.Group(item, answers) }},
		{"NextToMark", 5_000, func(answers []string) (any, error) { return grader.NextToMark(item, answers) }},
	} {
		_, err := c.call(make([]string, c.limit))
		expectRefusal(t, c.name, err, "")
		_, err = c.call(make([]string, c.limit+1))
		expectRefusal(t, c.name, err, "too_many_answers")
	}
}

func TestLintFindsOneMisconceptionAmongMany(t *testing.T) {
	item := asking("Why does a dropped ball fall?", "Gravity pulls it towards the ground.")
	for i := range 199 {
		item.Misconceptions = append(item.Misconceptions, core.Misconception{Text: fmt.Sprint("The air pushes it ", i, " times.")})
	}
	item.Misconceptions[150].Text = "It is pulled to the ground by gravity."
	warnings, err := defaultGrader().Lint(item)
	if err != nil || len(warnings) != 1 || *warnings[0].Spans[1].Index != 150 {
		t.Errorf("%+v, %v", warnings, err)
	}
}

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

func TestTheDocumentedLimitsAreThoseThatHold(t *testing.T) {
	documented := [...]float64{
		core.MaxTextLength, core.MaxReferenceLength, core.MaxKeyLength, core.MaxKeyEntries, core.MaxMarks, core.MaxMarksLength,
		core.MaxPictureLength, core.MinWorth, core.MaxWorth, core.LessonVersion,
	}
	held := [...]float64{
		spec.MaxTextLength, spec.MaxReferenceLength, spec.MaxKeyLength, spec.MaxKeyEntries, spec.MaxMarks, spec.MaxMarksLength,
		spec.MaxPictureLength, spec.MinWorth, spec.MaxWorth, spec.LessonVersion,
	}
	if documented != held {
		t.Errorf("core has %v, and spec %v", documented, held)
	}
}

func TestEvidenceIsBoundedAndObjectsToEachPoint(t *testing.T) {
	formula := strings.Repeat("b+(c^2)=-", 10)
	item := &core.Item{}
	for i := range 200 {
		item.Points = append(item.Points, core.Point{References: []string{formula + string(rune('d'+i%20)) + "+zinc"}})
	}
	result, err := defaultGrader().Grade(item, formula)
	if err != nil {
		t.Fatal(err)
	}
	if flaw := flaw(item, formula, result); flaw != "" || len(result.Evidence) < 200 || len(result.Evidence) > 1200 {
		t.Errorf("%d reasons: %s", len(result.Evidence), flaw)
	}
}
