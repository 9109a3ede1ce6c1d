package tutor

import (
	"slices"

	"github.com/gistmark/gistmark/core"
)

// An assessment is what one answer adds to the dialogue.
type assessment struct {
	// earned has the open points that the answer meets.
	earned []hit
	// restated is the reference by which it meets a whole list at once, if it does.
	restated string
	// echo says that it has only the tutor's words. givenAway has the points for which those leave no others to find.
	echo      bool
	givenAway []int
	// said has the words that it supplies of an item's only point, which it leaves unfinished.
	said []stretch

	misconception, contradicted *int
	// rightPart and wrongPart quote a faulty answer. Either may be empty.
	rightPart, wrongPart string

	// vague stands for a heap of words, a hedge or the question again, and repeated for points that are met already.
	nonAnswer, vague, repeated bool
	// doubted is the open point that the answer may or may not meet, if any.
	doubted *int
}

// A hit is a point, and the reference by which it is met.
type hit struct{ point, reference int }

const (
	// mostSaid keeps a state small.
	mostSaid = 40
	// mostTriedAlone bounds the points, and the clauses, that one turn marks one by one.
	mostTriedAlone = 6
	// mostRead, in bytes, is where a turn stops marking an answer again. A usual turn reads a tenth of it.
	mostRead = 30_000
)

func (a *assessment) isFaulty() bool { return a.misconception != nil || a.contradicted != nil }

func (a *assessment) isMixed() bool { return a.isFaulty() && (len(a.earned) > 0 || a.rightPart != "") }

// isUnsure reports whether the tutor can neither praise nor blame.
func (a *assessment) isUnsure() bool { return a.doubted != nil && len(a.earned) == 0 && !a.isFaulty() }

// isMiss reports whether an answer that closed no point was a wrong try.
func (a *assessment) isMiss() bool { return !a.isUnsure() && !a.repeated && len(a.said) == 0 }

func (d *dialogue) grade(item *core.Item, answer string) *core.Result {
	d.read += len(item.Context) + len(item.Question) + len(keyText(item)) + len(answer)
	result, err := d.grader.Grade(item, answer)
	if err != nil {
		result.Confidence, result.Points = 1, make([]core.PointResult, len(pointsOf(item)))
	}
	if d.err == nil {
		d.err = err
	}
	return &result
}

func (d *dialogue) canReadAgain() bool { return d.read < mostRead }

// assess marks an answer for the point in focus, against the hint if there is one, and then for the other open points.
func (d *dialogue) assess(answer string) (a assessment) {
	whole := d.grade(d.item(), answer)
	if followsTeacher(whole) {
		return d.asTeacherWould(whole)
	}
	focus := d.readingIn(whole, d.Focus)
	if d.canReadAgain() || len(d.hintsOn(d.Focus)) > 0 {
		focus = d.readFocus(answer)
	}
	switch {
	case focus.Verdict == core.NonAnswer && whole.Verdict == core.NonAnswer:
		return assessment{nonAnswer: true}
	case len(words(answer)) > shortReply && isVague(whole) && chanceOf(whole) < doubtedFrom && !slices.ContainsFunc(whole.Points, isMet):
		return assessment{vague: true}
	case d.isBorrowed(answer) && d.isGivenAway(d.Focus) && focus.chance >= doubtedFrom:
		return assessment{echo: true, givenAway: []int{d.Focus}}
	}
	readings := append([]pointReading{focus}, d.readOthers(focus, whole, answer)...)
	if len(d.hintsOn(d.Focus)) == 0 && d.canReadAgain() {
		d.weighTogether(readings, answer)
	}
	offersChoice := hasAny(answer, "or")
	for _, r := range readings {
		switch isOpen := d.Points[r.point].Status == open; {
		case !isOpen:
			a.repeated = a.repeated || r.chance >= surelyMet && d.Points[r.point].Status == met
			a.echo = a.echo || r.chance >= surelyMet && d.Points[r.point].Status == told
		case r.chance >= d.bars().answer && whole.Points[r.point].Status != core.Met && d.isShared(r, whole):
		case r.chance >= surelyMet, r.chance >= d.bars().answer && !offersChoice:
			a.earned = append(a.earned, hit{r.point, referenceOf(r.Result, 0)})
		case r.chance >= doubtedFrom && a.doubted == nil:
			a.doubted = &r.point
		}
	}
	if d.taught().isList() {
		a.earned = d.withOwnWords(a.earned, whole, answer)
	}
	d.findFaults(&a, focus, whole, answer)
	switch {
	case len(a.earned) > 0 || a.isFaulty():
	case a.repeated && len(d.hintsOn(d.Focus)) == 0, a.echo:
		a.doubted = nil // its words are spoken for
	case a.doubted == nil && isVague(focus.Result):
		a.vague = true
	case len(d.Points) == 1 && focus.Verdict == core.Partial && !hasClash(focus.Result):
		d.addToSaid(&a, focus, answer)
	}
	return a
}

// isShared reports whether the words that meet a point may be spoken for: where any few points will do, each needs its own.
func (d *dialogue) isShared(r pointReading, whole *core.Result) bool {
	return pointsNeeded(d.item()) < len(d.Points) && len(d.hintsOn(r.point)) == 0 && slices.ContainsFunc(whole.Points, isMet)
}

func (d *dialogue) asTeacherWould(whole *core.Result) (a assessment) {
	for point, p := range whole.Points {
		if p.Status == core.Met && d.Points[point].Status == open {
			a.earned = append(a.earned, hit{point, referenceOf(whole, point)})
		}
	}
	if whole.Verdict == core.Correct && d.taught().isList() {
		a.earned = d.completed(a.earned)
	} else if whole.Verdict == core.Correct && len(a.earned) == 0 {
		a.earned = []hit{{point: d.Focus}}
	}
	a.misconception, a.nonAnswer = whole.Misconception, whole.Verdict == core.NonAnswer
	return a
}

// addToSaid notes the words that a partial answer supplies, and reads them together with those of earlier ones.
func (d *dialogue) addToSaid(a *assessment, focus pointReading, answer string) {
	supplied := suppliedWords(focus.Result, d.given(), answer)
	isOld := func(s stretch) bool { return slices.Contains(d.Said, s) }
	if a.said = slices.DeleteFunc(slices.Clone(supplied), isOld); len(a.said) == 0 || len(d.Said) == 0 {
		a.repeated = len(supplied) > 0 && len(a.said) == 0 && a.doubted == nil
		return
	}
	// The marker asks no answer for the words that its question has.
	rest := d.asked(0)
	for _, s := range d.Said {
		rest.Question = d.point(0).References[s[0]][s[1]:s[2]] + ", " + rest.Question
	}
	rest.Question = lastCharacters(rest.Question, core.MaxTextLength)
	if r := d.grade(rest, answer); chanceOf(r) >= d.bars().answer {
		a.earned, a.said, a.doubted = []hit{{0, referenceOf(r, 0)}}, nil, nil
	}
}
