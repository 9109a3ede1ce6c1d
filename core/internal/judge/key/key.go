// Package key analyses an item once: what its question asks and gives away, and what each reference adds to it.
package key

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/judge/value"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

// Source holds an item's texts.
type Source struct {
	Question, Context string
	// Points has the references of each point. An item without a rubric has one point.
	Points         [][]string
	Misconceptions []string
	Synonyms       [][]string
	ExactSpelling  bool
	// Values is nil if every reference is to be taken for prose.
	Values *ValueSource
	// Rubric says that the points are separate ideas, none of which answers the whole question.
	Rubric bool
	// Literal says that each reference is to be taken as it stands, and not read as a mark scheme.
	Literal bool
}

// Key is an analysed item. It is safe for concurrent use.
type Key struct {
	Question, Context *claim.Statement
	Demand            Demand
	// Points has the forms of each point's references, in the order of their wording, so that the author's order never breaks a tie.
	Points         [][]*Reference
	Misconceptions []*Reference
	// Refusals has what the references' notes rule out. Each holds for its own point.
	Refusals      []*Reference
	Readings      []Reading
	Picks         []Pick
	Dictionary    *meaning.Dictionary
	ExactSpelling bool
	// Rubric is the Source's.
	Rubric bool
	// Values is nil if the item has no exact value.
	Values *value.Item
	// Scales holds the things that can be measured which the question names.
	Scales meaning.Scales
	// Vocabulary holds every word of the item.
	Vocabulary *reading.Vocabulary

	reader *reading.Reader
	parser claim.Parser
	// divisions has the "dt" of a reference such as "s = d / t".
	divisions []string
	// options says of each unit of the question whether it is in an option.
	options []bool

	// Every distinct entry and amount of the item has a slot: first the index's, then the numbers', then one for denials.
	index   meaning.Index
	numbers []*quantity.Quantity
	amounts quantity.Index // of the numbers
	slots   []slot
}

// A slot records where in the item its entry or amount is used.
type slot struct {
	in Places
	// origin is a unit of the question that has it or, failing that, of the context.
	origin int32
}

// Places is a set of the parts of an item.
type Places uint8

// The parts. An option of the question ("a fish or a mammal?") is InOptions, and not InQuestion.
const (
	InQuestion Places = 1 << iota
	InOptions
	InContext
	InReference
	InMisconception
	// InSubject is the subject of a reference's clause.
	InSubject
)

// Has reports whether any of some places is in the set.
func (p Places) Has(some Places) bool { return p&some != 0 }

// New analyses an item.
func New(reader *reading.Reader, dictionary *meaning.Dictionary, source Source) *Key {
	source.heedNotes()
	k := &Key{Dictionary: dictionary, reader: reader, ExactSpelling: source.ExactSpelling, Rubric: source.Rubric}
	var texts []*reading.Text
	read := func(source string) *reading.Text {
		texts = append(texts, reader.Read(source))
		return texts[len(texts)-1]
	}
	groups := make([][]*reading.Text, len(source.Synonyms))
	for i, group := range source.Synonyms {
		for _, phrase := range group {
			groups[i] = append(groups[i], read(phrase))
		}
	}
	references := make([][]*reading.Text, len(source.Points))
	for point, sources := range source.Points {
		for _, reference := range sources {
			references[point] = append(references[point], read(reference))
		}
	}
	groups = append(groups, mentionedWords(reader, slices.Concat(references...))...)
	question := read(source.Question)
	k.parser = claim.Parser{Dictionary: dictionary, Glossary: dictionary.NewGlossary(groups)}
	k.parser.Formulas = asksFor("algebra", question) || asksFor("formula", question)
	for _, text := range slices.Concat(references...) {
		if initials := initialsAtSlash(text); initials != "" && isEquation(text) {
			k.divisions = append(k.divisions, initials)
		}
	}
	k.Question, k.Context = k.parser.Parse(question), k.parser.Parse(read(source.Context))

	k.Demand, k.options = readDemand(k.Question, source.Rubric)
	k.readSchemes(source, references)
	k.parser.Formulas = k.parser.Formulas || slices.ContainsFunc(slices.Concat(references...), isEquation)
	for index, text := range source.Misconceptions {
		k.Misconceptions = append(k.Misconceptions, &Reference{Statement: k.parser.Parse(read(text)), Index: index, Mistaken: true})
	}
	k.Vocabulary = reading.NewVocabulary(texts...)

	all := slices.Concat(slices.Concat(k.Points...), k.Misconceptions, k.Refusals)
	k.Demand.YesOrNo = k.Demand.YesOrNo || slices.ContainsFunc(all, func(r *Reference) bool { return r.Statement.Stance != claim.NoStance })
	k.assignSlots(all)
	relater := k.newRelater()
	for _, r := range all {
		k.weigh(r, relater)
	}
	k.readValues(source)
	return k
}

