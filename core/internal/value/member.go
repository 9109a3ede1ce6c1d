package value

import (
	"slices"
	"sync"

	"github.com/gistmark/gistmark/core/internal/reading"
	"github.com/gistmark/gistmark/core/internal/tag"
	"github.com/gistmark/gistmark/core/internal/token"
)

type word = reading.Word

// A member is one thing in a list: a value, or a few words.
type member struct {
	// value is nil for words.
	value kind
	// name is the word that says which value this is: the x of "x = 7", the noun of "6 faces".
	name    *word
	written string
	words   []*word
	// means is the marker's test of other wordings. It is made when it is first needed.
	means func() func(said string) bool
}

// readMember returns a member with at most so many words that carry meaning, or nil.
func readMember(p *passage, mostWords int) *member {
	t := p.asTyped()
	m := &member{value: readSingle(p), written: t.plain(0, t.trimmed())}
	if m.value == nil && t.isBracketed() {
		m.value = readList(p)
	}
	if m.value != nil {
		if _, ok := m.value.(*number); ok {
			m.name = nameIn(t)
		}
		return m
	}
	for i := range t.trimmed() {
		if w := &t.words[i]; w.Kind == token.Word && !w.Stop() || w.Kind == token.Number || t.trimmed() == 1 {
			m.words = append(m.words, w)
		} else if w.Kind == token.Symbol || t.is(i, "(", "or", ":", "/", ".") || t.has(i, denial) {
			return nil
		}
	}
	if len(m.words) == 0 || len(m.words) > mostWords {
		return nil
	}
	m.means = sync.OnceValue(func() func(string) bool { return p.item.Means(m.written) })
	return m
}

// nameIn returns the word that follows a text's amount or, failing that, the last before it.
func nameIn(t *text) (name *word) {
	for i := 0; i < len(t.words); i++ {
		if a := t.amountAt(i); a.end > 0 {
			if t.word(a.end).Kind == token.Word && !t.isEmpty(a.end) {
				return t.word(a.end)
			}
			break
		}
		if t.words[i].Kind == token.Word && !t.isEmpty(i) {
			name = &t.words[i]
		}
	}
	return name
}

func (m *member) describe() string {
	if m.value != nil {
		return m.written
	}
	return "“" + m.written + "”"
}

// hasFiniteVerb reports whether a text is a clause.
func (t *text) hasFiniteVerb() bool {
	return len(t.words) > 2 && slices.ContainsFunc(t.words[1:], func(w word) bool {
		return w.Tag == tag.VBZ || w.Tag == tag.VBP || w.Tag == tag.VBD || w.Tag == tag.MD
	})
}

func (item *Item) isSameWord(a, b *word) bool {
	switch {
	case setting(item.CaseSensitive, false):
		return a.Cased == b.Cased
	case item.ExactSpelling:
		return a.Text == b.Text
	}
	return a.Text == b.Text || a.Kind == token.Word && a.Lemma == b.Lemma && a.Tag.IsNoun() && b.Tag.IsNoun() || a.Text == b.Text+"s" || a.Text+"s" == b.Text
}

// endAt returns the end of the member's own words if they start at a place in a text, or 0.
func (m *member) endAt(item *Item, t *text, at int) int {
	for i, wanted := range m.words {
		for i > 0 && at < len(t.words) && t.words[at].Stop() && !t.has(at, separator) && !item.isSameWord(&t.words[at], wanted) {
			at++
		}
		if at++; !item.isSameWord(t.word(at-1), wanted) {
			return 0
		}
	}
	return at
}

// compare marks a part of an answer as this member, by its value or its very words.
func (m *member) compare(part *passage) Comparison {
	if m.value != nil {
		return m.value.compare(part, false)
	}
	t, item := part.asMeant(), part.item
	for at := range t.words {
		end := m.endAt(item, t, at)
		if end == 0 {
			continue
		}
		for i := range t.words {
			// Of the question's words, only those that lead up to the member are idle: others may be its wrong options.
			isGiven := item.gives(&t.words[i]) && (i < at-1 || i >= end && i == t.trimmed()-1 && !item.asks(asksOrder) || i < at && t.words[i].Tag.IsVerb() || item.blanks > 0)
			if (i < at || i >= end) && !t.isEmpty(i) && (!isGiven || t.has(i, denial)) {
				return unread
			}
		}
		return right
	}
	return unread
}
