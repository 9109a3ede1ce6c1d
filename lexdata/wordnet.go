package lexdata

import (
	"math"

	"github.com/gistmark/gistmark/lexdata/internal/format"
)

// Senses appends a word's synsets for one part of speech, in WordNet's order: the commonest first.
func (t *Table) Senses(dst []Synset, w Word, pos POS) []Synset {
	for _, s := range t.file.Senses(uint32(w)) {
		if t.POS(Synset(s)) == pos {
			dst = append(dst, Synset(s))
		}
	}
	return dst
}

func (t *Table) senseCount(w Word, pos POS) (count int) {
	for _, s := range t.file.Senses(uint32(w)) {
		if t.POS(Synset(s)) == pos {
			count++
		}
	}
	return count
}

// TaggedSenses returns how many of a word's senses were seen in SemCor. They come first in Senses.
func (t *Table) TaggedSenses(w Word, pos POS) int {
	return min(int(t.file.TagsOf(uint32(w), int(pos&format.POSMask)).Senses), t.senseCount(w, pos))
}

// POSWeight says roughly how often a word is this part of speech: its uses in SemCor plus its senses.
// It is 0 exactly when WordNet does not list the word so.
func (t *Table) POSWeight(w Word, pos POS) int {
	senses := t.senseCount(w, pos)
	if senses == 0 {
		return 0
	}
	return senses + int(t.file.TagsOf(uint32(w), int(pos)).Count)
}

// Antonyms appends the direct opposites of a word, in any of its senses.
func (t *Table) Antonyms(dst []Word, w Word) []Word {
	return format.Linked(&t.file.Antonyms, dst, uint32(w))
}

// Derivations appends the words that a word is derived from or pertains to, and those derived from it.
func (t *Table) Derivations(dst []Word, w Word) []Word {
	return format.Linked(&t.file.Derivations, dst, uint32(w))
}

func (t *Table) kind(s Synset) byte {
	if s >= Synset(len(t.file.Kinds)) {
		return 0
	}
	return t.file.Kinds[s]
}

// POS returns a synset's part of speech.
func (t *Table) POS(s Synset) POS { return POS(t.kind(s) & format.POSMask) }

// IsInstance reports whether a synset is one named thing, such as Paris, and not a class.
func (t *Table) IsInstance(s Synset) bool { return t.kind(s)&format.Instance != 0 }

// Hypernyms appends the synsets directly above a noun or verb, an instance's classes included.
// In any table at most 64 chains of at most 31 synsets lead up from a synset.
func (t *Table) Hypernyms(dst []Synset, s Synset) []Synset {
	if t.kind(s)&format.Satellite != 0 {
		return dst
	}
	return format.Parents(t.file, dst, uint32(s))
}

// Depth returns a noun's or verb's depth as WordNet::Similarity's WUP has it. The virtual root is 1 and a top
// is 2. Of several chains it takes the one whose length sorts first as text, so 14 before 9.
func (t *Table) Depth(s Synset) int { return t.file.Depth(uint32(s)) }

// InformationContent returns -ln of the share of SemCor's nouns or verbs that fall under a synset,
// and 0 if none does.
func (t *Table) InformationContent(s Synset) float64 {
	count, total := uint64(t.file.Count(uint32(s))), t.file.Totals[t.POS(s)]
	if count == 0 || count >= total {
		return 0
	}
	return -math.Log(float64(count) / float64(total))
}

// TaggedUses returns the count that InformationContent takes shares of, for nouns or for verbs.
func (t *Table) TaggedUses(pos POS) int { return int(t.file.Totals[pos&format.POSMask]) }

// Head returns the head of an adjective's cluster (hot for scalding), and any other synset itself.
func (t *Table) Head(s Synset) Synset {
	if t.kind(s)&format.Satellite != 0 {
		var buffer [1]Synset
		if heads := format.Parents(t.file, buffer[:0], uint32(s)); len(heads) > 0 {
			return heads[0]
		}
	}
	return s
}

// Opposites appends the synsets that hold an antonym of one of this synset's words.
// A satellite adjective has none of its own: ask for those of its Head.
func (t *Table) Opposites(dst []Synset, s Synset) []Synset {
	return format.Linked(&t.file.Opposites, dst, uint32(s))
}
