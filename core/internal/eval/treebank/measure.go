package treebank

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/chunk"
	"github.com/gistmark/gistmark/core/internal/text/tag"
)

// Report is the agreement of the tagger and the chunker with a treebank. Shares run from 0 to 1.
type Report struct {
	Tokens       int     `json:"tokens"`
	Accuracy     float64 `json:"accuracy"`
	Unpunctuated float64 `json:"unpunctuated"` // of the words, once punctuation is removed from the text
	WordClass    float64 `json:"wordClass"`    // with one tag each for nouns, verbs, adjectives and adverbs
	ChunkF1      float64 `json:"chunkF1"`      // exact phrases, from the tagger's tags
	ChunkF1Gold  float64 `json:"chunkF1Gold"`  // the same from the treebank's tags
}

// Measure tags the sentences in lower case, and compares.
func Measure(tagger *tag.Tagger, sentences []Sentence) Report {
	var exact, bare, class, chunks, goldChunks share
	for _, s := range sentences {
		tags := s.TaggedBy(tagger)
		for i, t := range tags {
			exact.count(t == s[i].Tag)
			class.count(wordClass(t) == wordClass(s[i].Tag))
		}
		words := s.Unpunctuated()
		for i, t := range words.TaggedBy(tagger) {
			bare.count(t == words[i].Tag)
		}
		chunks.countBothWays(chunk.Split(nil, tags), s.Chunks())
		goldChunks.countBothWays(chunk.Split(nil, s.Tags()), s.Chunks())
	}
	return Report{exact.total, exact.value(), bare.value(), class.value(), chunks.value(), goldChunks.value()}
}

// TaggedBy returns the tags that tagger gives the sentence.
func (s Sentence) TaggedBy(tagger *tag.Tagger) []tag.Tag {
	words := make([]*tag.Word, len(s))
	for i, token := range s {
		words[i] = new(tagger.Word(strings.ToLower(token.Text)))
	}
	return tagger.Tag(nil, words)
}

func wordClass(t tag.Tag) tag.Tag {
	switch {
	case t.IsNoun():
		return tag.NN
	case t.IsVerb():
		return tag.VB
	case t.IsAdjective():
		return tag.JJ
	case t.IsAdverb():
		return tag.RB
	}
	return t
}

type share struct{ hits, total int }

func (s *share) count(hit bool) {
	s.total++
	if hit {
		s.hits++
	}
}

// countBothWays makes the share an F1 score.
func (s *share) countBothWays(found, wanted []chunk.Chunk) {
	for _, c := range found {
		s.count(slices.Contains(wanted, c))
	}
	for _, c := range wanted {
		s.count(slices.Contains(found, c))
	}
}

func (s share) value() float64 { return float64(s.hits) / float64(max(1, s.total)) }
