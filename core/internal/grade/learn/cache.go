package learn

import (
	"hash/maphash"
	"math"
	"strings"
	"sync"

	"github.com/gistmark/gistmark/core/internal/grade/keys"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
)

// A cacheKey holds hashes of 64 bits under a random seed, so that no text is kept and none can be made to collide.
type cacheKey struct {
	item, content uint64
	// These tell the results for one answer apart, and from its sketch.
	verdict          verdict.Verdict
	review, isResult bool
}

// A cache keeps values up to a number of bytes, and evicts at random. Of a class that is too large for it, it keeps
// one part from pass to pass and turns the rest away: were each answer to evict another, none would last until its turn.
type cache struct {
	mutex  sync.Mutex
	values map[cacheKey]*sized
	room   int
	// pass counts the changes of marking.
	pass    int
	marking cacheKey
}

type sized struct {
	value any
	size  int
	// pass is the last that used the value.
	pass int
}

// begin tells the cache which marks the next values serve. One that is never told evicts any value.
func (c *cache) begin(marking cacheKey) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if marking != c.marking {
		c.marking, c.pass = marking, c.pass+1
	}
}

// get returns nil for a key that the cache lacks.
func (c *cache) get(key cacheKey) any {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	kept := c.values[key]
	if kept != nil {
		kept.pass = c.pass
		return kept.value
	}
	return nil
}

func (c *cache) add(key cacheKey, value any, size int) {
	const overhead = 128 // of the map
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.values == nil {
		c.values = map[cacheKey]*sized{}
	}
	if c.values[key] != nil {
		return
	}
	size += overhead
	for other, kept := range c.values {
		if c.room >= size {
			break
		} else if c.pass > 0 && other.item == key.item && kept.pass >= c.pass-1 {
			return
		}
		c.room += kept.size
		delete(c.values, other)
	}
	c.values[key], c.room = &sized{value, size, c.pass}, c.room-size
}

var hashSeed = sync.OnceValue(maphash.MakeSeed)

func textHash(text string) uint64 { return maphash.String(hashSeed(), text) }

// answerHash is the same for the ways of typing one answer.
func answerHash(text string) uint64 { return textHash(Canonical(text)) }

// answerHashOf returns answerHash, unless the key is a value: a capital or a comma can make that another.
func (m *Memory) answerHashOf(item *spec.Item) func(text string) uint64 {
	if item.HasKey() && m.keys.Of(item).HasValues() {
		return func(text string) uint64 { return textHash(strings.TrimSpace(text)) }
	}
	return answerHash
}

// chain adds a text and a number to a hash.
func chain(hash uint64, text string, number float64) uint64 {
	return maphash.Comparable(hashSeed(), [...]uint64{hash, textHash(text), math.Float64bits(number)})
}

func itemHash(item *spec.Item) uint64 {
	hash := chain(0, keys.Content(item), float64(item.PointsNeeded))
	for _, point := range item.Points {
		hash = chain(hash, "", point.Weight)
	}
	for _, m := range item.Misconceptions {
		hash = chain(hash, m.Feedback, 0)
	}
	return hash
}

func marksHash(item *spec.Item) uint64 {
	hash := uint64(0)
	for _, mark := range item.Marked {
		score := -1.0
		if mark.Score != nil {
			score = *mark.Score
		}
		hash = chain(chain(hash, mark.Answer, score), "", float64(mark.Verdict))
	}
	return hash
}
