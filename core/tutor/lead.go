package tutor

import (
	"strings"

	"github.com/gistmark/gistmark/core/internal/judge/intent"
)

// freeAsides is how many turns running may be chat or guesses before the tutor leads on. Each of an item's glosses adds one.
const freeAsides = 2

// answerAside answers a turn that is no try, and so is neither praised nor blamed.
func (d *dialogue) answerAside(m *move) {
	isFree := true
	switch {
	case m.isCopy:
		d.say("echo")
	case m.isNotes:
		d.say("notes")
	case m.nonAnswer:
		d.say("vague")
	case len(m.glosses) > 0:
		for _, gloss := range m.glosses {
			d.say("gloss", "{term}", gloss.Term, "{meaning}", asSentence(gloss.Meaning))
		}
	case m.intent == intent.Guess:
		d.say("guess")
	case m.intent == intent.Chat:
		d.say("chat")
	default:
		isFree = false
	}
	if isFree && d.Asides < freeAsides+len(d.item().Glosses) {
		d.Asides++
		d.say("answerNow")
		return
	}
	if focus := d.Points[d.Focus]; !isFree && (focus.Hints < hintCount(d.point(d.Focus)) || focus.Warned) {
		if m.intent == intent.GiveUp {
			d.say("dontKnow")
		} else {
			d.say("help")
		}
	}
	d.lead(&assessment{nonAnswer: true})
}

// answerTry asks once for other words when it is unsure. The second time it shows the point, for the student to compare.
func (d *dialogue) answerTry(a *assessment) {
	switch {
	case a.isUnsure() && d.modelAnswer(*a.doubted) == "":
		d.say("notFound")
		d.lead(a)
	case a.isUnsure() && !d.Rephrasing:
		d.Rephrasing = true
		d.say("unsure")
	case a.isUnsure():
		d.Focus, d.Comparing = *a.doubted, true
		d.say("stillUnsure")
		d.state(d.Focus)
		d.say("compare")
	default:
		d.giveFeedback(a)
		d.lead(a)
	}
}

func (d *dialogue) closeComparison(turn string) {
	focus := &d.Points[d.Focus]
	if d.Comparing, focus.Status, focus.Claimed = false, told, d.agrees(turn); focus.Claimed {
		d.say("claimed")
	} else {
		d.say("notClaimed")
	}
	d.lead(&assessment{earned: []hit{{point: d.Focus}}})
}

// lead takes the next step towards a missing point: it asks for more, gives each hint, warns, and then states the point.
func (d *dialogue) lead(a *assessment) {
	d.Asides, d.Rephrasing = 0, false
	for _, point := range a.givenAway {
		d.tell(point)
	}
	// An answer that closed some other point has not used up the hint in hand.
	stalled := len(a.earned)+len(a.givenAway) == 0
	for ; !d.settles(d.item()); a = (&assessment{nonAnswer: a.nonAnswer}) {
		d.refocus(a)
		focus := &d.Points[d.Focus]
		switch {
		case focus.Hints == 0 && !a.nonAnswer && (!focus.Prompted || !stalled):
			focus.Prompted, focus.Missed = true, focus.Missed || a.isFaulty() || stalled && a.isMiss()
			d.prompt(a, stalled)
		case focus.Hints > 0 && !stalled:
			d.sayHint()
		case focus.Hints < hintCount(d.point(d.Focus)):
			focus.Hints++
			d.sayHint()
		case !focus.Warned && d.modelAnswer(d.Focus)+strings.TrimSpace(d.item().Explanation) != "":
			focus.Warned, focus.Missed = true, focus.Missed || !a.nonAnswer && a.isMiss()
			d.say("lastTry")
		default:
			d.tell(d.Focus)
			stalled = false
			continue
		}
		return
	}
}

// refocus turns to a point that the answer contradicts, unless hints are under way, or else keeps to an open one.
func (d *dialogue) refocus(a *assessment) {
	focus := d.Points[d.Focus]
	switch {
	case focus.Status == open && focus.Hints > 0:
	case a.contradicted != nil && d.Points[*a.contradicted].Status == open:
		d.Focus = *a.contradicted
	case focus.Status != open:
		d.Focus = d.nextOpen()
	}
}

func (d *dialogue) prompt(a *assessment, stalled bool) {
	switch {
	case a.isMixed():
		d.say("explain")
	case a.doubted != nil && len(a.earned) > 0:
		d.say("unsureOfRest")
	case stalled && (a.isMiss() || a.isUnsure()):
		d.say("tryAgain")
	default:
		d.say("more")
	}
}

func (d *dialogue) tell(point int) {
	d.Points[point].Status = told
	d.state(point)
}

// state gives a point in the author's words. In an item that has only marks, its explanation will have to do.
func (d *dialogue) state(point int) {
	if answer := d.modelAnswer(point); answer != "" {
		d.say("tell", "{point}", answer)
	} else if strings.TrimSpace(d.item().Explanation) == "" {
		d.say("noAnswer")
	}
}
