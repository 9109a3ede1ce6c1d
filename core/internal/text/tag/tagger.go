package tag

import (
	_ "embed"
	"math"
	"slices"
	"sync"

	"github.com/gistmark/gistmark/lexdata"
)

//go:embed weights.bin
var shippedFile string

var shipped = sync.OnceValue(func() *weights { return openWeights(shippedFile) })

// Tagger is a linear-chain conditional random field with integer weights. It never sees letter case.
// It is safe for concurrent use.
type Tagger struct {
	table   *lexdata.Table
	weights *weights
}

// New returns a tagger with the shipped weights, which takes its word classes from table.
func New(table *lexdata.Table) *Tagger { return &Tagger{table, shipped()} }

// NewWithWeights is like New for a file that EncodeWeights has just made.
func NewWithWeights(table *lexdata.Table, file []byte) *Tagger {
	return &Tagger{table, openWeights(string(file))}
}

// Word holds all that the tagger takes from a spelling alone. It has no pointers, and is worth caching.
type Word struct {
	Traits
	scores [Count]int16
}

// Word looks up a token in lower case. Contractions come split ("do", "n't"), and so do hyphenated words.
func (t *Tagger) Word(lower string) Word {
	var buffer [mostFeatures]Feature
	var sum scores
	traits, features := Describe(buffer[:0], t.table, lower)
	t.weights.add(&sum, features)
	return Word{traits, [Count]int16(sum[:Count])}
}

// The search keeps, for each word, at most beam tags, each within margin of the word's best.
const (
	beam   = 6
	margin = 6 * Scale
)

// column is the tags still possible for one word, each with its best predecessor in the column before.
type column struct {
	size int
	tags [beam]Tag
	from [beam]uint8
}

// Tag appends the likeliest tags of a sentence's words to dst. Several sentences may be run together.
func (t *Tagger) Tag(dst []Tag, words []*Word) []Tag {
	columns := slices.Grow(make([]column, 1, 64), len(words))
	columns[0] = column{size: 1, tags: [beam]Tag{Tag(Count)}}
	var totals [beam]int32
	var buffer [mostFeatures]Feature
	for i := range words {
		var sum scores
		copy(sum[:], words[i].scores[:])
		t.weights.add(&sum, Context(buffer[:0], words, i))
		columns = append(columns, candidates(&sum))
		totals = t.link(&columns[i], &columns[i+1], &totals, &sum)
	}
	end := columns[0]
	t.link(&columns[len(words)], &end, &totals, new(scores))

	dst = slices.Grow(dst, len(words))[:len(dst)+len(words)]
	tags, choice := dst[len(dst)-len(words):], end.from[0]
	for i := len(words); i > 0; i-- {
		tags[i-1], choice = columns[i].tags[choice], columns[i].from[choice]
	}
	return dst
}

// candidates returns the best tags for a word, best first.
func candidates(sum *scores) (c column) {
	floor := slices.Max(sum[:Count]) - margin
	for tag, score := range sum[:Count] {
		if score < floor || c.size == beam && score <= sum[c.tags[beam-1]] {
			continue
		}
		c.size = min(c.size+1, beam)
		i := c.size - 1
		for ; i > 0 && sum[c.tags[i-1]] < score; i-- {
			c.tags[i] = c.tags[i-1]
		}
		c.tags[i] = Tag(tag)
	}
	return c
}

// link is one step of Viterbi's algorithm: it returns the score of the best path to each tag of next.
func (t *Tagger) link(previous, next *column, totals *[beam]int32, sum *scores) (best [beam]int32) {
	for j, tag := range next.tags[:next.size] {
		best[j] = math.MinInt32
		for i, before := range previous.tags[:previous.size] {
			if total := totals[i] + int32(t.weights.transitions[before][tag]); total > best[j] {
				best[j], next.from[j] = total, uint8(i)
			}
		}
		best[j] += int32(sum[tag])
	}
	return best
}
