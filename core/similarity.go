package core

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/internal/base/offsets"
	"github.com/gistmark/gistmark/core/internal/papers/match"
	"github.com/gistmark/gistmark/core/internal/papers/measure"
	"github.com/gistmark/gistmark/lexdata"
)

const (
	// maxWordPairs bounds the different content words of one text times those of the other.
	maxWordPairs = 640_000
	// maxMatrixCells bounds a SimilarityMatrix.
	maxMatrixCells = 250_000
)

// WordOptions say how two words are compared. An empty field takes its default.
type WordOptions struct {
	// Measure is "lsa" (the default), "path", "lch", "wup", "res", "jcn" or "lin".
	Measure string `json:"measure,omitempty"`
	// Senses is "all" (the default: the best pair of senses) or "first".
	Senses string `json:"senses,omitempty"`
	// POS is "noun" or "verb"; the default is the better of the two.
	POS string `json:"pos,omitempty"`
	// Raw gives the measure's own scale in place of 0 to 1.
	Raw bool `json:"raw,omitempty"`
}

// SimilarityOptions say how two texts are compared. An empty field takes its default.
type SimilarityOptions struct {
	// Measure and Senses are as in WordOptions.
	Measure string `json:"measure,omitempty"`
	Senses  string `json:"senses,omitempty"`
	// Matching is "optimal" (the default), "greedy" or "optgreedy".
	Matching string `json:"matching,omitempty"`
	// Weights is "uniform" (the default) or "idf".
	Weights string `json:"weights,omitempty"`
	// Normalize is "symmetric" (the default), "longest" or "mean".
	Normalize string `json:"normalize,omitempty"`
	// Matrix asks for the similarity of every pair of words as well.
	Matrix bool `json:"matrix,omitempty"`
}

// Similarity says how alike two texts are, from 0 to 1.
type Similarity struct {
	Score float64 `json:"score"`
	// Forward is how much of the first text the pairs cover, and Backward how much of the second.
	Forward  float64 `json:"forward"`
	Backward float64 `json:"backward"`
	// Pairs come in the first text's order. Greedy matching gives those of both directions.
	Pairs  []WordPair        `json:"pairs"`
	Matrix *SimilarityMatrix `json:"matrix,omitempty"`
}

// Excerpt is a stretch of a text: byte offsets in Go, UTF-16 offsets in JSON.
type Excerpt struct {
	Text  string `json:"text"`
	Start int    `json:"start"`
	End   int    `json:"end"`
}

// WordPair is a word or collocation of each text.
type WordPair struct {
	A          Excerpt `json:"a"`
	B          Excerpt `json:"b"`
	Similarity float64 `json:"similarity"`
}

// SimilarityMatrix holds the words that were compared. Values[i][j] is the similarity of A[i] and B[j].
type SimilarityMatrix struct {
	A      []Excerpt   `json:"a"`
	B      []Excerpt   `json:"b"`
	Values [][]float64 `json:"values"`
}

// WordSimilarity compares two words, or collocations written with spaces or underscores.
// Two different words score 0 when the measure knows nothing of one of them.
func (g *Grader) WordSimilarity(a, b string, options WordOptions) (float64, error) {
	chosen, err := options.resolve()
	if err := cmp.Or(err, checkCompared(a, b)); err != nil {
		return 0, err
	}
	var m match.Matrix
	measure.Fill(&m, g.table, []measure.Word{measure.ParseWord(g.reader, a)}, []measure.Word{measure.ParseWord(g.reader, b)}, chosen)
	return m.At(0, 0), nil
}

