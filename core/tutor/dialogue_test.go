package tutor_test

import (
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

var (
	puddle = core.Item{
		Question:       "Why does a puddle disappear on a hot day?",
		References:     []string{"The water evaporates."},
		Hints:          []string{"Think of wet washing on a line.", "What does the water do in the heat?"},
		Misconceptions: []core.Misconception{{Text: "The sun drinks the water.", Feedback: "The sun only supplies the heat."}},
	}
	parcel = core.Item{
		Question: "What happens to a dropped parcel's horizontal velocity and vertical velocity?",
		Points: []core.Point{
			{ID: "across", References: []string{"The horizontal velocity stays constant."}, Hints: []string{"What does the horizontal velocity do without a sideways force?"}},
			{ID: "down", References: []string{"The vertical velocity increases."}, Hints: []string{"What does gravity do to the vertical velocity?"}, Weight: 3},
		},
	}
	heart = core.Item{
		Question:   "What does the heart do?",
		References: []string{"It pumps blood to the lungs and delivers oxygen to the muscles."},
	}
)

const offTopic = "Bananas are yellow."

func withHints(item core.Item, hints ...string) core.Item {
	item.Hints = hints
	return item
}

func TestItAsksForMoreThenHintsInOrderThenWarnsThenTells(t *testing.T) {
	s := start(t, lessonOf(puddle)).expect("question", puddle.Question)
	s.say(offTopic).expect("wrong prompt")
	s.say(offTopic).expect("note hint", puddle.Hints[0])
	s.say(offTopic).expect("note hint", puddle.Hints[1])
	s.say(offTopic).expect("note prompt", "I will show you the answer")
	s.say(offTopic).expect("note answer summary", "The water evaporates.", "0%").expectScore(0)
	if got := s.Summary[0]; got.Hints != 2 || got.Told != 1 || got.Question != puddle.Question {
		t.Errorf("the summary is %+v", got)
	}
}

func TestTheScoreReflectsTheHelp(t *testing.T) {
	for score, before := range map[float64][]string{1: nil, 0.75: {dontKnow}, 0.5: {dontKnow, ""}, 0.25: {offTopic, offTopic, offTopic}} {
		s := start(t, lessonOf(puddle))
		for _, answer := range before {
			s.say(answer)
		}
		s.say("The water evaporates").expect("right summary").expectScore(score)
	}
}

func TestPointsAreTrackedAcrossTurnsAndWeighed(t *testing.T) {
	s := start(t, lessonOf(parcel))
	s.say("The vertical velocity increases").expect("right prompt", "The vertical velocity increases.")
	if s.Mark.Verdict != core.Partial || s.points() != ".+" || s.Mark.Points[1].ID != "down" || strings.Contains(s.Reply, "constant") {
		t.Errorf("the mark is %+v", s.Mark)
	}
	again := *s
	again.say("The horizontal velocity stays constant").expect("right summary").expectScore(1)
	s.say("The vertical velocity increases").expect("note hint", "that idea already")
	s.say(dontKnow).say(dontKnow).expect("note answer summary").expectScore(0.75)
}

func TestOneReferenceCanBeMetOverTwoTurns(t *testing.T) {
	s := start(t, lessonOf(core.Item{
		Question:   "What does a plant need to grow?",
		References: []string{"It needs sunlight, water, carbon dioxide, minerals and warmth."},
	}))
	if alone := *s; alone.say("Carbon dioxide, minerals and warmth").Done {
		t.Error("the second half alone met the point")
	}
	s.say("It needs sunlight and water")
	repeater := *s
	s.say("Carbon dioxide, minerals and warmth").expect("right summary").expectScore(1)
	if repeater.say("It needs sunlight and water").points() != "." {
		t.Error("the same half met the point")
	}
}

func TestAnyFewOfManyPointsWillDo(t *testing.T) {
	gases := core.Item{Question: "Name two noble gases.", PointsNeeded: 2}
	for _, gas := range []string{"helium", "neon", "argon"} {
		gases.Points = append(gases.Points, core.Point{References: []string{gas}})
	}
	s := start(t, lessonOf(gases))
	s.say("argon").expect("right prompt", "argon")
	s.say("neon").expect("right summary", "neon").expectScore(1)
}

func TestAMisconceptionIsCorrected(t *testing.T) {
	s := start(t, lessonOf(puddle)).say("The sun drinks the water").expect("wrong prompt", "The sun only supplies the heat.")
	if s.Mark.Misconception == nil || s.Mark.Verdict != core.Contradictory {
		t.Errorf("the mark is %+v", s.Mark)
	}
}

func TestAMixedReplyIsPartlyRight(t *testing.T) {
	const mixed = "The horizontal velocity will decrease while the vertical velocity increases."
	const wrong = "But “The horizontal velocity will decrease” is not right."
	s := start(t, lessonOf(parcel)).say(mixed)
	s.expect("partial wrong prompt", "partly right: The vertical velocity increases.", wrong, "Can you explain")
	s.say("The horizontal velocity stays constant").expectScore(0.9375)

	whole := core.Item{Question: parcel.Question, References: []string{"The horizontal velocity stays constant and the vertical velocity increases."}}
	start(t, lessonOf(whole)).say(mixed).expect("partial wrong prompt", "“the vertical velocity increases” is good", wrong, "Can you explain")
}

func TestAShortReplyIsReadAgainstTheLatestHint(t *testing.T) {
	item := core.Item{
		Question:   "Why does a puck slide so far on ice?",
		References: []string{"The friction between the puck and the smooth frozen surface is small."},
		Hints:      []string{"How much friction is there between the puck and the smooth frozen surface?"},
	}
	for _, reply := range []string{"small", "It is small."} {
		start(t, lessonOf(item)).say(dontKnow).say(reply).expect("right summary").expectScore(0.75)
	}
	start(t, lessonOf(item)).say(dontKnow).say("It is large.").expect("wrong prompt")
}

func TestAShortReplyMayLeaveADenialToTheHint(t *testing.T) {
	item := core.Item{Question: "Why does a feather fall fast on the Moon?", References: []string{"The Moon has no air."}}
	start(t, lessonOf(withHints(item, "What is missing on the Moon?"))).say(dontKnow).say("air").expectScore(0.75)
	for hint, reply := range map[string]string{"What is missing on the Moon?": "water", "Nothing slows it. What is true of the Moon?": "it has air"} {
		if s := start(t, lessonOf(withHints(item, hint))).say(dontKnow).say(reply); s.Done {
			t.Errorf("%q is enough after %q", reply, hint)
		}
	}
}

func TestAHintMayAskForAPartOfItsPoint(t *testing.T) {
	item := core.Item{
		Question:   "Why are decomposers important?",
		References: []string{"They break down dead things and return nutrients to the soil."},
		Hints:      []string{"What goes back into the ground when leaves rot?"},
	}
	start(t, lessonOf(item)).say(dontKnow).say("nutrients").expectScore(0.75)
	if s := start(t, lessonOf(item)).say("nutrients"); s.Done {
		t.Error("the part was enough without the hint")
	}
}

func TestAWordIsNotBorrowedFromAShorterOneInTheHint(t *testing.T) {
	item := core.Item{Question: "Which technique is this?", References: []string{"Personification."}}
	start(t, lessonOf(withHints(item, "The wind is treated as a person. What is that called?"))).say(dontKnow).say("personification").expectScore(0.75)
}

func TestTheWrongClauseEarnsNoPoint(t *testing.T) {
	if s := start(t, lessonOf(parcel)).say("The horizontal velocity will decrease"); s.points() != ".." || s.kinds()[0] == "partial" {
		t.Errorf("the reply is %q", s.Reply)
	}
}

func TestAHintServesOnlyItsOwnPoint(t *testing.T) {
	item := core.Item{Question: "What happens to the probe's speed and direction?", Points: []core.Point{
		{References: []string{"The speed is constant."}, Hints: []string{"What about its speed?"}},
		{References: []string{"The direction is constant."}},
	}}
	if s := start(t, lessonOf(item)).say(dontKnow).say("It is constant"); s.points() != "+." {
		t.Errorf("the points are %s", s.points())
	}
}

func TestWordsThatTheTutorGaveAwayEarnNothing(t *testing.T) {
	corrected := puddle
	corrected.Misconceptions = []core.Misconception{{Text: "The sun drinks the water.", Feedback: "No, the water evaporates."}}
	yesOrNo := core.Item{Question: "Is a whale a fish? Explain.", References: []string{"A whale breathes air with lungs."}}
	for name, c := range map[string]struct {
		item    core.Item
		answers []string
	}{
		"all of the point":        {withHints(puddle, "Remember that water evaporates in the heat."), []string{dontKnow, "The water evaporates."}},
		"in another form":         {withHints(puddle, "Think about water evaporating."), []string{dontKnow, "it evaporates"}},
		"in an earlier hint":      {withHints(puddle, "Water evaporates.", "Why is that?"), []string{dontKnow, dontKnow, "the water evaporates"}},
		"pasted":                  {withHints(puddle, "All the water evaporates."), []string{dontKnow, "All the water evaporates."}},
		"part of the point":       {withHints(heart, "It pumps blood to the lungs. What else?"), []string{dontKnow, "it pumps blood to the lungs"}},
		"in a correction":         {corrected, []string{"The sun drinks the water", "water evaporates"}},
		"to a yes-or-no question": {withHints(yesOrNo, "A whale breathes air with lungs, you know."), []string{dontKnow, "a whale breathes air with lungs"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, lessonOf(c.item))
			for _, answer := range c.answers {
				if s.say(answer).Mark.Verdict == core.Correct || s.kinds()[0] == "right" {
					t.Fatalf("%q was praised", answer)
				}
			}
			for !s.Done {
				s.say(dontKnow)
			}
			s.expectScore(0)
		})
	}
}