// byWording orders references by their words, then by their punctuation, and only then as they were typed.
func byWording(a, b *Reference) int {
	return cmp.Or(strings.Compare(a.Wording, b.Wording),
		slices.CompareFunc(a.Text.Words, b.Text.Words, func(x, y reading.Word) int { return strings.Compare(x.Text, y.Text) }),
		strings.Compare(a.Text.Source, b.Text.Source))
}

func isEquation(text *reading.Text) bool {
	return slices.ContainsFunc(text.Words, func(w reading.Word) bool { return w.Text == "=" || asks[w.Text] == "operation" })
}

// assignSlots indexes every unit of the item, and tells each reference the slots of its own.
func (k *Key) assignSlots(references []*Reference) {
	statements := []*claim.Statement{k.Context, k.Question}
	for _, r := range references {
		statements = append(statements, r.Statement)
	}
	numbers := map[quantity.Quantity]int{}
	for _, s := range statements {
		for i := range s.Units {
			u := &s.Units[i]
			for _, e := range [...]*meaning.Entry{u.Entry, u.Compound} {
				if e != nil {
					k.index.Add(e)
				}
			}
			if u.Kind == claim.Number {
				if _, ok := numbers[*u.Quantity]; !ok {
					numbers[*u.Quantity], k.numbers = len(k.numbers), append(k.numbers, u.Quantity)
				}
			}
		}
	}
	k.amounts = quantity.NewIndex(k.numbers)
	k.slots = make([]slot, k.index.Len()+len(k.numbers)+1)
	place := func(u *claim.Unit, in Places) Need {
		n := Need{slot: k.denialSlot(), compoundSlot: noSlot}
		if u.Kind == claim.Number {
			n.slot = k.index.Len() + numbers[*u.Quantity]
		} else if u.Entry != nil {
			n.slot = k.index.Add(u.Entry)
		}
		if u.Compound != nil {
			n.compoundSlot = k.index.Add(u.Compound)
			k.slots[n.compoundSlot].in |= in
		}
		if u.Kind != claim.Denial || in == InReference {
			k.slots[n.slot].in |= in
		}
		return n
	}
	for i := range k.Context.Units {
		k.slots[place(&k.Context.Units[i], InContext).slot].origin = int32(i)
	}
	for i := range k.Question.Units {
		if e := k.Question.Units[i].Entry; e != nil {
			k.Scales |= e.Measures
		}
		in := InQuestion
		if k.options[i] {
			in = InOptions
		}
		if s := &k.slots[place(&k.Question.Units[i], in).slot]; in == InOptions || !s.in.Has(InOptions) {
			s.origin = int32(i)
		}
	}
	for _, r := range references {
		r.Needs = make([]Need, len(r.Units))
		for i := range r.Units {
			u := &r.Units[i]
			if r.Needs[i] = place(u, r.Place()); u.Side == claim.Subject && r.Clauses[u.Clause].HasVerb && !r.Mistaken {
				k.slots[r.Needs[i].slot].in |= InSubject
			}
		}
	}
	k.index.Seal()
}

const noSlot = -1

func (k *Key) denialSlot() int { return len(k.slots) - 1 }
