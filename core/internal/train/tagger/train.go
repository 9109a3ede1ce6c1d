// Package tagger fits the tagger's weights. No wasm binary imports it.
package tagger

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/gistmark/gistmark/core/internal/eval/treebank"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/lexdata"
)

const (
	epochs   = 10
	sparsity = 9.5 // the higher, the smaller the file
	dropout  = 0.15
	asked    = 0.35 // the share of suitable sentences that become questions

	// Steps is how many times Fit reports progress.
	Steps = 2 * epochs
)

// Fit returns a weights file for a case-blind tagger. The same input gives the same file.
//
// A treebank of web text holds little science and few of the world's names. So a first model, which may
// be large and sees capitals, tags the sentences of prose, and the shipped model learns from those too.
func Fit(table *lexdata.Table, gold, prose []treebank.Sentence, progress func()) []byte {
	t := trainer{table: table, words: map[string]description{}, random: rand.New(rand.NewPCG(1, 1))}
	teacher := newCRF(0)
	for range epochs {
		if len(prose) > 0 {
			for _, s := range t.shuffled(gold) {
				teacher.learn(withCapitals(t.features(s, true), s), s.Tags())
			}
		}
		progress()
	}
	student := newCRF(sparsity)
	prose = t.shuffled(prose)
	for epoch := range epochs {
		sentences := slices.Clone(gold)
		for _, s := range prose[epoch*len(prose)/epochs : (epoch+1)*len(prose)/epochs] {
			sentences = append(sentences, retagged(s, teacher.predict(withCapitals(t.features(s, false), s))))
		}
		for _, s := range t.shuffled(sentences) {
			if t.random.Float64() < asked {
				s = t.asQuestion(s)
			}
			s = t.roughen(s)
			student.learn(t.features(s, true), s.Tags())
		}
		progress()
	}
	return student.encode()
}

type description struct {
	traits   tag.Traits
	features []tag.Feature
}

type trainer struct {
	table  *lexdata.Table
	words  map[string]description
	random *rand.Rand
}

func (t *trainer) shuffled(sentences []treebank.Sentence) []treebank.Sentence {
	sentences = slices.Clone(sentences)
	t.random.Shuffle(len(sentences), func(i, j int) { sentences[i], sentences[j] = sentences[j], sentences[i] })
	return sentences
}

// roughen returns some sentences as students type them: without punctuation, or without articles too.
func (t *trainer) roughen(s treebank.Sentence) treebank.Sentence {
	switch draw := t.random.Float64(); {
	case draw < 0.1:
		return slices.DeleteFunc(s.Unpunctuated(), func(token treebank.Token) bool {
			return token.Tag == tag.DT && slices.Contains([]string{"a", "an", "the"}, strings.ToLower(token.Text))
		})
	case draw < 0.45:
		return s.Unpunctuated()
	}
	return s
}

// features returns each word's features. With drop, some are left out at random, so that the model
// comes to depend on no single one.
func (t *trainer) features(s treebank.Sentence, drop bool) [][]tag.Feature {
	words := make([]*tag.Word, len(s))
	features := make([][]tag.Feature, len(s))
	for i, token := range s {
		d, ok := t.words[token.Text]
		if !ok {
			d.traits, d.features = tag.Describe(nil, t.table, strings.ToLower(token.Text))
			t.words[token.Text] = d
		}
		words[i], features[i] = &tag.Word{Traits: d.traits}, append(make([]tag.Feature, 0, 48), d.features...)
	}
	for i := range s {
		features[i] = slices.DeleteFunc(tag.Context(features[i], words, i), func(tag.Feature) bool {
			return drop && t.random.Float32() < dropout
		})
	}
	return features
}

// withCapitals adds the features that only the first model has.
func withCapitals(features [][]tag.Feature, s treebank.Sentence) [][]tag.Feature {
	capitals := func(i int) uint32 {
		switch {
		case i < 0 || i >= len(s):
			return 0
		case !strings.ContainsFunc(s[i].Text, unicode.IsUpper):
			return 1
		case strings.ContainsFunc(s[i].Text, unicode.IsLower):
			return 2
		}
		return 3
	}
	for i := range s {
		left, own, right := capitals(i-1), capitals(i), capitals(i+1)
		features[i] = append(features[i],
			tag.NewFeature(64, own), tag.NewFeature(65, left<<2|own), tag.NewFeature(66, left<<4|own<<2|right))
	}
	return features
}

func retagged(s treebank.Sentence, tags []tag.Tag) treebank.Sentence {
	s = slices.Clone(s)
	for i := range s {
		s[i].Tag = tags[i]
	}
	return s
}
