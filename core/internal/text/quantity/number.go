package quantity

import (
	"math"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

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
		q.Value, q.Step = q.Value*factor, q.Step*factor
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
	case q.Form == Whole && c.takeParts(&q):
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
		return Quantity{Value: value, Form: Decimal, Step: math.Pow10(point + 1 - len(text))}, err == nil
	}
	return whole(value), err == nil
}

func whole(value float64) Quantity {
	step := 1.0
	for value != 0 && step < 1e15 && math.Mod(value, 10*step) == 0 {
		step *= 10
	}
	return Quantity{Value: value, Step: step}
}

// overDenominator takes "/4" after a numerator, unless it is part of a date or of working.
func (c *cursor) overDenominator(q *Quantity) bool {
	length := 1
	if c.peek(0).Text == "out" && c.peek(1).Text == "of" {
		length = 2
	} else if c.peek(0).Text == "over" && c.peek(2).Kind != token.Word { // not "4 over 3 days"
	} else if c.peek(0).Text == "in" && (q.Value > 9 || c.peek(1).Kind == token.Number && len(c.peek(1).Text) > 3 || c.peek(2).Kind == token.Word && !c.peek(2).Stop() && c.peek(2).Text != "chance") {
		return false // no odds, such as "1 in 4"
	} else if c.peek(0).Text != "/" && c.peek(0).Text != "in" || c.peek(2).Text == "/" || c.peek(-2).Text == "/" {
		return false
	}
	denominator, err := strconv.ParseUint(strings.ReplaceAll(c.peek(length).Text, ",", ""), 10, 40)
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
	return Quantity{Value: numerator / denominator, Form: Fraction, Denominator: denominator}
}

// takeParts takes the "quarters" of "3 quarters".
func (c *cursor) takeParts(q *Quantity) bool {
	if q.Value != 1 && !strings.HasSuffix(c.peek(0).Text, "s") {
		return false
	}
	part, ok := c.spelledFraction(q.Value)
	if ok {
		*q = part
	}
	return ok
}

func (c *cursor) simpleFraction() (Quantity, bool) {
	q, ok := fromDigits(c.peek(0).Text)
	c.at++
	ok = ok && q.Form == Whole && c.overDenominator(&q)
	return q, ok
}

// addFraction takes the rest of a mixed number: "1/2" or "and a half".
func (c *cursor) addFraction(q *Quantity) bool {
	ahead := *c
	var part Quantity
	if ahead.take("and") {
		if ahead.peek(0).Text == "a" {
			ahead.at++
			part, _ = ahead.spelledFraction(1)
		} else if numerator := cardinals[ahead.peek(0).Text]; numerator > 0 {
			ahead.at++
			ahead.take("-")
			part, _ = ahead.spelledFraction(numerator)
		} else if ahead.peek(1).Text == "/" && ahead.peek(-3).Kind == token.Punctuation && ahead.peek(-3).Text != "," {
			part, _ = ahead.simpleFraction()
		}
	} else if ahead.peek(0).Kind == token.Number && ahead.peek(1).Text == "/" {
		part, _ = ahead.simpleFraction()
	}
	if part.Form != Fraction || part.Value >= 1 {
		return false
	}
	*c, part.Value, part.Mixed = ahead, part.Value+q.Value, true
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
	case q.Value == 10 && ahead.takePowerSign():
		mantissa = whole(1)
	case ahead.take("x10") && ahead.takePowerSign():
	case (ahead.take("*") || ahead.take("x") || ahead.take("times")) && (ahead.take("10") || ahead.take("ten")) && ahead.takePowerSign():
	default:
		return
	}
	if exponent, ok := ahead.integer(); ok {
		*c, *q = ahead, scientific(mantissa, exponent)
	}
}

// takePowerSign takes "^", "**" or "to the power of".
func (c *cursor) takePowerSign() bool {
	if c.take("to") && c.take("the") {
		_ = c.take("power") && c.take("of")
		return true
	}
	return c.peek(-1).Text != "to" && (c.take("^") || c.take("**"))
}

func scientific(mantissa Quantity, exponent int) Quantity {
	power := math.Pow10(exponent)
	return Quantity{Value: mantissa.Value * power, Form: Scientific, Mantissa: mantissa.Value, Step: mantissa.Step * power}
}

// integer takes a small signed number, such as an exponent.
func (c *cursor) integer() (int, bool) {
	ahead, sign := *c, 1
	bracketed := ahead.take("(")
	if ahead.take("-") || ahead.take("minus") {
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
