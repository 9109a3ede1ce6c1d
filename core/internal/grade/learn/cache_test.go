package learn

import "testing"

func TestACacheKeepsPartOfALargeClassAndYieldsToAnother(t *testing.T) {
	const size, fitting = 872, 100 // with the overhead, a kilobyte each
	c, marks := cache{room: 1000 * fitting}, uint64(0)
	pass := func(item uint64, first, count int) (hits int) {
		marks++
		c.begin(cacheKey{item: item, content: marks})
		for i := range count {
			if key := (cacheKey{item: item, content: uint64(first + i)}); c.get(key) != nil {
				hits++
			} else {
				c.add(key, i, size)
			}
		}
		if len(c.values) > fitting {
			t.Fatalf("the cache holds %d values", len(c.values))
		}
		return hits
	}
	for round := range 4 {
		if hits := pass(1, 0, 3*fitting); round > 0 && hits != fitting {
			t.Errorf("pass %d over a large class finds %d answers", round, hits)
		}
	}
	for _, item := range []uint64{1, 2} {
		hits := 0
		for range 30 {
			hits = pass(item, 1000, 10)
		}
		if hits != 10 {
			t.Errorf("of a small class for item %d, %d answers are kept", item, hits)
		}
	}
}
