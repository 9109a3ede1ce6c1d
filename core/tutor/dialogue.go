package tutor

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/judge/intent"
)

// A dialogue is one turn in the making.
type dialogue struct {
	grader *core.Grader
	// lesson has its items in the order in which this student meets them.
	lesson *core.Lesson
	progress
	// inHand saves reading the item again.
	inHand   *taught
	messages []Message
	// read counts the bytes of the items and answers that this turn has had marked.
	read int
	// err is the marker's first refusal. It voids the turn.
	err error
}

func (d *dialogue) done() bool { return len(d.Finished) == len(d.lesson.Items) }

func (d *dialogue) taught() *taught {
	if written := &d.lesson.Items[len(d.Finished)]; d.inHand == nil || d.inHand.written != written {
		d.inHand = teach(d.grader, written)
	}
	return d.inHand
}

func (d *dialogue) item() *core.Item { return d.taught().item }

func (d *dialogue) startItem() {
	d.itemProgress = itemProgress{Points: make([]pointState, len(pointsOf(d.item())))}
	d.Focus = d.nextOpen()
}

func (d *dialogue) point(i int) core.Point { return pointsOf(d.item())[i] }

// plain returns a reference as a student may be shown it.
func (d *dialogue) plain(h hit) string {
	return strings.TrimSpace(d.taught().readings[h.point][h.reference].Plain)
}

// modelAnswer is how the tutor states a point. It is empty in an item that has only marks.
func (d *dialogue) modelAnswer(point int) string {
	if len(d.point(point).References) > 0 {
		return asSentence(d.plain(hit{point: point}))
	}
	return ""
}

// show adds one of the author's texts, unless it is blank.
func (d *dialogue) show(kind, text string) {
	if strings.TrimSpace(text) != "" {
		d.messages = append(d.messages, Message{Kind: kind, Text: text})
	}
}

// resume says where things stand, and changes nothing.
func (d *dialogue) resume() {
	if d.done() {
		d.sumUp()
		return
	}
	d.show("context", d.item().Context)
	if picture := d.item().Picture; picture != nil {
		d.messages = append(d.messages, Message{"picture", picture.Alt, picture.Src})
	}
	d.show("question", d.questionOf(d.item()))
	for i, point := range d.Points {
		switch point.Status {
		case met:
			d.say("rightSoFar", "{point}", d.restate(hit{i, point.Reference}))
		case told:
			d.state(i)
		}
	}
	switch focus := d.Points[d.Focus]; {
	case d.Comparing:
		d.state(d.Focus)
		d.say("compare")
	case focus.Hints > 0:
		if d.sayHint(); focus.Warned {
			d.say("lastTry")
		}
	case d.count(open) < len(d.Points):
		d.say("more")
	}
}

func (d *dialogue) questionOf(item *core.Item) string {
	if strings.TrimSpace(item.Question) == "" {
		return d.phrase("question").Text
	}
	return item.Question
}

// respond answers the student. Each call closes a point or uses up one of a bounded number of steps, so every dialogue ends.
func (d *dialogue) respond(turn string) *Mark {
	mark := &Mark{ItemID: d.item().ID, Intent: intent.Names[intent.Answer], Verdict: core.NonAnswer}
	if d.Comparing {
		d.closeComparison(turn)
	} else if m := d.understand(turn); m.isTry() {
		d.record(&m.assessment)
		mark.Verdict, mark.Review, mark.Misconception = d.verdict(&m.assessment), m.isUnsure(), m.misconception
		d.answerTry(&m.assessment)
	} else {
		mark.Intent = intent.Names[m.intent]
		d.answerAside(m)
	}
	for i, point := range d.Points {
		if mark.Points = append(mark.Points, PointProgress{d.point(i).ID, point.Status}); point.Status == open {
			mark.Points[i].Status = string(core.Missing)
		}
	}
	if d.taught().isList() {
		d.asWritten(mark)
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
	case a.echo:
		return core.NonAnswer
	}
	return core.Incorrect
}

func (d *dialogue) nextItem() {
	d.show("explanation", d.item().Explanation)
	d.Finished = append(d.Finished, d.result(d.item()))
	if d.itemProgress = (itemProgress{}); !d.done() {
		d.startItem()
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
