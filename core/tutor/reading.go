package tutor

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// shortReply is the most words of a reply that leans on the hint for the rest of its sentence.
const shortReply = 6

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
	if references := d.point(point).References; result.Verdict == core.Correct && len(references) > 0 && dropsDenial(references[0], answer) {
		return pointReading{&core.Result{}, point, 0}
	}
	return pointReading{result, point, chanceOf(result)}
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

func withFirstReference(item *core.Item) *core.Item {
	first := *item
	first.References = item.References[:1]
	return &first
}

// readFocus takes the best of a few readings, since a student may reply to the hint or go back to the question.
func (d *dialogue) readFocus(answer string) pointReading {
	asked := d.asked(d.Focus)
	best := d.readFor(d.Focus, asked, answer)
	if len(d.hintsOn(d.Focus)) == 0 || d.isValue(d.Focus) {
		return best
	}
	orElse := func(item *core.Item, answer string, from float64) {
		if best.chance < earnedFrom {
			if r := d.readFor(d.Focus, item, answer); r.chance >= from {
				best = r
			}
		}
	}
	isShort := len(words(answer)) <= shortReply
	if isShort && asksForAbsence(asked.Question) && !hasDenial(answer) {
		orElse(asked, "no "+answer, earnedFrom)
		best.Result = d.grade(asked, answer) // whose spans are the answer's own
	}
	// Hints are written towards the first reference, which the marker passes over if no word points to it.
	if len(asked.References) > 0 && best.chance < earnedFrom {
		r := d.readFor(d.Focus, withFirstReference(asked), answer)
		if r.chance >= earnedFrom || isShort && r.chance >= shortReplyFrom && !hasClash(r.Result) {
			best = pointReading{r.Result, d.Focus, max(r.chance, earnedFrom)}
		}
	}
	if orElse(d.alone(d.Focus), answer, secondBestFrom); isShort && best.chance < earnedFrom && d.isKeysWord(asked, answer) {
		best.chance = earnedFrom
	}
	return best
}

func hasAny(text, among string) bool {
	return slices.ContainsFunc(words(text), func(word string) bool { return slices.Contains(strings.Fields(among), word) })
}

func hasDenial(text string) bool {
	return hasAny(text, "no not none never nobody cannot t cant dont doesnt isnt wont without")
}

func speaksOfAbsence(text string) bool {
	return hasDenial(text) || hasAny(text, "missing lack lacks lacking prevent prevents stop stops protect protects avoid avoids")
}

// asksForAbsence reports whether a hint's question holds a denial that its reply leaves out: "What is missing?" "Air."
func asksForAbsence(hint string) bool {
	return speaksOfAbsence(hint[strings.LastIndexAny(strings.TrimRight(hint, "?!. "), "?!.")+1:])
}

// isKeysWord reports whether a short reply has only words of the point's first reference, and a third of those that were left to find.
func (d *dialogue) isKeysWord(asked *core.Item, answer string) bool {
	if len(asked.References) == 0 {
		return false
	}
	reference := asked.References[0]
	toFind := stemsOf(append(d.help(), promptText(d.item()))...).lacked(reference)
	found := len(toFind) - len(stemsOf(answer).lacked(strings.Join(toFind, " ")))
	switch {
	case len(stemsOf(reference).lacked(answer)) > 0 || found == 0 || 3*found < len(toFind):
		return false
	case asksForAbsence(asked.Question) && speaksOfAbsence(reference):
		return !hasDenial(answer)
	}
	return hasDenial(answer) == hasDenial(reference) && !hasClash(d.grade(withFirstReference(asked), answer))
}

// readOthers marks an answer for the other points, first those that it seems to meet.
func (d *dialogue) readOthers(focus pointReading, whole *core.Result, answer string) (readings []pointReading) {
	isHinted := len(d.hintsOn(d.Focus)) > 0
	if said := words(answer); isHinted && len(said) > 0 && len(said) <= shortReply && hasAny(said[0], "it its they theyre") {
		return nil // "it stays the same" is about the hint's subject alone
	}
	for _, seemsMet := range []bool{true, false} {
		for point, p := range whole.Points {
			switch {
			case point == d.Focus, (p.Status == core.Met) != seemsMet, !seemsMet && (isHinted || d.Points[point].Status != open):
			case len(readings) < mostTriedAlone:
				r := d.readFor(point, d.alone(point), answer)
				if !isHinted && (r.chance >= secondBestFrom || !hasClash(focus.Result)) || r.chance >= surelyMet && hasOwnWord(r.Result, focus.Result) {
					readings = append(readings, r)
				}
			case seemsMet:
				readings = append(readings, pointReading{&core.Result{}, point, earnedFrom})
			}
		}
	}
	return readings
}
