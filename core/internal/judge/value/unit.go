package value

import "github.com/gistmark/gistmark/core/internal/text/quantity"

// A unit is a key that names a unit of measurement, for a question that asks which: "m/s²", "the newton".
type unit struct {
	quantity.Unit
	name string
	item *Item
}

func readUnit(key *passage) kind {
	t := key.asMeant()
	first, ok := key.item.findKey(t, func(at int) int { _, end := t.unitAt(at); return end })
	if !ok || !key.item.asks(asksMeasure) {
		return nil
	}
	u, end := t.unitAt(first)
	return &unit{u, t.plain(first, end), key.item}
}

func (t *text) unitAt(at int) (u quantity.Unit, end int) {
	u, length := quantity.ParseUnit(t.words, at)
	if length == 0 || t.is(at, "a an") && length > 1 {
		return u, 0
	}
	return u, at + length
}

func (u *unit) describe() string { return "the unit " + u.name }

func (u *unit) compare(answer *passage, among bool) Comparison {
	t := answer.asMeant()
	return settle(t, findMentions(t, func(at int) mention {
		said, end := t.unitAt(at)
		if end == 0 {
			return mention{}
		}
		value, _ := (&quantity.Quantity{Value: 1, Unit: said}).In(u.Unit)
		m := mention{end: end, Comparison: rightIf(said.Measures(u.Unit) && isSame(value, 1)), given: u.item.isCopied(t, at, end)}
		if quantity.Homonyms(said, u.Unit) && end == at+1 && len(t.word(at).Text)+len(u.name) <= len("celsius")+2 {
			m.Comparison = perhaps
		}
		return m
	}), among)
}
