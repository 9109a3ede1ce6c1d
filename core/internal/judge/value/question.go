package value

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// question holds what a question says about the value that answers it.
type question struct {
	asked ask
	// given has the spellings and the lemmas of the question and its context, and amounts the first of their numbers.
	given   map[string]bool
	lemmas  map[reading.Term]bool
	amounts []quantity.Quantity
	// wording is the question and its context as wordingOf writes them.
	wording string
	// units are those that the answer is asked for in: "in metres", "how many grams".
	units []quantity.Unit
	// counted is the noun after "how many".
	counted string
	// blanks counts the gaps to fill, and some is the 2 of "name two".
	blanks, some int
	// hasCode says that the question quotes a program.
	hasCode bool
}

const mostGiven = 32

func (q *question) asks(a ask) bool { return q.asked&a != 0 }

// says reports whether the question or its context has a spelling.
//
//go:noinline
func (q *question) says(spelling string) bool { return q.given[spelling] }

func (q *question) gives(w *reading.Word) bool {
	return q.says(w.Text) || w.Kind == token.Word && q.lemmas[w.Lemma]
}

// givesAmount reports whether the question has an amount, written in the same way.
func (q *question) givesAmount(a *quantity.Quantity) bool {
	return slices.ContainsFunc(q.amounts, func(given quantity.Quantity) bool { return quantity.SameNotation(&given, a) })
}

func (item *Item) readQuestion() {
	size := min(len(item.Question.Words)+len(item.Context.Words), 256)
	item.given, item.lemmas = make(map[string]bool, size), make(map[reading.Term]bool, size)
	item.wording = wordingOf(item.Context.Words) + ";" + wordingOf(item.Question.Words)
	item.noteGiven(&text{words: item.Context.Words})
	t := &text{source: item.Question.Source, words: item.Question.Words}
	item.noteGiven(t)
	for i := 0; i < len(t.words); {
		set, length := phraseAt(askPhrases, askNames, t.words, i)
		if t.is(i, "order") && t.is(i+1, "to") || t.is(i, "words") && t.is(i-1, "own") {
			set = 0
		}
		item.asked |= ask(set)
		if ask(set)&asksSome != 0 && item.some == 0 {
			item.some = countAfter(t, i+1)
		}
		if item.noteUnit(t, i); t.is(i, "many") {
			item.counted = t.word(i + 1).Text
		}
		if opensBlank(t, i) {
			item.blanks++
		}
		i += max(length, 1)
	}
	item.hasCode = item.asks(asksCode) || item.says("(") && item.asks(asksOutput) &&
		(t.contains("print println printf log def cout ;") || item.says("print"))
}

func (q *question) noteGiven(t *text) {
	for i := range t.words {
		q.given[t.word(i).Text], q.lemmas[t.word(i).Lemma] = true, true
	}
	for i := 0; i < len(t.words) && len(q.amounts) < mostGiven; {
		amount, length := quantity.Parse(t.words, i)
		if length > 0 && !t.isWord(i) {
			q.amounts = append(q.amounts, amount)
		}
		i += max(length, 1)
	}
}

func (q *question) noteUnit(t *text, i int) {
	if t.is(i, "in to into many") && len(q.units) < mostGiven {
		if unit, length := quantity.ParseUnit(t.words, i+1); length > 0 && !t.is(i+1, "a an per") {
			q.units = append(q.units, unit)
		}
	}
}

// countAfter reads the count of "name two" or "give any three", and returns 0 for "name the two".
func countAfter(t *text, i int) int {
	if t.is(i, "any") {
		i++
	}
	if t.is(i, "a an one") {
		return 1
	}
	if count, length := quantity.Parse(t.words, i); length == 1 && count.Value < mostMembers {
		return int(count.Value)
	}
	return 0
}

// opensBlank finds "___", "…", "[a]" and "{1}".
func opensBlank(t *text, i int) bool {
	switch mark := t.word(i).Text; mark {
	case "_":
		return !t.is(i-1, mark) && (t.is(i+1, mark) || !t.word(i).Glued && !t.word(i+1).Glued)
	case ".":
		return !t.is(i-1, mark) && (t.is(i+1, mark) && t.is(i+2, mark) || t.quote(i, i+1) == "…") && !t.is(i-1, ",")
	case "[", "{":
		return t.is(i+2, "] }") && (!t.word(i).Glued || t.word(i-1).Kind >= token.Symbol) || t.is(i+1, "]")
	}
	return false
}
