package build

import (
	"errors"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// cell is a term's weight in one document.
type cell struct {
	term   int
	weight float64
}

// termMatrix is a sparse term-by-document matrix, a document at a time.
type termMatrix struct {
	terms     int
	documents [][]cell
}

// timesOwnTranspose returns A Aᵀ q, without holding anything as long as the documents.
func (a *termMatrix) timesOwnTranspose(q *mat.Dense) *mat.Dense {
	_, columns := q.Dims()
	product, projected := mat.NewDense(a.terms, columns, nil), make([]float64, columns)
	for _, document := range a.documents {
		clear(projected)
		for _, c := range document {
			floats.AddScaled(projected, c.weight, q.RawRowView(c.term))
		}
		for _, c := range document {
			floats.AddScaled(product.RawRowView(c.term), c.weight, projected)
		}
	}
	return product
}

const (
	oversampling = 40
	svdPasses    = 5
)

var errTooLittleText = errors.New("the corpus is too small for vectors of this many dimensions")

// truncatedSVD returns the k leading left singular vectors, as columns, and their singular values, by randomised
// subspace iteration (Halko, Martinsson and Tropp 2011). It calls step svdPasses times.
func (a *termMatrix) truncatedSVD(k int, step func()) (*mat.Dense, []float64, error) {
	var basis *mat.Dense
	image := gaussian(a.terms, min(k+oversampling, a.terms))
	for range svdPasses {
		var err error
		if basis, err = orthonormal(image); err != nil {
			return nil, nil, err
		}
		image = a.timesOwnTranspose(basis)
		step()
	}
	var small, u mat.Dense
	small.Mul(basis.T(), image)
	values, vectors, err := eigen(&small, k)
	if err != nil {
		return nil, nil, err
	}
	// The image is one pass further on than the basis, and dividing by the eigenvalues gives it the same scale.
	vectors.Apply(func(_, j int, v float64) float64 { return v / values[j] }, vectors)
	u.Mul(image, vectors)
	for j, value := range values {
		values[j] = math.Sqrt(value)
	}
	return &u, values, nil
}

// orthonormal returns q (qᵀq)^-½: the matrix with orthonormal columns that is nearest to q.
func orthonormal(q *mat.Dense) (*mat.Dense, error) {
	var gram, scaled, root, result mat.Dense
	gram.Mul(q.T(), q)
	values, vectors, err := eigen(&gram, gram.RawMatrix().Rows)
	if err != nil {
		return nil, err
	}
	scaled.Apply(func(_, j int, v float64) float64 { return v / math.Sqrt(values[j]) }, vectors)
	root.Mul(&scaled, vectors.T())
	result.Mul(q, &root)
	return &result, nil
}

// eigen returns the k largest eigenvalues of a symmetric matrix, which must be clearly positive, and their
// vectors as columns. Each vector's largest entry is positive, so that rounding cannot choose its sign.
func eigen(m *mat.Dense, k int) ([]float64, *mat.Dense, error) {
	n, _ := m.Dims()
	var e mat.EigenSym
	if k > n || !e.Factorize(mat.NewSymDense(n, m.RawMatrix().Data), true) {
		return nil, nil, errTooLittleText
	}
	var all mat.Dense
	e.VectorsTo(&all)
	ascending := e.Values(nil)
	if ascending[n-k] <= 1e-14*ascending[n-1] {
		return nil, nil, errTooLittleText
	}
	values, vectors := make([]float64, k), mat.NewDense(n, k, nil)
	for j := range k {
		column := mat.Col(nil, n-1-j, &all)
		if floats.Max(column) < -floats.Min(column) {
			floats.Scale(-1, column)
		}
		values[j] = ascending[n-1-j]
		vectors.SetCol(j, column)
	}
	return values, vectors, nil
}

// gaussian returns a matrix of normal deviates, the same on every call.
func gaussian(rows, columns int) *mat.Dense {
	random, data := rand.New(rand.NewPCG(1, 2)), make([]float64, rows*columns)
	for i := range data {
		data[i] = random.NormFloat64()
	}
	return mat.NewDense(rows, columns, data)
}
