package core_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gistmark/gistmark/core"
)

// sharedGrader is the matcher alone, which is quick enough for tests of thousands of answers. model_test.go has the default.
var sharedGrader = sync.OnceValues(func() (*core.Grader, error) { return core.New(core.Options{NoModel: true}) })

func mustGrade(t *testing.T, item *core.Item, answer string) core.Result {
	t.Helper()
	grader, err := sharedGrader()
	if err != nil {
		t.Fatal(err)
	}
	result, err := grader.Grade(item, answer)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func asking(question string, references ...string) *core.Item {
	return &core.Item{Question: question, References: references}
}

// quoted returns the answer's words in each piece of evidence of one kind.
func quoted(r core.Result, kind, answer string) (quotes []string) {
	for _, e := range r.Evidence {
		if span := e.Spans[0]; e.Kind == kind && span.Source == core.InAnswer {
			quotes = append(quotes, answer[span.Start:span.End])
		}
	}
	return quotes
}

func TestVerdicts(t *testing.T) {
	const right, part, against, wrong, none = core.Correct, core.Partial, core.Contradictory, core.Incorrect, core.NonAnswer
	for _, c := range []struct {
		item    *core.Item
		answers map[string]core.Verdict
	}{
		{asking("What kind of animal is a dolphin?", "A dolphin is a mammal."), map[string]core.Verdict{
			"mammal": right, "its a mamal": right, "A mammal, not a fish.": right,
			"A dolphin is not a mammal.": against, "It isnt really a mammal": against, "It is a fish.": against,
			"a fish or a mammal": wrong, "What kind of animal is a dolphin?": none,
			"": none, "idk": none, "can you help me please": none, "sdfghjk": none, "🤷": none,
		}},
		{asking("Why is the lamp dark?", "The wires are separated."), map[string]core.Verdict{
			"The wires are not connected.": right, "The wires are connected.": against, "The wires aren't separated.": against,
		}},
		{asking("Why does ice float?", "Ice is less dense than water."), map[string]core.Verdict{
			"Ice is nto less dense than water": against, "It is not true that ice is less dense than water": against,
			"It's a myth that ice is less dense than water": against, "It is false that ice is hollow. It is less dense than water.": right,
		}},
		{asking("Why did the colonists rebel?", "They were taxed by Britain without having representation in Parliament.", "No taxation without representation."),
			map[string]core.Verdict{"They were being taxed without representation": right}},
		{asking("What idea is Magna Carta remembered for?", "The king must obey the law.", "The king is not above the law."),
			map[string]core.Verdict{"The king is above the law": core.Contradictory, "The king has to obey the law": right}},
		{asking("Name one drawback of experiments.", "Unethical, expensive, or hard to run", "They are slow at times"),
			map[string]core.Verdict{"They can be unethical": right}},
		{asking("What kind of sample is one of friends?", "Convenience", "convenince"), map[string]core.Verdict{"convinence": right}},
		{asking("Why does ice float?", "Ice is less dense than water.", "Water is more dense.", "Ice is not dense."),
			map[string]core.Verdict{"its not as dense as water": right}},
		{asking("Name two renewable sources.", "Any two of: wind, solar, tidal", "Any two of: biomass, wave, wood"),
			map[string]core.Verdict{"wind": core.Partial, "biomass": core.Partial, "wind and solar": right}},
		{asking("Describe the test for hydrogen.", "Hold a lit / burning splint near the gas."),
			map[string]core.Verdict{"hold a lit candle": core.Partial, "hold a lit splint near the gas": right}},
		{asking("What do you test hydrogen with?", "a lit / burning / flaming splint"),
			map[string]core.Verdict{"a flaming splint": right, "a lit candle": core.Incorrect}},
		{asking("What does the slope show?", "speed / velocity", "v = d / t"), map[string]core.Verdict{"the speed": right}},
		{asking("What is osmosis?", "Movement of water from a dilute to a concentrated solution through a partially permeable membrane. Accept semi-permeable for partially permeable."),
			map[string]core.Verdict{
				"water moving from a dilute to a concentrated solution through a semi-permeable membrane": right, "a partially permeable membrane": core.Partial}},
		{asking("Name the two things that iron needs to rust.", "Oxygen and water (accept air for oxygen)"),
			map[string]core.Verdict{"water and air": right, "air": core.Partial}},
		{asking("Name the type of bond in salt.", "Ionic; ignore strong"), map[string]core.Verdict{"ionic": right}},
		{asking("What is the past tense of the verb for taking a ball?", "caught (correct spelling only)"),
			map[string]core.Verdict{"caught": right, "cought": core.Incorrect}},
		{asking("What is speed?", "distance / time", "s = d / t"), map[string]core.Verdict{"distance": core.Partial, "distance divided by time": right}},
		{asking("Name two materials.", "copper and rubber", "granite and cotton"),
			map[string]core.Verdict{"copper and granite": right, "copper": core.Partial}},
		{asking("Compare gold and tin.", "Gold is heavier than tin."), map[string]core.Verdict{
			"Tin is lighter than gold.": right, "Tin is heavier than gold.": against, "Gold is lighter than tin.": against,
		}},
		{asking("How are foxes and rabbits related?", "Foxes eat rabbits."), map[string]core.Verdict{
			"Rabbits are eaten by foxes.": right, "Rabbits eat foxes.": against, "Foxes are eaten by rabbits.": against,
		}},
		{asking("How far does she walk?", "She walks 1500 m."), map[string]core.Verdict{
			"1.5 km": right, "1 500 m": right, "3 x 500 = 1500": right, "1500 km": against, "1500 + 500 = 2000": against,
		}},
		{asking("Name the two gases that make up most of the air.", "Nitrogen and oxygen."), map[string]core.Verdict{
			"oxygen, nitrogen": right, "N₂ and O₂": right, "nitrogen": part,
		}},
		{asking("Put the stages of a butterfly's life in order.", "Egg, larva, pupa, adult."), map[string]core.Verdict{
			"egg then larva then pupa then adult": right, "egg, pupa, larva, adult": against,
		}},
		{asking("Is the Sun a star?", "Yes, the Sun is a star."), map[string]core.Verdict{
			"yes": right, "It is.": right, "no": against, "The Sun is not a star.": against,
		}},
		{asking("Is glass a conductor or an insulator?", "Glass is an insulator."), map[string]core.Verdict{
			"insulator": right, "conductor": against,
		}},
		{asking("Are metals good or bad conductors?", "Metals are good conductors."), map[string]core.Verdict{"good": right, "bad": against}},
		{asking("What does a loop do with its instructions?", "A loop repeats the instructions."), map[string]core.Verdict{"repeats them": right}},
		{asking("How long is the journey?", "2 hours 30 minutes"), map[string]core.Verdict{
			"150 minutes": right, "2.5 h": right, "2 hours": against,
		}},
		{asking("How many are needed?", "More than 100"), map[string]core.Verdict{"over 100": right, "less than 100": against}},
		{asking("When did the war start?", "1914"), map[string]core.Verdict{
			"nineteen fourteen": right, "in 1914, and it ended in 1918": right, "before 1914": against, "1914 BC": against, "it ended in 1914": against,
		}},
		{asking("How does demand depend on price?", "Demand decreases when the price increases."), map[string]core.Verdict{
			"Demand rises when the price falls.": right, "Demand rises when the price rises.": against,
		}},
		{asking("What is the chance?", "1/4"), map[string]core.Verdict{"one in four": right, "one in five": against}},
		{asking("Who did Brutus kill?", "Caesar"), map[string]core.Verdict{"Caesar was killed by Brutus": right, "Caesar killed Brutus": against}},
		{asking("Who beat Harold?", "William"), map[string]core.Verdict{"Harold lost to William": right}},
		{asking("Which war?", "World War II"), map[string]core.Verdict{"World War I": against}},
		{asking("When did the war in Europe end?", "8 May 1945"), map[string]core.Verdict{"May 8th, 1945": right, "8 June 1945": against}},
		{asking("What happens to the solution?", "It becomes more dilute."), map[string]core.Verdict{
			"It becomes more concentrated.": against,
		}},
	} {
		for answer, want := range c.answers {
			if r := mustGrade(t, c.item, answer); r.Verdict != want {
				t.Errorf("%q to %q is %s, want %s: %+v", answer, c.item.Question, r.Verdict, want, r.Evidence)
			}
		}
	}
}

// Each of these has most of its reference's words.
func TestWrongAnswersInTheRightWordsAreNotPraised(t *testing.T) {
	for _, c := range [][3]string{
		{"What does a variable do?", "It stores a value.", "It prints a value."},
		{"When is the output 1?", "When both inputs are 1.", "When either input is 1."},
		{"What is the valley like?", "It is narrow with steep sides.", "It is wide with gentle sides."},
		{"How are the two related?", "Smoking causes cancer.", "Smoking is the result of cancer."},
		{"Which bulb lights?", "Bulb A lights.", "A and B"},
		{"What is it called?", "herbivore / plant eater", "meat eater"},
		{"How many are needed?", "At least 5", "at most 5"},
		{"How many are needed?", "More than 100", "under 100"},
		{"How many are needed?", "5", "fewer than 5"},
		{"What is true?", "All metals conduct electricity.", "Few metals conduct electricity."},
		{"What did the study show?", "Smoking raises the risk.", "It is a myth that smoking raises the risk."},
		{"Why is the sky blue?", "Blue light is scattered more.", "Red light is scattered more."},
		{"How is speed found?", "speed = distance / time", "time / distance"},
		{"How is speed found?", "Speed is distance divided by time.", "time divided by distance"},
		{"What does a rise in price do?", "Demand falls when the price rises.", "Demand falls when the price falls."},
		{"Which planet is the largest?", "Jupiter", "Jupiter is the smallest"},
		{"How many chromosomes are in a body cell?", "46", "46 pairs"},
		{"Who defeated Napoleon?", "Wellington", "Napoleon defeated Wellington"},
		{"How many sides has a hexagon?", "Six", "twice 6"},
		{"Why are there seasons?", "Because the axis is tilted.", "It is not because of the tilted axis."},
		{"What is the ratio?", "2:1", "1:2"},
		{"What is the nth term?", "3n + 2", "2n + 3"},
		{"Where is the Grand Canyon?", "In the United States.", "In the United Kingdom."},
		{"What does iron react with when it rusts?", "It reacts with oxygen and water.", "It reacts with oxygen."},
		{"Why did the ship sink?", "It hit an iceberg.", "It hit an iceberg, or so the film says, but that is a myth."},
		{"How much change is there?", "£3.50", "I got £3.50 at first, and my final answer is £4.50."},
	} {
		if r := mustGrade(t, asking(c[0], c[1]), c[2]); r.Verdict == core.Correct {
			t.Errorf("%q is correct for %q, with confidence %v", c[2], c[1], r.Confidence)
		}
	}
}

// The mixed answer that Rus and Lintean (2012) leave as an open problem.
func TestDroppedObject(t *testing.T) {
	item := asking("", "The object continues to have a constant horizontal velocity component after it is released "+
		"that is the same as the person horizontal velocity at the time of dropping the object.")
	answer := "The horizontal velocity will decrease while the vertical velocity increases."
	r := mustGrade(t, item, answer)
	if clashes := quoted(r, "clash", answer); r.Verdict != core.Contradictory || !slices.Equal(clashes, []string{"horizontal velocity will decrease"}) {
		t.Errorf("%s, with clashes %q", r.Verdict, clashes)
	}
}

func TestMixedAnswerNamesBothParts(t *testing.T) {
	r := mustGrade(t, asking("What happens to a dropped parcel?", "The horizontal velocity stays constant and the vertical velocity increases."),
		"The horizontal velocity will decrease while the vertical velocity increases.")
	if !strings.Contains(r.Feedback, "“vertical velocity increases” is good, but “horizontal velocity will decrease” is not") {
		t.Errorf("feedback is %q", r.Feedback)
	}
}

// Table 1 of Banjade, Rus and Niraula (2015).
func TestAnswersWithPronounsAndEllipsis(t *testing.T) {
	item := asking("How does the amount of tension in the rope compare to the downward force of gravity acting on the child?",
		"The amount of tension in the rope is the same as (equal to) the magnitude of the downward force of gravity.",
		"Since the child is being raised straight upward at a constant speed, the net force on the child is zero and all the forces balance. "+
			"That means that the tension in the rope balances the downward force of gravity.")
	item.Context = "To rescue a child who has fallen down a well, rescue workers fasten him to a rope, the other end of which " +
		"is then reeled in by a machine. The rope pulls the child straight upward at steady speed."
	for _, answer := range []string{
		"these forces balance each other", "The tension is equal to the force of gravity", "They are equal.", "Equal",
		"the tension force is balanced by the weight of the person",
	} {
		if r := mustGrade(t, item, answer); r.Verdict != core.Correct {
			t.Errorf("%q is %s", answer, r.Verdict)
		}
	}
}

func TestRubric(t *testing.T) {
	item := &core.Item{Question: "What happens to the parcel's horizontal velocity and vertical velocity?", Points: []core.Point{
		{ID: "across", References: []string{"The horizontal velocity stays constant."}, Weight: 3},
		{ID: "down", References: []string{"The vertical velocity increases."}},
	}}
	for answer, want := range map[string]struct {
		statuses [2]core.PointStatus
		score    float64
	}{
		"The vertical velocity goes up and the horizontal velocity is constant.": {[2]core.PointStatus{core.Met, core.Met}, 1},
		"The horizontal velocity does not change.":                               {[2]core.PointStatus{core.Met, core.Missing}, 0.75},
		"The vertical velocity increases.":                                       {[2]core.PointStatus{core.Missing, core.Met}, 0.25},
		"The horizontal velocity will decrease":                                  {[2]core.PointStatus{core.Contradicted, core.Missing}, 0},
	} {
		r := mustGrade(t, item, answer)
		if got := [2]core.PointStatus{r.Points[0].Status, r.Points[1].Status}; got != want.statuses || r.Score != want.score {
			t.Errorf("%q gave %v and %v, want %v", answer, got, r.Score, want)
		}
	}
}

func TestPointsNeeded(t *testing.T) {
	item := &core.Item{Question: "Name two fossil fuels.", PointsNeeded: 2, Points: []core.Point{
		{References: []string{"coal"}}, {References: []string{"oil"}}, {References: []string{"natural gas"}},
	}}
	for answer, want := range map[string]float64{"oil and coal": 1, "coal": 0.5, "coal and coal": 0.5, "wood": 0} {
		if r := mustGrade(t, item, answer); r.Score != want {
			t.Errorf("%q scores %v, want %v", answer, r.Score, want)
		}
	}
}

func TestMisconception(t *testing.T) {
	item := asking("Why is it warmer in summer?", "The Earth's axis is tilted.")
	item.Misconceptions = []core.Misconception{{Text: "The Sun burns hotter."}, {Text: "The Earth is closer to the Sun.", Feedback: "It is nearest in January."}}
	if r := mustGrade(t, item, "because we are nearer to the sun"); r.Misconception == nil || *r.Misconception != 1 || r.Feedback != "It is nearest in January." {
		t.Errorf("got %+v", r)
	}
	if r := mustGrade(t, item, "The axis is tilted. We are not closer to the Sun."); r.Misconception != nil || r.Verdict != core.Correct {
		t.Errorf("a denied misconception gave %+v", r)
	}
}

func TestSynonymsAndSpelling(t *testing.T) {
	item := asking("What does the cell use for energy?", "ATP")
	if r := mustGrade(t, item, "the energy currency"); r.Verdict == core.Correct {
		t.Error("an unlisted synonym is correct")
	}
	item.Synonyms = [][]string{{"ATP", "energy currency"}}
	if r := mustGrade(t, item, "the energy currency"); r.Verdict != core.Correct {
		t.Errorf("a listed synonym is %s", r.Verdict)
	}

	if r := mustGrade(t, asking("Spell the word for what is needed.", "necessary"), "neccesary"); r.Verdict == core.Correct {
		t.Error("a slip is correct where the question asks for the spelling")
	}
	item = asking("Give a word for what is needed.", "necessary")
	if r := mustGrade(t, item, "neccesary"); r.Verdict != core.Correct || !slices.Equal(quoted(r, "respelled", "neccesary"), []string{"neccesary"}) {
		t.Errorf("a slip gave %+v", r)
	}
	item.ExactSpelling = true
	if r := mustGrade(t, item, "neccesary"); r.Verdict == core.Correct {
		t.Error("a slip is correct in a test of spelling")
	}
}

func TestAnotherLanguageGoesToReview(t *testing.T) {
	for _, answer := range []string{"el agua se evapora con el calor del sol", "вода испаряется", "水が蒸発する"} {
		if r := mustGrade(t, asking("Why does a puddle dry up?", "The water evaporates."), answer); !r.Review || r.Verdict == core.Correct {
			t.Errorf("%q gave %+v", answer, r)
		}
	}
}

func TestTheWordsOfOneNameAreNotTwoAnswers(t *testing.T) {
	item := asking("Which gas do plants take in?", "carbon dioxide")
	for answer, isTwo := range map[string]bool{"carbon monoxide": false, "carbon dioxide oxygen": true} {
		r := mustGrade(t, item, answer)
		if r.Verdict == core.Correct || strings.Contains(r.Feedback, "more than one answer") != isTwo {
			t.Errorf("%q is %s: %s", answer, r.Verdict, r.Feedback)
		}
	}
}
