// Package chunk groups tagged words into flat noun, verb, adjective and adverb phrases.
package chunk

import "github.com/gistmark/gistmark/core/internal/text/tag"

// Kind is the type of a phrase.
type Kind uint8

// The kinds of phrase.
const (
	NP   Kind = iota // "the net force", "it"; a possessive makes two: "the rocket", "'s speed"
	VP               // "is not moving", "to speed up"
	ADJP             // "very small", where no noun follows
	ADVP             // "quite slowly"
)

// String returns the kind's usual abbreviation.
func (k Kind) String() string { return [...]string{"NP", "VP", "ADJP", "ADVP"}[k] }

// Chunk is a phrase: the tokens from Start up to, but not including, End.
type Chunk struct {
	Kind       Kind
	Start, End int
}

// Split appends the phrases of a tagged text to dst, in order and without overlap. Every noun, verb,
// adjective and adverb is in one; prepositions, conjunctions and punctuation are in none.
func Split(dst []Chunk, tags []tag.Tag) []Chunk {
	for start := 0; start < len(tags); {
		kind, end := sentence(tags).phrase(start)
		if end > start {
			dst = append(dst, Chunk{kind, start, end})
		}
		start = max(end, start+1)
	}
	return dst
}

// maxRun bounds a run of modifiers, and so the look-ahead, which keeps Split linear on any input.
const maxRun = 12

// sentence has one method for each kind of phrase. It returns where the phrase that begins at start
// ends, or start if there is none.
type sentence []tag.Tag

func (s sentence) at(i int) tag.Tag {
	if i < 0 || i >= len(s) {
		return tag.Stop
	}
	return s[i]
}

// skip returns the end of the run of tags from start that belong.
func (s sentence) skip(start int, belongs func(tag.Tag) bool) int {
	end := start
	for end < start+maxRun && belongs(s.at(end)) {
		end++
	}
	return end
}

func (s sentence) phrase(start int) (Kind, int) {
	if end := s.nounPhrase(start); end > start {
		return NP, end
	}
	if end := s.verbPhrase(start); end > start {
		return VP, end
	}
	adverbs := s.skip(start, tag.Tag.IsAdverb)
	if s.at(adverbs).IsAdjective() && s.nounPhrase(adverbs) == adverbs {
		return ADJP, adverbs + 1
	}
	return ADVP, adverbs
}

func (s sentence) nounPhrase(start int) int {
	switch s.at(start) {
	case tag.PRP, tag.EX, tag.WP:
		return start + 1
	case tag.WDT:
		if before := s.at(start - 1); before.IsNoun() || before == tag.Comma {
			return start + 1 // a relative pronoun: "the charge that electrons carry"
		}
	}
	body := s.determiners(start)
	head := s.modifiers(body, body > start)
	if end := s.nouns(head); end > head {
		return end
	}
	// With no noun, a number, a determiner or "the" and an adjective stand for one.
	for head > body && s.at(head-1) != tag.CD && (body == start || !s.at(head-1).IsAdjective()) {
		head--
	}
	if head == start+1 && s.at(start) == tag.POS {
		return start
	}
	return head
}

func (s sentence) determiners(start int) int {
	end := start
	if s.at(end) == tag.PDT {
		end++
	}
	switch s.at(end) {
	case tag.DT, tag.PRPS, tag.POS, tag.WPS, tag.WDT:
		end++
	}
	return end
}

// modifiers returns the end of the words from start that could describe a following noun.
func (s sentence) modifiers(start int, determined bool) int {
	end := start
	for end < start+maxRun && s.modifies(end, determined || end > start) {
		end++
	}
	return end
}

// modifies reports whether the word at i can come before a noun; inside says that the phrase has begun.
func (s sentence) modifies(i int, inside bool) bool {
	switch t := s.at(i); {
	case t.IsAdjective(), t == tag.CD:
		return true
	case t == tag.VBG:
		return inside
	case t == tag.VBN:
		return inside || s.at(i-1) == tag.IN || s.at(i-1) == tag.Stop
	case t.IsAdverb():
		return inside && (s.at(i+1).IsAdjective() || s.at(i+1) == tag.VBN)
	case t == tag.CC:
		return inside && s.at(i-1).IsAdjective() && s.at(i+1).IsAdjective()
	}
	return false
}

// nouns returns the end of a compound noun, with a number that labels it ("terminal 4").
func (s sentence) nouns(start int) int {
	end := s.skip(start, tag.Tag.IsNoun)
	if end > start && s.at(end) == tag.CD && !s.at(end+1).IsNoun() {
		end++
	}
	return end
}

func (s sentence) verbPhrase(start int) int {
	end := start
	if s.at(end) == tag.TO {
		if end = s.skip(end+1, tag.Tag.IsAdverb); !s.at(end).IsVerb() {
			return start
		}
	}
	if !s.at(end).IsVerb() && s.at(end) != tag.MD {
		return start
	}
	for end++; ; {
		next := s.skip(end, tag.Tag.IsAdverb)
		if !continues(s.at(end-1), s.at(next)) {
			break
		}
		end = next + 1
	}
	if s.at(end) == tag.RP {
		end++
	}
	return end
}

// continues reports whether verb can be the main verb to which auxiliary leads.
func continues(auxiliary, verb tag.Tag) bool {
	if auxiliary == tag.MD {
		return verb.IsVerb()
	}
	return verb == tag.VB || verb == tag.VBN || verb == tag.VBG
}