func TestAChoiceOrTheRestOfAPointStillEarnsCredit(t *testing.T) {
	start(t, lessonOf(withHints(puddle, "Does the water freeze or evaporate?"))).say(dontKnow).say("It evaporates").expectScore(0.75)
	start(t, lessonOf(withHints(heart, "It pumps blood to the lungs. What else?"))).
		say(dontKnow).say("It delivers oxygen to the muscles").expectScore(0.75)
}

func TestAPastedQuestionIsSetAside(t *testing.T) {
	start(t, lessonOf(puddle)).say(puddle.Question).expect("note prompt", "came from me")
	start(t, lessonOf(puddle)).say(puddle.Question + " The water evaporates.").expectScore(1)
}

func TestDontKnowGetsAHintEvenWhereTheAuthorWroteNone(t *testing.T) {
	start(t, lessonOf(puddle)).say(dontKnow).expect("note hint", puddle.Hints[0])
	s := start(t, lessonOf(withHints(puddle))).say(dontKnow).expect("note hint", "The w___ e___.")
	s.say("the water evaporates").expectScore(0.75)

	bare := core.Item{References: []string{"42"}}
	start(t, lessonOf(bare)).expect("question").say(dontKnow).expect("note hint", "? ___").say(dontKnow).say(dontKnow).expect("note answer summary", "42")
}

