package spell_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/gistmark/gistmark/lexdata/datadir"
)

// A word that an edited textbook uses twice is meant, whether or not the table has it.
func TestFewUnlistedTermsAreChanged(t *testing.T) {
	paths, _ := filepath.Glob(datadir.Path(t, "corpus/openstax-*.txt"))
	uses := map[string]int{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for word := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
			uses[word]++
		}
	}
	var words, unlisted, replaced, split int
	for word, count := range uses {
		if count < 2 || len(word) < 4 || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
			continue
		}
		if words++; speller.Known(word) {
			continue
		}
		unlisted++
		if mended := speller.Mend(word, nil); len(mended) == 1 {
			replaced++
		} else if len(mended) > 1 {
			split++
		}
	}
	t.Logf("%d words, %d unlisted, %d replaced, %d split", words, unlisted, replaced, split)
	if words == 0 || 1000*(replaced+split) > 25*words {
		t.Error("above the recorded ceiling of 2.5%")
	}
}
