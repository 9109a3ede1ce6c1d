// Package quantity reads numbers with their units, and says whether two of them are the same amount.
package quantity

import (
	"math"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// Form is the way in which a number is written.
type Form uint8

// The forms.
const (
	Whole Form = iota
	Decimal
	Fraction
	Scientific
	Percent
	Ordinal
)

// Quantity is a number as it was written, with its unit if it has one.
type Quantity struct {
	Value float64
	Form  Form
	Unit  Unit
	// About says that the writer called the number approximate.
	About bool

	// Step is the place value of the last digit that counts: 0.1 for 9.8, 1000 for 25,000. It is 0 for an exact number.
	Step float64
	// Denominator is that of a Fraction.
	Denominator float64
	// Mantissa is the size of the number before the power of ten, in the Scientific form.
	Mantissa float64
	// Mixed says that the amount is written in parts: "2 1/2", "2 h 30 min".
	Mixed bool
}

// Parse reads the quantity that starts at words[at], and returns how many words it takes: 0 if there is none.
func Parse(words []reading.Word, at int) (Quantity, int) {
	c := cursor{words, at}
	if c.peek(0).Kind == token.Word && !c.mayOpen() {
		return Quantity{}, 0
	}
	owed := c.peek(0).Text == "-" && c.peek(1).Glued && c.peek(1).Kind == token.Symbol && !c.peek(0).Glued && c.take("-")
	currency := c.currency()
	q, ok := c.number()
	if !ok {
		q, ok = c.oneAndAHalf()
	}
	if owed {
		q.Value, ok = -q.Value, ok && !currency.IsZero()
	}
	if !ok || math.IsInf(q.Value, 0) || math.IsNaN(q.Value) {
		return Quantity{}, 0
	}
	if q.Unit = currency; q.Unit.IsZero() && q.Form != Ordinal {
		q.Unit = c.unit()
	} else if ahead := c; !q.Unit.IsZero() && q.Form == Decimal && q.Value >= 1 && ahead.unit() == parts[q.Unit] {
		c = ahead // £5.50p
	}
	if q.Unit.dimensions == (dimensions{}) && !q.Unit.IsZero() {
		q.Form = Percent
	}
	c.addSmallerUnit(&q)
	q.About = at > 0 && approximations[words[at-1].Text]
	return q, c.at - at
}

// mayOpen reports whether an amount can start with the next word. Few can, and every word is tried.
func (c *cursor) mayOpen() bool {
	switch word := c.peek(0).Text; word {
	case "a", "an", "half", "negative", "minus", "usd", "gbp", "eur":
		return true
	default:
		return numberWords[word] || c.peek(-1).Text == "a"
	}
}

// oneAndAHalf reads the article of "an hour and a half" as 1.
func (c *cursor) oneAndAHalf() (Quantity, bool) {
	if c.peek(2).Text != "and" || c.peek(4).Text != "half" && c.peek(3).Kind != token.Number {
		return Quantity{}, false
	}
	_, isUnit := units[c.peek(1).Text]
	return whole(1), isUnit && (c.take("a") || c.take("an"))
}

// addSmallerUnit takes the rest of "2 hours 30 minutes", "2 dollars and 50 cents", "five pounds fifty" or "3 hours and a half".
func (c *cursor) addSmallerUnit(q *Quantity) {
	if q.Form != Whole || q.Unit.IsZero() || q.Unit.offset != 0 || q.Value < 0 || c.addFraction(q) {
		return
	}
	for larger := q.Unit; ; {
		ahead := *c
		joined := ahead.take("and")
		part, ok := ahead.number()
		if !ok {
			return
		}
		unit := ahead.unit()
		if next := ahead.peek(0); unit.IsZero() && !joined && part.Form == Whole && (next.Kind == token.Punctuation || next.Stop()) {
			if unit = parts[larger]; unit == units["inch"] {
				ahead.take("in")
			}
		} else if Homonyms(unit, parts[larger]) {
			unit = parts[larger]
		}
		if size := part.Value * unit.scale; unit.dimensions != larger.dimensions || unit.scale >= larger.scale || size <= 0 || size >= larger.scale {
			return
		}
		q.Value, q.Form, q.Step = q.Value+float64(part.Value*unit.scale)/q.Unit.scale, Decimal, unit.scale/q.Unit.scale
		*c, larger, q.Mixed = ahead, unit, true
	}
}

// How far one quantity may stand for another.
const (
	exact       = 1.0
	unitLeftOut = 0.9
	rounded     = 0.9
	roughly     = 0.8
)

const (
	noise          = 1e-9 // relative error of a conversion in floating point
	roughTolerance = 0.05
)

// Agreement says how well answer stands for key, from 0 (another amount) to 1.
func Agreement(key, answer *Quantity) float64 {
	switch {
	case key.Unit.IsZero() != answer.Unit.IsZero():
		best := unitLeftOut * valueAgreement(key, answer.Value, answer.Step, answer)
		if key.Form == Percent || answer.Form == Percent {
			best = max(best, convertedAgreement(key, answer))
		}
		return best
	case key.Unit.dimensions == answer.Unit.dimensions:
		return convertedAgreement(key, answer)
	case key.Unit.isDegrees() && answer.Unit.isTemperature(), key.Unit.isTemperature() && answer.Unit.isDegrees():
		return valueAgreement(key, answer.Value, answer.Step, answer)
	}
	return 0
}

// Comparable reports whether two quantities could be rival values of one thing.
func Comparable(a, b *Quantity) bool {
	if (a.Form == Ordinal) != (b.Form == Ordinal) {
		return false
	}
	return a.Unit.IsZero() || b.Unit.IsZero() || a.Unit.dimensions == b.Unit.dimensions || a.Value == b.Value
}

// SameNotation reports whether two equal amounts are also written alike, so that neither converts the other.
func SameNotation(a, b *Quantity) bool {
	if !a.Unit.IsZero() && !b.Unit.IsZero() && a.Unit != b.Unit {
		return false
	}
	plain := func(q *Quantity) bool { return q.Form != Fraction && q.Form != Scientific }
	return a.Value == b.Value && (a.Form == b.Form && a.Denominator == b.Denominator && a.Mixed == b.Mixed || plain(a) && plain(b))
}

func convertedAgreement(key, answer *Quantity) float64 {
	from, to := answer.Unit.orOne(), key.Unit.orOne()
	if from == to {
		return valueAgreement(key, answer.Value, answer.Step, answer)
	}
	value, step := answer.In(to)
	return valueAgreement(key, value, step, answer)
}

// In returns the quantity's value and step in another unit of the same dimensions. No unit counts as one.
func (q *Quantity) In(unit Unit) (value, step float64) {
	from, to := q.Unit.orOne(), unit.orOne()
	if from == to {
		return q.Value, q.Step
	}
	return (float64(q.Value*from.scale) + from.offset - to.offset) / to.scale, q.Step * from.scale / to.scale
}

// valueAgreement compares key with answer's value and step, given in key's unit.
func valueAgreement(key *Quantity, value, step float64, answer *Quantity) float64 {
	gap, size := math.Abs(key.Value-value), math.Abs(key.Value)
	switch {
	case gap <= noise*size:
		return exact
	case gap > roughTolerance*size || key.IsYear():
		return 0
	case key.About:
		return roughly
	case key.Step > step && answer.isMeasured(key) && gap < key.Step/2:
		return rounded // the answer has more digits than the key
	case step > key.Step && key.isMeasured(answer) && gap <= step/2 && (size >= 10*step || answer.About):
		return rounded // it has fewer, and at least two
	}
	return 0
}

// isMeasured reports whether q may be rounded to other. A count may not: 206 bones are not 210, nor 7.2 sides 7.
func (q *Quantity) isMeasured(other *Quantity) bool {
	if q.Form == Whole {
		return math.Abs(q.Value) >= 10_000 || other.About || q.Unit.orOne() != other.Unit.orOne() && !q.Unit.IsZero() && !other.Unit.IsZero()
	}
	return other.Form != Whole || math.Abs(other.Value) >= 10 && (!other.Unit.IsZero() || !q.Unit.IsZero() || other.Step >= 1000)
}

// IsYear reports whether q could be a year of the last thousand.
func (q *Quantity) IsYear() bool {
	return q.Form == Whole && q.Unit.IsZero() && q.Value > 1000 && q.Value < 2100 && !q.About
}
