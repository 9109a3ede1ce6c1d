package quantity

import (
	_ "embed"
	"math"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/reading"
	"github.com/gistmark/gistmark/core/internal/tag"
	"github.com/gistmark/gistmark/core/internal/token"
	"github.com/gistmark/gistmark/core/internal/wordlist"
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

// A cursor is a place in a text. Its methods move it only past what they have recognised.
type cursor struct {
	words []reading.Word
	at    int
}

var noWord = reading.Word{Token: token.Token{Kind: token.Punctuation}}

func (c *cursor) peek(ahead int) *reading.Word {
	if i := c.at + ahead; i >= 0 && i < len(c.words) {
		return &c.words[i]
	}
	return &noWord
}

func (c *cursor) take(text string) bool {
	if c.peek(0).Text != text {
		return false
	}
	c.at++
	return true
}

func (c *cursor) number() (Quantity, bool) {
	sign := c.sign()
	q, ok := c.digits()
	if !ok {
		if q, ok = c.spelled(); !ok {
			return q, false
		}
	}
	if c.peek(0).Glued && c.peek(-2).Kind == token.Symbol && (c.peek(0).Text == "k" || c.peek(0).Text == "m") && strings.Contains("$£€", c.peek(-2).Text) {
		q.Value *= map[string]float64{"k": 1e3, "m": 1e6}[c.peek(0).Text] // £15k
		c.at++
	}
	if factor := multipliers[c.peek(0).Text]; factor > 0 && q.Form != Ordinal {
		c.at++
		q.Value, q.step = q.Value*factor, q.step*factor
	}
	q.Value *= sign
	return q, true
}

// sign takes a minus that is not a subtraction, a range or a hyphen.
func (c *cursor) sign() float64 {
	w, before := c.peek(0), c.peek(-1)
	followsOperand := before.Kind == token.Number || before.Text == ")" || before.Label || before.Kind == token.Word && w.Glued
	switch {
	case w.Text == "-" && c.peek(1).Kind == token.Number && !followsOperand && (c.peek(1).Glued || before.Kind == token.Symbol),
		w.Text == "negative", w.Text == "minus" && !followsOperand && cardinals[before.Text] == 0:
		c.at++
		return -1
	case w.Text == "+" && !followsOperand:
		c.at++
	}
	return 1
}

func (c *cursor) digits() (Quantity, bool) {
	w := c.peek(0)
	if w.Kind != token.Number {
		return Quantity{}, false
	}
	c.at++
	text := w.Text
	for ; len(w.Text) <= 3 && c.peek(0).Kind == token.Number && len(c.peek(0).Text) == 3 && (c.peek(0).Text[0] == '0' || text != w.Text || len(text) < 3 && c.peek(-2).Kind != token.Number); c.at++ {
		text += c.peek(0).Text // 25 000
	}
	q, ok := fromDigits(text)
	switch next := c.peek(0); {
	case !ok:
	case q.Form == Whole && next.Glued && (next.Text == "st" || next.Text == "nd" || next.Text == "rd" || next.Text == "th"):
		c.at++
		q.Form = Ordinal
	case q.Form == Whole && c.overDenominator(&q):
	case q.Form == Whole && c.addFraction(&q):
	default:
		c.powerOfTen(&q)
	}
	return q, ok
}

func fromDigits(text string) (Quantity, bool) {
	text = strings.ReplaceAll(text, ",", "")
	value, err := strconv.ParseFloat(text, 64)
	if point := strings.IndexByte(text, '.'); point >= 0 {
		return Quantity{Value: value, Form: Decimal, step: math.Pow10(point + 1 - len(text))}, err == nil
	}
	return whole(value), err == nil
}

func whole(value float64) Quantity {
	step := 1.0
	for value != 0 && step < 1e15 && math.Mod(value, 10*step) == 0 {
		step *= 10
	}
	return Quantity{Value: value, step: step}
}

// overDenominator takes "/4" after a numerator, unless it is part of a date or of working.
func (c *cursor) overDenominator(q *Quantity) bool {
	length := 1
	if c.peek(0).Text == "out" && c.peek(1).Text == "of" {
		length = 2
	} else if c.peek(0).Text == "in" && (q.Value > 9 || c.peek(1).Kind == token.Number && len(c.peek(1).Text) > 3 || c.peek(2).Kind == token.Word && !c.peek(2).Stop() && c.peek(2).Text != "chance") {
		return false // no odds, such as "1 in 4"
	} else if c.peek(0).Text != "/" && c.peek(0).Text != "in" || c.peek(2).Text == "/" || c.peek(-2).Text == "/" {
		return false
	}
	denominator, err := strconv.ParseUint(c.peek(length).Text, 10, 32)
	if err != nil {
		denominator = uint64(cardinals[c.peek(length).Text])
	}
	if denominator == 0 {
		return false
	}
	c.at += length + 1
	*q = fraction(q.Value, float64(denominator))
	return true
}

func fraction(numerator, denominator float64) Quantity {
	return Quantity{Value: numerator / denominator, Form: Fraction, denominator: denominator}
}

// addFraction takes the rest of a mixed number: "1/2" or "and a half".
func (c *cursor) addFraction(q *Quantity) bool {
	ahead := *c
	var part Quantity
	if ahead.take("and") {
		if ahead.peek(0).Text == "a" {
			ahead.at++
			part, _ = ahead.spelledFraction(1)
		}
	} else if ahead.peek(0).Kind == token.Number && ahead.peek(1).Text == "/" {
		part, _ = ahead.digits()
	}
	if part.Form != Fraction || part.Value >= 1 {
		return false
	}
	*c, part.Value = ahead, part.Value+q.Value
	*q = part
	return true
}

// powerOfTen takes "× 10^8", "e8", or "^8" after a ten.
func (c *cursor) powerOfTen(q *Quantity) {
	ahead, mantissa := *c, *q
	switch next := c.peek(0); {
	case next.Glued && len(next.Text) > 1 && next.Text[0] == 'e':
		if exponent, err := strconv.Atoi(next.Text[1:]); err == nil {
			c.at++
			*q = scientific(mantissa, exponent)
		}
		return
	case next.Glued && next.Text == "e":
		ahead.at++
	case q.Value == 10 && ahead.take("^"):
		mantissa = whole(1)
	case ahead.take("x10") && ahead.take("^"):
	case (ahead.take("*") || ahead.take("x") || ahead.take("times")) && ahead.take("10") && ahead.take("^"):
	default:
		return
	}
	if exponent, ok := ahead.integer(); ok {
		*c, *q = ahead, scientific(mantissa, exponent)
	}
}

func scientific(mantissa Quantity, exponent int) Quantity {
	power := math.Pow10(exponent)
	return Quantity{Value: mantissa.Value * power, Form: Scientific, step: mantissa.step * power}
}

// integer takes a small signed number, such as an exponent.
func (c *cursor) integer() (int, bool) {
	ahead, sign := *c, 1
	bracketed := ahead.take("(")
	if ahead.take("-") {
		sign = -1
	} else {
		ahead.take("+")
	}
	n, err := strconv.ParseInt(ahead.peek(0).Text, 10, 8)
	if ahead.at++; err != nil || bracketed && !ahead.take(")") {
		return 0, false
	}
	*c = ahead
	return sign * int(n), true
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
			q.step = min(q.step, 1) / 10
			q.Value, q.Form = q.Value+float64(digit*q.step), Decimal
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
