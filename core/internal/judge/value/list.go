package value

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/token"
)

// An arrangement is what a list asks of its members' places.
type arrangement uint8

const (
	set arrangement = iota
	sequence
	blanks
)

// A list is a key of several members.
type list struct {
	members     []*member
	arrangement arrangement
	// needed is how many members earn full credit.
	needed int
	// named says that each member is a number with a name of its own, and solutions that "or" joins them as "and" does.
	named, solutions bool
	// isPoint says that the members are coordinates, which earn nothing one by one.
	isPoint bool
	// loose says that the question may not want every member, so that only a full list is marked here.
	loose bool
	item  *Item
}

// The most words that carry meaning in a member of each arrangement.
var mostWords = [...]int{set: 3, sequence: 5, blanks: 6}

// readBlanks reads a key that fills several gaps, as Moodle and Canvas write it.
func readBlanks(key *passage) kind {
	parts := key.byLabels()
	isLabelled := len(parts) > 1 && (key.asTyped().has(0, label) || key.item.blanks > 1 || key.item.says("("))
	for _, cut := range [...]cutter{atLines, atSeparators} {
		if !isLabelled && len(parts) != key.item.blanks {
			parts = key.split(cut)
		}
	}
	if !isLabelled && len(parts) != key.item.blanks {
		parts = multiplied(parts, true)
	}
	if len(parts) < 2 || !isLabelled && len(parts) != key.item.blanks {
		return nil
	}
	l := &list{item: key.item, arrangement: blanks}
	if !setting(key.item.Ordered, !key.item.asks(asksUnordered)) {
		l.arrangement = set
	}
	return l.withMembers(parts, mostWords[blanks])
}

func readList(key *passage) kind {
	key = withoutOpening(key)
	t, item := key.asTyped(), key.item
	l := &list{item: item, solutions: item.asks(asksSolve) || strings.Count(key.source, "=") > 1 || t.hasAny(0, len(t.words), margin)}
	if r := readWordEquation(key); r != nil {
		return r
	}
	parts := key.byLabels()
	isOrdered := len(parts) > 1 || t.hasAny(0, len(t.words), step) || t.isBracketed() && !t.is(0, "{") || item.asks(asksOrder)
	cuts := []cutter{atSeparators, atSigns, atNumbers}
	if l.solutions {
		cuts[0] = atSolutions
	} else if t.hasAny(0, len(t.words), alternative) {
		return nil
	}
	for i := 0; i < len(cuts) && len(parts) < 2; i++ {
		if i == 0 || !t.contains("/ .") && (isOrdered || t.index(0, len(t.words), t.isWord) < 0) {
			if parts = key.split(cuts[i]); t.hasAny(0, len(t.words), margin) {
				parts = multiplied(parts, false)
			}
			parts = slices.DeleteFunc(parts, (*passage).hasNoWords)
		}
	}
	if isOrdered {
		l.arrangement = sequence
	}
	if l.withMembers(parts, mostWords[l.arrangement]) == nil {
		return nil
	}
	switch values := l.count(func(m *member) bool { return m.value != nil }); {
	case values == len(l.members):
		l.nameAxes(t)
		isOrdered = isOrdered || l.named || !l.solutions && !item.asks(asksMembers) && !t.is(0, "{") && (!t.contains("and") || item.says("and") || item.says("each") || l.repeats())
	case values > 0, item.Rubric, item.some > 0 && (item.some < l.needed || item.Alternatives), !areMembers(parts, item.asks(asksOrder) || item.Ordered != nil):
		return nil
	case !isOrdered && item.Ordered == nil:
		isClosed := item.asks(asksCounted | asksUnordered)
		l.loose = !isClosed && !item.asks(asksSeveral)
		if !isClosed && (len(parts) > longestLoose && !item.says("which") && !item.says("name") || item.asks(asksOpen)) || l.loose && len(parts) == 2 && !t.contains("and &") {
			return nil // examples, or "Landover, Maryland"
		}
	}
	if l.arrangement = set; setting(item.Ordered, isOrdered && !item.asks(asksUnordered)) {
		l.arrangement = sequence
	} else if item.some > 0 && item.some < l.needed {
		l.needed, l.loose = item.some, false
	}
	return l
}

// nameAxes lets "(2, -3)" be answered by "y = -3, x = 2".
func (l *list) nameAxes(key *text) {
	const axes = "xyz"
	if key.isBracketed() && key.is(0, "(") && len(l.members) <= len(axes) && !l.named {
		for i, m := range l.members {
			m.name = &word{Token: token.Token{Text: axes[i : i+1], Cased: axes[i : i+1]}}
		}
		l.named, l.isPoint = true, true
	}
}

// longestLoose is the most members of a list that is taken to be complete, where the question does not say how many it wants.
const longestLoose = 5

