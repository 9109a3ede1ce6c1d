package tutor

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// A dialogue is one turn in the making.
type dialogue struct {
	grader *core.Grader
	lesson *core.Lesson
	progress
	messages []Message
	// err is the marker's first refusal. It voids the turn.
	err error
	// reread counts towards mostReread.
	reread int
}

func (d *dialogue) done() bool { return len(d.Finished) == len(d.lesson.Items) }

func (d *dialogue) item() *core.Item { return &d.lesson.Items[len(d.Finished)] }

func (d *dialogue) point(i int) core.Point { return pointsOf(d.item())[i] }

// resume says where things stand, and changes nothing.
func (d *dialogue) resume() {
	if d.done() {
		d.sumUp()
		return
	}
	if context := d.item().Context; strings.TrimSpace(context) != "" {
		d.messages = append(d.messages, Message{"context", context})
	}
	d.messages = append(d.messages, Message{"question", d.questionOf(d.item())})
	for i, point := range d.Points {
		switch point.Status {
		case met:
			d.say("rightSoFar", "{point}", d.restate(hit{i, point.Reference}))
		case told:
			d.say("tell", "{point}", asSentence(d.point(i).References[0]))
		}
	}
	if d.Points[d.Focus].Hints > 0 {
		d.sayHint()
	} else if d.count(open) < len(d.Points) {
		d.say("more")
	}
}

func (d *dialogue) questionOf(item *core.Item) string {
	if strings.TrimSpace(item.Question) == "" {
		return d.phrase("question").Text
	}
	return item.Question
}

// respond answers the student. Each call closes a point or uses up a step towards one, so every dialogue ends.
func (d *dialogue) respond(answer string) *Mark {
	a := d.assess(answer)
	d.record(a)
	mark := &Mark{ItemID: d.item().ID, Verdict: d.verdict(a), Review: a.unsure, Misconception: a.misconception}
	asksAgain := a.unsure && !d.Rephrasing
	d.Rephrasing = asksAgain
	if asksAgain {
		d.say("unsure")
	} else {
		d.giveFeedback(a)
		d.lead(a)
	}
	for i, point := range d.Points {
		if mark.Points = append(mark.Points, PointProgress{d.point(i).ID, point.Status}); point.Status == open {
			mark.Points[i].Status = string(core.Missing)
		}
	}
	if d.settles(d.item()) {
		d.nextItem()
	}
	return mark
}

func (d *dialogue) record(a *assessment) {
	for _, hit := range a.earned {
		d.Points[hit.point].Status, d.Points[hit.point].Reference = met, hit.reference
	}
	if a.isFaulty() && d.settles(d.item()) {
		// No later try is left to pay for the fault.
		d.Points[a.earned[0].point].Missed = true
	}
	if a.misconception != nil && !slices.Contains(d.Corrected, *a.misconception) {
		d.Corrected = append(d.Corrected, *a.misconception)
	}
	for _, s := range a.said {
		if len(d.Said) < mostSaid && !slices.Contains(d.Said, s) {
			d.Said = append(d.Said, s)
		}
	}
}

func (d *dialogue) verdict(a *assessment) core.Verdict {
	switch {
	case a.isFaulty():
		return core.Contradictory
	case d.settles(d.item()):
		return core.Correct
	case len(a.earned) > 0, len(a.said) > 0, a.repeated:
		return core.Partial
	case a.nonAnswer, a.echo:
		return core.NonAnswer
	}
	return core.Incorrect
}

func (d *dialogue) giveFeedback(a *assessment) {
	right := make([]string, len(a.earned))
	for i, hit := range a.earned {
		right[i] = d.restate(hit)
	}
	points := strings.Join(right, " ")
	switch {
	case a.isFaulty():
		d.correct(a, points)
	case d.settles(d.item()):
		d.say("right", "{point}", points)
	case points != "":
		d.say("rightSoFar", "{point}", points)
	case a.unsure:
		d.say("stillUnsure")
	case a.nonAnswer:
		d.say("dontKnow")
	case a.echo:
		d.say("echo")
	case a.vague:
		d.say("vague")
	case a.repeated:
		d.say("repeated")
	case len(a.said) > 0:
		d.say("partial")
	default:
		d.say("wrong")
	}
}

// restate puts a met point in the author's words: those of its first reference, if the one met is only short for that.
func (d *dialogue) restate(h hit) string {
	references := d.point(h.point).References
	first := words(references[0])
	if slices.ContainsFunc(words(references[h.reference]), func(word string) bool { return !slices.Contains(first, word) }) {
		return asSentence(references[h.reference])
	}
	return asSentence(references[0])
}

// correct answers a faulty reply: first what is right in it, then what is wrong.
func (d *dialogue) correct(a *assessment, points string) {
	wrong := "wrongPart"
	switch {
	case points != "":
		d.say("mixed", "{point}", points)
	case a.rightPart != "":
		d.say("mixedQuote", "{words}", a.rightPart)
	default:
		wrong = "contradicted"
	}
	if a.wrongPart != "" && (a.misconception == nil || a.isMixed()) {
		d.say(wrong, "{words}", a.wrongPart)
	} else if a.misconception == nil {
		d.say("wrong")
	}
	if a.misconception == nil {
		return
	}
	if feedback := d.item().Misconceptions[*a.misconception].Feedback; strings.TrimSpace(feedback) != "" {
		d.say("correction", "{feedback}", feedback)
	} else {
		d.say("mistaken")
	}
}

// lead takes the next step towards a missing point: it asks for more, gives each hint, and then states the point.
func (d *dialogue) lead(a *assessment) {
	for _, point := range a.givenAway {
		if !d.settles(d.item()) {
			d.tell(point)
		}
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
		d.Focus = slices.IndexFunc(d.Points, func(p pointState) bool { return p.Status == open })
	}
}

func (d *dialogue) prompt(a *assessment, stalled bool) {
	switch {
	case a.isMixed():
		d.say("explain")
	case a.unsureOfRest:
		d.say("unsureOfRest")
	case stalled && (a.isMiss() || a.unsure):
		d.say("tryAgain")
	default:
		d.say("more")
	}
}

func (d *dialogue) tell(point int) {
	d.Points[point].Status = told
	d.say("tell", "{point}", asSentence(d.point(point).References[0]))
}

func (d *dialogue) nextItem() {
	d.Finished = append(d.Finished, d.result(d.item()))
	if d.itemProgress = (itemProgress{}); !d.done() {
		d.itemProgress = startOf(d.item())
	}
	d.resume()
}

func (d *dialogue) sumUp() {
	unaided := 0
	for _, result := range d.Finished {
		if result.Score == 1 && result.Hints == 0 {
			unaided++
		}
	}
	d.say("summary", "{percent}", strconv.Itoa(int(math.Round(100*d.score()))),
		"{unaided}", strconv.Itoa(unaided), "{total}", strconv.Itoa(len(d.Finished)))
}

func asSentence(text string) string {
	text = strings.TrimSpace(text)
	if bare := strings.TrimRight(text, `"'”’)`); strings.TrimRight(bare, ".!?…") != bare {
		return text
	}
	return text + "."
}
