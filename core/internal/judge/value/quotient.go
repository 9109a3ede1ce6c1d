package value

import (
	"strconv"
	"strings"
)

// A quotient is a key with a remainder: "3 r 2".
type quotient struct{ whole, remainder float64 }

func readQuotient(key *passage) kind {
	t := key.asTyped()
	first, ok := key.item.findKey(t, func(at int) int { _, end := t.quotientAt(at); return end })
	if !ok {
		return nil
	}
	q, _ := t.quotientAt(first)
	return &q
}

func (t *text) quotientAt(at int) (q quotient, end int) {
	whole, next := t.countAt(at, 1e9)
	for last := next + 2; next > 0 && next < last && t.is(next, "with a and ,"); {
		next++
	}
	remainder, err := strconv.Atoi(strings.TrimPrefix(t.word(next).Text, "r"))
	switch {
	case next == 0:
	case err == nil && t.isWord(next):
		end = next + 1
	case t.is(next, "r rem remainder") && t.is(next+1, "of ."):
		remainder, end = t.countAt(next+2, 1e9)
	case t.is(next, "r rem remainder"):
		remainder, end = t.countAt(next+1, 1e9)
	}
	return quotient{float64(whole), float64(remainder)}, end
}

func (q *quotient) describe() string {
	return formatNumber(q.whole) + " with a remainder of " + formatNumber(q.remainder)
}

func (q *quotient) compare(answer *passage, among bool) Comparison {
	t := answer.asTyped()
	return settle(t, findMentions(t, func(at int) mention {
		said, end := t.quotientAt(at)
		return mention{end: end, Comparison: rightIf(said == *q)}
	}), among)
}
