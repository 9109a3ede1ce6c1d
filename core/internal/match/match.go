// Package match pairs the rows of a matrix of weights with its columns, in the three ways
// that Rus and Lintean (2012) compare.
package match

import "slices"

// Matrix holds the weight of pairing each row with each column. Weights are finite,
// and a pair whose weight is not above zero is never made. The zero value is empty.
type Matrix struct {
	Rows, Cols int
	cells      []float64
}

// Reset makes m a matrix of zeros, reusing its memory.
func (m *Matrix) Reset(rows, cols int) {
	m.Rows, m.Cols = rows, cols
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
	// colOf and rowOf hold the partner of each row and each column, or none.
	colOf, rowOf []int
	chain        []int
	assignment   assignment
}

const none = -1

func (m *Matcher) begin(weights *Matrix) {
	m.colOf = filled(m.colOf, weights.Rows, none)
	m.rowOf = filled(m.rowOf, weights.Cols, none)
}

// rowPairs lists the rows' partners, in row order.
func (m *Matcher) rowPairs(weights *Matrix) []Pair {
	m.pairs = m.pairs[:0]
	for row, col := range m.colOf {
		if col != none && weights.At(row, col) > 0 {
			m.pairs = append(m.pairs, Pair{row, col, weights.At(row, col)})
		}
	}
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
