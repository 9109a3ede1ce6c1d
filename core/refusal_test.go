package core_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func withPoints(question string, points ...string) *core.Item {
	item := &core.Item{Question: question}
	for _, point := range points {
		item.Points = append(item.Points, core.Point{References: []string{point}})
	}
	return item
}

const litSplint = "Hold a lit splint near the hydrogen. Do not accept glowing splint."

var refusalCases = []struct {
	item              *core.Item
	accepted, refused []string
}{
	{asking("Describe the test.", litSplint),
		[]string{"you hold a lit splint near the hydrogen jar", "hold a lit splint near the hydrogen, not a glowing one"},
		[]string{"hold a glowing splint near the hydrogen", "hold a splint that is glowing near the hydrogen"}},
	{asking("Describe the test.", litSplint, "A flame pops, unlike a glowing ember."), nil, []string{"hold a glowing splint near the hydrogen"}},
	{asking("Describe the test.", litSplint+" Do not accept splint alone."), nil, []string{"hold a glowing splint near the hydrogen", "a splint"}},
	{asking("Who may prescribe?", "A trained doctor. Do not accept an unqualified doctor."), []string{"a doctor who is trained"}, []string{"an unqualified doctor"}},
	{asking("What does a moving car have?", "Kinetic energy. Do not accept energy."), []string{"it has kinetic energy"}, []string{"energy", "the car has energy"}},
	{asking("What does a moving car have?", "Momentum. Do not accept energy.", "Kinetic energy"), []string{"it has kinetic energy"}, []string{"it has energy"}},
	{asking("What makes a place a desert?", "It gets very little rain. Do not accept hot or sandy on its own."),
		[]string{"it is hot and gets very little rain"}, []string{"it is sandy"}},
	{asking("What do only birds have?", "Feathers (do not accept wings)"), []string{"feathers because bats have wings too"}, []string{"wings", "feathers and wings"}},
	{asking("Write one half as a decimal.", "0.5 (do not accept 1/2)"), []string{"it is 0.5", "0.50"}, []string{"1/2"}},
	{asking("Name two things that a seed needs.", "Any two of: warm air, fresh water, darkness. Do not accept salt water."),
		[]string{"warm air and some fresh water"}, []string{"warm air and salt water"}},
	{asking("Which part of a cell controls what enters?", "Cell membrane. Do not accept membrane alone."), []string{"the cell membrane"}, []string{"the membrane"}},
	{asking("Why is the reaction faster?", "More frequent collisions. Do not accept more collisions."),
		[]string{"there are more frequent collisions"}, []string{"there are more collisions"}},
	{asking("Calculate the speed of a car that goes 100 m in 5 s.", "20 m/s. Do not accept 20 alone."),
		[]string{"the speed is 20 m/s", "20 metres per second", "100/5 = 20 m/s"}, []string{"20", "100/5 = 20"}},
	{asking("Round 3.456 to one decimal place.", "3.5. Do not accept 3.50"), []string{"it is 3.5"}, []string{"3.50"}},
	{asking("What is osmosis?", "Water moves through a partially permeable membrane. Do not accept permeable alone."),
		[]string{"when water moves through a partially permeable membrane"}, []string{"water moves through a permeable membrane"}},
	{asking("Which device is 'the wind whispered'?", "Personification. Metaphor is not acceptable."), []string{"it is personification"}, []string{"a metaphor"}},
	{withPoints("Describe the tests.", litSplint, "Oxygen relights a glowing splint."),
		[]string{"A glowing splint relights in oxygen. Hold a lit splint near the hydrogen.", "Hold a lit splint near the hydrogen. Oxygen relights a glowing splint"},
		[]string{"hold a glowing splint near the hydrogen. Oxygen relights a glowing splint"}},
	{withPoints("Describe the tests.", litSplint, "Oxygen relights it."), []string{"A glowing splint relights in oxygen. Hold a lit splint near the hydrogen."}, nil},
	{withPoints("How much is left, and why?", "0.5 (do not accept 1/2)", "The rest evaporated"),
		[]string{"0.5 because the rest evaporated"}, []string{"1/2 because the rest evaporated"}},
	{withPoints("How much of the cake is eaten, and by whom?", "Half of the cake is eaten. Do not accept 50%.", "By the dog"), []string{"half is eaten by the dog"}, nil},
	{withPoints("Which store fills, and why?", "Kinetic energy store. Do not accept energy store.", "Because it is moving"),
		[]string{"the kinetic energy store because it is moving"}, []string{"energy store because it is moving"}},
}

func TestWhatANoteRulesOut(t *testing.T) {
	for name, grader := range map[string]*core.Grader{"matcher": newMatcher(t), "model": modelGrader()} {
		grade := teacher{grader, t}.grade
		for _, c := range refusalCases {
			for _, answer := range c.accepted {
				if r := grade(c.item, answer); r.Verdict != core.Correct {
					t.Errorf("%s: %q is %s: %+v", name, answer, r.Verdict, r.Evidence)
				}
			}
			for _, answer := range c.refused {
				r := grade(c.item, answer)
				isTold := slices.ContainsFunc(r.Evidence, func(e core.Evidence) bool { return strings.Contains(e.Message, "does not accept") })
				if r.Verdict == core.Correct || !isTold {
					t.Errorf("%s: %q is %s: %+v", name, answer, r.Verdict, r.Evidence)
				}
			}
		}
	}
}

func TestARefusalHidesNoMisconception(t *testing.T) {
	item := asking("What does a raised ball have?", "Potential energy. Do not accept energy.")
	item.Misconceptions = []core.Misconception{{Text: "It has heat energy"}}
	if r := mustGrade(t, item, "heat energy"); r.Misconception == nil {
		t.Errorf("the answer is %s, with no misconception: %+v", r.Verdict, r.Evidence)
	}
}
