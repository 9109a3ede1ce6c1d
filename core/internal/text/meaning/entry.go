// Package meaning says how two words bear on each other: as the same, as opposites or as rivals.
//
// An Entry offers traits (its lemmas, senses, places in the lists) and seeks traits in others, each with
// the bond that finding it shows. An Index of an item's entries relates a word to all of them in one pass.
package meaning

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

const (
	cachedEntries = 2048 // of about 1 kB
	noPhraseBits  = 13
	longestCached = 60 // bytes
	// letterPOS keeps a label apart from the words that are spelled like it.
	letterPOS = lexdata.Adverb + 1
)

// Scales is a set of the things that can be measured: speed, weight, price.
type Scales uint64

// Entry is what a word or phrase may mean as one part of speech. It is shared, and never changed.
type Entry struct {
	// Term is the likeliest lemma, and Text its spelling.
	Term reading.Term
	Text string
	// Rarity is the lemma's inverse document frequency, scaled to run from 0 to 1.
	Rarity float64
	// Measures holds the scales that the word names, and Grades those that it is more or less of.
	Measures, Grades Scales
	// Directed marks a word for more, less or the same of anything, and Steady one for the same.
	Directed, Steady bool
	// Listed says that the project's lists or the item's synonyms have the word.
	Listed bool
	// Name says that the word is mainly the name of one person, place or event.
	Name bool
	// Opens says that a phrase may start with the word.
	Opens bool

	traits []trait
	probes []probe
}

// A facet is an aspect with an id: this lemma, that synset, that side of a line in the lists.
type facet uint64

type aspect uint64

const (
	isForm aspect = iota
	isKin         // a word derived from the entry's, or that it derives from
	isStem
	isSense
	isKinSense
	isBelow // an ancestor of a sense
	isChild // a parent of a sense
	inCluster
	onSide
	onLine
	anyWay
	scaleWay
	inGlossary
	isLetter
)

func facetOf(a aspect, id uint64) facet { return facet(id<<4 | uint64(a)) }

type trait struct {
	facet  facet
	weight float32
}

type probe struct {
	facet  facet
	weight float32
	bond   Bond
}

func (e *Entry) offer(a aspect, id uint64, weight float32) {
	f := facetOf(a, id)
	for i := range e.traits {
		if e.traits[i].facet == f {
			e.traits[i].weight = max(e.traits[i].weight, weight)
			return
		}
	}
	e.traits = append(e.traits, trait{f, weight})
}

func (e *Entry) seek(a aspect, id uint64, bond Bond, weight float32) {
	f := facetOf(a, id)
	for i := range e.probes {
		if p := &e.probes[i]; p.facet == f && p.bond == bond {
			p.weight = max(p.weight, weight)
			return
		}
	}
	e.probes = append(e.probes, probe{f, weight, bond})
}

// share offers a trait and seeks the same one, for a bond that has the given strength at best.
func (e *Entry) share(a aspect, id uint64, bond Bond, weight, strength float32) {
	e.offer(a, id, weight)
	e.seek(a, id, bond, weight*strength)
}

// Dictionary makes and keeps entries. It is safe for concurrent use.
type Dictionary struct {
	table   *lexdata.Table
	lists   *lists
	entries *entryCache
	// noPhrases holds the hashes of recent neighbours that start no term, as nearly all do not.
	noPhrases [1 << noPhraseBits]atomic.Uint64
}

type entryKey struct {
	spelling string
	lemma    reading.Term
	pos      lexdata.POS
}

// NewDictionary returns a Dictionary on a table.
func NewDictionary(table *lexdata.Table) *Dictionary {
	return &Dictionary{table: table, lists: readLists(), entries: newEntryCache()}
}

// Word returns the entry of a spelling with the given lemma and part of speech.
func (d *Dictionary) Word(spelling string, lemma reading.Term, pos lexdata.POS) *Entry {
	key := entryKey{spelling, lemma, pos}
	if e, ok := d.entries.recent.Get(key); ok {
		return e
	}
	key.spelling = strings.Clone(spelling)
	e := d.newEntry(key)
	e.traits, e.probes = slices.Clone(e.traits), slices.Clone(e.probes) // without their spare room
	if len(spelling) <= longestCached {
		return d.entries.add(key, e)
	}
	return e
}

// Named returns the entry of a lemma.
func (d *Dictionary) Named(lemma string, pos lexdata.POS) *Entry {
	return d.Word(lemma, reading.TermOf(d.table, lemma), pos)
}

