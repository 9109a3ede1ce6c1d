package learn_test

import (
	"slices"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/kernel"
)

func asking(question string, references ...string) *core.Item {
	return &core.Item{Question: question, References: references}
}

func partly(answer string) core.Mark { return core.Mark{Answer: answer, Verdict: core.Partial} }

var notCorrect = []core.Verdict{core.Partial, core.Contradictory, core.Incorrect, core.NonAnswer}

func plantCells(question string) core.Item {
	return core.Item{Question: question, Points: []core.Point{
		{References: []string{"Plant cells have a cell wall."}}, {References: []string{"Plant cells have chloroplasts."}},
	}}
}

// expectUnmoved fails unless some answers get the same verdict, score and points with an item's marks as without.
func (g teacher) expectUnmoved(item *core.Item, answers ...string) {
	g.t.Helper()
	for _, answer := range answers {
		got, want := g.grade(item, answer), g.grade(marked(*item), answer)
		if got.Verdict != want.Verdict || got.Score != want.Score || !slices.Equal(got.Points, want.Points) {
			g.t.Errorf("%q goes from %s %v %v to %s %v %v, under %q with %v", answer, want.Verdict, want.Score, want.Points, got.Verdict, got.Score, got.Points, item.Question, item.Marked)
		}
	}
}

func TestAMarkLeavesARubricsPointsAlone(t *testing.T) {
	g := newTeacher(t)
	for _, question := range []string{"", "What do plant cells have?", "How do plant cells differ from animal cells?"} {
		for _, verdict := range notCorrect {
			var marks []core.Mark
			for _, answer := range []string{
				"Animal cells have a cell wall and chloroplasts", "animal cells have a cell wall", "Animal cells have chloroplasts",
				"cells have a wall of bone", "Plant cells have bones", "they have a cell door", "plant cells have hair", "Plant cells have legs", "cells",
			} {
				marks = append(marks, core.Mark{Answer: answer, Verdict: verdict})
				item := marked(plantCells(question), marks...)
				g.expectUnmoved(item, "Plant cells have a cell wall and chloroplasts", "Plant cells have chloroplasts. Plant cells have a cell wall.")
				for kept, point := range map[string]int{"Plant cells have a cell wall.": 0, "Plant cells have chloroplasts.": 1, "I think plant cells have cloroplasts": 1} {
					if r := g.grade(item, kept); r.Points[point].Status != core.Met || r.Score < 0.5 {
						t.Errorf("%q is %s with %v, under %q with %v", kept, r.Verdict, r.Points, question, marks)
					}
				}
			}
		}
	}
}

func TestAMarkLeavesWhatSaysTheKeyAlone(t *testing.T) {
	g := newTeacher(t)
	for _, c := range []struct {
		question, key string
		marked, kept  []string
	}{
		{"What is its speed?", "5 m/s", []string{"5", "5 m", "it is 5", "speed 5"}, []string{"5 m/s", "5 metres per second", "The speed is five metres per second"}},
		{"What is its speed?", "10 m/s", []string{"10 m/s"}, []string{"10 metres per second"}},
		{"Why did the puddle disappear?", "The water evaporated.", []string{"water", "the water evaporated into the ground", "I think the water evaporated"},
			[]string{"the water evaporated", "Because the water has evaporated", "water evaperated"}},
		{"Why does ice float?", "Ice is less dense than water", []string{"ice is dense", "less dense than air", "ice is less cold than water"},
			[]string{"water is denser than ice", "it is less dense than water"}},
		{"Name two gases in air.", "Any two of: nitrogen, oxygen, argon", []string{"nitrogen and oxygen and smoke", "nitrogen", "oxygen and smoke"}, []string{"oxygen and nitrogen"}},
	} {
		for _, verdict := range notCorrect {
			item := asking(c.question, c.key)
			for _, answer := range c.marked {
				item.Marked = append(item.Marked, core.Mark{Answer: answer, Verdict: verdict})
				for _, kept := range c.kept {
					if r := g.grade(item, kept); r.Verdict != core.Correct || r.Review {
						t.Errorf("with the key %q, %v make %q %s at %v", c.key, item.Marked, kept, r.Verdict, r.Confidence)
					}
				}
			}
		}
	}
}