// areMembers tells a list of names, or of steps, from a sentence with commas in it.
func areMembers(parts []*passage, areSteps bool) bool {
	return !slices.ContainsFunc(parts, func(p *passage) bool { return p.asTyped().isClause() || !areSteps && !p.asTyped().isName() })
}

// withoutOpening cuts "The three branches are" from a key, if the question has those words.
func withoutOpening(key *passage) *passage {
	t := key.asTyped()
	for i := 1; i < len(t.words) && key.item.isIdle(t, i-1, i) && !t.has(i-1, separator) && !t.word(i-1).Label; i++ {
		if t.is(i, "are is were :") && t.isWord(i-1) && t.find(i+1, t.word(i).Text) < 0 {
			return key.part(t.word(i).End, len(key.source))
		}
	}
	return key
}

// withMembers returns l with its members, or nil if a part can be none.
func (l *list) withMembers(parts []*passage, mostWords int) kind {
	if len(parts) < 2 || len(parts) > mostMembers {
		return nil
	}
	l.named = true
	for _, p := range parts {
		m := readMember(p, mostWords)
		if m == nil {
			return nil
		}
		l.named = l.named && m.name != nil && l.count(func(other *member) bool { return other.name.Text == m.name.Text }) == 0
		l.members = append(l.members, m)
	}
	l.needed = len(l.members)
	return l
}

//go:noinline
func (l *list) count(has func(*member) bool) (n int) {
	for _, m := range l.members {
		if has(m) {
			n++
		}
	}
	return n
}

func (l *list) repeats() bool {
	return l.count(func(m *member) bool {
		return l.count(func(other *member) bool { return other.written == m.written }) > 1
	}) > 0
}

func (l *list) describe() string {
	members := make([]string, len(l.members))
	for i, m := range l.members {
		members[i] = m.describe()
	}
	opening := [...]string{set: "a set, in any order: ", sequence: "a sequence, in this order: ", blanks: "blanks, each in its place: "}[l.arrangement]
	if l.needed < len(l.members) {
		opening = "any " + strconv.Itoa(l.needed) + " of: "
	} else if l.named && !l.isPoint {
		opening = "values, each with its name or in this order: "
	}
	return opening + strings.Join(members, "; ")
}

// A wordEquation is a key such as "glucose + oxygen → carbon dioxide + water": two sets.
type wordEquation [2]kind

func sidesOf(p *passage) []*passage {
	return p.split(func(t *text, at int) int {
		if length := t.arrowAt(at); length > 0 {
			return length
		}
		return noCut
	})
}

func readWordEquation(key *passage) kind {
	sides, e := sidesOf(key), wordEquation{}
	if len(sides) != 2 || !strings.Contains(key.source, "+") {
		return nil
	}
	for i, side := range sides {
		l := &list{item: key.item}
		for _, p := range side.split(atSigns) {
			m := readMember(p, mostWords[set])
			if l.members = append(l.members, m); m == nil || m.value != nil {
				return nil
			}
		}
		l.needed, e[i] = len(l.members), l
	}
	return &e
}

func (e *wordEquation) describe() string {
	return "a word equation, from " + e[0].describe() + ", to " + e[1].describe()
}

func (e *wordEquation) compare(answer *passage, _ bool) Comparison {
	sides := sidesOf(answer)
	if len(sides) != 2 {
		return unread
	}
	left, products := e[0].compare(sides[0], false), e[1].compare(sides[1], false)
	if left.Beats(&products) {
		left = products
	}
	left.End = 0
	return left
}

// either is a key that offers several values: "3/4 or 0.75", "72 (accept 70 to 75)".
type either []kind

func readEither(key *passage) kind {
	t := key.asTyped()
	if !t.hasAny(0, len(t.words), alternative) || key.item.asks(asksSolve) || strings.Count(key.source, "=") > 1 || strings.ContainsAny(key.source, "<>≤≥") {
		return nil
	}
	var all either
	for at, start := 0, 0; at <= len(t.words); at++ {
		if at < len(t.words) && !t.has(at, alternative) {
			continue
		}
		end := len(key.source)
		if at < len(t.words) {
			end = t.word(at).Start
		}
		one := readSingle(key.part(start, end))
		if all, start = append(all, one), t.word(at).End; one == nil {
			return nil
		}
	}
	return all
}

func (e either) describe() string {
	said := e[0].describe()
	for _, k := range e[1:] {
		said += "; or " + k.describe()
	}
	return said
}

func (e either) compare(answer *passage, among bool) Comparison {
	c := e[0].compare(answer, among)
	for _, k := range e[1:] {
		if other := k.compare(answer, among); other.Beats(&c) {
			c = other
		}
	}
	return c
}
