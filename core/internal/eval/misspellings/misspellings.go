// Package misspellings measures the speller on lists of real misspellings. No wasm binary imports it.
package misspellings

import (
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/internal/text/spell"
)

// Pair is a misspelling and the word or words that were meant, in lower case.
type Pair struct{ Typed, Meant string }

// HeldOut reports whether the pair is in the half that the speller's costs were not chosen on.
// All misspellings of one word are in the same half.
func (p Pair) HeldOut() bool { return crc32.ChecksumIEEE([]byte(p.Meant))%2 == 1 }

// Read returns the distinct pairs of a tab-separated file: those under the headings "misspelling" and
// "correct" or, with no such row, those in the first two columns.
func Read(path string) ([]Pair, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	rows := cells(string(data))
	typed, meant := 0, 1
	header := slices.IndexFunc(rows, func(row []string) bool {
		return slices.Contains(row, "misspelling") && slices.Contains(row, "correct")
	})
	if header >= 0 {
		typed, meant = slices.Index(rows[header], "misspelling"), slices.Index(rows[header], "correct")
	}
	var pairs []Pair
	seen := map[Pair]bool{}
	for n, row := range rows {
		if n <= header || strings.Join(row, "") == "" {
			continue
		}
		if len(row) <= max(typed, meant) || !isWord(row[typed]) || !isWord(row[meant]) {
			return nil, fault.New("bad_misspellings", fmt.Sprintf(
				"%s, line %d: write a misspelling, a tab and the right word, in UTF-8", path, n+1))
		}
		if pair := (Pair{row[typed], row[meant]}); !seen[pair] {
			seen[pair], pairs = true, append(pairs, pair)
		}
	}
	if len(pairs) == 0 {
		return nil, fault.New("bad_misspellings", path+" lists no misspellings")
	}
	return pairs, nil
}

func cells(text string) (rows [][]string) {
	text = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(text)
	for line := range strings.Lines(strings.ToLower(text)) {
		row := strings.Split(line, "\t")
		for i := range row {
			row[i] = strings.Trim(row[i], "\" \n")
		}
		rows = append(rows, row)
	}
	return rows
}

func isWord(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !strings.ContainsFunc(cell, unicode.IsControl)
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
