package encoder

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/gistmark/gistmark/lexdata/model"
)

// Piece is a word piece's row in the embeddings.
type Piece uint16

const (
	start     Piece = 1
	separator Piece = 2
	firstByte Piece = 4
)

// PairOverhead is how many pieces Pair adds.
const PairOverhead = 3

// Pair returns the model's input for two texts.
func Pair(first, second []Piece) []Piece {
	return slices.Concat([]Piece{start}, first, []Piece{separator}, second, []Piece{separator})
}

// Tokeniser is a SentencePiece unigram model: it spells a word in the pieces that are likeliest together.
type Tokeniser struct {
	spellings []string
	scores    []int16
}

// unlistedScore is that of a character with no piece, which is spelt in bytes. It is below any piece's.
const unlistedScore = -74 * 64

// A step ends the best spelling of a word's first bytes.
type step struct {
	score, from int
	// listed indexes the spellings, or is -1 for a character with no piece.
	listed  int
	reached bool
}

// Append adds the pieces of lower-case words, with spaces between them.
func (t *Tokeniser) Append(pieces []Piece, text string) []Piece {
	for word := range strings.FieldsSeq(text) {
		pieces = t.appendWord(pieces, "▁"+word)
	}
	return pieces
}

func (t *Tokeniser) appendWord(pieces []Piece, word string) []Piece {
	best := make([]step, len(word)+1)
	offer := func(from, to, listed, score int) {
		if score += best[from].score; !best[to].reached || score > best[to].score {
			best[to] = step{score, from, listed, true}
		}
	}
	for from := range word {
		first := 0
		for to := from + 1; to <= len(word); to++ {
			first += sort.SearchStrings(t.spellings[first:], word[from:to])
			if first == len(t.spellings) || !strings.HasPrefix(t.spellings[first], word[from:to]) {
				break
			} else if len(t.spellings[first]) == to-from {
				offer(from, to, first, int(t.scores[first]))
			}
		}
		_, size := utf8.DecodeRuneInString(word[from:])
		offer(from, from+size, -1, unlistedScore)
	}
	before := len(pieces)
	for to := len(word); to > 0; to = best[to].from {
		if best[to].listed >= 0 {
			pieces = append(pieces, Piece(model.ReservedPieces+best[to].listed))
			continue
		}
		for at := to - 1; at >= best[to].from; at-- {
			pieces = append(pieces, firstByte+Piece(word[at]))
		}
	}
	slices.Reverse(pieces[before:])
	return pieces
}
