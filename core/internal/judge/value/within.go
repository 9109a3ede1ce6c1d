package value

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/text/quantity"
)

// ReadWithin returns the one time, date or measurement that a sentence states and the question does not, or nil.
func (item *Item) ReadWithin(reference string) *Value {
	key := &passage{source: reference, item: item}
	if len(reference) > longestKey || !slices.ContainsFunc([]byte(reference), func(b byte) bool { return b-'0' < 10 }) {
		return nil
	}
	t := key.asMeant()
	found := filter(findMentions(t, func(at int) mention {
		if c := t.clockAt(at); c.marked {
			return mention{end: c.end, given: item.isCopied(t, at, c.end)}
		}
		if d := t.dateAt(at); d.day > 0 && d.year != 0 || d.hasEra {
			return mention{end: d.end, given: item.isCopied(t, at, d.end)}
		}
		a := t.amountAt(at)
		return mention{end: a.end, given: item.givesAmount(&a.Quantity) || a.spelled, aside: a.Unit.IsZero() && !a.IsYear() && a.Form != quantity.Decimal || a.isWorking(t)}
	}), func(m *mention) bool { return !m.given })
	if len(found) != 1 || found[0].aside || t.hasAny(0, len(t.words), denial|bound|alternative) {
		return nil
	}
	first := found[0].first
	if t.has(first-1, about) {
		first--
	}
	if k := readSingle(key.part(t.word(first).Start, t.word(found[0].end-1).End)); k != nil {
		return &Value{k, item, reference}
	}
	return nil
}

// Conflicts compares an answer with a value that ReadWithin has read, and reports whether it surely gives another in its place.
func (v *Value) Conflicts(answer *Answer) (Comparison, bool) {
	if len(answer.source) > longestAnswer {
		return unread, false
	}
	c := v.kind.compare(&answer.passage, true)
	if c.Verdict != Wrong || c.Unsure || c.End == 0 {
		return c, false
	}
	said := answer.part(c.Start, c.End).asMeant()
	a := said.amountAt(0)
	n, isNumber := v.kind.(*number)
	isRival := !a.spelled && (!isNumber || a.Unit.Measures(n.Unit) && a.IsYear() == n.IsYear() && quantity.Agreement(&n.Quantity, &a.Quantity) == 0)
	if _, isClock := v.kind.(*clock); isClock {
		isRival = !said.clockAt(0).bare
	}
	return c, isRival && !v.item.isCopied(said, 0, len(said.words))
}
