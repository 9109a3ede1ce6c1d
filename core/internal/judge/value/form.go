package value

import (
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/quantity"
)

// A form is a way of writing a number that a question can ask for.
type form struct {
	asked ask
	how   string
	has   func(a *amount) bool
}

func isPlain(a *amount) bool { return a.Form == quantity.Whole || a.Form == quantity.Decimal }

var forms = [...]form{
	{asksMixed, "as a mixed number", func(a *amount) bool { return a.Form == quantity.Fraction && a.Mixed }},
	{asksImproper, "as an improper fraction", func(a *amount) bool { return a.Form == quantity.Fraction && !a.Mixed }},
	{asksFraction, "as a fraction", func(a *amount) bool { return a.Form == quantity.Fraction }},
	{asksPercentage, "as a percentage", func(a *amount) bool { return a.Form == quantity.Percent }},
	{asksDecimal, "as a decimal", isPlain},
	{asksStandard, "in standard form", func(a *amount) bool { return a.Form == quantity.Scientific && a.Mantissa >= 1 && a.Mantissa < 10 }},
	{asksOrdinary, "as an ordinary number", isPlain},
	{asksWords, "in words", func(a *amount) bool { return a.spelled }},
	{asksFigures, "in figures", func(a *amount) bool { return !a.spelled }},
}

// formAsked returns the form that the question asks for and an equal amount lacks, or any form for a nil amount.
// A form counts only if the key has it, so that "write this decimal as a fraction" asks for no decimal.
func (n *number) formAsked(a *amount) (how string) {
	for _, f := range forms {
		isBarePercent := a != nil && f.asked == asksPercentage && isSame(a.Value, n.Value)
		if n.item.asks(f.asked) && f.has(&n.amount) && (a == nil || !f.has(a) && !isBarePercent) {
			return f.how
		}
	}
	switch {
	case n.item.asks(asksSimplest) && n.Form == quantity.Fraction && (a == nil || a.Denominator != n.Denominator):
		return "in its simplest form"
	case a == nil:
	case n.Form == quantity.Whole && a.Form == quantity.Fraction && a.Unit == n.Unit && n.margin == 0:
		return "as a whole number"
	case n.item.asks(asksRounded) && n.margin == 0 && n.Form == quantity.Decimal && (a.Unit == n.Unit || a.Unit.IsZero()) && !isSame(a.Step, n.Step):
		return "to another number of places"
	case n.item.hasCode && n.item.asks(asksOutput) && a.Form != n.Form:
		return "exactly as the program shows it"
	}
	return ""
}

// isCopied reports whether words first to end are in the question, sign for sign.
func (item *Item) isCopied(t *text, first, end int) bool {
	copied := " "
	for i := first; i < end; i++ {
		if copied += t.word(i).Text + " "; len(copied) > len(item.wording) {
			return false
		}
	}
	return strings.Contains(item.wording, copied)
}

// wordingOf joins words as isCopied looks for them.
func wordingOf(words []word) string {
	wording := []byte{' '}
	for i := range words {
		wording = append(append(wording, words[i].Text...), ' ')
	}
	return string(wording)
}