func TestWhenUnsureItAsksForOtherWordsAndThenLetsTheStudentCompare(t *testing.T) {
	const french = "L'eau de la flaque est partie dans l'air parce que le soleil est très chaud."
	s := start(t, lessonOf(puddle)).say(french).expect("prompt", "other words", "show you my answer")
	if !s.Mark.Review {
		t.Errorf("the mark is %+v", s.Mark)
	}
	rephrased := *s
	rephrased.say("The water evaporates").expectScore(1)
	s.say(french).expect("note answer prompt", "The water evaporates.", "Did you mean the same?").step(nil)
	s.expect("question answer prompt")
	for reply, score := range map[string]float64{"yes": 0.5, "Yeah!": 0.5, "thats what i said": 0.5, "no": 0, dontKnow: 0, "The water evaporates.": 0} {
		compared := *s
		compared.say(reply).expect("note summary").expectScore(score)
	}
}

func TestAPointIsCalledWrongOnlyOnce(t *testing.T) {
	s := start(t, lessonOf(parcel))
	s.say("The horizontal velocity decreases").expect("wrong prompt")
	s.say("The horizontal velocity decreases").expect("note hint", "I may have missed it")
}

func TestAMisconceptionMustBeClaimed(t *testing.T) {
	item := core.Item{Question: "What do mitochondria do for a cell?", References: []string{"They release energy."},
		Misconceptions: []core.Misconception{{Text: "They control the cell.", Feedback: "That is the nucleus."}}}
	if s := start(t, lessonOf(item)).say("they power the cell"); s.Mark.Misconception != nil || strings.Contains(s.Reply, "nucleus") {
		t.Errorf("the reply is %q", s.Reply)
	}
	start(t, lessonOf(item)).say("they control it").expect("wrong prompt", "That is the nucleus.")
}

func TestBarePhrasesAreRestatedAsAList(t *testing.T) {
	item := core.Item{Question: "What does a plant need?", Points: []core.Point{{References: []string{"light"}}, {References: []string{"water"}}}}
	start(t, lessonOf(item)).say("light and water").expect("right summary", "That's right: light and water.")
}

func TestAPictureComesWithTheQuestionAndAnExplanationAfterIt(t *testing.T) {
	item := puddle
	item.Picture, item.Explanation = &core.Picture{Src: "data:image/png;base64,AAAA", Alt: "A puddle."}, `It takes \(2.3\) kJ a gram.`
	s := start(t, lessonOf(item)).expect("picture question", "A puddle.")
	if s.Messages[0].Src != item.Picture.Src {
		t.Errorf("the messages are %+v", s.Messages)
	}
	s.say(dontKnow).expect("note hint").say("It evaporates").expect("right explanation summary", item.Explanation)
}

func TestAnOutlineHidesMathsWhole(t *testing.T) {
	item := core.Item{Question: "What is its area?", References: []string{`The area is \(\frac{1}{2}bh\).`}}
	start(t, lessonOf(item)).say(dontKnow).expect("note hint", "The area is ___.")
}

