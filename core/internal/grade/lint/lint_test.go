package lint_test

import (
	"slices"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func newGrader(t *testing.T) *core.Grader {
	grader, err := core.New(core.Options{NoModel: true})
	if err != nil {
		t.Fatal(err)
	}
	return grader
}

func asking(question string, references ...string) *core.Item {
	return &core.Item{Question: question, References: references}
}

func right(answer string) core.Mark  { return core.Mark{Answer: answer, Verdict: core.Correct} }
func wrong(answer string) core.Mark  { return core.Mark{Answer: answer, Verdict: core.Incorrect} }
func partly(answer string) core.Mark { return core.Mark{Answer: answer, Verdict: core.Partial} }

func plantCells(question string) core.Item {
	return core.Item{Question: question, Points: []core.Point{
		{References: []string{"Plant cells have a cell wall."}}, {References: []string{"Plant cells have chloroplasts."}},
	}}
}

func TestLint(t *testing.T) {
	grader := newGrader(t)
	mistaken := asking("Why do things fall?", "Gravity pulls them down.")
	mistaken.Misconceptions = []core.Misconception{{Text: "They are pulled down by gravity."}}
	for item, want := range map[*core.Item][]string{
		asking("Why do metals conduct?", "Metals conduct."):      {"repeats_question"},
		asking("How do plants make food?", "By photosynthesys."): {"misspelt"},
		mistaken: {"matches_misconception"},
		asking("Is a bat a bird or a mammal?", "A mammal."):                              nil,
		asking("Does heat flow between the tea and the cup?", "From the tea to the cup"): nil,
	} {
		warnings, err := grader.Lint(item)
		var codes []string
		for _, w := range warnings {
			codes = append(codes, w.Code)
		}
		if err != nil || !slices.Equal(codes, want) {
			t.Errorf("%q gave %v, %v; want %v", item.References[0], warnings, err, want)
		}
	}
}

func TestLintWarnsOfAMarkThatConflictsWithTheKey(t *testing.T) {
	g, speed, cells := newGrader(t), *asking("What is its speed?", "10 m/s"), plantCells("")
	falls := *asking("Why do things fall?", "Gravity pulls them down.")
	falls.Misconceptions = []core.Misconception{{Text: "The air pushes them."}}
	for _, c := range []struct {
		item core.Item
		mark core.Mark
		want string
	}{
		{speed, wrong(" 10 m/s"), "“10 m/s” is marked incorrect, but says what the key does in “10 m/s”: change the mark or the key."},
		{speed, partly("ten metres per second"), "“ten metres per second” is marked partly correct, but says what the key does in “10 m/s”: change the mark or the key."},
		{speed, right("5 m/s"), "“5 m/s” is marked correct, but contradicts “10 m/s”: change the mark or the key."},
		{falls, right("gravity does not pull them down"), "“gravity does not pull them down” is marked correct, but contradicts “Gravity pulls them down.”: change the mark or the key."},
		{falls, right("air pushes them"), "“air pushes them” is marked correct, but states the misconception “The air pushes them.”: change the mark or the key."},
		{cells, wrong("plant cells have chloroplasts"), "“plant cells have chloroplasts” is marked incorrect, but says what the key does in “Plant cells have chloroplasts.”: change the mark or the key."},
		{speed, right("10 m/s"), ""},
		{speed, partly("10"), ""},
		{speed, wrong("10 m/s or 20 m/s"), ""},
		{falls, right("the Earth attracts them"), ""},
		{falls, wrong("Gravity pulls them down because they are magnetic"), ""},
		{cells, partly("Plant cells have chloroplasts"), ""},
		{cells, right("Plant cells have chloroplasts"), ""},
		{plantCells("How do plant cells differ from animal cells?"), wrong("Plant cells and animal cells have chloroplasts"), ""},
		{cells, wrong("Animal cells have a cell wall and chloroplasts"), ""},
		{core.Item{}, wrong("10 m/s"), ""},
	} {
		// The first mark is one that the second has replaced.
		c.item.Marked = []core.Mark{{Answer: c.mark.Answer, Verdict: core.NonAnswer}, c.mark}
		warnings, err := g.Lint(&c.item)
		warnings = slices.DeleteFunc(warnings, func(w core.Warning) bool { return w.Code != "mark_conflicts" })
		if err != nil || c.want == "" && len(warnings) > 0 ||
			c.want != "" && (len(warnings) != 1 || warnings[0].Message != c.want || warnings[0].Spans[0].Source != core.InMarked || *warnings[0].Spans[0].Index != 1) {
			t.Errorf("%v gives %+v, %v; want %q", c.mark, warnings, err, c.want)
		}
	}
}
