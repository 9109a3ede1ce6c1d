package value

import (
	"slices"
	"strconv"

	"github.com/gistmark/gistmark/core/internal/text/token"
)

// A tally is an answer cut into parts in one way, and laid against a list.
type tally struct {
	parts []*passage
	// member has the member that each part is, or none, and marks how well.
	member []int
	marks  []Comparison
	found  int
}

const none = -1

// longestList bounds, in bytes, an answer that is read as a list.
const longestList = 2 * longestKey

func (l *list) compare(answer *passage, among bool) Comparison {
	if len(answer.source) > longestList {
		return Comparison{}
	}
	var best *tally
	for _, parts := range l.cuttings(answer) {
		if t := l.lay(parts); best == nil || t.found > best.found || t.found == best.found && len(best.parts) < l.needed && len(parts) > len(best.parts) {
			best = t
		}
	}
	t := answer.asTyped()
	if best == nil || l.arrangement == sequence && t.contains("after") && !t.is(0, "first") {
		return unread
	}
	if l.rephrase(best); l.arrangement == set && l.members[0].value == nil && best.found < l.needed && slices.ContainsFunc(best.parts, func(p *passage) bool { return len(p.asTyped().words)-p.asTyped().firstSaid() > mostWords[set] }) {
		return Comparison{} // one part may say two things
	}
	c := l.judge(best, among)
	if c.Verdict == Right && !l.solutions && !l.item.asks(asksCounted) && l.needed > 1 && len(best.parts) == l.needed && len(answer.split(atSeparators)) < l.needed && t.hasAny(0, len(t.words), alternative) {
		return hardly
	}
	return c
}

// cuttings returns the ways to cut an answer into parts, from the coarsest.
func (l *list) cuttings(answer *passage) (all [][]*passage) {
	if parts := answer.byLabels(); len(parts) > 1 || len(parts) == 1 && answer.asTyped().has(0, label) {
		return [][]*passage{parts}
	}
	add := func(parts []*passage) {
		if l.arrangement != blanks || len(parts) != len(l.members) {
			parts = slices.DeleteFunc(parts, func(p *passage) bool { return p.isBlank() && !l.has(p) })
		}
		if (l.arrangement == blanks || l.arrangement == sequence && (l.item.says("next") || l.item.says("continue"))) && len(parts) > len(l.members) { // the answer may write out what the question gave
			if own := slices.DeleteFunc(slices.Clone(parts), l.isGiven); len(own) == len(l.members) {
				parts = own
			}
		}
		isSame := func(a, b *passage) bool { return a.source == b.source }
		if len(parts) > 0 && (len(all) == 0 || !slices.EqualFunc(parts, all[len(all)-1], isSame)) {
			all = append(all, parts)
		}
	}
	if l.arrangement == blanks {
		add(answer.split(atLines))
	}
	hasWords := l.count(func(m *member) bool { return m.value == nil }) > 0
	if l.count(func(m *member) bool { _, ok := m.value.(*formula); return ok }) > 0 {
		add(multiplied(answer.split(atSolutions), false))
		return all
	}
	add(multiplied(answer.split(atSigns), false))
	if hasWords {
		add(l.byWords(answer))
		add(l.byLetters(answer))
	}
	if l.count(func(m *member) bool { return m.value != nil }) > 0 {
		add(multiplied(answer.split(atSigns), true))
		add(multiplied(answer.split(l.atValues), false))
	}
	return all
}

func (l *list) isGiven(part *passage) bool {
	t := part.asTyped()
	return l.item.isCopied(t, 0, t.trimmed()) && l.count(func(m *member) bool { return m.compare(part).Verdict == Right }) == 0
}

// atValues cuts before each name if the answer opens with one, and otherwise before each number.
func (l *list) atValues(t *text, at int) int {
	if !l.named || l.nameAt(t, 0) == none {
		return atNumbers(t, at)
	}
	if l.nameAt(t, at) != none && !t.has(at-1, separator) {
		return 0
	}
	return atSigns(t, at)
}

func (l *list) nameAt(t *text, at int) int {
	return slices.IndexFunc(l.members, func(m *member) bool { return l.item.isSameWord(m.name, t.word(at)) })
}

// byWords cuts an answer around the members' own words, for one that has no commas: "red green blue".
func (l *list) byWords(answer *passage) (parts []*passage) {
	t := answer.asMeant()
	for at, start := 0, 0; at <= len(t.words) && len(parts) < mostParts; at++ {
		end := 0
		for _, m := range l.members {
			if m.value == nil {
				end = max(end, m.endAt(t, at))
			}
		}
		if end == 0 && at < len(t.words) && !t.has(at, separator) {
			continue
		}
		if t.hasAny(start, at, denial) || len(parts) > 0 && !l.item.isIdle(t, start, at) && t.index(start, at, func(i int) bool { return t.word(i).Stop() }) >= 0 {
			return nil
		}
		if start < at && (len(parts) > 0 || !l.item.isIdle(t, start, at)) {
			parts = append(parts, answer.part(t.word(start).Start, t.word(at-1).End))
		}
		if start = at + 1; end > 0 {
			parts, start, at = append(parts, answer.part(t.word(at).Start, t.word(end-1).End)), end, end-1
		}
	}
	return parts
}

// byLetters cuts "BDAC", if each member is a letter.
func (l *list) byLetters(answer *passage) (parts []*passage) {
	if t := answer.asTyped(); t.trimmed() == 1 && t.word(0).End-t.word(0).Start <= mostParts && l.count(func(m *member) bool { return len(m.written) > 1 }) == 0 {
		for at := t.word(0).Start; at < t.word(0).End; at++ {
			parts = append(parts, answer.part(at, at+1))
		}
	}
	return parts
}

