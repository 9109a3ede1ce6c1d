package marker

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
)

// Rank orders attempts for a closer reading: the likeliest to be correct, the one that the answer takes up most
// closely, and the rest by how likely they are.
func (m *Model) Rank(attempts []Attempt) []*Attempt {
	ranked, closest := make([]*Attempt, len(attempts)), &attempts[0]
	for i := range attempts {
		if ranked[i] = &attempts[i]; ranked[i].Features.Engagement() > closest.Features.Engagement() {
			closest = ranked[i]
		}
	}
	sorting.SortStableFunc(ranked, func(a, b *Attempt) int {
		return cmp.Compare(m.Chance(b), m.Chance(a))
	})
	if at := slices.Index(ranked, closest); at > 1 {
		ranked = slices.Insert(slices.Delete(ranked, at, at+1), 1, closest)
	}
	return ranked
}
