package core

import (
	"cmp"

	"github.com/gistmark/gistmark/core/internal/papers/measure"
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
	chosen, err := measure.ParseOptions(options.Measure, options.Senses, options.POS, options.Raw)
	if err := cmp.Or(err, measure.CheckTexts(a, b)); err != nil {
		return 0, err
	}
	return measure.CompareWords(g.reader, a, b, chosen), nil
}

// Similarity compares two texts as bags of words, by the method of Rus and Lintean (2012).
// It is symmetric, and blind to negation and word order: to mark an answer, use Grade.
func (g *Grader) Similarity(a, b string, options SimilarityOptions) (Similarity, error) {
	words, wordsErr := measure.ParseOptions(options.Measure, options.Senses, "", false)
	scoring, scoringErr := measure.ParseScoring(options.Matching, options.Normalize, options.Weights)
	if err := cmp.Or(wordsErr, scoringErr, measure.CheckTexts(a, b)); err != nil {
		return Similarity{}, err
	}
	bagA, bagB := measure.NewBag(g.reader, a), measure.NewBag(g.reader, b)
	if err := measure.CheckBags(bagA, bagB, options.Matrix); err != nil {
		return Similarity{}, err
	}
	comparison := measure.Compare(g.reader.Table(), bagA, bagB, words)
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
