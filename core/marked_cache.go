package core

import (
	"hash/maphash"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/gistmark/gistmark/core/internal/learn"
)

// learnt keeps the work of marking a class, so that one more mark repeats little of it.
type learnt struct {
	sketches *cache[*learn.Sketch]
	reports  *cache[Result]
	markings *cache[*marking]
}

func newLearnt() *learnt {
	const megabyte = 1 << 20
	return &learnt{newCache[*learn.Sketch](4 * megabyte), newCache[Result](2 * megabyte), newCache[*marking](megabyte)}
}

// A cacheKey holds hashes of 64 bits under a random seed, so that no text is kept and none can be made to collide.
type cacheKey struct {
	item, content uint64
	// verdict and review tell the reports on one answer apart.
	verdict learn.Verdict
	review  bool
}

// A cache keeps the values most recently used, up to a number of bytes, and always the latest.
type cache[V any] struct {
	mutex sync.Mutex
	lru   *simplelru.LRU[cacheKey, sized[V]]
	room  int
}

type sized[V any] struct {
	value V
	size  int
}

func newCache[V any](bytes int) *cache[V] {
	c := &cache[V]{room: bytes}
	c.lru, _ = simplelru.NewLRU(math.MaxInt32, func(_ cacheKey, evicted sized[V]) { c.room += evicted.size })
	return c
}

func (c *cache[V]) get(key cacheKey) (V, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	kept, ok := c.lru.Get(key)
	return kept.value, ok
}

func (c *cache[V]) add(key cacheKey, value V, size int) {
	const overhead = 160 // of the list and the map
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.lru.Contains(key) {
		return
	}
	c.lru.Add(key, sized[V]{value, size + overhead})
	for c.room -= size + overhead; c.room < 0 && c.lru.Len() > 1; {
		c.lru.RemoveOldest()
	}
}

var hashSeed = sync.OnceValue(maphash.MakeSeed)

func textHash(text string) uint64 { return maphash.String(hashSeed(), text) }

// answerHash is the same for the ways of typing one answer.
func answerHash(text string) uint64 { return textHash(learn.Canonical(text)) }

// chain adds a text and a number to a hash.
func chain(hash uint64, text string, number float64) uint64 {
	return maphash.Comparable(hashSeed(), [...]uint64{hash, textHash(text), math.Float64bits(number)})
}

func (item *Item) hash() uint64 {
	hash := chain(0, item.keyContent(), float64(item.PointsNeeded))
	for _, point := range item.Points {
		hash = chain(hash, point.ID, point.Weight)
	}
	for _, m := range item.Misconceptions {
		hash = chain(hash, m.Feedback, 0)
	}
	return hash
}

func (item *Item) marksHash() uint64 {
	hash := uint64(0)
	for _, mark := range item.Marked {
		score := -1.0
		if mark.Score != nil {
			score = *mark.Score
		}
		hash = chain(chain(hash, mark.Answer, score), string(mark.Verdict), 0)
	}
	return hash
}
