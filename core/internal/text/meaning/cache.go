package meaning

import (
	"maps"
	"sync"
	"weak"

	lru "github.com/hashicorp/golang-lru/v2"
)

// entryCache keeps the entries most recently used. Entries are compared by address, so it also finds an older one
// for as long as anything holds it: otherwise a mark would depend on what was read between an item and its answer.
type entryCache struct {
	recent *lru.Cache[entryKey, *Entry]

	mutex sync.Mutex
	held  map[entryKey]weak.Pointer[Entry]
	added int
}

func newEntryCache() *entryCache {
	recent, _ := lru.New[entryKey, *Entry](cachedEntries) // fails only for a size below 1
	return &entryCache{recent: recent, held: map[entryKey]weak.Pointer[Entry]{}}
}

// add returns the entry that stands for key from now on: e, unless an earlier one is still held.
func (c *entryCache) add(key entryKey, e *Entry) *Entry {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if earlier := c.held[key].Value(); earlier != nil {
		e = earlier
	} else {
		c.held[key] = weak.Make(e)
	}
	c.recent.Add(key, e)
	if c.added++; c.added%1024 == 0 {
		maps.DeleteFunc(c.held, func(_ entryKey, p weak.Pointer[Entry]) bool { return p.Value() == nil })
	}
	return e
}
