package tutor

import (
	"slices"
	"strings"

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
	nonAnswer, vague, repeated bool
	// unsure says that the answer may or may not meet a point, and unsureOfRest that it also surely meets another.
	unsure, unsureOfRest bool
}

// A hit is a point, and the reference by which it is met.
type hit struct{ point, reference int }

const (
	// mostSaid keeps a state small.
	mostSaid = 40
	// mostTriedAlone bounds the points, and the clauses, that one turn marks one by one.
	mostTriedAlone = 8
	// mostReread bounds the bytes of question, context and answer that one turn reads again for single points.
	mostReread = 80_000
)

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
	own := d.withoutCopies(answer)
	hasCopies := own != answer
	if hasCopies {
		answer, whole = own, d.grade(d.item(), own)
	}
	asked, reply := d.hinted(), whole
	if asked != d.item() && !followsTeacher(&whole) && !d.standsAlone(&whole, answer) {
		reply = d.grade(asked, answer)
	} else {
		asked = d.item()
	}
	a := &assessment{}
	switch {
	case d.err != nil:
	case reply.Verdict == core.NonAnswer:
		a.echo, a.nonAnswer = hasCopies, !hasCopies
	case reply.Verdict != core.Correct && !reply.Review && isVague(&reply):
		a.vague = true
	default:
		doubted := d.findPoints(a, asked, &reply, &whole, answer)
		if d.leavesDenialToHint(asked, &reply, answer) && whole.Misconception == nil {
			doubted = true
		} else {
			d.findFaults(a, asked, &reply, &whole, answer)
		}
		if !a.isFaulty() && !a.echo && !followsTeacher(&reply) {
			d.findLesser(a, asked, &reply, answer, doubted)
		}
	}
	return a
}

// standsAlone reports whether an answer surely meets the point in focus without its hints, and by none of their words.
func (d *dialogue) standsAlone(whole *core.Result, answer string) bool {
	hinted, asked := stems(strings.Join(d.hintsOn(d.Focus), " ")), stems(d.item().Question)
	borrows := func(e core.Evidence) bool {
		return e.Kind == "match" && hitOf(e.Spans[len(e.Spans)-1]).point == d.Focus &&
			slices.ContainsFunc(stems(answer[e.Spans[0].Start:e.Spans[0].End]), func(stem string) bool {
				return slices.Contains(hinted, stem) && !slices.Contains(asked, stem)
			})
	}
	if whole.Points[d.Focus].Status != core.Met || has(whole, borrows) {
		return false
	}
	_, isMet := hitOn(d.sureHits(d.item(), whole, answer), d.Focus)
	return isMet
}

// findPoints finds the open points that the answer earns or echoes, and reports whether any other is in doubt.
func (d *dialogue) findPoints(a *assessment, asked *core.Item, reply, whole *core.Result, answer string) (doubted bool) {
	sure, earnable := d.sureHits(asked, reply, answer), d.earnable(reply, answer)
	replyHits, wholeHits, earnableHits := hits(reply), hits(whole), hits(&earnable.result)
	for point, state := range d.Points {
		h, isMet := hitOn(replyHits, point)
		_, meetsWhole := hitOn(wholeHits, point)
		_, isEarnable := hitOn(earnableHits, point)
		switch {
		case state.Status != open, !isMet && !meetsWhole:
		case !meetsWhole && (point != d.Focus || whole.Misconception != nil):
			// The hint fills in what a reply leaves out only for its own point.
		case point != d.Focus && len(d.hintsOn(d.Focus)) > 0 && sharesAllWords(reply, point, d.Focus):
			// "It stays the same" is about the hint's subject alone.
		case !isMet || !isEarnable:
			a.echo = a.echo || len(earnable.help) > 0 && len(suppliedWords(whole, point, earnable.item.Question, answer)) == 0
			doubted = true
		case earnable.isGivenAway(h, answer):
			a.echo, a.givenAway = true, append(a.givenAway, point)
		case slices.Contains(sure, h), point == d.Focus && d.fillsGap(h, asked, reply, answer):
			a.earned = append(a.earned, h)
		default:
			doubted = true
		}
	}
	return doubted
}

// sureHits returns the points that the answer meets beyond doubt. A result's own doubt is about its weakest needed point.
func (d *dialogue) sureHits(item *core.Item, result *core.Result, answer string) []hit {
	all := hits(result)
	switch {
	case len(all) == 0, isSure(*result):
		return all
	case len(item.Points) < 2:
		return nil
	case isSure(d.grade(needing(item, len(all)), answer)):
		return all
	}
	tried := 0
	return slices.DeleteFunc(all, func(h hit) bool {
		if d.Points[h.point].Status != open {
			return false
		}
		d.reread += len(item.Question) + len(item.Context) + len(answer)
		if tried++; tried > mostTriedAlone || d.reread > mostReread {
			return true
		}
		alone := needing(item, 1)
		alone.Points = item.Points[h.point : h.point+1]
		return !isSure(d.grade(alone, answer))
	})
}

func isSure(r core.Result) bool { return r.Verdict == core.Correct && !r.Review }

// needing returns a rubric of which any n points will do.
func needing(item *core.Item, n int) *core.Item {
	some := *item
	some.PointsNeeded, some.Marked, some.Misconceptions = n, nil, nil
	return &some
}

// findLesser finds what is in doubt, repeated or half said in an answer that has no fault.
func (d *dialogue) findLesser(a *assessment, asked *core.Item, reply *core.Result, answer string, doubted bool) {
	if met := len(hits(reply)); len(d.Points) > 1 {
		doubted = doubted || met < len(d.Points) && d.grade(needing(asked, met+1), answer).Review
		a.unsure, a.unsureOfRest = doubted && len(a.earned) == 0, doubted && len(a.earned) > 0
		a.repeated = met > 0 && len(a.earned) == 0 && !doubted
		return
	}
	if len(a.earned) > 0 {
		return
	}
	if h, ok := d.completesSaid(reply, answer); ok {
		a.earned = []hit{h}
	} else if a.unsure = doubted || reply.Review; reply.Verdict == core.Partial && !hasClash(reply) {
		a.said = suppliedWords(reply, 0, d.hinted(d.otherHelp()...).Question, answer)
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
	if !isSure(rest) {
		return hit{}, false
	}
	h := hits(&rest)[0]
	return h, !slices.Contains(d.restated(item), h)
}
