package tutor_test

import (
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

const soilHint = "What is the soil like there?"

func volcano(references ...string) core.Item {
	return core.Item{Question: "Give two reasons why people live near volcanoes.", References: references, Hints: []string{soilHint}}
}

const anyTwo = "Any two of: fertile soil, tourism, geothermal energy"

func (s *session) expectPoints(points string) *session {
	s.Helper()
	if s.points() != points {
		s.Fatalf("the points are %q, want %q", s.points(), points)
	}
	return s
}

func TestMembersOfAListAddUpAndOneIsNeverEnough(t *testing.T) {
	for _, key := range []string{
		anyTwo, "fertile soil / tourism / geothermal energy", "- tourism\n- geothermal energy\n- fertile soil",
		"tourism; fertile soil; geothermal energy (any two) [2 marks]. Do not accept lava.",
	} {
		t.Run(key, func(t *testing.T) {
			begin := func() *session { return start(t, lessonOf(volcano(key))) }
			s := begin().say("fertile soil").expect("right prompt", "this: fertile soil.", "What else").expectPoints(".")
			s.say("tourism").expect("right summary", "That's right: tourism.").expectPoints("+").expectScore(1)
			begin().say("tourism and fertile soil").expectScore(1)

			s = begin().say("idk").expect("note hint", soilHint).say("its fertile").expect("right prompt").expectPoints(".")
			s.say("geothermal energy").expectScore(0.875)
			begin().say("idk").say("tourism").expect("right hint", soilHint).say("it has geothermal energy").expectScore(1)

			s = begin().say("fertile soil").say("the soil is fertile").expect("note hint", "already", "t___")
			s.say("idk").say("idk").expect("note answer summary", "Here is the idea: tourism.").expectPoints("t").expectScore(0.5)
		})
	}
}

func TestNameTwoOverASlashedList(t *testing.T) {
	item := core.Item{Question: "Name two renewable sources of energy.", References: []string{"wind power/solar power/tidal power"}}
	start(t, lessonOf(item)).say("wind power").say("wind power").expectPoints(".").say("tidal power").expectPoints("+")
	item = core.Item{Question: "Name three prime numbers under ten.", References: []string{"Any three of: 2, 3, 5, 7"}}
	start(t, lessonOf(item)).say("7").say("3").expectPoints(".").say("2").expectScore(1)
}

func TestAListKeepsTheRestOfItsItem(t *testing.T) {
	const other = "Their families are there and houses are cheap."
	start(t, lessonOf(volcano(anyTwo, other+" [2 marks]"))).say(other).expect("right summary", other+"\n").expectScore(1)
	start(t, lessonOf(volcano(anyTwo, "Any two of: rich soil, mining, cheap land"))).say("fertile soil").say("rich soil").expectPoints(".").say("mining").expectPoints("+")

	marked := volcano(anyTwo)
	marked.Marked = []core.Mark{{Answer: "crops and visitors", Verdict: core.Correct}}
	start(t, lessonOf(marked)).say("crops and visitors").expectScore(1)

	if s := start(t, lessonOf(volcano(anyTwo+". Do not accept lava."))).say("lava").expect("wrong prompt"); s.Mark.Misconception != nil {
		t.Errorf("the mark names misconception %d, and the item has none", *s.Mark.Misconception)
	}
}

func TestAStateWithAListAsOnePointIsStillRead(t *testing.T) {
	resume := func(stored string) *session {
		s := start(t, lessonOf(puddle, volcano(anyTwo)))
		s.State = []byte(stored)
		s.step(nil)
		return s
	}
	// Release 0.1 wrote these after "fertile soil" and after "I don't know".
	resume(`{"version":1,"lesson":"b5734bfca6900fdd","finished":[{"score":1}],"points":[{"prompted":true}],"said":[[0,12,19],[0,20,24]],"check":"4093f837f67f8309"}`).expect("question right prompt", "fertile soil").say("tourism").expectScore(1)
	resume(`{"version":1,"lesson":"b5734bfca6900fdd","finished":[{"score":1}],"points":[{"hints":1}],"check":"c207d3a2091f9b47"}`).expect("question hint", soilHint).say("its fertile").say("tourism").expectScore(0.9375)
}

func TestAStudentNeverSeesANoteToTheMarker(t *testing.T) {
	for _, e := range []struct{ question, key, answer, shown string }{
		{"Where do Jews worship?", "Synagogue. Accept shul. Do not accept church.", "synagogue", "Synagogue."},
		{"How does she feel?", "Any word meaning hopeful (or similar) [1 mark]", "hopeful", "hopeful."},
		{"How does she feel?", "Accept any word meaning hopeful", "hopeful", "hopeful."},
		{"How does she feel?", "Optimistic or any word meaning hopeful", "optimistic or hopeful", "Optimistic or hopeful."},
		{"What is Scrooge like?", "Mean / selfish / stingy", "stingy", "Mean, selfish or stingy."},
		{"Name an input device.", "Any one of: keyboard, mouse, microphone", "mouse", "keyboard, mouse or microphone."},
		{"What moves blood?", "The heart (accept cardiac muscle) pumps it [5 marks]", "the heart pumps it", "The heart pumps it."},
		{"What happens to the ice?", "It melts (1) and then evaporates (1)", "it melts and then evaporates", "It melts and then evaporates."},
		{"What happens to the ice?", "It melts. Ignore spelling. Then it boils.", "It melts. Then it boils.", "It melts. Then it boils."},
		{"Which ion is it?", "Cl- (accept chloride)", "Cl-", "Cl-."},
		{"What is the angle?", "52° (allow 2° either way)", "52°", "52°."},
		{"How long is it?", "3 m (units required)", "3 m", "3 m."},
		{"What is the formula for speed?", "distance / time", "distance / time", "distance / time."},
		{"What do you conclude?", "Accept the null hypothesis.", "accept the null hypothesis", "Accept the null hypothesis."},
		{"What moves it?", "The overall (net) force.", "the overall force", "The overall (net) force."},
	} {
		t.Run(e.key, func(t *testing.T) {
			for _, item := range []core.Item{
				{Question: e.question, References: []string{e.key}},
				{Question: e.question, Points: []core.Point{{References: []string{e.key}}}},
			} {
				start(t, lessonOf(item)).say(e.answer).expect("right summary", " "+e.shown+"\n")
				s := start(t, lessonOf(item)).say(dontKnow)
				if outline := s.Messages[1].Text; len(strings.Fields(outline)) != len(strings.Fields("Can you complete this? "+e.shown)) {
					t.Errorf("the outline is %q", outline)
				}
				s.say(dontKnow).say(dontKnow).expect("note answer summary", "idea: "+e.shown+"\n")
			}
		})
	}
	literal := core.Item{Question: "What does the sign say?", References: []string{"Cards only. Do not accept cash."}, Literal: true}
	start(t, lessonOf(literal)).say(dontKnow).say(dontKnow).say(dontKnow).expect("note answer summary", literal.References[0])
}
