package quantity

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

//go:embed units.txt
var unitsFile string

var (
	baseDimensions         = [...]rune{'m', 'k', 's', 'A', 'K', 'n', 'd', 'b', '$', '€', '¥', '₹'}
	units, parts, homonyms = readUnits()
	one                    = Unit{scale: 1}
	degrees                = units["degree"]
	kelvin                 = units["kelvin"]
)

type dimensions [len(baseDimensions)]int8

// Unit is a unit of measurement. The zero value is no unit.
type Unit struct {
	dimensions    dimensions
	scale, offset float64
}

// IsZero reports whether there is no unit.
func (u Unit) IsZero() bool { return u.scale == 0 }

func (u Unit) orOne() Unit {
	if u.IsZero() {
		return one
	}
	return u
}

func (u Unit) isDegrees() bool     { return u == degrees }
func (u Unit) isTemperature() bool { return u.dimensions == kelvin.dimensions }

// times multiplies u by a power of other.
func (u Unit) times(other Unit, power int) Unit {
	if u == one && power == 1 {
		return other
	}
	for i, exponent := range other.dimensions {
		u.dimensions[i] += exponent * int8(power)
	}
	for ; power > 0; power-- {
		u.scale *= other.scale
	}
	for ; power < 0; power++ {
		u.scale /= other.scale
	}
	u.offset = 0
	return u
}

// Measures reports whether two units measure the same kind of thing.
func (u Unit) Measures(other Unit) bool { return u.dimensions == other.dimensions }

// IsPercent reports whether the unit is a hundredth of no dimension.
func (u Unit) IsPercent() bool { return !u.IsZero() && u.dimensions == dimensions{} }

// Homonyms reports whether two units go by one name, as coulombs and degrees Celsius do.
func Homonyms(a, b Unit) bool { return homonyms[[2]Unit{a, b}] || homonyms[[2]Unit{b, a}] }

// Homonym returns the unit that is written as u is and measures what like does, or no unit.
func Homonym(u, like Unit) Unit {
	if Homonyms(u, like) {
		return like
	} else if Homonyms(u, parts[like]) {
		return parts[like]
	}
	return Unit{}
}

// Named returns the unit with a name in units.txt.
func Named(name string) Unit { return units[name] }

// ParseUnit reads the unit that starts at words[at], and returns how many words it takes: 0 if there is none.
// A rate with nothing before it, as in "per minute", is a unit too.
func ParseUnit(words []reading.Word, at int) (Unit, int) {
	c := cursor{words, at}
	isRate := c.take("per") || c.take("/") || units[c.peek(1).Text].Measures(units["second"]) && (c.take("a") || c.take("an"))
	u := c.unit()
	if u.IsZero() {
		return u, 0
	}
	if isRate {
		u = one.times(u, -1)
	}
	return u, c.at - at
}

// IsUnitName reports whether a lower-case word names a unit.
func IsUnitName(word string) bool {
	return !units[word].IsZero() || len(word) > 2 && !units[strings.TrimSuffix(word, "s")].IsZero()
}

func readUnits() (units map[string]Unit, parts map[Unit]Unit, homonyms map[[2]Unit]bool) {
	units, parts, homonyms = make(map[string]Unit, 256), map[Unit]Unit{}, map[[2]Unit]bool{}
	for row := range wordlist.Rows(unitsFile) {
		switch row[0] {
		case "part":
			parts[units[row[1]]] = units[row[2]]
			continue
		case "homonym":
			homonyms[[2]Unit{units[row[1]], units[row[2]]}] = true
			continue
		}
		var u Unit
		for factor := range strings.SplitSeq(row[0], ",") {
			base, size := utf8.DecodeRuneInString(factor)
			power, err := strconv.Atoi(factor[size:])
			if err != nil {
				power = 1
			}
			if i := slices.Index(baseDimensions[:], base); i >= 0 {
				u.dimensions[i] = int8(power)
			}
		}
		scale, offset, _ := strings.Cut(row[1], "+")
		u.scale, _ = strconv.ParseFloat(scale, 64)
		u.offset, _ = strconv.ParseFloat(offset, 64)
		for _, name := range row[2:] {
			units[name] = u
		}
	}
	return units, parts, homonyms
}

