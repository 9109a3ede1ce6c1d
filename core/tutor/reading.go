package tutor

import (
	"strings"

	"github.com/gistmark/gistmark/core"
)

// A pointReading is an answer marked for one point.
type pointReading struct {
	*core.Result
	point  int
	chance float64
}

// alone returns an item that asks the author's question for one point, and knows no wrong answers.
func (d *dialogue) alone(point int) *core.Item {
	item := *d.item()
	if len(item.Points) > 0 {
		item.Points, item.PointsNeeded = item.Points[point:point+1], 0
	}
	if item.Misconceptions = nil; len(d.Points) > 1 {
		item.Marked = nil // they are verdicts on all the points together
	}
	return &item
}

// asked is like alone, but its question is the latest hint on the point, if there is one that asks anything.
// A value keeps the author's question, since a hint's "about" or "in metres" would change what is right.
func (d *dialogue) asked(point int) *core.Item {
	item, hints := d.alone(point), d.hintsOn(point)
	if len(hints) == 0 || len(d.point(point).References) == 0 || d.isValue(point) {
		return item
	}
	hint := lastCharacters(hints[len(hints)-1], core.MaxTextLength)
	if !strings.Contains(hint, "?") {
		item.Context = lastCharacters(item.Context+" "+hint, core.MaxTextLength)
		return item
	}
	item.Context, item.Question = lastCharacters(item.Context+" "+item.Question, core.MaxTextLength), hint
	item.References, item.Points, item.Hints, item.Marked = d.point(point).References, nil, nil, nil
	return item
}

// isValue reports whether a point's first reference, towards which its hints are written, is an exact value.
func (d *dialogue) isValue(point int) bool {
	item, references := d.alone(point), d.point(point).References
	if first := references[:min(len(references), 1)]; len(item.Points) > 0 {
		item.Points = []core.Point{{References: first}}
	} else {
		item.References = first
	}
	return d.grader.HasValue(item, 0)
}

func (d *dialogue) readFor(point int, item *core.Item, answer string) pointReading {
	result := d.grade(item, answer)
	if dropsDenial(d.modelAnswer(point), answer) {
		return pointReading{&core.Result{}, point, 0}
	}
	return pointReading{result, point, chanceOf(result)}
}

// readingIn takes a point from the marking of the whole item, for when there is no time to mark it alone.
func (d *dialogue) readingIn(whole *core.Result, point int) pointReading {
	r := pointReading{whole, point, chanceOf(whole)}
	if len(d.Points) > 1 {
		if r.Result, r.chance = (&core.Result{Verdict: whole.Verdict}), 0; isMet(whole.Points[point]) {
			r.chance = d.bars().answer
		}
	}
	return r
}

// dropsDenial reports whether a clause of an answer says "could vote" of those of whom a reference says "could not vote".
// The marker takes a denial that the question has for granted, and a short reference such as "Women." has none to drop.
func dropsDenial(reference, answer string) bool {
	subject, rest, isDenied := strings.Cut(" "+strings.Join(words(reference), " "), " not ")
	named := contentWords(subject)
	if !isDenied || len(named) == 0 {
		return false
	}
	verb, _, _ := strings.Cut(rest, " ")
	affirmed := subject[strings.LastIndex(subject, " "):] + " " + verb + " "
	for clause := range strings.FieldsFuncSeq(answer, func(r rune) bool { return strings.ContainsRune(".,;:", r) }) {
		before, _, isAffirmed := strings.Cut(" "+strings.Join(words(clause), " ")+" ", affirmed)
		if isAffirmed && stemsOf(before)[stem(named[0])] && !hasDenial(before) && !hasAny(before, "because cos but as so since except apart") {
			return true
		}
	}
	return false
}

// readFocus marks an answer for the point in focus. After a hint the student may reply to it, or go back to the question.
func (d *dialogue) readFocus(answer string) pointReading {
	asked := d.asked(d.Focus)
	best := d.readFor(d.Focus, asked, answer)
	if best.chance >= oneReadingFrom || len(d.hintsOn(d.Focus)) == 0 || d.isValue(d.Focus) {
		return best
	}
	if len(asked.References) > 0 && asked.Question != d.item().Question {
		if d.isReply(asked, best.chance, answer) {
			best.chance = max(best.chance, d.bars().answer)
			return best
		}
		best.chance = min(best.chance, doubtedFrom)
	}
	if r := d.readFor(d.Focus, d.alone(d.Focus), answer); r.chance >= oneReadingFrom {
		return r
	}
	return best
}

// readOthers marks an answer for the other points, first those that it seems to meet.
func (d *dialogue) readOthers(focus pointReading, whole *core.Result, answer string) (readings []pointReading) {
	isHinted := len(d.hintsOn(d.Focus)) > 0
	// A hint on a list is the whole item's, so any member answers it.
	isList := d.taught().isList()
	if said := words(answer); isHinted && !isList && len(said) > 0 && len(said) <= shortReply && hasAny(said[0], "it its they theyre") {
		return nil // "it stays the same" is about the hint's subject alone
	}
	for _, seemsMet := range []bool{true, false} {
		for point, p := range whole.Points {
			switch {
			case point == d.Focus, (p.Status == core.Met) != seemsMet, !seemsMet && (isHinted || d.Points[point].Status != open):
			case len(readings) < mostTriedAlone && d.canReadAgain():
				r := d.readFor(point, d.alone(point), answer)
				if !isHinted || (isList || r.chance >= surelyMet) && hasOwnWord(r.Result, focus.Result) {
					readings = append(readings, r)
				}
			case seemsMet:
				readings = append(readings, d.readingIn(whole, point))
			}
		}
	}
	return readings
}
