package sorting

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestResultsEqualThoseOfSlicesTiesIncluded(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	byTens := func(a, b int) int { return a/10 - b/10 }
	for n := range 200 {
		list := random.Perm(n)
		for name, pair := range map[string][2]func([]int){
			"Sort":           {Sort[int], slices.Sort[[]int]},
			"SortFunc":       {func(l []int) { SortFunc(l, byTens) }, func(l []int) { slices.SortFunc(l, byTens) }},
			"SortStableFunc": {func(l []int) { SortStableFunc(l, byTens) }, func(l []int) { slices.SortStableFunc(l, byTens) }},
		} {
			got, want := slices.Clone(list), slices.Clone(list)
			pair[0](got)
			pair[1](want)
			if !slices.Equal(got, want) {
				t.Fatalf("%s of %v: got %v, want %v", name, list, got, want)
			}
		}
	}
}
