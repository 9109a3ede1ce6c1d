package build

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"
)

func TestLogEntropy(t *testing.T) {
	a := logEntropy([]string{"even", "once"}, [][]string{{"even", "once", "once", "other"}, {"even", "once"}, {"even"}})
	// The last document relates nothing. "even" is spread 1:1 over the others, and "once" 2:1.
	even := math.Log(2) * (1 - math.Log(2)/math.Log(3))
	once := math.Log(3) * (1 + (2./3*math.Log(2./3)+1./3*math.Log(1./3))/math.Log(3))
	if got, want := a.documents[0][1].weight, once/math.Hypot(even, once); len(a.documents) != 2 || math.Abs(got-want) > 1e-12 {
		t.Errorf("got %v in %d documents, want %v in 2", got, len(a.documents), want)
	}
}

func TestTruncatedSVDAgreesWithTheExactOne(t *testing.T) {
	const terms, documents, k = 120, 400, 8
	random := rand.New(rand.NewPCG(7, 8))
	sparse, dense := &termMatrix{terms: terms, documents: make([][]cell, documents)}, mat.NewDense(terms, documents, nil)
	for d := range documents {
		for term := range terms {
			if random.IntN(40) == 0 || term%k == d%k && random.IntN(2) == 0 {
				weight := random.Float64() + float64(d%k)/4
				sparse.documents[d] = append(sparse.documents[d], cell{term, weight})
				dense.Set(term, d, weight)
			}
		}
	}
	u, values, err := sparse.truncatedSVD(k, func() {})
	var exact mat.SVD
	if err != nil || !exact.Factorize(dense, mat.SVDThin) {
		t.Fatal(err)
	}
	var exactU mat.Dense
	exact.UTo(&exactU)
	for j, want := range exact.Values(nil)[:k-2] { // The weakest topics are lost in the noise.
		if cosine := mat.Dot(u.ColView(j), exactU.ColView(j)); math.Abs(values[j]/want-1) > 1e-3 || math.Abs(math.Abs(cosine)-1) > 1e-2 {
			t.Errorf("value %d is %v, want %v; its vector has cosine %v", j, values[j], want, cosine)
		}
	}
}
