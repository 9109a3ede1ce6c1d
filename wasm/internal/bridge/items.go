package bridge

import "github.com/gistmark/gistmark/core"

// itemCache spares an unchanged item its parsing. The key is the JSON itself, so a changed item is never stale.
type itemCache struct {
	parsed map[string]*core.Item
	bytes  int
}

// itemCacheBytes is how much JSON the cache holds before it starts afresh.
const itemCacheBytes = 256 << 10

func (c *itemCache) parse(data []byte) (*core.Item, error) {
	if item, ok := c.parsed[string(data)]; ok {
		return item, nil
	}
	item, err := core.ParseItem(data)
	if err != nil {
		return nil, err
	}
	if c.parsed == nil || c.bytes+len(data) > itemCacheBytes {
		*c = itemCache{parsed: map[string]*core.Item{}}
	}
	c.parsed[string(data)] = item
	c.bytes += len(data)
	return item, nil
}
