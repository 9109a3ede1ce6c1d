package tutor

import (
	"slices"

	"github.com/gistmark/gistmark/core"
)

// An assessment is what one answer adds to the dialogue.
type assessment struct {
	// earned has the open points that the answer surely meets, by words of the student's own.
	earned []hit
	// echo says that it meets a point only by the tutor's words. givenAway has those that leave no others to find.
	echo      bool
	givenAway []int
	// said has the words that it supplies of an item's only point, which it leaves unfinished.
	said []stretch

	misconception, contradicted *int
	// rightPart and wrongPart quote a faulty answer. Either may be empty.
	rightPart, wrongPart string

	// vague stands for a heap of words, a hedge or the question again, and repeated for points that are closed already.
	nonAnswer, unsure, vague, repeated bool
}

// A hit is a point, and the reference by which it is met.
type hit struct{ point, reference int }

// mostSaid keeps a state small.
const mostSaid = 40

func (a *assessment) isFaulty() bool { return a.misconception != nil || a.contradicted != nil }

func (a *assessment) isMixed() bool { return a.isFaulty() && (len(a.earned) > 0 || a.rightPart != "") }

// isMiss reports whether an answer that closed no point was a wrong try.
func (a *assessment) isMiss() bool { return !a.unsure && !a.repeated && len(a.said) == 0 }

func (d *dialogue) grade(item *core.Item, answer string) core.Result {
	result, err := d.grader.Grade(item, answer)
	if d.err == nil {
		d.err = err
	}
	return result
}

// assess reads an answer twice: as a whole answer to the author's question, and as a reply to the latest hint.
func (d *dialogue) assess(answer string) *assessment {
	whole := d.grade(d.item(), answer)
	asked, reply := d.hinted(), whole
	if asked != d.item() && !followsTeacher(&whole) {
		reply = d.grade(asked, answer)
	} else {
		asked = d.item()
	}
	a := &assessment{}
	switch {
	case d.err != nil:
	case reply.Verdict == core.NonAnswer:
		a.nonAnswer = true
	case reply.Verdict != core.Correct && isVague(&reply):
		a.vague = true
	default:
		doubted := d.findPoints(a, asked, &reply, &whole, answer)
		d.findFaults(a, asked, &reply, &whole, answer)
		if len(a.earned) == 0 && !a.isFaulty() && !a.echo {
			d.findLesser(a, asked, &reply, answer, doubted)
		}
	}
	return a
}

// findPoints finds the open points that the answer earns or echoes, and reports whether any other is in doubt.
func (d *dialogue) findPoints(a *assessment, asked *core.Item, reply, whole *core.Result, answer string) (doubted bool) {
	if reply.Verdict != core.Correct && followsTeacher(reply) && len(hits(reply)) >= pointsNeeded(asked) {
		return false
	}
	sure, earnable := d.sureHits(asked, reply, answer), d.earnable(reply, answer)
	for point, state := range d.Points {
		h, isMet := hitOn(hits(reply), point)
		_, meetsWhole := hitOn(hits(whole), point)
		_, isEarnable := hitOn(earnable.hits, point)
		switch {
		case state.Status != open, !isMet && !meetsWhole:
		case !meetsWhole && (point != d.Focus || whole.Misconception != nil):
			// The hint fills in what a reply leaves out only for its own point.
		case !isMet || !isEarnable:
			a.echo = a.echo || !whole.Review && len(earnable.help) > 0
			doubted = true
		case len(earnable.help) > 0 && d.isGivenAway(h, earnable.item, earnable.help):
			a.echo, a.givenAway = true, append(a.givenAway, point)
		case slices.Contains(sure, h):
			a.earned = append(a.earned, h)
		default:
			doubted = true
		}
	}
	return doubted
}

// unaided is an answer as read without credit for any word of the tutor's help.
type unaided struct {
	help []string
	item *core.Item
	hits []hit
}

func (d *dialogue) earnable(reply *core.Result, answer string) unaided {
	other := d.otherHelp()
	u := unaided{help: slices.Concat(other, d.hintsOn(d.Focus)), item: d.hinted(other...), hits: hits(reply)}
	if len(other) > 0 && !followsTeacher(reply) {
		u.hits = hits(new(d.grade(u.item, answer)))
	}
	return u
}

// sureHits returns the points that the answer meets beyond doubt. A result's own doubt is about its weakest needed point.
func (d *dialogue) sureHits(item *core.Item, result *core.Result, answer string) []hit {
	isSure := func(r core.Result) bool { return r.Verdict == core.Correct && !r.Review }
	all := hits(result)
	switch {
	case len(all) == 0, isSure(*result):
		return all
	case len(item.Points) < 2:
		return nil
	case isSure(d.grade(needing(item, len(all)), answer)):
		return all
	}
	return slices.DeleteFunc(all, func(h hit) bool {
		alone := needing(item, 1)
		alone.Points = item.Points[h.point : h.point+1]
		return !isSure(d.grade(alone, answer))
	})
}

// needing returns a rubric of which any n points will do.
func needing(item *core.Item, n int) *core.Item {
	some := *item
	some.PointsNeeded, some.Marked, some.Misconceptions = n, nil, nil
	return &some
}

// findLesser sorts an answer that has neither a new point nor a fault.
func (d *dialogue) findLesser(a *assessment, asked *core.Item, reply *core.Result, answer string, doubted bool) {
	if met := len(hits(reply)); len(d.Points) > 1 {
		a.unsure = doubted || met < len(d.Points) && d.grade(needing(asked, met+1), answer).Review
		a.repeated = met > 0 && !a.unsure && !followsTeacher(reply)
		return
	}
	if h, ok := d.completesSaid(reply, answer); ok {
		a.earned = []hit{h}
	} else if a.unsure = doubted || reply.Review; !a.unsure && reply.Verdict == core.Partial {
		a.said = suppliedWords(reply, d.hinted(d.otherHelp()...).Question, answer)
	}
}

// completesSaid reads the answer as the rest of what earlier partial answers began.
func (d *dialogue) completesSaid(reply *core.Result, answer string) (hit, bool) {
	if len(d.Said) == 0 || hasClash(reply) {
		return hit{}, false
	}
	given := d.otherHelp()
	for _, s := range d.Said {
		given = append(given, d.point(0).References[s[0]][s[1]:s[2]])
	}
	item := d.hinted(given...)
	rest := d.grade(item, answer)
	if rest.Verdict != core.Correct || rest.Review {
		return hit{}, false
	}
	h := hits(&rest)[0]
	return h, !d.repeatsQuestion(item, h)
}