func (l *list) has(part *passage) bool {
	return l.count(func(m *member) bool { return m.value == nil && m.compare(part).Verdict == Right }) > 0
}

// lay finds the member that each part is, trying first the one whose place it has.
func (l *list) lay(parts []*passage) *tally {
	t := &tally{parts: parts, member: slices.Repeat([]int{none}, len(parts)), marks: make([]Comparison, len(parts))}
	try := func(part, m int) {
		if named := l.namedBy(parts[part]); t.member[part] != none || slices.Contains(t.member, m) || named != none && named != m {
			return
		}
		if t.marks[part] = l.members[m].compare(parts[part]); t.marks[part].Verdict >= Partly {
			t.member[part], t.found = m, t.found+1
		}
	}
	for i := range min(len(parts), len(l.members)) {
		try(i, i)
	}
	for part := range parts {
		for m := range l.members {
			try(part, m)
		}
	}
	return t
}

// namedBy returns the member that a part names, or none.
func (l *list) namedBy(part *passage) int {
	if !l.named {
		return none
	}
	t := part.asMeant()
	if name := nameIn(t); name != nil {
		return slices.IndexFunc(l.members, func(m *member) bool { return l.item.isSameWord(m.name, name) })
	}
	return none
}

// rephrase asks the marker whether the parts that are left say the missing members in other words.
func (l *list) rephrase(t *tally) {
	const mostTries = 24
	tries := 0
	for part, p := range t.parts {
		for i, m := range l.members {
			if t.member[part] != none || m.value != nil || slices.Contains(t.member, i) || p.isBlank() || m.testsForm() {
				continue
			}
			if tries++; tries <= mostTries && m.means()(p.source) {
				t.member[part], t.marks[part], t.found = i, right, t.found+1
			}
		}
	}
}

// strays counts the parts that offer something that is no member, and reports whether any of them is prose and not a name.
func (l *list) strays(t *tally) (count int, isProse bool) {
	for i, p := range t.parts {
		said := p.asTyped()
		if t.member[i] != none || p.isBlank() || said.has(0, denial) || said.has(1, denial) && said.is(0, "but") || l.arrangement == set && l.has(p) {
			continue
		}
		isRemark := said.isClause() || said.hasAny(0, len(said.words), reason|retraction)
		if count++; l.members[0].value == nil {
			isProse = isProse || isRemark || !said.isName()
		} else {
			isProse = isProse || t.marks[i].Verdict == Unread && said.word(said.firstSaid()).Kind == token.Word || said.hasAny(0, len(said.words), retraction)
		}
	}
	return count, isProse
}

func (l *list) judge(t *tally, among bool) Comparison {
	strays, isProse := l.strays(t)
	// Words that match no member may still mean one that is missing.
	mayBeRight := strays > 0 && t.found < l.needed && t.found+strays >= l.needed && l.count(func(m *member) bool { return m.value == nil }) > 0
	placed, worst := 0, right
	for part, m := range t.member {
		if m != none && (l.arrangement == set || m == part || l.namedBy(t.parts[part]) == m) {
			if t.marks[part].Verdict == Right {
				placed++
			}
			if worst.Beats(&t.marks[part]) {
				worst = t.marks[part]
			}
		}
	}
	share := float64(placed) / float64(l.needed)
	c := Comparison{Verdict: Partly, Unsure: mayBeRight}
	switch {
	case placed >= l.needed && (strays == 0 || among):
		return Comparison{Verdict: Right, Unsure: worst.Unsure}
	case isProse && l.arrangement != blanks, l.loose && t.found < l.needed, among, mayBeRight && t.found == 0 && l.arrangement != blanks:
		return Comparison{}
	case l.named && !l.isPoint && t.found == l.needed && worst.Verdict == Right && slices.ContainsFunc(t.parts, func(p *passage) bool { return nameIn(p.asMeant()) != nil }):
		return unread // the names may be in other words
	case l.arrangement == blanks && t.found == l.needed && worst.Verdict == Right && t.parts[0].asTyped().hasFiniteVerb():
		return unread // a sentence, which may name the blanks in another order
	case l.isPoint:
	case l.arrangement == blanks || l.named:
		c.Credit, c.Advice = min(share, float64(placed)/float64(len(t.parts))), strconv.Itoa(placed)+" of the "+strconv.Itoa(l.needed)+" parts are right."
		if placed == 1 {
			c.Advice = "One of the " + strconv.Itoa(l.needed) + " parts is right."
		}
	case t.found >= l.needed && strays > 0:
		c.Unsure = l.loose || l.item.some > 0 // the key may not have all that are right
		c.Credit, c.Advice = float64(max(0, min(placed, l.needed)-strays))/float64(l.needed), "Something in your list does not belong there."
	case worst.Verdict == Partly:
		c.Credit, c.Advice = float64(share/2)+0.25, worst.Advice
	case t.found >= l.needed:
		c.Advice = "Those are the right things, but not in the right order."
	case l.arrangement == sequence && l.members[0].value != nil && strays > 0:
	default:
		c.Credit, c.Advice = max(0, share-float64(strays)/float64(2*l.needed)), "Some of your list is right, but something is missing."
	}
	if c.Credit == 0 {
		if c.Verdict = Wrong; t.found < l.needed || l.arrangement == blanks || l.named {
			c.Advice = ""
		}
	}
	return c
}
