package core_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/kernel"
)

// briefClass has answers that all differ, and that cost the model little.
func briefClass(size int) (answers []string) {
	subjects := []string{"ice", "wax", "salt", "sand", "iron", "milk", "wood", "snow", "gold", "oil", "tea", "tin", "clay", "soap", "jam", "ink", "fat", "lead", "glass", "rock"}
	verbs := []string{"melts", "burns", "boils", "sinks", "floats", "cracks", "bends", "rusts", "dries", "flows", "cools", "shines", "breaks", "sticks", "grows", "shrinks", "freezes", "spins", "falls", "rises", "glows", "smells", "fades", "swells", "drips"}
	for i := range size {
		answers = append(answers, fmt.Sprint("hot ", subjects[i%len(subjects)], " ", verbs[i/len(subjects)]))
	}
	return answers
}

func TestAClassIsReadOnceBetweenGradersAndMarks(t *testing.T) {
	machine, err := kernel.New()
	if err != nil {
		t.Fatal(err)
	}
	m := &meter{Machine: machine}
	own, err := core.New(core.Options{Machine: m})
	if err != nil {
		t.Fatal(err)
	}
	other, err := core.New(core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	mark := func(g *core.Grader, item *core.Item, answers []string) (outcomes []core.Outcome, readings [][]byte) {
		readings = g.RecordModelRuns(func() {
			if outcomes, err = g.GradeAll(item, answers); err != nil {
				t.Fatal(err)
			}
		})
		return outcomes, readings
	}
	item, answers := core.Item{References: []string{"It melts."}}, briefClass(500)

	if _, readings := mark(own, &item, answers[:250]); len(readings) < 100 || m.pieces.Swap(0) == 0 {
		t.Fatalf("the model ran %d times for 250 new answers", len(readings))
	}
	want, readings := mark(other, &item, answers[250:])
	if err := own.RememberModelRuns(readings); err != nil {
		t.Fatal(err)
	}
	if got, again := mark(own, &item, answers[250:]); !reflect.DeepEqual(got, want) || len(again) > 0 {
		t.Errorf("with the other's readings the model ran %d times, or the results differ", len(again))
	}
	for _, given := range []core.Mark{right(answers[0]), wrong(answers[499]), wrong(answers[333])} {
		item.Marked = append(item.Marked, given)
		mark(own, &item, answers)
		if _, err := own.NextToMark(&item, answers); err != nil {
			t.Fatal(err)
		}
		if _, err := own.Group(&item, answers); err != nil {
			t.Fatal(err)
		}
	}
	if pieces := m.pieces.Load(); pieces > 0 {
		t.Errorf("the model read %d pieces again", pieces)
	}

	for _, size := range []int{0, 31, 32, len(readings[0]) - 1} {
		if own.RememberModelRuns([][]byte{readings[0][:size]}) == nil {
			t.Errorf("a reading cut to %d bytes was taken", size)
		}
	}
}

func TestTheMatcherHasNoReadings(t *testing.T) {
	g := teacher{defaultGrader(), t}
	var r core.Result
	if readings := g.RecordModelRuns(func() { r = g.grade(romeo, "He thinks that Juliet is dead.") }); readings != nil || r.Verdict == "" {
		t.Errorf("%d readings, and the verdict %q", len(readings), r.Verdict)
	}
}
