package tutor

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
)

// mostPartReadings bounds the parts of an answer times the points that each is marked for.
const mostPartReadings = 12

// weighTogether settles the points that an answer does not surely meet. Marked for one point at a time, a half answer
// lends its words to the other half, and the two halves of a whole answer get in each other's way.
// So a point needs a part of the answer for itself, and the answer must pass for the needed points as one reference.
func (d *dialogue) weighTogether(readings []pointReading, answer string) {
	isSettled := func(r pointReading) bool { return r.chance >= surelyMet || d.Points[r.point].Status != open }
	if len(readings) < 2 || !slices.ContainsFunc(readings, func(r pointReading) bool { return !isSettled(r) }) {
		return
	}
	own := d.chancesInOwnParts(readings, answer)
	whole, hasWhole := d.chanceOfAll(readings, own, answer)
	for i, r := range readings {
		switch {
		case isSettled(r):
		case own[i] == 0:
			readings[i].chance = min(r.chance, doubtedFrom)
		case hasWhole && whole >= d.bars().answer:
			readings[i].chance = math.Sqrt(own[i] * whole)
		case hasWhole && own[i] < surelyMet:
			readings[i].chance = min(r.chance, math.Sqrt(r.chance*whole))
		}
	}
}

// chancesInOwnParts gives each part of an answer to the point that it meets best. A point that gets none has no chance.
func (d *dialogue) chancesInOwnParts(readings []pointReading, answer string) []float64 {
	own, parts := make([]float64, len(readings)), partsOf(answer)
	if n := len(parts) * len(readings); n > mostPartReadings || d.read+n*len(promptText(d.item())) > mostRead {
		for i, r := range readings {
			own[i] = r.chance
		}
		return own
	}
	for _, part := range parts {
		best, owner := 0.0, 0
		for i, r := range readings {
			if chance := d.readFor(r.point, d.alone(r.point), part).chance; chance > best && r.chance > 0 {
				best, owner = chance, i
			}
		}
		own[owner] = max(own[owner], best, readings[owner].chance)
	}
	for i, r := range readings {
		if own[i] == 0 && d.hasTellingWord(r.point, answer) {
			own[i] = r.chance
		}
	}
	return own
}

// hasTellingWord reports whether an answer has a word of a point's first reference that the question and the other points lack.
func (d *dialogue) hasTellingWord(point int, answer string) bool {
	others := []string{promptText(d.item())}
	for i := range d.Points {
		if i != point {
			others = append(others, d.point(i).References...)
		}
	}
	said := stemsOf(answer)
	return slices.ContainsFunc(stemsOf(others...).lacked(d.modelAnswer(point)), func(word string) bool { return said[stem(word)] })
}

// chanceOfAll marks an answer against the likeliest of the points that are still needed, if those are several.
func (d *dialogue) chanceOfAll(readings []pointReading, own []float64, answer string) (float64, bool) {
	var likeliest []pointReading
	for i, r := range readings {
		if d.Points[r.point].Status == open {
			likeliest = append(likeliest, pointReading{nil, r.point, max(r.chance, own[i])})
		}
	}
	sorting.SortStableFunc(likeliest, func(a, b pointReading) int { return cmp.Compare(b.chance, a.chance) })
	needed := pointsNeeded(d.item()) - len(d.Points) + d.count(open)
	if needed < 2 || needed > len(likeliest) {
		return 0, false
	}
	var sentences []string
	for point := range d.Points {
		if slices.ContainsFunc(likeliest[:needed], func(r pointReading) bool { return r.point == point }) {
			sentences = append(sentences, d.modelAnswer(point))
		}
	}
	item := d.alone(0)
	item.Points, item.References = nil, []string{strings.Join(sentences, " ")}
	result, err := d.grader.Grade(item, answer) // which refuses a reference that has grown too long
	return chanceOf(&result), err == nil
}
