// Package claim finds what a text asserts: its units of meaning, the clauses that they stand in,
// and which of them are denied, listed, compared or acted on.
package claim

import (
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// Statement is a text read as claims.
type Statement struct {
	Text    *reading.Text
	Units   []Unit
	Clauses []Clause
	Lists   []List
	// Wording is the text's words and signs, without its spacing, case and idle punctuation.
	Wording string
	// Stance is the yes or no that the text gives in so many words, and StanceSpan where.
	Stance     Stance
	StanceSpan Span
	// Shrugs says that the writer pleads ignorance or asks for help somewhere.
	Shrugs bool
	// Sequence says that it tells of steps in order.
	Sequence bool
	// Or says that it has an "or".
	Or bool
	// LongestRun is the longest run of units with no function word among them.
	LongestRun Range
}

// Span is a range of bytes in the original text.
type Span struct{ Start, End int }

// Range is a run of units, from First up to but not including End.
type Range struct{ First, End int }

// Stance is an answer to a yes-or-no question.
type Stance uint8

// The stances. Both is Yes|No.
const (
	NoStance Stance = iota
	Yes
	No
	Both
)

// Kind is what a unit is made of.
type Kind uint8

// The kinds of unit.
const (
	Content Kind = iota // a word, a phrasal verb or an operator
	Number
	Label  // a letter that names something
	Denial // a negator, which can stand for "zero" or "none"
)

// Role is the part that a unit plays in its clause. A passive clause is read as the active one.
type Role uint8

// The roles.
const (
	NoRole Role = iota // a verb, or in a clause without one
	Agent
	Patient
	Topic      // the subject of "be"
	Complement // what follows "be"
	Source
	Goal
	Place
	Company
	Divisor // what is divided by or subtracted
)

// Side places a unit in a comparison.
type Side uint8

// The sides.
const (
	Subject Side = iota
	Predicate
	Standard // after "than"
)

// Causal places a unit in a statement of cause and effect.
type Causal uint8

// The places. The zero value is neither.
const (
	Cause Causal = iota + 1
	Effect
)

// Extent is what a word such as "all" or "some" says of a phrase.
type Extent uint8

// The extents. The zero value is neither.
const (
	All Extent = iota + 1
	Some
)

// Unit is the least thing that can be matched.
type Unit struct {
	Span
	Kind  Kind
	Class lexdata.POS
	// Entry is nil for a Number and a Denial. Compound is that of the longer term that the word is part of, if any.
	Entry, Compound *meaning.Entry
	Quantity        *quantity.Quantity

	// Clause indexes Statement.Clauses. Units of one noun phrase, and no others, have the same Phrase.
	// Those of one Segment have no comma or conjunction between them.
	Clause, Phrase, Segment int
	Role                    Role
	Side                    Side
	Bound                   Bound
	Reach                   Reach
	// Extent is how many of its kind the unit's phrase speaks of.
	Extent Extent
	// Lead is the function word before the unit's phrase, articles and verbs aside.
	Lead   string
	Causal Causal

	// Negated says that a denial covers the unit, and Inverted that "less" does.
	Negated, Inverted bool
	// Degree marks the "more" or "less" of the next unit.
	Degree bool
	// Comparative marks a word that says the same when its two sides and itself are turned round.
	Comparative bool
	// Symmetric marks a relation that holds both ways.
	Symmetric bool
	// Hinders marks a word such as "little", which can do the work of a denial, and Prevents one that always does.
	Hinders, Prevents bool
	// Operator marks a sign of a formula.
	Operator bool
	// Glossed marks one of the item's own synonyms.
	Glossed bool
	// Light marks a word too general to carry much.
	Light bool
	// Working marks a number in a sum whose result follows.
	Working bool
	// Repeated says that the text has the same word or amount elsewhere.
	Repeated bool

	// word indexes Text.Words.
	word int
	// list is 1 more than the index of the list that the unit is in, or 0.
	list int
}

// IsZero reports whether the unit is the number 0.
func (u *Unit) IsZero() bool { return u.Kind == Number && u.Quantity.Value == 0 }

// IsDirected reports whether the unit is a word for more, less or the same.
func (u *Unit) IsDirected() bool { return u.Entry != nil && u.Entry.Directed }

// Clause is a stretch with at most one main verb. It may have no units: "it does".
type Clause struct {
	Range
	Sentence int
	// Negated says that it holds a denial, and Gainsaid that it follows "it is not true that" or the like.
	Negated, Gainsaid bool
	// Supposed marks a clause that is not asserted ("if", "without"), and Condition any that says when something holds.
	Supposed, Condition bool
	// Hedged marks doubt, and Alternative a clause that follows "or".
	Hedged, Alternative bool
	// Dependent marks a relative clause or a contrast, which is about something in the clause before.
	Dependent bool
	// Relative marks one of those whose subject is that thing: "who were attacking".
	Relative bool
	// Coordinate marks a clause that follows "and" or "while".
	Coordinate bool
	// Reason marks a clause that follows "because".
	Reason  bool
	HasVerb bool
	// Compares says that it has a standard ("than"), and Symmetric that it states a relation that holds both ways.
	Compares, Symmetric bool
	// Pronouns has the bit 1<<role for each role that a pronoun fills.
	Pronouns uint16
	// Asks says that its sentence ends in a question mark.
	Asks bool
}

// List is a run of phrases joined by commas, "and" or "or". A gloss in brackets and the phrase before it make an Or list.
type List struct {
	Members []Range
	Or      bool
	Gloss   bool
	// Slashed says that the "or" is a slash, which more often gives two names for one thing.
	Slashed bool
}

// Parser reads the texts of one item.
type Parser struct {
	Dictionary *meaning.Dictionary
	Glossary   *meaning.Glossary
	// Formulas says that a slash is a division, and not "or".
	Formulas bool
}

// Parse reads a text as claims.
func (p *Parser) Parse(text *reading.Text) *Statement {
	s := &Statement{Text: text, Wording: text.Wording(), Units: make([]Unit, 0, len(text.Words)*2/3+1)}
	pieces := p.scan(s)
	for i, clause := range s.splitClauses(pieces) {
		s.markDenials(&s.Clauses[i], clause)
		s.markRoles(&s.Clauses[i], clause)
	}
	s.markCauses(pieces)
	s.markPhrases(pieces)
	s.findLists(pieces)
	s.markRepeats()
	return s
}

// SpanOf returns the stretch of text that a range of units lies in.
func (s *Statement) SpanOf(r Range) Span {
	if r.First == r.End {
		return Span{}
	}
	return Span{s.Units[r.First].Start, max(s.Units[r.First].End, s.Units[r.End-1].End)}
}

// WordOf returns the first word of a unit.
func (s *Statement) WordOf(u *Unit) *reading.Word { return &s.Text.Words[u.word] }

// WordsBefore returns the words of the text that come before a unit.
func (s *Statement) WordsBefore(u *Unit) []reading.Word { return s.Text.Words[:u.word] }

// Quote returns the original text of a span.
func (s *Statement) Quote(span Span) string { return s.Text.Source[span.Start:span.End] }

func (s *Statement) markRepeats() {
	type identity struct {
		term  reading.Term
		value float64
	}
	seen := make(map[identity]int, min(len(s.Units), 8))
	for i := range s.Units {
		u := &s.Units[i]
		var id identity
		switch u.Kind {
		case Denial:
			continue
		case Number:
			id.value = u.Quantity.Value
		default:
			id.term = u.Entry.Term
		}
		if earlier, ok := seen[id]; ok {
			u.Repeated, s.Units[earlier].Repeated = true, true
		}
		seen[id] = i
	}
}
