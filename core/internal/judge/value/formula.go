package value

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/judge/algebra"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// A formula is a key that is an expression, an equation or an inequality.
type formula struct {
	*algebra.Formula
	written string
	// isGiven says that the question has the key too, as one of its options.
	worded, isGiven bool
	item            *Item
}

// readSymbols reads a formula that could be taken for an amount: "7a" is no current where the question simplifies "2a + 5a".
func readSymbols(key *passage) kind {
	if !key.item.asks(asksFormula) || key.item.says("calculate") {
		return nil
	}
	f, ok := readFormula(key).(*formula)
	if !ok || f.worded || len(f.Names()) == 0 || f.Has("=") && len(f.Names()) == 1 {
		return nil
	}
	isAsked := func(name string) bool {
		return key.item.says(name) || name == "n" && key.item.says("nth") || key.item.asks(asksSimplest|asksExpand|asksFactorise) && strings.Contains(key.item.wording, name)
	}
	if slices.ContainsFunc(f.Names(), func(name string) bool { return !isAsked(name) }) || f.Has("=") && len(key.item.amounts) > 0 && readNumber(key) != nil {
		return nil
	}
	return f
}

// longestSubject bounds the words that may come before a key's formula, since each is a further place to read from.
const longestSubject = 16

func readFormula(key *passage) kind {
	t, item := key.asTyped(), key.item
	if item.hasCode {
		return nil
	}
	end, cased := t.constantEnd(), setting(item.CaseSensitive, false)
	for end > 2 && t.word(end-1).Tag == tag.NNS && len(t.word(end-1).Text) > 4 && item.gives(t.word(end-1)) && !t.has(end-2, operator) {
		end-- // "p/4 sweets"
	}
	for _, worded := range [...]bool{false, true} {
		for first := headingEnd(t); first < end && first <= longestSubject; first++ {
			if f := algebra.Read(t.words[first:end], worded, cased); f != nil && f.CanBeKey() && item.isFormula(f, t, worded) {
				return &formula{f, t.plain(first, end), worded, item.isCopied(t, first, end), item}
			}
			if w := t.word(first); w.Kind != token.Word || w.Label || !item.isIdle(t, first, first+1) {
				break
			}
		}
	}
	return nil
}

// constantEnd returns the end of a text without the unit after a constant such as "10π cm".
func (t *text) constantEnd() int {
	end := t.trimmed()
	for at := max(1, end-4); at < end; at++ {
		if _, unitEnd := t.unitAt(at); unitEnd == end && !t.word(at).Glued && t.isWord(at) && at < longestRun {
			if f := algebra.Read(t.words[:at], false, false); f != nil && len(f.Names()) == 0 && f.Has("pr") && (len(t.word(at).Text) > 1 || t.is(at, "m")) {
				return at
			}
		}
	}
	return end
}

// headingEnd returns the place after "dy/dx =" or "f'(x) =", or 0.
func headingEnd(t *text) int {
	equals := t.find(0, "=")
	if equals == 3 && t.is(1, "/") && t.word(0).Text[0] == 'd' && t.word(2).Text[0] == 'd' && len(t.word(0).Text) == 2 ||
		equals >= 2 && t.is(0, "f g h y") && (t.is(1, "' ^") && !t.is(2, "2 3") || equals == 4 && t.is(1, "(")) {
		return equals + 1
	}
	return 0
}

// isFormula tells mathematics from "TCP/IP", "x-ray" and "it is red".
func (item *Item) isFormula(f *algebra.Formula, t *text, worded bool) bool {
	isAsked := item.asks(asksFormula|asksSimplest) || len(f.Names()) > 0 && !slices.ContainsFunc(f.Names(), func(name string) bool { return !item.says(name) || worded })
	switch {
	case f.IsLone(), len(f.Names()) <= 1 && t.hasAny(0, len(t.words), margin):
		return false
	case worded:
		return f.Has("*/^") && (t.contains("=") || isAsked || t.contains("divided multiplied"))
	case t.contains("= ^ √ π < > <= >="):
		return true
	case f.Has("#"):
		return isAsked || f.Has("+(rp") && len(f.Names()) <= 2
	}
	return isAsked && (f.Has("+-*/(rsctnop") || len(t.words) == 1 && !t.word(0).Known)
}

