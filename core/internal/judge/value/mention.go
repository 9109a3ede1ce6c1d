package value

import (
	"github.com/gistmark/gistmark/core/internal/text/tag"
)

// A mention is a value of the key's type in a text, and how it compares with the key.
type mention struct {
	first, end int
	Comparison
	// working marks a part of a sum, aside a value of some other thing, and given one that the question has.
	working, aside, given bool
}

func (m *mention) hasValue() bool { return m.Verdict >= Partly }

// mostMentions bounds the work on one answer. The last are kept, since a conclusion comes last.
const mostMentions = 64

// findMentions calls read at each place in a text. That returns the mention there, or one with no end.
//
//go:noinline
func findMentions(t *text, read func(at int) mention) (found []mention) {
	for at := 0; at < len(t.words); at++ {
		if m := read(at); m.end > at {
			m.first, at = at, m.end-1
			found = append(found, m)
		}
	}
	return found[max(0, len(found)-mostMentions):]
}

// findKey returns where the one value of a key lies, if the key says nothing else. read returns the end of the value at a place, or 0.
func (item *Item) findKey(t *text, read func(at int) int) (first int, ok bool) {
	count := 0
	for at, end := 0, 0; at < len(t.words); at = end {
		if end = read(at); end <= at {
			end = at + 1
		} else if !t.hasAny(at-1, at, operator|radical|margin) && !t.hasAny(end, end+1, operator|radical) && item.isIdle(t, end, len(t.words)) {
			first, count = at, count+1
		}
		if count > 1 || !item.isIdle(t, at, end) {
			break // in most prose, at the first weighty word
		}
	}
	return first, count == 1
}

// isIdle reports whether words first to end of a key say nothing that the question has not.
func (item *Item) isIdle(t *text, first, end int) bool {
	for i := first; i < end; i++ {
		isSubject := t.isWord(i) && t.has(i+1, conclusion) && (i == 0 || item.gives(t.word(i))) // the x of "x = 3"
		isGiven := item.gives(t.word(i)) && !item.Rubric && !t.has(i, denial|bound|alternative)
		if t.isNumber(i) && (t.contains(", ;") || !t.contains("is are was were has have")) {
			return false // one of a list
		}
		if !t.isEmpty(i) && !isSubject && !isGiven || t.is(i, "and if when because") {
			return false
		}
	}
	return true
}

// settle decides which of an answer's mentions is its answer.
func settle(t *text, mentions []mention, among bool) Comparison {
	var live []mention
	fallback, deniesKey := unread, false
	for i, m := range mentions {
		m.Start, m.End = t.word(m.first).Start, t.word(m.end-1).End
		switch {
		case isDenied(t, &m):
			if m.hasValue() {
				fallback, deniesKey = Comparison{Verdict: Wrong, Start: t.word(0).Start, End: m.End}, m.Verdict == Right
			}
		case i+1 < len(mentions) && isRetracted(t, m.end, mentions[i+1].first):
		case m.working:
			fallback = hardly
		default:
			if t.has(m.first-1, bound) && !t.is(m.first-2, "- =") || t.is(m.end, "or") && t.is(m.end+1, "more less fewer") {
				m.Verdict, m.Advice = Wrong, ""
				if t.has(m.first-1, bound) {
					m.Start = t.word(m.first - 1).Start // what is wrong is "after 1989", and not "1989"
				}
			}
			live = append(live, m)
		}
	}
	if own := filter(live, func(m *mention) bool { return !m.aside }); len(own) > 0 {
		live = own
	}
	if len(live) == 0 {
		return fallback
	} else if deniesKey && !among && live[0].Verdict == Right {
		fallback.Hedged = true // "not 18. It is 18"
		return fallback
	}
	for i := range live[1:] {
		if a, b := &live[i], &live[i+1]; a.hasValue() != b.hasValue() && offersBoth(t, a.end, b.first, among || t.word(b.end).Tag == tag.NNS && t.is(a.end, ",")) {
			return Comparison{Verdict: Wrong, Hedged: true, Start: a.Start, End: b.End}
		}
	}
	if among {
		return best(live)
	}
	return choose(t, live)
}

