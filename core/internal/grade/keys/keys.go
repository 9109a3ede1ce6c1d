// Package keys analyses each item once, however many answers it has.
package keys

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

// An analysed item takes about 70 bytes for each byte of its text, and 10 kB besides. So the cache holds 4.5 MB,
// which is about 130 items of usual length.
const (
	cachedKeyText = 64_000 // bytes
	keyOverhead   = 140
)

// Cache keeps the items most recently used, by their content: a changed item is a new one. It is safe for concurrent use.
type Cache struct {
	reader     *reading.Reader
	dictionary *meaning.Dictionary
	scorer     *scorer.Scorer

	mutex sync.Mutex
	keys  *simplelru.LRU[string, *key.Key]
	size  int
}

// NewCache returns an empty Cache.
func NewCache(reader *reading.Reader, s *scorer.Scorer) *Cache {
	c := &Cache{reader: reader, dictionary: meaning.NewDictionary(reader.Table()), scorer: s}
	c.keys, _ = simplelru.NewLRU(math.MaxInt32, func(content string, _ *key.Key) { c.size -= len(content) + keyOverhead })
	return c
}

func (c *Cache) get(content string) (*key.Key, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.keys.Get(content)
}

func (c *Cache) add(content string, k *key.Key) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.keys.Contains(content) {
		return
	}
	c.keys.Add(content, k)
	for c.size += len(content) + keyOverhead; c.size > cachedKeyText && c.keys.Len() > 1; {
		c.keys.RemoveOldest()
	}
}

// Of returns a valid item's analysis.
func (c *Cache) Of(item *spec.Item) *key.Key {
	content := Content(item)
	k, ok := c.get(content)
	if !ok {
		source := Source(item)
		source.Values = c.valueSource(item)
		k = key.New(c.reader, c.dictionary, source)
		c.add(content, k)
	}
	return k
}
