package value

import "strings"

// A ratio is a key such as "2:3" or "1:2:1".
type ratio struct {
	terms []float64
	// lowest says that the question asks for these very terms.
	lowest bool
	item   *Item
}

func readRatio(key *passage) kind {
	t, item := key.asMeant(), key.item
	first, ok := item.findKey(t, func(at int) int { _, end := t.ratioAt(at, item.asks(asksRatio)); return end })
	if !ok {
		return nil
	}
	terms, _ := t.ratioAt(first, true)
	return &ratio{terms, item.asks(asksSimplest), item}
}

func (t *text) ratioAt(at int, inWords bool) (terms []float64, end int) {
	for a := t.amountAt(at); a.end > 0 && len(terms) < mostMembers; a = t.amountAt(end + 1) {
		if terms, end = append(terms, a.Value), a.end; !t.is(end, ":") && !(inWords && t.is(end, "to")) {
			break
		}
	}
	if len(terms) < 2 {
		return nil, 0
	}
	return terms, end
}

func (r *ratio) describe() string {
	terms := make([]string, len(r.terms))
	for i, term := range r.terms {
		terms[i] = formatNumber(term)
	}
	if r.lowest {
		return "the ratio " + strings.Join(terms, ":") + ", in its simplest form"
	}
	return "the ratio " + strings.Join(terms, ":") + ", or an equal one"
}

func (r *ratio) compare(answer *passage, among bool) Comparison {
	t := answer.asMeant()
	return settle(t, findMentions(t, func(at int) mention {
		terms, end := t.ratioAt(at, true)
		if end == 0 {
			return mention{}
		}
		m := mention{end: end, Comparison: rightIf(len(terms) == len(r.terms)), given: r.item.isCopied(t, at, end)}
		isScaled := false
		for i := 0; m.Verdict == Right && i < len(terms); i++ {
			m.Comparison = rightIf(isSame(terms[i]*r.terms[0], r.terms[i]*terms[0]) && (terms[i] == 0) == (r.terms[i] == 0))
			isScaled = isScaled || terms[i] != r.terms[i]
		}
		switch {
		case m.Verdict != Right || !isScaled:
		case m.given:
			m.Comparison = Comparison{Verdict: Wrong, Advice: repeatsQuestion}
		case r.lowest:
			m.Comparison = inWrongForm("in its simplest form")
		default:
			m.Unsure = !r.item.asks(asksRatio) // it may be a score
		}
		return m
	}), among)
}
