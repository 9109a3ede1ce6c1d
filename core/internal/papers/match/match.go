// Package match pairs the rows of a matrix of weights with its columns, in the three ways
// that Rus and Lintean (2012) compare.
package match

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
)

// Matrix holds the weight of pairing each row with each column. Weights are finite,
// and a pair whose weight is not above zero is never made. The zero value is empty.
type Matrix struct {
	Rows, Cols int
	// RowTimes and ColTimes, if set, say how often each row and column stands in the matrix, once or more.
	// OptGreedy and Optimal pair it up to that often, at a cost that does not grow with the repeats.
	RowTimes, ColTimes []int
	cells              []float64
}

// Reset makes m a matrix of zeros without repeats, reusing its memory.
func (m *Matrix) Reset(rows, cols int) {
	m.Rows, m.Cols, m.RowTimes, m.ColTimes = rows, cols, nil, nil
	m.cells = filled(m.cells, rows*cols, 0)
}

// At returns one weight.
func (m *Matrix) At(row, col int) float64 { return m.cells[row*m.Cols+col] }

// Set stores one weight.
func (m *Matrix) Set(row, col int, weight float64) { m.cells[row*m.Cols+col] = weight }

// Row returns a row's weights, to read or to fill.
func (m *Matrix) Row(row int) []float64 { return m.cells[row*m.Cols : (row+1)*m.Cols] }

// Pair is one cell that a matching chose.
type Pair struct {
	Row, Col int
	Weight   float64
}

// Total returns the sum of the pairs' weights.
func Total(pairs []Pair) float64 {
	sum := 0.0
	for _, pair := range pairs {
		sum += pair.Weight
	}
	return sum
}

// Matcher holds the working memory of the matchings, and stops allocating once it has seen
// its largest matrix. The pairs that it returns are valid until its next call.
// The zero value is ready; it is not safe for concurrent use.
type Matcher struct {
	pairs []Pair
	// rowLeft and colLeft hold how many more partners each row and each column can take.
	rowLeft, colLeft []int
	chain            []int
	assignment       assignment
}

const none = -1

func (m *Matcher) begin(weights *Matrix) {
	m.pairs = m.pairs[:0]
	m.rowLeft, m.colLeft = filled(m.rowLeft, weights.Rows, 1), filled(m.colLeft, weights.Cols, 1)
	copy(m.rowLeft, weights.RowTimes)
	copy(m.colLeft, weights.ColTimes)
}

func (m *Matcher) add(weights *Matrix, row, col, times int) {
	if weight := weights.At(row, col); weight > 0 {
		for range times {
			m.pairs = append(m.pairs, Pair{row, col, weight})
		}
	}
}

func (m *Matcher) inRowOrder() []Pair {
	sorting.SortFunc(m.pairs, func(a, b Pair) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return m.pairs
}

// filled returns n copies of value, in the memory of s where that is enough.
func filled[T comparable](s []T, n int, value T) []T {
	s = slices.Grow(s[:0], n)[:n]
	var zero T
	if value == zero {
		clear(s)
		return s
	}
	for i := range s {
		s[i] = value
	}
	return s
}