func TestTheTeachersMarksCount(t *testing.T) {
	marks := []core.Mark{{Answer: "It goes up into the sky", Verdict: core.Correct}, {Answer: "Evaporates", Verdict: core.Incorrect}}
	item := puddle
	item.Marked = marks
	start(t, lessonOf(item)).say(marks[0].Answer).expectScore(1)
	start(t, lessonOf(item)).say(dontKnow).say(marks[1].Answer).expect("wrong hint")

	onlyMarks := core.Item{Question: puddle.Question, Marked: marks}
	start(t, lessonOf(onlyMarks)).say(marks[0].Answer).expectScore(1)
	if s := start(t, lessonOf(onlyMarks)).say(dontKnow).expect("note summary", "no answer to show"); strings.Contains(s.Reply, "sky") {
		t.Errorf("it quotes another student: %q", s.Reply)
	}
}

func TestWithoutAnAnswerItRepeatsWhereThingsStand(t *testing.T) {
	s := start(t, lessonOf(puddle, parcel)).say("The water evaporates").say("The vertical velocity increases").say(dontKnow)
	state := string(s.State)
	s.step(nil)
	s.expect("question right hint", parcel.Question, parcel.Points[0].Hints[0])
	if string(s.State) != state || s.Mark != nil || s.Finished != 1 || s.Score != 0.5 {
		t.Errorf("the turn is %+v", s.Turn)
	}
	state = string(s.say(dontKnow).say(dontKnow).State)
	if s.say("one more").expect("summary", "1 of 2"); string(s.State) != state || s.Mark != nil {
		t.Errorf("after the end, the turn is %+v", s.Turn)
	}
}

func TestResumingRecallsTheAlternativeThatWasGiven(t *testing.T) {
	item := core.Item{Question: "Name a noble gas and a metal.", Points: []core.Point{
		{References: []string{"helium", "neon"}}, {References: []string{"iron"}},
	}}
	s := start(t, lessonOf(item)).say("neon")
	s.step(nil)
	s.expect("question right prompt", "neon")
}

func TestAuthorsCanReplacePhrases(t *testing.T) {
	lesson := lessonOf(core.Item{Question: "What is the sign?", References: []string{"The sign is a {percent} placeholder"}})
	lesson.Phrases = map[string]string{"right": "Bravo! ({point})", "summary": "{percent} out of 100"}
	start(t, lesson).say("The sign is a {percent} placeholder").expect("right summary", "Bravo! (The sign is a {percent} placeholder.)", "100 out of 100")
}

func TestLessonsThatCannotBeTaughtAreRefused(t *testing.T) {
	for want, change := range map[string]func(*core.Lesson){
		`test_lesson: the tutor gives the answers away`:                    func(l *core.Lesson) { l.Mode = core.ModeTest },
		`invalid_lesson: phrases.rihgt is no phrase`:                       func(l *core.Lesson) { l.Phrases = map[string]string{"rihgt": "Yes"} },
		`invalid_lesson: phrases.more is blank`:                            func(l *core.Lesson) { l.Phrases = map[string]string{"more": " "} },
		`invalid_lesson: phrases.more has the unknown placeholder {point}`: func(l *core.Lesson) { l.Phrases = map[string]string{"more": "{point}?"} },
		`invalid_lesson: phrases.more is over the limit`:                   func(l *core.Lesson) { l.Phrases = map[string]string{"more": strings.Repeat("é", 501)} },
		`invalid_item: item 1 ("a"): hints[0] is blank`:                    func(l *core.Lesson) { l.Items[0].Hints = []string{""} },
		`invalid_lesson: item 1 ("a"): references is missing, and no marked`: func(l *core.Lesson) {
			l.Items[0] = core.Item{ID: "a", Marked: []core.Mark{{Answer: "no", Verdict: core.Incorrect}}}
		},
	} {
		lesson := lessonOf(puddle)
		change(lesson)
		if err := refusal(t, lesson, nil, "x"); !strings.HasPrefix(err.Code+": "+err.Message, want) {
			t.Errorf("got %s: %s, want %s", err.Code, err.Message, want)
		}
	}
}

func TestLimitsHoldAndLongHintsStillWork(t *testing.T) {
	tooLong := strings.Repeat("a ", core.MaxTextLength/2+1)
	for _, state := range [][]byte{nil, start(t, lessonOf(puddle)).say(dontKnow).State} {
		if err := refusal(t, lessonOf(puddle), state, tooLong); err.Code != "answer_too_long" {
			t.Errorf("got %v", err)
		}
	}
	item := withHints(puddle, strings.Repeat("Think again. ", 1000), "What does the water do?")
	item.Question = strings.Repeat("Read this with care. ", 470) + item.Question
	start(t, lessonOf(item)).say(dontKnow).say(offTopic).say("It evaporates").expectScore(0.5)
}