// Letter returns the entry of a letter used as a label: the same as itself, and a rival of any other.
func (d *Dictionary) Letter(letter string) *Entry { return d.Named(letter, letterPOS) }

// Phrase returns the entry of the term made of start and one more word, or nil if neither the lists nor
// the table have it, and reports whether a longer term may start so. Words are joined by "_".
func (d *Dictionary) Phrase(start, spelling string, lemma reading.Term, pos lexdata.POS) (term *Entry, goesOn bool) {
	pair := hashed(hashed(uint64(lemma), start), spelling)
	remembered := &d.noPhrases[pair>>(64-noPhraseBits)]
	if remembered.Load() == pair {
		return nil, false
	}
	text := start + "_" + spelling
	if d.lists.words[text] != nil || d.lists.openers[text] || d.table.HasPrefix(text) {
		if goesOn = d.opens(text); d.has(text) {
			return d.Named(strings.Clone(text), pos), goesOn
		}
	}
	if w := lemma.Word(); w != lexdata.NoWord && strings.HasSuffix(spelling, "s") {
		if singular := start + "_" + d.table.Text(w); d.has(singular) {
			term = d.Named(singular, pos)
		}
	}
	if term == nil && !goesOn {
		remembered.Store(pair)
	}
	return term, goesOn
}

// goldenRatio spreads a number's bits over the top of a product.
const goldenRatio = 0x9e3779b97f4a7c15

// hashed mixes a text into a hash.
func hashed(hash uint64, text string) uint64 {
	hash = (hash + 1) * goldenRatio
	for i := range len(text) {
		hash = (hash ^ hash>>32 ^ uint64(text[i])) * goldenRatio
	}
	return hash
}

// Joined returns the entry of a hyphenated word written solid, or nil if the table does not have it so.
func (d *Dictionary) Joined(text string, pos lexdata.POS) *Entry {
	if !d.has(text) {
		return nil
	}
	return d.Named(text, pos)
}

// IsVerb reports whether a spelling is a form of a verb.
func (d *Dictionary) IsVerb(spelling string) bool {
	return len(d.table.BaseForms(spelling, lexdata.Verb)) > 0
}

func (d *Dictionary) has(text string) bool {
	return d.lists.words[text] != nil || d.table.Lookup(text) != lexdata.NoWord
}

// Nearness is the cosine of two entries' LSA vectors, or 0 if either has none.
func (d *Dictionary) Nearness(a, b *Entry) float64 {
	cosine, _ := d.table.Cosine(a.Term.Word(), b.Term.Word())
	return cosine
}

func (d *Dictionary) newEntry(key entryKey) *Entry {
	e := &Entry{Term: key.lemma, Text: key.spelling, Rarity: 1}
	if w := key.lemma.Word(); w != lexdata.NoWord {
		e.Text, e.Rarity = d.table.Text(w), d.rarity(w)
	}
	if key.pos == letterPOS {
		e.share(isLetter, uint64(key.spelling[0]), Identical, 1, 1)
		e.share(isLetter, 0, ListedRival, 1, 1)
		e.addListings(d.lists.words[key.spelling], lexdata.Noun, 1)
		return e
	}
	e.Opens = d.opens(e.Text) || e.Text != key.spelling && d.opens(key.spelling)
	e.share(isForm, uint64(key.lemma), Identical, 1, 1)
	e.share(isForm, uint64(reading.TermOf(d.table, key.spelling)), Identical, 1, 1)
	for _, text := range [...]string{key.spelling, e.Text} {
		e.Listed = e.Listed || d.lists.words[text] != nil
		e.addListings(d.lists.words[text], key.pos, 1)
	}
	switch verb, particle, _ := strings.Cut(e.Text, "_"); particle {
	case "into", "to", "through", "from", "for", "with", "of":
		e.share(isForm, d.id(verb), Identical, kinWeight, 1) // "change into" is "change", as "give off" is not "give"
	}
	d.addWordNet(e, key)
	d.addAffixes(e)
	return e
}

func (d *Dictionary) id(text string) uint64 { return uint64(reading.TermOf(d.table, text)) }

func (d *Dictionary) opens(word string) bool {
	return d.lists.openers[word] || d.table.HasPrefix(word+"_")
}

func (d *Dictionary) rarity(w lexdata.Word) float64 {
	const rarest = 9 // the IDF of a word that is in about one paragraph in 8,000
	return min(d.table.IDF(w)/rarest, 1)
}
