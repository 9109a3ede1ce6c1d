package quantity

import (
	_ "embed"
	"math"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

//go:embed numbers.txt
var numbersFile string

var cardinals, ordinals, multipliers, numerals, approximations = readNumberWords()

// numberWords lets one look-up turn away most words.
var numberWords = func() map[string]bool {
	words := map[string]bool{}
	for _, kind := range []map[string]float64{cardinals, ordinals, multipliers, numerals} {
		for word := range kind {
			words[word] = true
		}
	}
	return words
}()

func readNumberWords() (cardinals, ordinals, multipliers, numerals map[string]float64, approximations map[string]bool) {
	kinds := map[string]map[string]float64{"cardinal": {}, "ordinal": {}, "multiplier": {}, "numeral": {}}
	approximations = map[string]bool{}
	for row := range wordlist.Rows(numbersFile) {
		for _, entry := range row[1:] {
			if word, value, ok := strings.Cut(entry, "="); ok {
				kinds[row[0]][word], _ = strconv.ParseFloat(value, 64)
			} else {
				approximations[word] = true
			}
		}
	}
	return kinds["cardinal"], kinds["ordinal"], kinds["multiplier"], kinds["numeral"], approximations
}

func (c *cursor) spelled() (Quantity, bool) {
	w, before := c.peek(0), c.peek(-1)
	if w.Kind != token.Word || !numberWords[w.Text] && w.Text != "half" && before.Text != "a" {
		return Quantity{}, false
	}
	if value, ok := numerals[w.Text]; ok && before.Kind == token.Word && !before.Stop() && (len(w.Text) > 1 || w.Label) {
		c.at++
		return Quantity{Value: value, Form: Ordinal}, true
	}
	if w.Text == "half" && c.peek(1).Text != "-" && c.peek(1).Text != "life" || before.Text == "a" && !c.peek(1).Tag.IsNoun() {
		if q, ok := c.spelledFraction(1); ok {
			return q, true
		}
	}
	if value, ok := ordinals[w.Text]; ok && (w.Text != "second" || before.Text != "per" && before.Text != "a" && before.Text != "every" && before.Text != "each") {
		c.at++
		return Quantity{Value: value, Form: Ordinal}, true
	}
	if c.atPronounOne() {
		return Quantity{}, false
	}
	if q, ok := c.spelledYear(); ok {
		return q, true
	}
	return c.spelledCardinal()
}

// spelledYear takes a year said as two numbers: "ten sixty-six", "nineteen oh five".
func (c *cursor) spelledYear() (Quantity, bool) {
	ahead, century := *c, cardinals[c.peek(0).Text]
	if century < 10 || century > 20 {
		return Quantity{}, false
	}
	ahead.at++
	ahead.take("-")
	least, most := 10.0, 99.0
	if ahead.take("oh") {
		least, most = 1, 9
	}
	rest, ok := ahead.spelledCardinal()
	if !ok || rest.Form != Whole || rest.Value < least || rest.Value > most {
		return Quantity{}, false
	}
	*c = ahead
	return whole(float64(100*century) + rest.Value), true
}

// atPronounOne tells "the big one" and "one another" from "one electron".
func (c *cursor) atPronounOne() bool {
	before, next := c.peek(-1), c.peek(1)
	return c.peek(0).Text == "one" && (next.Text == "another" || next.Text == "of" || c.peek(3).Text == "another" || c.peek(4).Text == "other" || before.Tag == tag.DT || before.Tag == tag.WDT || before.Tag.IsAdjective() && before.Text != "negative" && before.Text != "positive")
}

func (c *cursor) spelledCardinal() (Quantity, bool) {
	start := c.at
	total, group, room := 0.0, 0.0, math.Inf(1) // room bounds the next addend: "twenty one", but not "one two"
	for ahead := *c; ; {
		text := ahead.peek(0).Text
		if value, ok := cardinals[text]; ok && value < room {
			if group, room = group+value, 0; value >= 20 {
				room = 10
			}
		} else if factor := multipliers[text]; factor > 0 && (group > 0 || c.at == start) {
			if group, room = float64(max(group, 1)*factor), 100; factor >= 1000 {
				total, group = total+group, 0
			}
		} else if value, ok := ordinals[text]; ok && room == 10 && value < 10 && text != "second" {
			c.at = ahead.at + 1
			return Quantity{Value: total + group + value, Form: Ordinal}, true
		} else {
			break
		}
		ahead.at++
		*c = ahead
		_ = group == 0 && total > 0 && (ahead.peek(1).Text == "and" || ahead.peek(2).Text == "hundred") && ahead.take(",")
		_ = ahead.take("-") || room == 100 && ahead.take("and")
	}
	if c.at == start {
		return Quantity{}, false
	}
	return c.afterCardinal(whole(total + group)), true
}

// afterCardinal takes what may follow a spelled number: "thirds", "point five", "and a half".
func (c *cursor) afterCardinal(q Quantity) Quantity {
	ahead := *c
	ahead.take("-")
	if part, ok := ahead.spelledFraction(q.Value); ok {
		*c = ahead
		return part
	}
	if ahead = *c; ahead.take("point") {
		for digit, ok := cardinals[ahead.peek(0).Text]; ok && digit < 10; digit, ok = cardinals[ahead.peek(0).Text] {
			q.Step = min(q.Step, 1) / 10
			q.Value, q.Form = q.Value+float64(digit*q.Step), Decimal
			ahead.at++
			*c = ahead
		}
	}
	_ = q.Form == Whole && (c.addFraction(&q) || c.overDenominator(&q))
	return q
}

func (c *cursor) spelledFraction(numerator float64) (Quantity, bool) {
	denominator := ordinals[strings.TrimSuffix(c.peek(0).Text, "s")]
	switch c.peek(0).Text {
	case "half", "halves":
		denominator = 2
	case "quarter", "quarters":
		denominator = 4
	default:
		if denominator < 3 {
			return Quantity{}, false
		}
	}
	if numerator == denominator {
		return Quantity{}, false // "two halves" counts them
	}
	c.at++
	return fraction(numerator, denominator), true
}