func TestAMarkOnTheKeyWithMoreCarriesToTheLikeOfIt(t *testing.T) {
	g := newTeacher(t)
	item := marked(*asking("What is the capital of Australia?", "Canberra"), wrong("Canberra, which is in New Zealand"))
	if r := g.grade(item, "It is Canberra, in New Zealand"); r.Verdict == core.Correct {
		t.Errorf("the same false addition is %+v", r)
	}
	g.expectUnmoved(item, "Canberra", "It is Canberra", "the capital is Canberra")
}

func TestAMarkLeavesUnrelatedAnswersAlone(t *testing.T) {
	g := newTeacher(t)
	item := *asking("What do plants need for photosynthesis?", "Light, water and carbon dioxide")
	unrelated := []string{"bees", "soil", "they need love", "Plants need soil", "for photosynthesis plants need sugar", "minerals from the soil", "no idea", "water"}
	for _, verdict := range append(notCorrect, core.Correct) {
		var marks []core.Mark
		for _, answer := range []string{"chlorophyll", "Plants need chlorophyll", "for photosynthesis plants need chlorophyll", "they need green leaves"} {
			marks = append(marks, core.Mark{Answer: answer, Verdict: verdict})
			g.expectUnmoved(marked(item, marks...), unrelated...)
		}
		if r := g.grade(marked(item, marks[:1]...), "they need clorophyll"); r.Verdict != verdict {
			t.Errorf("%s does not carry to another wording: %+v", verdict, r)
		}
	}
	var many []core.Mark
	for _, answer := range []string{"chlorophyll", "leaves", "warmth", "enzymes", "chloroplasts", "stomata", "roots", "glucose", "air", "heat"} {
		many = append(many, partly(answer))
	}
	g.expectUnmoved(marked(item, many...), unrelated...)
}

func TestAVerdictShortOfCorrectCarriesToALikeAnswer(t *testing.T) {
	g := newTeacher(t)
	for _, verdict := range []core.Verdict{core.Partial, core.Contradictory} {
		r := g.grade(marked(puddle, core.Mark{Answer: "the hot sun shone on it all day", Verdict: verdict}), "the hot sun shone on it all day and made it warm")
		if r.Verdict != verdict || r.Evidence[0].Kind != "marked" {
			t.Errorf("%s gives %+v", verdict, r)
		}
	}
}

// A countingMachine counts the kernels that the language model runs.
type countingMachine struct {
	kernel.Machine
	runs int
}

func (m *countingMachine) Run(op kernel.Op, arguments kernel.Arguments) {
	m.runs++
	m.Machine.Run(op, arguments)
}

func TestOneMoreMarkRunsNoModel(t *testing.T) {
	native, err := kernel.New()
	if err != nil {
		t.Fatal(err)
	}
	machine := &countingMachine{Machine: native}
	grader, err := core.New(core.Options{Machine: machine})
	if err != nil {
		t.Fatal(err)
	}
	g, answers := teacher{grader, t}, []string{"the sun dried it", "it was dried by the sun", "it turned into vapour", "a dog drank it", "it became a gas"}
	loaded := machine.runs
	if g.group(&puddle, answers...); machine.runs != loaded {
		t.Error("grouping runs the model")
	}
	if _, err := g.GradeAll(&puddle, answers); err != nil || machine.runs == loaded {
		t.Fatalf("marking runs no model: %v", err)
	}
	read := machine.runs
	for _, item := range []core.Item{puddle, {Question: puddle.Question}} {
		for _, mark := range []core.Mark{right(answers[0]), wrong(answers[3]), right(answers[2])} {
			item.Marked = append(item.Marked, mark)
			_, gradeErr := g.GradeAll(&item, answers)
			_, nextErr := g.NextToMark(&item, answers)
			if _, lintErr := g.Lint(&item); gradeErr != nil || nextErr != nil || lintErr != nil || machine.runs != read {
				t.Fatalf("%v with the key %q: %d more kernels ran; %v, %v, %v", item.Marked, item.References, machine.runs-read, gradeErr, nextErr, lintErr)
			}
		}
	}
}
