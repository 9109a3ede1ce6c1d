package value

import (
	"math"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// An amount is a number in a text, with its unit.
type amount struct {
	quantity.Quantity
	// The number and its unit are words first to end. There is no amount if end is 0.
	first, end int
	// unitName is the unit as it was written, or the noun that is counted.
	unitName string
	spelled  bool
	// other is what else the digits could mean, if anything: "3,142", "0.16 recurring".
	other float64
}

func (t *text) amountAt(at int) amount {
	q, length := quantity.Parse(t.words, at)
	if length == 0 && t.is(at, "one") && (len(t.words) <= 4 || t.is(at-1, "is 's only just")) && !t.is(at+1, "of") {
		q, length = quantity.Quantity{Value: 1, Step: 1}, 1 // the tagger's "one" for a pronoun
	}
	if length == 0 && at == 0 && len(t.words) <= 4 {
		q, length = t.openingAmount()
	}
	if length == 0 || t.is(at, "single") {
		return amount{}
	}
	a := amount{Quantity: q, first: at, end: at + length, spelled: true}
	digits := at
	for i := a.end - 1; i >= at; i-- {
		if t.isNumber(i) {
			a.spelled, digits = false, i
		}
	}
	if written := t.word(digits).Text; strings.Count(written, ",") == 1 && !strings.Contains(written, ".") {
		a.other = a.Value / 1000
	}
	if last := t.word(a.end - 1); last.Text == "k" && last.Glued {
		a.other = a.Value * 1e3
	} else if last.Text == "m" && last.Glued {
		a.other = a.Value * 1e6
	}
	if a.Form == quantity.Decimal {
		a.readRecurring(t, t.word(digits).Text)
	}
	if a.Unit.IsZero() {
		a.readRate(t)
	} else {
		a.nameUnit(t)
	}
	return a
}

// openingAmount reads what is an amount only as the whole of a short answer: "- 7", "an hour".
func (t *text) openingAmount() (quantity.Quantity, int) {
	if q, length := quantity.Parse(t.words, 1); t.is(0, "-") && length > 0 {
		q.Value = -q.Value
		return q, length + 1
	}
	if unit, length := quantity.ParseUnit(t.words, 1); t.is(0, "a an") && length == 1 && t.trimmed() == 2 {
		return quantity.Quantity{Value: 1, Step: 1, Unit: unit}, 2
	}
	return quantity.Quantity{}, 0
}

// asDuration reads "1:45" or "1h45" in an answer whose key is a length of time.
func (a *amount) asDuration(t *text, key *amount) {
	hour := quantity.Named("hour")
	if c := t.clockAt(a.first); key.Unit.Measures(hour) && c.end > a.first+1 && !c.marked && !c.spelled && (t.is(a.first+1, ":") || t.word(a.first+1).Glued) {
		if a.Quantity, a.end = (quantity.Quantity{Value: float64(c.minutes) / 60, Form: quantity.Decimal, Unit: hour}), c.end; key.Mixed {
			a.Unit = key.Unit
		}
	}
}

// readRecurring takes the rest of "0.3 recurring" or "0.1666…". The last digit recurs, or else all of them.
func (a *amount) readRecurring(t *text, digits string) {
	_, decimals, _ := strings.Cut(digits, ".")
	last := len(decimals) - 1
	dots := t.is(a.end, ".") && (t.is(a.end+1, ".") || t.quote(a.end, a.end+1) == "…") && last > 1 && strings.Count(decimals, decimals[last:]) > 1
	if last < 0 || !dots && !t.has(a.end, recurring) && !t.is(a.end, "r") && !strings.HasPrefix(t.source[t.word(a.end-1).End-min(2, t.word(a.end-1).End):], "\u0307") {
		return
	}
	if t.isWord(a.end) {
		a.end++
	}
	whole, part := math.Modf(a.Value)
	a.other = whole + part/(1-a.Step)
	a.Value += math.Copysign(float64(decimals[last]-'0')*a.Step/9, a.Value)
	a.Step = 0
}

// readRate takes the rest of "72 beats per minute".
func (a *amount) readRate(t *text) {
	for _, at := range [...]int{a.end, a.end + 1} {
		if unit, length := quantity.ParseUnit(t.words, at); length > 1 && t.is(at, "per / a an") && (at == a.end || t.isWord(a.end) && !t.word(a.end).Stop()) {
			a.Unit, a.unitName, a.end = unit, t.plain(a.end, at+length), at+length
			return
		}
	}
}

func (a *amount) nameUnit(t *text) {
	for i := a.first; i < a.end && !a.Mixed && a.unitName == ""; i++ {
		if _, length := quantity.ParseUnit(t.words, i); length > 0 && (i+length == a.end || t.word(i).Kind == token.Symbol) {
			a.unitName = t.plain(i, i+length)
		}
	}
}

// withNoun takes the plural after a key's count: "46 chromosomes".
func (a amount) withNoun(t *text) amount {
	if w := t.word(a.end); a.end > 0 && a.Unit.IsZero() && !t.has(a.end, scale|operator|radical) && (w.Tag == tag.NNS || a.Form == quantity.Ordinal && w.Text == "century") {
		a.unitName, a.end = w.Text, a.end+1
	}
	return a
}

// isWorking reports whether an amount is part of a sum, a root or a term in letters.
func (a *amount) isWorking(t *text) bool {
	before, after := a.first-1, t.skip(a.end, operator)
	for t.has(before, operator) {
		before--
	}
	isOperand := func(i int) bool {
		return t.isNumber(i) || t.is(i, ") ( % £ $ €") || t.word(i).Label || t.amountAt(i).end > 0 || quantity.IsUnitName(t.word(i).Text)
	}
	next := t.word(a.end)
	return before < a.first-1 && isOperand(before) && !t.startsLine(before+1) || after > a.end && isOperand(after) && !t.startsLine(a.end) ||
		t.has(a.first-1, radical) && t.word(a.first-1).Text != "!" && !t.is(a.first-1, "pi π squared cubed") || t.has(a.end, radical) && next.Text != "!" ||
		next.Glued && next.Kind == token.Word && (next.Label || len(next.Text) > 1 && next.Text[0] == 'x' && next.Text[1]-'0' < 10) ||
		t.word(a.first).Glued && t.is(a.first-1, "x") || next.Text == "of" && !t.isWord(a.end+1) && t.amountAt(a.end+1).end > 0
}

// noise is the relative error that arithmetic in floating point may leave.
const noise = 1e-11

//go:noinline
func isSame(a, b float64) bool { return math.Abs(a-b) <= noise*max(math.Abs(a), math.Abs(b)) }

// isWithin reports whether a is no further than a margin from b.
//
//go:noinline
func isWithin(a, b, margin float64) bool {
	return math.Abs(a-b) <= margin+float64(noise*max(math.Abs(a), math.Abs(b)))
}

func formatNumber(x float64) string {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 11, 64), 64)
	if size := math.Abs(x); size >= 1e15 || size < 1e-6 && size > 0 {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
