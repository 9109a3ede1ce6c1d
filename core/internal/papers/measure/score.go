package measure

import (
	"cmp"
	"math"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/papers/match"
	"github.com/gistmark/gistmark/lexdata"
)

// Matching is a way to pair the words of two texts.
type Matching int

// The matchings, in the order of MatchingNames.
const (
	Optimal Matching = iota
	Greedy
	OptGreedy
)

// MatchingNames spells the matchings as options do.
var MatchingNames = []string{"optimal", "greedy", "optgreedy"}

// Normalizer is what the pairs' sum is divided by.
type Normalizer int

// The normalizers, in the order of NormalizerNames.
const (
	Symmetric Normalizer = iota // each text's sum by its own weight, then the mean: equation 2
	Longest
	Mean
)

// NormalizerNames spells the normalizers as options do.
var NormalizerNames = []string{"symmetric", "longest", "mean"}

// Scoring says how word similarities become that of two texts.
type Scoring struct {
	Matching   Matching
	Normalizer Normalizer
	IDF        bool
}

// Comparison holds the similarity of every word of one text to every word of another.
type Comparison struct {
	a, b         *Bag
	similarities match.Matrix
}

// Compare computes the word similarities.
func Compare(table *lexdata.Table, a, b *Bag, o Options) *Comparison {
	c := &Comparison{a: a, b: b}
	Fill(&c.similarities, table, a.Words, b.Words, o)
	c.similarities.RowTimes, c.similarities.ColTimes = a.times(), b.times()
	return c
}

// Values returns the similarities with a row for each of the first text's Uses and a column for each of the second's.
func (c *Comparison) Values() [][]float64 {
	values := make([][]float64, len(c.a.Uses))
	for i, a := range c.a.Uses {
		values[i] = make([]float64, len(c.b.Uses))
		for j, b := range c.b.Uses {
			values[i][j] = c.similarities.At(a.Word, b.Word)
		}
	}
	return values
}

// Score is the similarity of two texts.
type Score struct {
	Value float64
	// Forward is equation 1 from the first text to the second, and Backward the reverse.
	Forward, Backward float64
	// Pairs have the first text's Uses as rows, and come in order. Greedy gives those of both directions.
	Pairs []match.Pair
}

// Score pairs the words and adds up. A text without words scores 0.
func (c *Comparison) Score(s Scoring) Score {
	weightsA, totalA := c.a.weights(s.IDF)
	weightsB, totalB := c.b.weights(s.IDF)
	if totalA == 0 || totalB == 0 {
		return Score{}
	}
	divisorA, divisorB := s.Normalizer.divisor(totalA, totalB), s.Normalizer.divisor(totalB, totalA)
	forward, backward := c.pair(s.Matching, func(row, col int) float64 { return weightsA[row]/divisorA + weightsB[col]/divisorB })
	var sumA, sumB float64
	for _, pair := range forward {
		sumA += float64(pair.Weight * weightsA[c.a.Uses[pair.Row].Word])
	}
	for _, pair := range backward {
		sumB += float64(pair.Weight * weightsB[c.b.Uses[pair.Col].Word])
	}
	pairs := slices.Concat(forward, backward)
	sorting.SortFunc(pairs, func(p, q match.Pair) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) })
	return Score{rounded((sumA/divisorA + sumB/divisorB) / 2), rounded(sumA / totalA), rounded(sumB / totalB), slices.Compact(pairs)}
}

// rounded drops the digits that depend on the order of a sum.
func rounded(score float64) float64 { return math.Round(score*1e12) / 1e12 }

func (n Normalizer) divisor(own, other float64) float64 {
	return [...]float64{Symmetric: own, Longest: max(own, other), Mean: (own + other) / 2}[n]
}

// pair returns the pairs of uses that count for each text. worth is what a perfect pair of words adds to the score.
func (c *Comparison) pair(matching Matching, worth func(row, col int) float64) (forward, backward []match.Pair) {
	var matcher match.Matcher
	switch matching {
	case Greedy:
		forward = c.uses(repeated(matcher.Greedy(&c.similarities), func(p match.Pair) int { return len(c.a.usesOf[p.Row]) }))
		backward = c.uses(repeated(matcher.GreedyColumns(&c.similarities), func(p match.Pair) int { return len(c.b.usesOf[p.Col]) }))
		return forward, backward
	case OptGreedy:
		forward = c.uses(matcher.OptGreedy(&c.similarities))
	default:
		forward = c.uses(matcher.Optimal(c.gains(worth)))
	}
	return forward, forward
}

// gains returns what each pair would add to the score. Among equals, a word pairs with itself before a synonym.
func (c *Comparison) gains(worth func(row, col int) float64) *match.Matrix {
	var gains match.Matrix
	gains.Reset(c.similarities.Rows, c.similarities.Cols)
	gains.RowTimes, gains.ColTimes = c.similarities.RowTimes, c.similarities.ColTimes
	for row := range gains.Rows {
		for col, similarity := range c.similarities.Row(row) {
			if c.a.Words[row].lemma == c.b.Words[col].lemma {
				similarity += 1e-9
			}
			gains.Set(row, col, similarity*worth(row, col))
		}
	}
	return &gains
}

func repeated(pairs []match.Pair, times func(match.Pair) int) (all []match.Pair) {
	for _, pair := range pairs {
		for range times(pair) {
			all = append(all, pair)
		}
	}
	return all
}

// uses turns pairs of words into pairs of uses, taking each word's uses in turn.
func (c *Comparison) uses(pairs []match.Pair) []match.Pair {
	takenA, takenB := make([]int, len(c.a.Words)), make([]int, len(c.b.Words))
	uses := make([]match.Pair, len(pairs))
	for i, pair := range pairs {
		a, b := c.a.nextUse(pair.Row, takenA), c.b.nextUse(pair.Col, takenB)
		uses[i] = match.Pair{Row: a, Col: b, Weight: c.similarities.At(pair.Row, pair.Col)}
	}
	return uses
}

func (b *Bag) nextUse(word int, taken []int) int {
	uses := b.usesOf[word]
	taken[word]++
	return uses[(taken[word]-1)%len(uses)]
}

func (b *Bag) times() []int {
	times := make([]int, len(b.Words))
	for word, uses := range b.usesOf {
		times[word] = len(uses)
	}
	return times
}

// weights returns the weight of each word, and the sum over all uses.
func (b *Bag) weights(idf bool) (weights []float64, total float64) {
	if weights = b.idf; !idf {
		weights = slices.Repeat([]float64{1}, len(b.Words))
	}
	for _, use := range b.Uses {
		total += weights[use.Word]
	}
	return weights, total
}
