package measure

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/papers/match"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

const (
	// maxWordPairs bounds the different content words of one text times those of the other.
	maxWordPairs = 640_000
	// maxMatrixCells bounds a comparison's Values.
	maxMatrixCells = 250_000
)

// ParseOptions reads the options for words by their names. An empty one takes its default.
func ParseOptions(measure, senses, pos string, raw bool) (Options, *fault.Error) {
	var c chooser
	chosen := Options{
		Measure:    Measure(c.choose("measure", measure, Names...)),
		FirstSense: c.choose("senses", senses, "all", "first") == 1,
		Raw:        raw,
	}
	if pos != "" {
		chosen.Only = []lexdata.POS{lexdata.POS(c.choose("pos", pos, "noun", "verb"))}
	}
	return chosen, c.err
}

// ParseScoring reads the options for texts by their names. An empty one takes its default.
func ParseScoring(matching, normalize, weights string) (Scoring, *fault.Error) {
	var c chooser
	chosen := Scoring{
		Matching:   Matching(c.choose("matching", matching, MatchingNames...)),
		Normalizer: Normalizer(c.choose("normalize", normalize, NormalizerNames...)),
		IDF:        c.choose("weights", weights, "uniform", "idf") == 1,
	}
	return chosen, c.err
}

// chooser reads options that take one of a few names, and keeps the first mistake.
type chooser struct{ err *fault.Error }

// choose returns the index of value among names, in any letter case. The first is the default.
func (c *chooser) choose(option, value string, names ...string) int {
	index := slices.Index(names, strings.ToLower(value))
	if index < 0 && value != "" && c.err == nil {
		c.err = fault.New("invalid_option", option+" is "+strconv.Quote(value)+": use one of "+strings.Join(names, ", "))
	}
	return max(index, 0)
}

// CheckTexts refuses a text that is too long to compare.
func CheckTexts(a, b string) *fault.Error {
	return cmp.Or(spec.CheckLength("text_too_long", "the first text", a, spec.MaxTextLength), spec.CheckLength("text_too_long", "the second text", b, spec.MaxTextLength))
}

// CheckBags refuses a comparison that would take too long, or whose matrix would be too large.
func CheckBags(a, b *Bag, matrix bool) *fault.Error {
	if pairs := len(a.Words) * len(b.Words); pairs > maxWordPairs {
		return fault.New("too_many_words", spec.OverLimit("the comparison", pairs, "pairs of different words", maxWordPairs)+": shorten a text")
	}
	if cells := len(a.Uses) * len(b.Uses); matrix && cells > maxMatrixCells {
		return fault.New("matrix_too_large", spec.OverLimit("the matrix", cells, "cells", maxMatrixCells)+": shorten a text, or leave out the option matrix")
	}
	return nil
}

// CompareWords returns the similarity of two words, or collocations written with spaces or underscores.
func CompareWords(reader *reading.Reader, a, b string, options Options) float64 {
	var m match.Matrix
	Fill(&m, reader.Table(), []Word{ParseWord(reader, a)}, []Word{ParseWord(reader, b)}, options)
	return m.At(0, 0)
}
