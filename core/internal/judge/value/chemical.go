package value

import (
	_ "embed"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

//go:embed elements.txt
var elementsFile string

var elements = wordlist.Set(elementsFile)

// A species is a chemical formula with its place in an equation: "2H2O(l)".
type species struct {
	count int
	// formula ends in any charge, as "SO42-" does.
	formula, state string
	isProduct      bool
}

// A chemical is a key that is one species, or an equation of several.
type chemical struct {
	species []species
	written string
	// cased says that capitals matter, as they do unless a formula only stands in for a name.
	cased bool
	item  *Item
}

func readChemical(key *passage) kind {
	t, item := key.asTyped(), key.item
	c := &chemical{item: item, cased: setting(item.CaseSensitive, item.asks(asksChemical))}
	first, end := 0, t.trimmed()
	if c.species = t.reaction(first, end); c.species == nil {
		var ok bool
		if first, ok = item.findKey(t, func(at int) int { return c.formulaEnd(t, at) }); !ok {
			return nil
		}
		end = c.formulaEnd(t, first)
		c.species = []species{t.species(first, end)}
	}
	c.written = t.plain(first, end)
	for _, s := range c.species {
		if atomsOf(s.formula) == nil && s.formula != "e-" {
			return nil
		}
	}
	switch only := c.species[0].formula; {
	case len(c.species) > 1:
		if !strings.ContainsAny(c.written, ">⇌→") && !strings.ContainsAny(only+c.species[1].formula, "23456789") {
			return nil // "P = IV"
		}
	case c.species[0].count > 1, !item.asks(asksChemical) && (len(atomsOf(only)) < 2 || !strings.ContainsAny(only, "23456789")):
		return nil
	}
	return c
}

// formulaEnd returns the end of the run of letters, digits and charges that starts at a word, or 0 if it is plain English.
func (c *chemical) formulaEnd(t *text, at int) int {
	w, end := t.word(at), at+1
	if w.Kind > token.Number && !(w.Text == "(" && t.word(at+1).Glued && t.is(at+2, ")") && t.word(at+3).Glued && t.isNumber(at+3)) {
		return 0
	}
	for depth := strings.Count(w.Text, "("); end < len(t.words) && end-at < longestRun; end++ {
		next := t.word(end)
		isCharge := next.Kind == token.Number && t.is(end+1, "+ -") && t.word(end+1).Glued || t.is(end, "+ -") && t.word(end+1).Kind == token.Punctuation || t.is(end, "^")
		isState := t.is(end, "(") && t.is(end+1, "s l g aq")
		if !isCharge && !isState && !(next.Glued && (next.Kind <= token.Number || t.is(end, "( ) + - ++ _ *") || t.is(end, ".") && t.word(end+1).Glued && t.isNumber(end+1))) || next.Text == ")" && depth == 0 {
			break
		}
		depth += strings.Count(next.Text, "(") - strings.Count(next.Text, ")")
	}
	formula := t.species(at, end).formula
	isKey := len(c.species) > 0 && strings.EqualFold(formula, c.species[0].formula)
	isWord := end == at+1 && w.Stop() && t.trimmed() > 1
	if isKey && (!isWord || formula == c.species[0].formula) || !isWord && (atomsOf(formula) != nil || w.Kind == token.Word && (strings.ContainsAny(formula, "0123456789") || len(formula) == 2 && formula != w.Text)) {
		return end
	}
	return 0
}

// species writes words first to end in one way, whatever their carets and spaces.
func (t *text) species(first, end int) species {
	s := species{count: 1}
	if t.isNumber(first) && end > first+1 {
		if count, err := strconv.Atoi(t.word(first).Text); err == nil {
			s.count, first = count, first+1
		}
	}
	if end-first > 3 && t.is(end-3, "(") && t.is(end-2, "s l g aq") {
		s.state, end = t.word(end-2).Text, end-3
	}
	for i := first; i < end; i++ {
		switch w := t.word(i); {
		case t.is(i, "^ _"), w.Text == "(" && t.is(i-1, "^"), w.Text == ")" && t.is(i-1, "+ -"), w.Text == "1" && t.is(i+1, "+ -"):
		case w.Text == "++":
			s.formula += "2+"
		case w.Text == "*":
			s.formula += "."
		case t.is(i, "+ -") && i+2 == end && t.isNumber(i+1):
			s.formula += strings.TrimPrefix(t.word(i+1).Text, "1") + w.Text
			i++
		default:
			s.formula += w.Cased
		}
	}
	return s
}

// reaction reads words first to end as an equation, and returns nil if they have no one arrow.
func (t *text) reaction(first, end int) (all []species) {
	if t.index(first, end+1, func(i int) bool { return t.arrowAt(i) > 0 }) < 0 {
		return nil
	}
	arrows := 0
	for i := first; i <= end && len(all) < mostMembers && i-first < longestRun; i++ {
		length := t.arrowAt(i)
		if i < end && length == 0 && !(t.is(i, "+") && i+1 < end && (t.word(i+1).Kind <= token.Number || t.is(i+1, "(") && !t.is(i+2, "s l g aq"))) {
			continue
		}
		s := t.species(first, i)
		if s.isProduct = arrows > 0; s.formula == "" {
			return nil
		}
		if all = append(all, s); i == end && arrows == 1 {
			return all
		}
		if length > 0 {
			arrows, i = arrows+1, i+length-1
		}
		first = i + 1
	}
	return nil
}

// arrowAt returns the number of words in the arrow at a place.
func (t *text) arrowAt(at int) (length int) {
	for length < 4 && t.is(at+length, "- < = == <=") && (length == 0 || t.word(at+length).Glued) {
		length++
	}
	switch {
	case t.is(at+length, "-> => > ⇌ ⇄ ↔ yields gives makes produces") && (length == 0 || t.word(at+length).Glued):
		return length + 1
	case t.is(at, "="):
		return 1
	}
	return 0
}

// atomsOf counts each element of a formula, and returns nil if it is none.
func atomsOf(formula string) map[string]int {
	groups := []map[string]int{{}}
	for rest := strings.TrimRight(formula, "+-"); rest != ""; {
		size := 1
		if len(rest) > 1 && rest[1]-'a' < 26 {
			size = 2
		}
		symbol, after := rest[:size], strings.TrimLeft(rest[size:], "0123456789")
		count, err := strconv.Atoi(rest[size : len(rest)-len(after)])
		if rest = after; err != nil {
			count = 1
		}
		switch last := len(groups) - 1; {
		case symbol == "(":
			groups = append(groups, map[string]int{})
		case symbol == ")" && last > 0:
			for element, n := range groups[last] {
				groups[last-1][element] += n * count
			}
			groups = groups[:last]
		case elements[symbol]:
			groups[last][symbol] += count
		case symbol != ".":
			return nil
		}
	}
	if len(groups) > 1 || len(groups[0]) == 0 {
		return nil
	}
	return groups[0]
}

func (c *chemical) describe() string {
	switch {
	case len(c.species) > 1:
		return "the chemical equation " + c.written + ", with each side in any order"
	case c.cased:
		return "the chemical formula " + c.written + ", with its capitals"
	}
	return "the chemical formula " + c.written
}

func (c *chemical) compare(answer *passage, among bool) Comparison {
	t := answer.asTyped()
	first, end := 0, t.trimmed()
	for first < end-1 && t.isEmpty(first) && !elements[t.word(first).Cased] && !t.is(first, "(") {
		first++
	}
	if len(c.species) > 1 {
		return c.judgeReaction(t.reaction(first, end))
	}
	if end-first < longestRun {
		if spaced := c.judge(t.species(first, end), &c.species[0]); spaced.Verdict == Right { // "H 2 O"
			return spaced
		}
	}
	found := settle(t, findMentions(t, func(at int) mention {
		end := c.formulaEnd(t, at)
		if end == 0 {
			return mention{}
		}
		return mention{end: end, Comparison: c.judge(t.species(at, end), &c.species[0]), given: c.item.isCopied(t, at, end)}
	}), among)
	if found.Verdict == Unread && (c.item.says("formula") || c.item.says("symbol")) {
		return hardly // the name, which the matcher may know, is not what is asked for
	}
	return found
}

func (c *chemical) judge(said species, wanted *species) Comparison {
	atoms, charge := atomsOf(said.formula), func(formula string) string { return formula[len(strings.TrimRight(formula, "+-")):] }
	switch {
	case said.count != wanted.count, said.state != wanted.state && said.state != "" && wanted.state != "":
	case said.formula == wanted.formula, strings.EqualFold(said.formula, wanted.formula) && !c.cased && (len(c.species) == 1 || c.item.CaseSensitive != nil):
		if said.state != wanted.state && said.state == "" && c.item.asks(asksStates) {
			return partly("Add the state symbols.")
		}
		return right
	case strings.EqualFold(said.formula, wanted.formula) && atoms == nil:
		return partly("Check the capital and small letters: they matter in a formula.")
	case strings.EqualFold(said.formula, wanted.formula):
		return Comparison{Verdict: Wrong, Advice: "That is another substance: capital and small letters matter in a formula."}
	case maps.Equal(atoms, atomsOf(wanted.formula)) && charge(said.formula) == charge(wanted.formula):
		return Comparison{Verdict: rightIf(atoms["C"] > 1 && !c.item.says("structural")).Verdict, Unsure: true}
	}
	return wrong
}

func (c *chemical) judgeReaction(said []species) Comparison {
	if said == nil {
		return hardly
	}
	worst := rightIf(len(said) == len(c.species))
	for _, wanted := range c.species {
		i := slices.IndexFunc(said, func(s species) bool { return s.isProduct == wanted.isProduct && c.judge(s, &wanted).Verdict > Wrong })
		if i < 0 {
			return wrong
		}
		if found := c.judge(said[i], &wanted); worst.Beats(&found) {
			worst = found
		}
	}
	return worst
}
