package learn

import (
	_ "embed"
	"math"
	"sort"
	"strings"

	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/key"
	"github.com/gistmark/gistmark/core/internal/meaning"
	"github.com/gistmark/gistmark/core/internal/quantity"
	"github.com/gistmark/gistmark/core/internal/reading"
	"github.com/gistmark/gistmark/core/internal/wordlist"
	"github.com/gistmark/gistmark/lexdata"
)

var (
	//go:embed telling.txt
	tellingFile string
	//go:embed bounds.txt
	boundsFile string
	//go:embed prepositions.txt
	prepositionsFile string

	tellingWords, boundWords = bitsByLine(tellingFile), bitsByLine(boundsFile)
	prepositions             = sidesByLine(prepositionsFile)
)

// bitsByLine maps each word of a list to a bit: its line in the file.
func bitsByLine(file string) map[string]uint32 {
	bits, bit := map[string]uint32{}, uint32(1)
	for row := range wordlist.Rows(file) {
		for _, word := range row {
			bits[word] = bit
		}
		bit <<= 1
	}
	return bits
}

// sides has two bits for each line of a list of opposites: one for each side of its bar.
type sides uint16

func sidesByLine(file string) map[string]sides {
	words, line := map[string]sides{}, 0
	for row := range wordlist.Rows(file) {
		side := sides(1) << (2 * line)
		for _, word := range row {
			if word == "|" {
				side <<= 1
			} else {
				words[word] |= side
			}
		}
		line++
	}
	return words
}

func (s sides) opposes(other sides) bool {
	const left = 0x5555
	return (s&left)<<1&other|(other&left)<<1&s != 0
}

// A gist is what an answer claims, in the little room that comparing it with another answer needs.
type gist struct {
	// outcome is 1 more than the verdict that a comparison of values has surely given, or 0.
	outcome uint8
	atoms   []atom
	// wording is a hash of the words after respelling, and telling the set of its telling function words.
	wording, telling uint32
	stance           claim.Stance
	// literal says that only the same wording says the same: the text has no claims, or its spelling is being tested.
	// In that case it is exact too, and any other wording clashes.
	literal, exact bool
	// ordered says that the order of its clauses and lists matters.
	ordered bool
	// shrugs says that it pleads ignorance, and offers that it has an "or".
	shrugs, offers bool
}

// An atom is a unit of a claim, other than a denial.
type atom struct {
	// spelling, term and class find the word in the dictionary. Holding its entry would keep it from being evicted there.
	spelling string
	term     reading.Term
	amount   *quantity.Quantity
	id       uint32
	// clause and segment may wrap round: they are only compared.
	clause, segment uint8
	class           lexdata.POS
	kind            claim.Kind
	role            claim.Role
	side            claim.Side
	causal          claim.Causal
	traits          traits
	// preposition is that of the atom's phrase.
	preposition sides
	// bound is a number's bit in boundWords, if it has one.
	bound uint8
}

type traits uint16

const (
	negated traits = 1 << iota
	light
	given     // by the question
	symmetric // in a clause whose two sides can change places
	hedged
	inverted // by "less"
	prevents // and so denies what follows it
	listed   // in the project's lists of opposites and rivals, or a word for more or less
	comparative
	hinders // and so may deny what follows it
	ofAll
	ofSome
)

func (a *atom) is(t traits) bool { return a.traits&t != 0 }

func (a *atom) entry(d *meaning.Dictionary) *meaning.Entry {
	return d.Word(a.spelling, a.term, a.class)
}

func newGist(k *key.Key, answer *key.Answer, exactSpelling bool) gist {
	g := gist{
		atoms: make([]atom, 0, len(answer.Units)), wording: hashText(answer.Wording), stance: answer.Stance,
		ordered: answer.Sequence || k.Demand.Order, shrugs: answer.Shrugs, offers: answer.Or, exact: exactSpelling,
	}
	for i := range answer.Units {
		if u := &answer.Units[i]; u.Degree && answer.Clauses[u.Clause].Compares {
			continue // the next unit's traits tell "less" from "more"
		} else if u.Kind != claim.Denial {
			g.atoms = append(g.atoms, newAtom(answer, i))
		} else if end := answer.Clauses[u.Clause].End; i+1 == end {
			// Nothing follows to carry the denial, as in "bulb A does not".
			g.atoms = append(g.atoms, atom{kind: claim.Denial, id: denialID, clause: uint8(u.Clause), segment: uint8(u.Segment)})
		}
	}
	for i := range answer.Text.Words {
		if w := &answer.Text.Words[i]; w.Stop() {
			g.telling, g.ordered = g.telling|tellingWords[w.Text], g.ordered || w.Text == "then"
		}
	}
	g.literal = exactSpelling || answer.Text.Foreign || len(g.atoms) == 0 && g.stance == claim.NoStance
	return g
}

const denialID = 1

func newAtom(answer *key.Answer, i int) atom {
	u := &answer.Units[i]
	clause, word := &answer.Clauses[u.Clause], answer.WordOf(u)
	a := atom{
		clause: uint8(u.Clause), segment: uint8(u.Segment), class: u.Class, kind: u.Kind,
		role: u.Role, side: u.Side, causal: u.Causal, amount: u.Quantity, preposition: prepositions[u.Lead],
	}
	if i > 0 && answer.Units[i-1].Clause == u.Clause {
		a.preposition |= prepositions[answer.WordOf(&answer.Units[i-1]).Text] // some prepositions are units
	}
	switch {
	case u.Kind == claim.Number:
		a.id, a.bound = mix(uint32(u.Kind), hashBits(math.Float64bits(u.Quantity.Value))), boundAt(answer.Text.Words, u.Start)
	case isGenotype(word.Cased):
		a.kind, a.id = claim.Label, hashText(word.Cased)
	default:
		a.id, a.term, a.spelling = mix(uint32(u.Kind), hashBits(u.Entry.Identity())), u.Entry.Term, u.Entry.Text
		if word.Lemma == a.term && !strings.Contains(a.spelling, "_") {
			a.spelling = word.Spelling
		}
	}
	for trait, has := range [...]bool{
		u.Negated, u.Light, a.kind == claim.Content && answer.Echoes[i].Given(), clause.Symmetric, clause.Hedged,
		u.Inverted, u.Prevents, u.Entry != nil && (u.Entry.Listed || u.Entry.Directed || u.Entry.Grades != 0),
		u.Comparative, u.Hinders, u.Extent == claim.All, u.Extent == claim.Some,
	} {
		if has {
			a.traits |= 1 << trait
		}
	}
	return a
}

// boundAt returns the bound, if any, that is spelled by the words before a byte of the text.
func boundAt(words []reading.Word, start int) uint8 {
	switch at := sort.Search(len(words), func(i int) bool { return words[i].Start >= start }); at {
	case 0:
		return 0
	case 1:
		return uint8(boundWords[words[0].Text])
	default:
		return uint8(boundWords[words[at-1].Text] | boundWords[words[at-2].Text+"_"+words[at-1].Text])
	}
}

// The hashes are fixed, since features are summed in their order and every host must get the same bits.

func hashBits(x uint64) uint32 {
	x = (x ^ x>>31) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	return uint32(x >> 32)
}

func mix(a, b uint32) uint32 { return hashBits(uint64(a)<<32 | uint64(b)) }

func hashText(text string) uint32 {
	hash := uint32(len(text))
	for i := range len(text) {
		hash = mix(hash, uint32(text[i]))
	}
	return hash
}
