package entail

import (
	"math/rand/v2"
	"testing"
)

func TestTheMemoryKeepsJustTheLatestResults(t *testing.T) {
	m, random, ids := new(memory), rand.New(rand.NewPCG(1, 1)), make([]uint64, 5*remembered/2)
	for i := range ids {
		if i > 0 { // the first id is 0, as in a place never used
			ids[i] = random.Uint64()
		}
		m.Add(ids[i], Chances{Correct: float64(i)})
		m.Add(ids[i], Chances{Correct: float64(i)})
		if count := i + 1; count%(remembered/2) > 1 {
			continue
		}
		for earlier, id := range ids[:i+1] {
			if got, ok := m.Get(id); ok != (earlier > i-remembered) || ok && got.Correct != float64(earlier) {
				t.Fatalf("after result %d, result %d is %v, %v", i, earlier, got, ok)
			}
		}
	}
}