func (c *cursor) currency() Unit {
	if w := c.peek(0); w.Kind == token.Symbol && strings.Contains("$£€¥₹", w.Text) || c.peek(1).Kind == token.Number && (w.Text == "usd" || w.Text == "gbp" || w.Text == "eur") {
		c.at++
		return units[w.Text]
	}
	return Unit{}
}

const mostFactors = 4

// unit takes a unit such as "km", "m/s²", "kg m s-1" or "metres per second squared".
func (c *cursor) unit() Unit {
	ahead := *c
	if ahead.take("per") && ahead.take("cent") {
		*c = ahead
		return units["%"]
	}
	product, found := one, false
	ahead = *c
	_ = ahead.peek(0).Glued && ahead.take("-") || ahead.peek(0).Text == "of" && ahead.peek(-1).Kind != token.Number && ahead.take("of")
	_ = (ahead.peek(-1).Text == "of" || ahead.peek(-1).Text == "half") && (ahead.take("a") || ahead.take("an")) // half an hour
	for n, sign := 0, 1; n < mostFactors; n++ {
		factor, power, ok := ahead.factor()
		if !ok {
			break
		}
		if product.isDegrees() && factor.isTemperature() {
			product = one
		}
		product, found, *c = product.times(factor, sign*power), true, ahead
		if ahead.take("/") || ahead.take("per") || units[ahead.peek(1).Text].dimensions == units["second"].dimensions && ahead.take("a") || ahead.take("an") {
			sign = -1
		} else if ahead.peek(0).Text == "-" && ahead.peek(0).Glued && ahead.peek(1).Glued && len(ahead.peek(1).Text) > 3 {
			ahead.at++ // newton-metres
		} else if !ahead.take("*") && ahead.peek(0).Text == "a" {
			break
		}
	}
	if !found {
		return Unit{}
	}
	return product
}

func (c *cursor) factor() (Unit, int, bool) {
	ahead, power := *c, 1
	if ahead.take("square") || ahead.take("sq") {
		power = 2
	} else if ahead.take("cubic") {
		power = 3
	}
	w := ahead.peek(0)
	name := strings.TrimRight(w.Text, "23")
	if len(name)+1 == len(w.Text) {
		power = int(w.Text[len(name)] - '0')
	} else {
		name = w.Text
	}
	if next := ahead.peek(1).Text; (name == "kilo" || name == "k") && next != "" && IsUnitName("kilo"+next) {
		name = "kilo" + next
		ahead.at++
	}
	u, ok := units[w.Cased]
	ok = ok && len(name) <= len(w.Text)
	if !ok {
		u, ok = units[name]
	}
	if !ok && len(name) > 2 && !w.Stop() {
		u, ok = units[strings.TrimSuffix(name, "s")]
	}
	if name == "'" && w.Glued && ahead.peek(1).Kind == token.Number {
		u, ok = units["foot"], true
	}
	if next := ahead.peek(1); name == "in" && next.Kind == token.Punctuation && next.Text != "(" {
		u, ok = units["inch"], true
	}
	if !ok || name == "a" && !w.Label {
		return Unit{}, 0, false
	}
	ahead.at++
	power = ahead.power(power)
	*c = ahead
	if name == "ms" && power < 0 {
		return units["m"].times(units["s"], power), 1, true
	}
	return u, power, true
}

// power takes an exponent after a unit's name, or returns the one given.
func (c *cursor) power(given int) int {
	ahead := *c
	switch {
	case c.take("squared"):
		return 2
	case c.take("cubed"):
		return 3
	case ahead.take("^") || ahead.peek(0).Text == "-" && ahead.peek(0).Glued && ahead.peek(1).Glued:
		if n, ok := ahead.integer(); ok && n >= -4 && n <= 4 {
			*c = ahead
			return n
		}
	}
	return given
}
