package offsets

import (
	"math/rand/v2"
	"testing"
	"unicode/utf16"
)

func TestOffsetsEqualTheEncodedPrefixLength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "é", "€", "🫀", "\xff"}
	var converter Converter
	for range 10 {
		text := ""
		for range 300 {
			text += pieces[random.IntN(len(pieces))]
		}
		for offset := range text + " " {
			want := len(utf16.Encode([]rune(text[:offset])))
			if plain, kept := UTF16(text, offset), converter.UTF16(text, offset); plain != want || kept != want {
				t.Fatalf("offset %d: %d and %d, want %d", offset, plain, kept, want)
			}
		}
	}
}
