package value

import (
	"strings"
	"sync"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

type word = reading.Word

// A member is one thing in a list: a value, or a few words.
type member struct {
	// value is nil for words.
	value kind
	// name is the word that says which value this is: the x of "x = 7", the noun of "6 faces".
	name    *word
	written string
	// wordings has the words that carry meaning in each way of putting it: "chrysalis (pupa)".
	wordings [][]*word
	item     *Item
	// means is the marker's test of other wordings. It is made when it is first needed.
	means func() func(said string) bool
}

// readMember returns a member with at most so many words that carry meaning, or nil.
func readMember(p *passage, mostWords int) *member {
	t := p.asTyped()
	m := &member{value: readSingle(p), written: t.plain(0, t.trimmed()), item: p.item}
	if m.value == nil && t.isBracketed() {
		m.value = readList(p)
	}
	if m.value != nil {
		if _, ok := m.value.(*number); ok {
			m.name = nameIn(t)
		}
		return m
	}
	var words []*word
	for i := 0; i <= t.trimmed(); i++ {
		switch w := t.word(i); {
		case i == t.trimmed() || t.is(i, "( / or"):
			if len(words) > mostWords {
				return nil
			}
			m.addWording(words)
			words = nil
		case w.Kind == token.Word && !w.Stop() || w.Kind == token.Number || t.trimmed() == 1:
			words = append(words, w)
		case w.Kind == token.Symbol || t.is(i, ": .") || t.has(i, denial):
			return nil
		}
	}
	if len(m.wordings) == 0 {
		return nil
	}
	m.means = sync.OnceValue(func() func(string) bool { return p.item.Means(m.written) })
	return m
}

// addWording leaves out the question's word from the end of "the judicial branch".
func (m *member) addWording(words []*word) {
	if last := len(words) - 1; last >= 0 {
		if m.wordings = append(m.wordings, words); last > 0 && m.item.gives(words[last]) && !m.item.gives(words[last-1]) {
			m.wordings = append(m.wordings, words[:last])
		}
	}
}

// isName reports whether a text is no more than the name of a thing: "the cell wall", "House of Lords", "pupa (chrysalis)".
func (t *text) isName() bool {
	words := 0
	for i := t.firstSaid(); i < t.trimmed(); i++ {
		switch w := t.word(i); {
		case t.is(i, "( / or"):
			words = 0
		case t.is(i, `of - ) 's ' " !`):
		case w.Stop() && t.trimmed() > 1:
			return false
		default:
			words++
		}
		if words > mostWords[set] {
			return false
		}
	}
	return true
}

// isClause reports whether a text has a subject and a verb of its own, or hangs on another that has.
func (t *text) isClause() bool {
	return t.hasFiniteVerb() || t.is(0, "if as when since because so it they there which")
}

// nameIn returns the word that follows a text's amount or, failing that, the last before it.
func nameIn(t *text) (name *word) {
	for i := 0; i < len(t.words); i++ {
		if a := t.amountAt(i); a.end > 0 {
			if t.isWord(a.end) && !t.isEmpty(a.end) {
				return t.word(a.end)
			}
			break
		}
		if t.isWord(i) && !t.isEmpty(i) {
			name = t.word(i)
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
	return len(t.words) > 2 && t.index(1, len(t.words), func(i int) bool { return isFinite(t.word(i)) }) >= 0
}

func isFinite(w *word) bool {
	return w.Tag == tag.VBZ || w.Tag == tag.VBP || w.Tag == tag.VBD || w.Tag == tag.MD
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
func (m *member) endAt(t *text, first int) (end int) {
	for _, words := range m.wordings {
		at := first
		for i, wanted := range words {
			for i > 0 && at < len(t.words) && t.word(at).Stop() && !t.has(at, separator) && !m.item.isSameWord(t.word(at), wanted) {
				at++
			}
			if at++; !m.item.isSameWord(t.word(at-1), wanted) {
				at = 0
				break
			}
		}
		end = max(end, at)
	}
	return end
}

// testsForm reports whether only the member's very word will do: it is a verb's past, or another form of a word of the question.
func (m *member) testsForm() bool {
	const longestIrregular = 7
	w := m.wordings[0][0]
	isForm := m.item.lemmas[w.Lemma] && !m.item.says(w.Text) && !w.Tag.IsNoun() || w.Tag.IsVerb() && w.Lemma != w.Term && len(w.Text) <= longestIrregular && !strings.HasSuffix(w.Text, "s")
	return len(m.wordings[0]) == 1 && isForm || setting(m.item.CaseSensitive, false) || m.item.ExactSpelling
}

// compare marks a part of an answer as this member, by its value or its very words.
func (m *member) compare(part *passage) Comparison {
	if m.value != nil {
		return m.value.compare(part, false)
	}
	t := part.asMeant()
	if m.testsForm() {
		t = part.asTyped()
	}
	for at := range t.words {
		if end := m.endAt(t, at); end > 0 {
			if t.hasAny(0, len(t.words), denial) || !m.opens(t, at) || !m.closes(t, end) {
				break
			}
			return right
		}
	}
	return unread
}

// opens reports whether the words before a member only lead up to it. The question's word just before may be a wrong option.
func (m *member) opens(t *text, first int) bool {
	for i := first - 1; i >= 0 && !t.is(i, ": !"); i-- {
		if w := t.word(i); !t.isEmpty(i) && !(m.item.gives(w) && (i < first-1 || !w.Tag.IsNoun() || m.item.blanks > 0)) {
			return false
		}
	}
	return true
}

// closes reports whether the words after a member only remark on it: "Canada to the north", "red light".
func (m *member) closes(t *text, end int) bool {
	if t.is(end, "( : - which that for to in from is") {
		return true
	}
	for i := end; i < len(t.words); i++ {
		if !t.isEmpty(i) && !(m.item.gives(t.word(i)) && (m.item.blanks > 0 || !m.item.gives(t.word(end-1)))) {
			return false
		}
	}
	return true
}
