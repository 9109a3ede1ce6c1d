package keys

import (
	"strconv"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

func newCache(t *testing.T) *Cache {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	s, err := scorer.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	return NewCache(reading.New(table), s)
}

func TestAnItemIsAnalysedOnceWhileThereIsRoom(t *testing.T) {
	c, item := newCache(t), &spec.Item{References: []string{"The water evaporated."}}
	first := c.Of(item)
	if c.Of(&spec.Item{References: []string{"The water evaporated."}, Hints: []string{"Think of heat."}}) != first {
		t.Error("a hint makes a new analysis")
	}
	if c.Of(&spec.Item{References: item.References, Literal: true}) == first {
		t.Error("a changed item keeps its analysis")
	}
	for i := range cachedKeyText / keyOverhead {
		c.Of(&spec.Item{References: []string{strconv.Itoa(i)}})
	}
	if c.size > cachedKeyText || c.Of(item) == first {
		t.Errorf("the cache has grown to %d, or keeps its oldest item", c.size)
	}
}

// Each reference is tried as each type of value, and a formula from each of the question's words that it opens with.
func TestFindingNoValueInAKeyCostsLittle(t *testing.T) {
	const mostPerByte = 4 // allocations
	c := newCache(t)
	for _, word := range []string{"cat ", "b+(c^2)=- ", "1 1/ ", "ab,"} {
		count, calls := 390/len(word), 0
		item := &spec.Item{Question: word, References: []string{strings.Repeat(word, count)}}
		allocations := func(prose bool) float64 {
			return testing.AllocsPerRun(1, func() {
				calls++
				item.Prose, item.Context = prose, strconv.Itoa(calls) // a new item each time
				c.Of(item)
			})
		}
		if extra := allocations(false) - allocations(true); extra > float64(mostPerByte*count*len(word)) {
			t.Errorf("%d of %q take %v allocations", count, word, extra)
		}
	}
}
