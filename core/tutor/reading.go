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
func (d *dialogue) asked(point int) *core.Item {
	item, hints := d.alone(point), d.hintsOn(point)
	if len(hints) == 0 || len(d.point(point).References) == 0 {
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

func (d *dialogue) readFor(point int, item *core.Item, answer string) pointReading {
	result := d.grade(item, answer)
	// "Women." is short for "Women could not vote.", and is not met by an answer that says they could.
	if references := d.point(point).References; result.Verdict == core.Correct && isShortFor(references, referenceOf(result, 0)) {
		if full := d.grade(withFirstReference(item), answer); full.Verdict == core.Contradictory && len(contentWords(answer)) > 2 {
			result = full
		}
	}
	return pointReading{result, point, chanceOf(result)}
}

// isShortFor reports whether one of a point's references is a few of the words of its first.
func isShortFor(references []string, i int) bool {
	return i > 0 && i < len(references) &&
		!slices.ContainsFunc(words(references[i]), func(word string) bool { return !slices.Contains(words(references[0]), word) })
}

// withFirstReference takes an item of one point.
func withFirstReference(item *core.Item) *core.Item {
	first := *item
	if first.References = item.References[:min(len(item.References), 1)]; len(item.Points) > 0 {
		first.Points = slices.Clone(item.Points)
		first.Points[0].References = item.Points[0].References[:1]
	}
	return &first
}

// readFocus takes the best of a few readings, since a student may reply to the hint or go back to the question.
func (d *dialogue) readFocus(answer string) pointReading {
	asked := d.asked(d.Focus)
	best := d.readFor(d.Focus, asked, answer)
	if len(d.hintsOn(d.Focus)) == 0 {
		return best
	}
	orElse := func(item *core.Item, answer string) {
		if best.chance < earnedFrom {
			if r := d.readFor(d.Focus, item, answer); r.chance >= secondReadingFrom {
				best = r
			}
		}
	}
	isShort := len(words(answer)) <= shortReply
	if isShort && asksForAbsence(asked.Question) && !hasDenial(answer) {
		orElse(asked, "no "+answer)
		best.Result = d.grade(asked, answer) // whose spans are the answer's own
	}
	if len(asked.References) > 1 {
		// Hints are written towards the first reference, which the marker passes over if no word points to it.
		orElse(withFirstReference(asked), answer)
	}
	if orElse(d.alone(d.Focus), answer); isShort && best.chance < earnedFrom && d.isKeysWord(asked, answer) {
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

// asksForAbsence reports whether a hint's question holds a denial that its reply leaves out: "What is missing?" "Air."
func asksForAbsence(hint string) bool {
	question := hint[strings.LastIndexAny(strings.TrimRight(hint, "?!. "), "?!.")+1:]
	return hasDenial(question) || hasAny(question, "missing lack lacks lacking prevent prevents stop stops protect protects avoid avoids")
}

// isKeysWord reports whether a short reply has only words of the point's first reference, and half of those that were left to find.
func (d *dialogue) isKeysWord(asked *core.Item, answer string) bool {
	if len(asked.References) == 0 {
		return false
	}
	reference := asked.References[0]
	toFind := stemsOf(append(d.help(), promptText(d.item()))...).lacked(reference)
	found := len(toFind) - len(stemsOf(answer).lacked(strings.Join(toFind, " ")))
	return len(stemsOf(reference).lacked(answer)) == 0 && found > 0 && 2*found >= len(toFind) &&
		hasDenial(answer) == hasDenial(reference) && !hasClash(d.grade(withFirstReference(asked), answer))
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
				if !isHinted || r.chance >= surelyMet && hasOwnWord(r.Result, focus.Result) {
					readings = append(readings, r)
				}
			case seemsMet:
				readings = append(readings, pointReading{&core.Result{}, point, earnedFrom})
			}
		}
	}
	return readings
}