// choose finds the answer among mentions that may disagree: "the pens cost £4.50, so he gets £5.50".
func choose(t *text, live []mention) Comparison {
	agree := func(some []mention) bool {
		return len(some) > 0 && len(filter(some, func(m *mention) bool { return m.hasValue() != some[0].hasValue() })) == 0
	}
	for i := range live[1:] {
		if t.hasAny(live[i].end, min(live[i].end+3, live[i+1].first), reason) && !t.hasAny(live[i].end, len(t.words), retraction) && agree(live[:i+1]) &&
			(i == 0 && !live[0].given || live[i].hasValue()) {
			return best(live[:i+1])
		}
	}
	for i := len(live) - 1; i > 0 && !agree(live); i-- {
		if t.hasAny(live[i-1].end, live[i].first, conclusion) {
			rest := filter(live[i:], func(m *mention) bool { return !m.given || m.first == live[i].first && t.has(m.first-1, conclusion) })
			if len(rest) == 0 && t.trimmed() == live[i].end {
				rest = live[i:]
			}
			if agree(rest) {
				return best(rest)
			}
			break
		}
	}
	if agree(live) {
		return best(live)
	}
	if first := &live[0]; t.is(first.end, ", . ; -") && !t.hasAny(first.end, len(t.words), conclusion) && first.first == t.firstSaid() {
		first.Unsure = true // the answer, and then a remark
		return first.Comparison
	}
	if own := filter(live, func(m *mention) bool { return !m.given }); agree(own) {
		c := best(own)
		c.Unsure = c.Unsure || !own[0].hasValue() || live[0].given && own[len(own)-1].end < t.trimmed()-2
		return c
	}
	return unread
}

//go:noinline
func filter(mentions []mention, keep func(*mention) bool) (kept []mention) {
	for i := range mentions {
		if keep(&mentions[i]) {
			kept = append(kept, mentions[i])
		}
	}
	return kept
}

// best returns the best comparison, and of equal ones the last.
//
//go:noinline
func best(mentions []mention) Comparison {
	c := mentions[0].Comparison
	for i := range mentions {
		if !c.Beats(&mentions[i].Comparison) {
			c = mentions[i].Comparison
		}
	}
	return c
}

func isDenied(t *text, m *mention) bool {
	const reach = 4
	if t.is(m.first-1, "non") || t.is(m.first-2, "non") {
		return true
	}
	for i := m.first - 1; i >= m.first-reach && !t.isNumber(i) && !t.is(i, ", . ; : - but so )"); i-- {
		if t.has(i, retraction) || t.is(i, "no") && i < m.first-1 {
			break
		}
		if t.has(i, denial) {
			return !t.is(i, "no")
		}
	}
	return t.is(m.end, "is") && (t.is(m.end+1, "wrong incorrect") || t.has(m.end+1, denial))
}

// isRetracted reports whether the words between two mentions take back the first: "20, no wait, 30".
func isRetracted(t *text, first, end int) bool {
	return t.hasAny(first, end, retraction) || end-first <= 4 && (t.is(first, "no") || t.is(first+1, "no"))
}

// offersBoth reports whether the words between two mentions make them rival answers: "3 or 4" and, unless a list is in order, "3, 4".
func offersBoth(t *text, first, end int, mayList bool) bool {
	const reach = 5
	if end-first <= reach && t.hasAny(first, end, alternative) && !t.is(first+1, "more less fewer") {
		return true
	}
	for i := first; i < end; i++ {
		if !t.is(i, ", ; / and to - & ?") {
			return false
		}
	}
	return !mayList && !t.startsLine(end) && !t.has(end+1, conclusion|operator)
}
