// Package tag gives each word of a sentence its Penn Treebank part of speech.
package tag

import "slices"

// Tag is a Penn Treebank part of speech. Punctuation shares three tags, and the treebank's tags for
// web text are folded into X.
type Tag uint8

// The tags. Those of one word class are adjacent.
const (
	X     Tag = iota // address, foreign word, broken word; also "no tag"
	NN               // noun
	NNS              // plural noun
	NNP              // name
	NNPS             // plural name
	VB               // verb, base form
	VBD              // verb, past tense
	VBG              // verb, -ing form
	VBN              // verb, past participle
	VBP              // verb, present tense
	VBZ              // verb, present tense, third person singular
	JJ               // adjective
	JJR              // comparative adjective
	JJS              // superlative adjective
	RB               // adverb, "not"
	RBR              // comparative adverb
	RBS              // superlative adverb
	CC               // and, or, but
	CD               // number
	DT               // determiner
	EX               // "there" in "there is"
	IN               // preposition or subordinating conjunction
	LS               // list marker
	MD               // modal verb
	PDT              // "all" in "all the"
	POS              // possessive 's
	PRP              // personal pronoun
	PRPS             // possessive pronoun, PRP$
	RP               // particle: "up" in "give up"
	SYM              // symbol
	TO               // "to" before a verb
	UH               // interjection
	WDT              // which, relative "that"
	WP               // who, what
	WPS              // whose, WP$
	WRB              // when, where, why, how
	Stop             // punctuation that ends a sentence
	Comma            // comma
	Punct            // other punctuation

	// Count is the number of tags.
	Count = int(iota)
)

var names = [Count]string{
	"X", "NN", "NNS", "NNP", "NNPS", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "JJ", "JJR", "JJS",
	"RB", "RBR", "RBS", "CC", "CD", "DT", "EX", "IN", "LS", "MD", "PDT", "POS", "PRP", "PRP$", "RP",
	"SYM", "TO", "UH", "WDT", "WP", "WP$", "WRB", ".", ",", ":",
}

// Parse returns the tag that a treebank's label falls under, and X for a label that it does not know.
func Parse(label string) Tag {
	switch label {
	case "''", "``", "-LRB-", "-RRB-", "HYPH", "NFP":
		return Punct
	case "$":
		return SYM
	}
	return Tag(max(0, slices.Index(names[:], label)))
}

// String returns the treebank's label.
func (t Tag) String() string { return names[t] }

// IsNoun reports whether t is a common noun or a name. Pronouns are not nouns.
func (t Tag) IsNoun() bool { return NN <= t && t <= NNPS }

// IsVerb reports whether t is a form of a verb, "be" and "have" included and modals not.
func (t Tag) IsVerb() bool { return VB <= t && t <= VBZ }

// IsAdjective reports whether t is an adjective of any degree.
func (t Tag) IsAdjective() bool { return JJ <= t && t <= JJS }

// IsAdverb reports whether t is an adverb of any degree.
func (t Tag) IsAdverb() bool { return RB <= t && t <= RBS }

// IsPunctuation reports whether t is a punctuation mark.
func (t Tag) IsPunctuation() bool { return t >= Stop }
