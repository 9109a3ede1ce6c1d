package tag

import (
	"strings"
	"unicode"

	"github.com/gistmark/gistmark/lexdata"
)

// Feature is the hash of one observation about a word, such as "ends in -ly" or "follows 'the'".
// Training and tagging share this file, so any change to it needs `gistmark train tagger`.
type Feature uint32

// Traits is what a word's spelling tells its neighbours. Each uint32 is a hash.
type Traits struct {
	text    uint32
	classes uint32 // the parts of speech that the table allows
	guess   uint32 // the likeliest of them; a very common word stands for itself
	ending  uint32
	role    role
	isBare  uint8 // 1 if the word can be a verb's base form
}

// role is a word's part in a question such as "will the bulb light".
type role uint8

const (
	breaksSubject role = iota
	inSubject
	auxiliary
)

const longestSubject = 6

// edge stands for the words beyond either end of the text.
var edge = Word{Traits: Traits{1, 1, 1, 1, breaksSubject, 0}}

// commonZipf is the frequency from which a word is a class of its own.
const commonZipf = 5.8

// Describe returns a lower-case word's traits, and appends to dst the features that need no context.
func Describe(dst []Feature, table *lexdata.Table, lower string) (Traits, []Feature) {
	lower = strings.ReplaceAll(lower, "’", "'")
	shape := shapeOf(lower)
	if strings.ContainsFunc(lower, unicode.IsDigit) && len(lower) > 1 {
		lower = strings.Map(zeroDigit, lower)
	}
	p := profileOf(table, lower)
	t := Traits{text: hash(lower), ending: hash(suffix(lower, 2)), role: roleOf(lower, &p)}
	if p.forms[lexdata.Verb] == base {
		t.isBare = 1
	}
	t.classes = mix(p.classes(), shape)
	t.guess = mix(p.likeliest(), shape)
	if p.zipf >= commonZipf || !strings.ContainsFunc(lower, isAlphanumeric) || strings.Contains(lower, "'") {
		t.classes, t.guess = t.text, t.text
	}
	rarity := uint32(p.zipf * 1.5)
	return t, appendFeatures(dst, 0,
		0, t.text, t.classes, t.guess, t.ending,
		hash(suffix(lower, 1)), hash(suffix(lower, 3)), hash(suffix(lower, 4)),
		hash(lower[:min(2, len(lower))]), hash(lower[:min(4, len(lower))]),
		mix(shape, uint32(min(len(lower), 8))), mix(t.guess, rarity), mix(t.guess, t.ending),
		mix(p.name, p.likeliest()),
		p.strength(lexdata.Noun), p.strength(lexdata.Verb), p.strength(lexdata.Adjective), p.strength(lexdata.Adverb),
	)
}

// Context appends to dst the features that words[i] has by its neighbours.
func Context(dst []Feature, words []*Word, i int) []Feature {
	at := func(j int) *Traits {
		if j < 0 || j >= len(words) {
			return &edge.Traits
		}
		return &words[j].Traits
	}
	farLeft, left, word, right, farRight := at(i-2), at(i-1), at(i), at(i+1), at(i+2)
	if verbFollows := right.isBare == 1 && right.role == breaksSubject; !verbFollows && awaitsVerb(words, i) {
		// The verb has to come somewhere: here, if the next words cannot be it.
		later := right.isBare
		if right.role == inSubject {
			later |= farRight.isBare << 1
		}
		chance := uint32(later<<1 | word.isBare)
		dst = appendFeatures(dst, 56, word.classes, mix(chance, left.guess), mix(chance, right.guess),
			chance, mix(chance, uint32(left.isBare)), mix(chance, farLeft.guess))
	}
	return appendFeatures(dst, 32,
		left.text, right.text,
		left.classes, right.classes, farLeft.guess, farRight.guess, at(i-3).guess,
		mix(left.guess, word.text), mix(word.text, right.guess),
		mix(left.guess, word.classes), mix(word.classes, right.guess),
		mix(farLeft.guess, left.guess), mix(right.guess, farRight.guess), mix(left.guess, right.guess),
		mix(left.text, word.text), mix(word.text, right.text),
		mix(word.guess, farRight.guess), mix(farLeft.guess, word.guess),
	)
}

func roleOf(lower string, p *profile) role {
	switch lower {
	case "do", "does", "did", "will", "would", "can", "could", "should", "might", "must":
		return auxiliary
	case "the", "a", "an", "this", "these", "each", "its", "their", "your", "'s", "of", "we", "you", "they", "she":
		return inSubject
	case "be", "have", "not", "why", "in", "at", "as", "or":
		return breaksSubject // though WordNet has each as a noun
	}
	unlisted := p.classes() == 0 && p.zipf < 4 && strings.ContainsFunc(lower, isAlphanumeric)
	if unlisted || p.forms[lexdata.Noun] != absent || p.forms[lexdata.Adjective] != absent {
		return inSubject
	}
	return breaksSubject
}

// awaitsVerb reports whether only what could be a subject parts words[i] from an auxiliary
// that has no subject before it.
func awaitsVerb(words []*Word, i int) bool {
	j := i - 1
	for j >= 0 && j >= i-longestSubject && words[j].role == inSubject {
		j--
	}
	inverted := j == 0 || j > 0 && words[j-1].role != inSubject
	return inverted && j < i-1 && words[j].role == auxiliary
}

// appendFeatures numbers the values from first, so that equal values in different roles stay apart.
func appendFeatures(dst []Feature, first uint32, values ...uint32) []Feature {
	for i, value := range values {
		dst = append(dst, NewFeature(first+uint32(i), value))
	}
	return dst
}

// NewFeature returns the feature for a value in a role. This file uses the roles below 64.
func NewFeature(role, value uint32) Feature {
	return Feature(mix(value, role) >> (32 - FeatureBits))
}

// shapeOf hashes a word's runs of letters, digits and each other character: "1.5v" is "0.0a".
func shapeOf(lower string) (shape uint32) {
	var last rune
	for _, r := range lower {
		if r = zeroDigit(r); unicode.IsLetter(r) {
			r = 'a'
		}
		if r != last {
			shape, last = mix(shape, uint32(r)), r
		}
	}
	return shape
}

func zeroDigit(r rune) rune {
	if unicode.IsDigit(r) {
		return '0'
	}
	return r
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func suffix(text string, n int) string { return text[max(0, len(text)-n):] }

func hash(text string) (h uint32) {
	for i := range len(text) {
		h = mix(h, uint32(text[i]))
	}
	return h
}

func mix(a, b uint32) uint32 {
	h := (a*0x9e3779b1 + b + 1) * 0x85ebca6b
	return (h ^ h>>15) * 0xc2b2ae35
}
