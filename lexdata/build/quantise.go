package build

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// termVectors scales the singular vectors in place by the roots of their values, gives every term the same
// length, and centres them, so that unrelated words have a cosine near 0.
func termVectors(u *mat.Dense, singular []float64) {
	rows, columns := u.Dims()
	scale, mean := make([]float64, columns), make([]float64, columns)
	for j := range scale {
		scale[j] = math.Sqrt(singular[j])
	}
	for i := range rows {
		row := u.RawRowView(i)
		floats.Mul(row, scale)
		floats.Scale(1/max(floats.Norm(row, 2), 1e-30), row)
	}
	for j := range mean {
		mean[j] = stat.Mean(mat.Col(nil, j, u), nil)
	}
	for i := range rows {
		floats.Sub(u.RawRowView(i), mean)
	}
}

// rotate turns the space, which changes no cosine, so that the vectors lie close to the corners of a cube and
// lose little when only their signs are kept (iterative quantisation: Gong and Lazebnik 2011).
func rotate(vectors *mat.Dense, rounds int, step func()) (*mat.Dense, error) {
	_, columns := vectors.Dims()
	target := gaussian(columns, columns)
	for round := 0; ; round++ {
		rotation, err := orthonormal(target)
		if err != nil {
			return nil, err
		}
		var turned mat.Dense
		if turned.Mul(vectors, rotation); round == rounds {
			return &turned, nil
		}
		turned.Apply(func(_, _ int, v float64) float64 { return math.Copysign(1, v) }, &turned)
		target.Mul(vectors.T(), &turned)
		step()
	}
}

// signs returns a bit for each value, set if it is positive.
func signs(values []float64) []byte {
	bits := make([]byte, len(values)/8)
	for i, value := range values {
		if value > 0 {
			bits[i/8] |= 1 << (i % 8)
		}
	}
	return bits
}