// Similarity compares two texts as bags of words, by the method of Rus and Lintean (2012).
// It is symmetric, and blind to negation and word order: to mark an answer, use Grade.
func (g *Grader) Similarity(a, b string, options SimilarityOptions) (Similarity, error) {
	words, wordsErr := WordOptions{Measure: options.Measure, Senses: options.Senses}.resolve()
	scoring, scoringErr := options.scoring()
	if err := cmp.Or(wordsErr, scoringErr, checkCompared(a, b)); err != nil {
		return Similarity{}, err
	}
	bagA, bagB := measure.NewBag(g.reader, a), measure.NewBag(g.reader, b)
	if err := checkBags(bagA, bagB, options.Matrix); err != nil {
		return Similarity{}, err
	}
	comparison := measure.Compare(g.table, bagA, bagB, words)
	score, inA, inB := comparison.Score(scoring), excerpts(a, bagA), excerpts(b, bagB)
	result := Similarity{score.Value, score.Forward, score.Backward, make([]WordPair, len(score.Pairs)), nil}
	for i, pair := range score.Pairs {
		result.Pairs[i] = WordPair{inA[pair.Row], inB[pair.Col], pair.Weight}
	}
	if options.Matrix {
		result.Matrix = &SimilarityMatrix{inA, inB, comparison.Values()}
	}
	return result, nil
}

func excerpts(text string, bag *measure.Bag) []Excerpt {
	list := make([]Excerpt, len(bag.Uses))
	for i, use := range bag.Uses {
		list[i] = Excerpt{text[use.Start:use.End], use.Start, use.End}
	}
	return list
}

// UTF16 returns the similarity of a and b as it goes into JSON: a copy whose offsets count UTF-16 code units.
func (s Similarity) UTF16(a, b string) Similarity {
	var converter offsets.Converter
	s.Pairs = slices.Clone(s.Pairs)
	for i := range s.Pairs {
		s.Pairs[i].A.convert(&converter, a)
		s.Pairs[i].B.convert(&converter, b)
	}
	if m := s.Matrix; m != nil {
		s.Matrix = &SimilarityMatrix{slices.Clone(m.A), slices.Clone(m.B), m.Values}
		for i := range m.A {
			s.Matrix.A[i].convert(&converter, a)
		}
		for i := range m.B {
			s.Matrix.B[i].convert(&converter, b)
		}
	}
	return s
}

func (e *Excerpt) convert(converter *offsets.Converter, text string) {
	e.Start, e.End = converter.UTF16(text, e.Start), converter.UTF16(text, e.End)
}

func checkCompared(a, b string) *Error {
	return cmp.Or(checkLength("text_too_long", "the first text", a, MaxTextLength), checkLength("text_too_long", "the second text", b, MaxTextLength))
}

func checkBags(a, b *measure.Bag, matrix bool) *Error {
	if pairs := len(a.Words) * len(b.Words); pairs > maxWordPairs {
		return fault.New("too_many_words", overLimit("the comparison", pairs, "pairs of different words", maxWordPairs)+": shorten a text")
	}
	if cells := len(a.Uses) * len(b.Uses); matrix && cells > maxMatrixCells {
		return fault.New("matrix_too_large", overLimit("the matrix", cells, "cells", maxMatrixCells)+": shorten a text, or leave out the option matrix")
	}
	return nil
}

func (o WordOptions) resolve() (measure.Options, *Error) {
	var c chooser
	chosen := measure.Options{
		Measure:    measure.Measure(c.choose("measure", o.Measure, measure.Names...)),
		FirstSense: c.choose("senses", o.Senses, "all", "first") == 1,
		Raw:        o.Raw,
	}
	if o.POS != "" {
		chosen.Only = []lexdata.POS{lexdata.POS(c.choose("pos", o.POS, "noun", "verb"))}
	}
	return chosen, c.err
}

func (o SimilarityOptions) scoring() (measure.Scoring, *Error) {
	var c chooser
	chosen := measure.Scoring{
		Matching:   measure.Matching(c.choose("matching", o.Matching, measure.MatchingNames...)),
		Normalizer: measure.Normalizer(c.choose("normalize", o.Normalize, measure.NormalizerNames...)),
		IDF:        c.choose("weights", o.Weights, "uniform", "idf") == 1,
	}
	return chosen, c.err
}

// chooser reads options that take one of a few names, and keeps the first mistake.
type chooser struct{ err *Error }

// choose returns the index of value among names, in any letter case. The first is the default.
func (c *chooser) choose(option, value string, names ...string) int {
	index := slices.Index(names, strings.ToLower(value))
	if index < 0 && value != "" && c.err == nil {
		c.err = fault.New("invalid_option", option+" is "+strconv.Quote(value)+": use one of "+strings.Join(names, ", "))
	}
	return max(index, 0)
}
