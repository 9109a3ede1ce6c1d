package treebank

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/chunk"
	"github.com/gistmark/gistmark/core/internal/text/tag"
)

// Chunks derives flat phrases from the dependency tree, much as CoNLL-2000 did from constituents:
// a phrase is a run of words that lean on the same head.
func (s Sentence) Chunks() []chunk.Chunk {
	var chunks []chunk.Chunk
	for start, end := 0, 0; start < len(s); start = end {
		head := s.phraseHead(start)
		for end = start + 1; end < len(s) && s.phraseHead(end) == head; end++ {
		}
		// A stranded piece ("does" in "does it move") takes its kind from its own last word.
		if head < start || head >= end {
			head = end - 1
		}
		if kind, ok := kindOf(s[head].Tag); ok {
			chunks = append(chunks, chunk.Chunk{Kind: kind, Start: start, End: end})
		}
	}
	return chunks
}

func (s Sentence) phraseHead(i int) int {
	for range s { // bounded, should the heads form a cycle
		next := s.leansOn(i)
		if next == i {
			break
		}
		i = next
	}
	return i
}

// leansOn returns the word whose phrase word i joins, or i.
func (s Sentence) leansOn(i int) int {
	word, head := s[i], s[i].Head
	if head < 0 || head >= len(s) {
		return i
	}
	relation, _, _ := strings.Cut(word.Relation, ":")
	kind, ok := kindOf(s[head].Tag)
	switch {
	case word.Tag == tag.POS && s[head].Head > i:
		return min(s[head].Head, len(s)-1)
	case relation == "mark" && word.Tag == tag.TO && i+1 < len(s) && s[i+1].Tag.IsVerb():
		return i + 1
	case relation == "aux" && kind != chunk.VP:
		if copula := s.dependent(head, "cop"); copula > i {
			return copula
		}
	case ok && s.joins(i, relation, kind):
		return head
	}
	return i
}

// joins reports whether word i belongs to its head's phrase, which is of the given kind.
func (s Sentence) joins(i int, relation string, kind chunk.Kind) bool {
	word := s[i]
	before := i < word.Head
	switch relation {
	case "flat", "goeswith":
		return true
	case "compound", "nummod":
		return before || word.Head == i-1
	case "det", "amod":
		return before
	case "nmod":
		return word.Tag == tag.PRPS || word.Tag == tag.WPS || word.Relation == "nmod:desc" && before
	case "aux":
		return before
	case "mark":
		return word.Tag == tag.TO && kind == chunk.VP
	case "advmod":
		if kind == chunk.VP || s[word.Head].Relation == "amod" && s[word.Head].Tag.IsVerb() {
			return before && i > 0 && s.leansOn(i-1) == word.Head
		}
		return before && kind != chunk.NP && s.dependent(word.Head, "cop") < i
	case "conj":
		return s[word.Head].Relation == "amod" && i < s[word.Head].Head
	case "cc":
		return before && s[word.Head].Relation == "conj" && s.leansOn(word.Head) != word.Head
	}
	return false
}

// dependent returns the first word with that relation to head, or -1.
func (s Sentence) dependent(head int, relation string) int {
	return slices.IndexFunc(s, func(t Token) bool { return t.Head == head && t.Relation == relation })
}

func kindOf(t tag.Tag) (chunk.Kind, bool) {
	switch {
	case t.IsVerb(), t == tag.MD:
		return chunk.VP, true
	case t.IsAdjective():
		return chunk.ADJP, true
	case t.IsAdverb():
		return chunk.ADVP, true
	}
	return chunk.NP, t.IsNoun() || slices.Contains([]tag.Tag{tag.PRP, tag.PRPS, tag.CD, tag.DT, tag.EX, tag.WP, tag.WDT}, t)
}
