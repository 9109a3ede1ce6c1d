package tutor_test

import (
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func TestAQuestionIsNeitherPraisedNorBlamedNorATry(t *testing.T) {
	for turn, want := range map[string]struct{ intent, kinds string }{
		"is it evaporation?":              {"guess", "note prompt"},
		"does it evaporate or freeze":     {"guess", "note prompt"},
		"hello":                           {"chat", "note prompt"},
		"whats evaporation?":              {"word", "note hint"},
		"whats the formula":               {"help", "note hint"},
		"can you explain":                 {"help", "note hint"},
		"one more hint plz":               {"help", "note hint"},
		"i dont no":                       {"give_up", "note hint"},
		"why would the water evaporate??": {"help", "note hint"},
	} {
		t.Run(turn, func(t *testing.T) {
			s := start(t, lessonOf(puddle)).say(turn).expect(want.kinds)
			if s.Mark.Intent != want.intent || s.Mark.Verdict != core.NonAnswer {
				t.Errorf("the mark is %+v", s.Mark)
			}
			s.say("The water evaporates").expectScore(1 - 0.25*float64(strings.Count(want.kinds, "hint")))
		})
	}
}

func TestChatIsFreeOnlyForAWhile(t *testing.T) {
	start(t, lessonOf(puddle)).say("hello").say("hello").expect("note prompt").say("hello").expect("note hint")
}

func TestAWordGetsTheLessonsGlossAtNoCost(t *testing.T) {
	glossed, other := puddle, heart
	glossed.Glosses = []core.Gloss{{Term: "disappear", Meaning: "to go out of sight"}, {Term: "hot day", Meaning: "One above 25 °C."}}
	other.Glosses = []core.Gloss{{Term: "vapour", Meaning: "a gas"}}
	for turn, want := range map[string]string{
		"What does disappear mean?": "“disappear”: to go out of sight.", "wat does dissapear mean": "out of sight", "disappears?": "out of sight",
		"whats a hot day": "above 25", "i dont know what vapour is": "a gas",
	} {
		s := start(t, lessonOf(glossed, other)).say(turn).expect("gloss prompt", want)
		if s.say("The water evaporates"); s.Score != 0.5 {
			t.Errorf("%q leaves a score of %v", turn, s.Score)
		}
	}
	start(t, lessonOf(glossed)).say("what is a puddle").expect("note hint")
}

func TestItWarnsBeforeItGivesTheAnswerAway(t *testing.T) {
	for _, turn := range []string{"can I have a hint", dontKnow} {
		s := start(t, lessonOf(puddle)).say(turn).say(turn).say(turn).expect("prompt", "no more hints")
		answered := *s
		answered.say("It evaporates").expectScore(0.5)
		s.say(turn).expect("note answer summary")
	}
}

func TestAnAnswerMayLookLikeChatOrAQuestion(t *testing.T) {
	for _, c := range []struct{ question, reference, answer string }{
		{"How do the two families get on?", "They hate each other.", "they hate each other so much"},
		{"Translate: Je ne sais pas.", "I don't know.", "i dont know"},
		{"Translate: Wo wohnst du?", "Where do you live?", "where do you live"},
		{"Which sign ends a question?", "?", "?"},
	} {
		start(t, lessonOf(core.Item{Question: c.question, References: []string{c.reference}})).say(c.answer).expectScore(1)
	}
	item := core.Item{Question: "How do the two families get on?", References: []string{"They are enemies."}}
	for _, answer := range []string{"they hate each other", "they are still there"} {
		if r, err := grader().Grade(&item, answer); err != nil || r.Verdict == core.NonAnswer {
			t.Errorf("%q is %s: %v", answer, r.Verdict, err)
		}
	}
}

func TestAPageOfNotesIsNoAnswerButALongAnswerIs(t *testing.T) {
	const long = "When the sun comes out and it gets really hot outside, the water in the puddle evaporates, which is what we saw in the playground last week after all of that rain."
	start(t, lessonOf(puddle, heart, parcel)).say(long).expect("right question")
	notes := strings.Repeat("Weather is the state of the air at one place and time. ", 10) + "The water evaporates."
	start(t, lessonOf(puddle)).say(notes).expect("note prompt", "a lot at once").say("It evaporates").expectScore(1)
}
