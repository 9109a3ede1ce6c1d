// Package value marks answers whose key is an exact value: a number, a range, a ratio, a time, a date, a formula,
// a program's output, or a list of such things or of words.
//
// NewItem reads what the question asks, Item.Read reads a reference as a Value, and Value.Compare reads an answer as the
// same type. Each type is one file. docs/values.md gives the rules as an author meets them.
package value

import (
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// Settings are what an author has said outright. What is nil is read from the key and the question.
type Settings struct {
	// Tolerance is in the key's unit, and TolerancePercent in hundredths of its value.
	Tolerance, TolerancePercent          *float64
	UnitRequired, CaseSensitive, Ordered *bool
	ExactSpelling                        bool
}

// Verdict is what a comparison found. A better one is greater.
type Verdict uint8

// The verdicts.
const (
	// Unread leaves the answer to be marked as prose.
	Unread Verdict = iota
	Wrong
	Partly
	Right
)

// Comparison is the result of comparing an answer with a value.
type Comparison struct {
	Verdict Verdict
	// Unsure says that a person should look. With Unread, it says that a mark as prose is no more than a guess.
	Unsure bool
	// Hedged says that the answer is wrong because it gives several values.
	Hedged bool
	// Credit is the share, from 0 to 1, that a partly right answer earns.
	Credit float64
	// Advice tells the student what is amiss, where there is more to say than that the value is wrong. It never gives the value.
	Advice string
	// Start and End are the bytes of the answer that decided.
	Start, End int
}

var (
	right   = Comparison{Verdict: Right}
	wrong   = Comparison{Verdict: Wrong}
	perhaps = Comparison{Verdict: Right, Unsure: true}
	hardly  = Comparison{Verdict: Wrong, Unsure: true}
	unread  = Comparison{Unsure: true}
)

func rightIf(equal bool) Comparison {
	if equal {
		return right
	}
	return wrong
}

// partly is for an answer that has the value, or some of it, and lacks something.
func partly(advice string) Comparison {
	return Comparison{Verdict: Partly, Credit: 0.5, Advice: advice}
}

// inWrongForm is for the right value when the question asks for it otherwise: "as a percentage".
func inWrongForm(how string) Comparison {
	return partly("That has the right value, but the question asks for it " + how + ".")
}

// Beats reports whether c is the better of two comparisons of one answer. One that is in doubt beats one that is wrong.
func (c *Comparison) Beats(other *Comparison) bool { return c.rank() > other.rank() }

//go:noinline
func (c *Comparison) rank() float64 {
	switch {
	case c.Verdict == Unread:
		return 2.5
	case c.Unsure == (c.Verdict == Right):
		return float64(2*c.Verdict) - 1 + float64(c.Credit/2)
	}
	return float64(2*c.Verdict) + float64(c.Credit/2)
}

// A kind is a key that has been read as one type of value.
type kind interface {
	describe() string
	// compare marks an answer. If among is set, the answer may hold other values too, for other points of a rubric.
	compare(answer *passage, among bool) Comparison
}

// Value is a reference that has been read as a value. It is safe for concurrent use.
type Value struct {
	kind kind
	item *Item
	// source is the reference, which is right however it is read.
	source string
}

// Describe says how the key was read: "a number from 60 to 100, in beats per minute".
func (v *Value) Describe() string { return v.kind.describe() }

// IsGiven reports whether a key that has only the question's words is given away by it. A list or a formula that arranges them anew is not.
func (v *Value) IsGiven() bool {
	t := (&passage{source: v.source, item: v.item}).asTyped()
	_, isList := v.kind.(*list)
	_, isFormula := v.kind.(*formula)
	return !isList && !isFormula || v.item.isCopied(t, 0, t.trimmed())
}

// Answer is an answer that is read once, however many values it is compared with.
type Answer struct{ passage }

// NewAnswer prepares an answer for comparison with the item's values.
func (item *Item) NewAnswer(source string) *Answer {
	return &Answer{passage{source: source, item: item}}
}

// Compare marks an answer. In a rubric of several points, it looks for the value among the answer's others.
func (v *Value) Compare(answer *Answer) Comparison {
	c := right
	if len(answer.source) > longestAnswer {
		c = unread
	} else if strings.TrimSpace(answer.source) != v.source {
		c = v.kind.compare(&answer.passage, v.item.Rubric)
	}
	if c.End == 0 {
		c.End = len(strings.TrimRight(answer.source, " \n"))
		c.Start = c.End - len(strings.TrimLeft(answer.source[:c.End], " \n"))
	}
	return c
}

// These bound, in bytes, a reference that may be a value and an answer that is compared with one.
const longestKey, longestAnswer = 400, 2000

// Read returns a reference as a value, or nil if it is prose. It reads the reference's words unless it is given them.
func (item *Item) Read(reference string, words ...reading.Word) *Value {
	if len(reference) > longestKey {
		return nil
	}
	key := &passage{source: reference, item: item}
	if len(words) > 0 {
		key.typed = newText(reference, words)
	}
	if k := readNoted(key); k != nil {
		return &Value{k, item, strings.TrimSpace(reference)}
	}
	return nil
}

func readWhole(key *passage) kind {
	if key.isSentence() {
		return readFirst(key, readBlanks, readOutput, readCased)
	}
	return readFirst(key, readBlanks, readOutput, readSingle, readEither, readList, readCased)
}

// isSentence reports whether a key opens with a clause that says more than any value or list could, as many do.
// That spares trying each type on it. And cut at its "and", "Magma cools" would be tagged as a name.
func (p *passage) isSentence() bool {
	t := p.asTyped()
	if t.hasAny(0, len(t.words), operator) || strings.ContainsAny(p.source, "=+<>→") {
		return false
	}
	news, hasVerb, isOpened := 0, false, false
	for i := 0; i < len(t.words) && t.word(i).Kind <= token.Number && !t.has(i, separator|alternative) && !t.startsLine(i); i++ {
		w := t.word(i)
		if t.isWord(i) && w.Known && t.cues[i] == 0 && w.Tag != tag.CD && !w.Stop() && !p.item.gives(w) && !t.isNumber(i-1) {
			news, isOpened = news+1, isOpened || !hasVerb
		}
		hasVerb = hasVerb || i > 0 && isFinite(w)
		if hasVerb && news >= 2 && (isOpened || news > mostWords[sequence]) {
			return true
		}
	}
	return false
}

// readSingle reads a key that is one value. The narrower types come first: "5:30" is a time before it is a ratio.
func readSingle(key *passage) kind {
	return readFirst(key, readDigits, readClock, readDate, readQuotient, readRatio, readChemical, readSymbols, readRange, readNumber, readUnit, readFormula)
}

func readFirst(key *passage, readers ...func(*passage) kind) kind {
	for _, read := range readers {
		if k := read(key); k != nil {
			return k
		}
	}
	return nil
}

// Source holds what an item's values are read in the light of.
type Source struct {
	Question, Context *reading.Text
	Settings
	// Rubric says that each value is one of several points, and Alternatives that the item has several references.
	Rubric, Alternatives bool
	// Means returns a test of whether a phrase says what a member of a list does. It is called at most once for each member.
	Means func(member string) func(said string) bool
}

// Item is a question, read for what it asks of a value.
type Item struct {
	Source
	reader     *reading.Reader
	vocabulary *reading.Vocabulary
	question

	// The rest is what one key's notes say: its margin, that its unit is the only one, or that it is itself a further answer.
	margin             *amount
	unitFixed, accepts bool
	// measured is the key whose unit a further answer has, if it names none.
	measured *amount
}

// NewItem reads a question. The vocabulary is the item's own words, which the speller prefers.
func NewItem(reader *reading.Reader, vocabulary *reading.Vocabulary, source Source) *Item {
	item := &Item{Source: source, reader: reader, vocabulary: vocabulary}
	if item.readQuestion(); item.CaseSensitive == nil && item.asks(asksCapitals) {
		item.CaseSensitive = new(true)
	}
	return item
}

// setting returns what the author has said, or else what was read.
func setting(said *bool, read bool) bool {
	if said != nil {
		return *said
	}
	return read
}