// form returns the form that the question asks for and a match lacks, or any form for the zero Match.
func (f *formula) form(m algebra.Match) (how string) {
	switch asks := f.item.asks; {
	case asks(asksPrimes) && !m.InPrimes && len(f.Names()) == 0:
		return "as a product of primes"
	case asks(asksSolve) && f.Has("=<>lg") && (!m.Solved || len(f.Names()) == 1 && !m.Expanded):
		return "with the unknown on its own"
	case asks(asksExpand) && !m.Expanded:
		return "expanded, with like terms collected"
	case asks(asksFactorise) && f.Has("(") && !m.Factorised:
		return "fully factorised"
	case asks(asksSimplest) && !asks(asksFactorise) && !m.Simplified:
		return "in its simplest form"
	}
	return ""
}

func (f *formula) describe() string {
	if how := f.form(algebra.Match{}); how != "" {
		return "the formula " + f.written + " or an equivalent one, " + how
	}
	return "the formula " + f.written + ", or an equivalent one"
}

func (f *formula) compare(answer *passage, among bool) Comparison {
	t := answer.asTyped()
	if c, ok := f.compareWords(answer); ok {
		return c
	}
	if f.worded {
		return unread
	}
	if _, isConstant := f.Constant(); isConstant && t.constantEnd() < t.trimmed() {
		t = answer.part(0, t.word(t.constantEnd()).Start).asTyped()
	}
	skipTo := headingEnd(t)
	mentions := findMentions(t, func(at int) mention {
		if at < skipTo {
			return mention{}
		}
		end := at + 1
		for end < len(t.words) && end-at < longestRun && !t.startsLine(end) {
			end++
		}
		said, length := f.ReadAnswer(t.words[at:end], false)
		if skipTo = at + length; said == nil {
			return mention{}
		}
		m := mention{end: at + length, given: f.item.isCopied(t, at, at+length), aside: said.IsLone()}
		m.Comparison = f.judge(said, m.given)
		m.working = t.has(at-1, operator) && at > 1 || t.has(m.end, operator) && t.word(m.end+1).Kind != token.Punctuation && !t.has(m.end+1, filler)
		if m.aside && m.Verdict == Wrong && t.trimmed() > 3 {
			m.Comparison = unread
		}
		return m
	})
	return settle(t, mentions, among)
}

// longestRun bounds the words that are tried as one formula.
const longestRun = 100

// compareWords marks an answer that is, after its opening words, all one formula of named things.
func (f *formula) compareWords(answer *passage) (Comparison, bool) {
	const longestOpening = 4
	t := answer.asMeant()
	end := t.trimmed()
	if !f.worded && t.index(0, end, func(i int) bool { return t.word(i).Known && len(t.word(i).Text) > 3 }) < 0 {
		return unread, false
	}
	for first := 0; first < min(end, longestOpening) && end < longestRun && (first == 0 || t.isEmpty(first-1)); first++ {
		if said, length := f.ReadAnswer(t.words[first:end], true); said != nil && first+length == end && !said.IsLone() {
			c := f.judge(said, false)
			c.Unsure = c.Unsure || c.Verdict == Wrong && len(said.Names()) < len(f.Names())-1
			return c, true
		}
	}
	return unread, false
}

func (f *formula) judge(said *algebra.Formula, isCopied bool) Comparison {
	m := f.Compare(said)
	how := f.form(m)
	wanted, isConstant := f.Constant()
	switch value, _ := said.Constant(); {
	case !m.Equal && isConstant && said.IsLone() && value != float64(int(value)) && isWithin(value, wanted, max(wanted, -wanted)/250):
		if f.item.asks(asksExact | asksSimplest) {
			return inWrongForm("exactly")
		}
		return perhaps
	case !m.Equal:
		return Comparison{Verdict: Wrong, Unsure: m.Foreign}
	case isCopied && !f.isGiven:
		return Comparison{Verdict: Wrong, Advice: repeatsQuestion}
	case how != "":
		return inWrongForm(how)
	}
	return Comparison{Verdict: Right, Unsure: m.Guessed}
}
