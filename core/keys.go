package core

import (
	"encoding/binary"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/gistmark/gistmark/core/internal/judge/key"
)

// An analysed item takes about 70 bytes for each byte of its text, and 10 kB besides. So the cache holds 4.5 MB,
// which is about 130 items of usual length.
const (
	cachedKeyText = 64_000 // bytes
	keyOverhead   = 140
)

// keyCache keeps the items most recently used, by their content: a changed item is a new one.
type keyCache struct {
	mutex sync.Mutex
	keys  *simplelru.LRU[string, *key.Key]
	size  int
}

func newKeyCache() *keyCache {
	c := &keyCache{}
	c.keys, _ = simplelru.NewLRU(math.MaxInt32, func(content string, _ *key.Key) { c.size -= len(content) + keyOverhead })
	return c
}

func (c *keyCache) get(content string) (*key.Key, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.keys.Get(content)
}

func (c *keyCache) add(content string, k *key.Key) {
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

// keyOf returns a valid item's analysis.
func (g *Grader) keyOf(item *Item) *key.Key {
	content := item.keyContent()
	k, ok := g.keys.get(content)
	if !ok {
		source := item.keySource()
		source.Values = g.valueSource(item)
		k = key.New(g.reader, g.dictionary, source)
		g.keys.add(content, k)
	}
	return k
}

func (item *Item) keySource() key.Source {
	source := key.Source{
		Question: item.Question, Context: item.Context,
		Synonyms: item.Synonyms, ExactSpelling: item.ExactSpelling, Rubric: len(item.Points) > 0, Literal: item.Literal,
	}
	if len(item.References) > 0 {
		source.Points = [][]string{item.References}
	}
	for _, point := range item.Points {
		source.Points = append(source.Points, point.References)
	}
	for _, m := range item.Misconceptions {
		source.Misconceptions = append(source.Misconceptions, m.Text)
	}
	return source
}

// keyContent spells out all that keySource takes from the item, so that two items share it only if they share that.
func (item *Item) keyContent() string {
	var buffer [1024]byte
	content := buffer[:0]
	add := func(kind byte, texts ...string) {
		content = binary.AppendUvarint(append(content, kind), uint64(len(texts)))
		for _, text := range texts {
			content = append(binary.AppendUvarint(content, uint64(len(text))), text...)
		}
	}
	add('q', item.Question, item.Context)
	add('r', item.References...)
	for _, point := range item.Points {
		add('p', point.References...)
	}
	for _, m := range item.Misconceptions {
		add('m', m.Text)
	}
	for _, group := range item.Synonyms {
		add('s', group...)
	}
	add('v', item.valueSettings()...)
	if item.Prose {
		add('P')
	}
	if item.ExactSpelling {
		add('x')
	}
	if item.Literal {
		add('l')
	}
	return string(content)
}
