// Package misspellings measures the speller on lists of real misspellings. No wasm binary imports it.
package misspellings

import (
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/fault"
	"github.com/gistmark/gistmark/core/internal/spell"
)

// Pair is a misspelling and the word or words that were meant, in lower case.
type Pair struct{ Typed, Meant string }

// HeldOut reports whether the pair is in the half that the speller's costs were not chosen on.
// All misspellings of one word are in the same half.
func (p Pair) HeldOut() bool { return crc32.ChecksumIEEE([]byte(p.Meant))%2 == 1 }

// Read returns the distinct pairs in the first two columns of a tab-separated file,
// which may have a header that begins "misspelling".
func Read(path string) ([]Pair, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var pairs []Pair
	seen := map[Pair]bool{}
	for n, line := range strings.Split(strings.ToLower(strings.TrimPrefix(string(data), "\ufeff")), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		fields := strings.Split(line, "\t")
		if len(fields) < 2 || strings.ContainsRune(line, 0) {
			return nil, fault.New("bad_misspellings", fmt.Sprintf(
				"%s, line %d: write a misspelling, a tab and the right word, in UTF-8", path, n+1))
		}
		pair := Pair{strings.Trim(fields[0], "\" \r"), strings.Trim(fields[1], "\" \r")}
		if !seen[pair] && (len(pairs) > 0 || pair.Typed != "misspelling") {
			seen[pair], pairs = true, append(pairs, pair)
		}
	}
	if len(pairs) == 0 {
		return nil, fault.New("bad_misspellings", path+" lists no misspellings")
	}
	return pairs, nil
}

// Report gives the shares of all pairs, from 0 to 1, that the speller mends, mends wrongly and leaves.
type Report struct {
	Pairs    int     `json:"pairs"`
	Right    float64 `json:"right"`
	Wrong    float64 `json:"wrong"`
	Left     float64 `json:"left"`
	HeldOut  float64 `json:"heldOut"`  // right, in the held-out half
	WithItem float64 `json:"withItem"` // right, when the word meant is one of the item's
}

// Measure scores the speller's first choice. Every pair counts, also one whose misspelling is a real word.
func Measure(speller *spell.Speller, pairs []Pair) Report {
	mend := func(p Pair, own *spell.Vocabulary) string { return strings.Join(speller.Mend(p.Typed, own), " ") }
	right := func(p Pair) bool { return mend(p, nil) == p.Meant }
	r := Report{
		Pairs:    len(pairs),
		Right:    share(pairs, right),
		Left:     share(pairs, func(p Pair) bool { return mend(p, nil) == "" }),
		HeldOut:  share(slices.DeleteFunc(slices.Clone(pairs), func(p Pair) bool { return !p.HeldOut() }), right),
		WithItem: share(pairs, func(p Pair) bool { return mend(p, spell.NewVocabulary(strings.Fields(p.Meant))) == p.Meant }),
	}
	r.Wrong = max(0, 1-r.Right-r.Left)
	return r
}

func share(pairs []Pair, holds func(Pair) bool) float64 {
	count := 0
	for _, p := range pairs {
		if holds(p) {
			count++
		}
	}
	return float64(count) / float64(max(1, len(pairs)))
}
