package learn

import (
	"slices"
	"strings"
	"unicode"
)

// A Reserve finds, among texts that have not been read, the one that shares most words with an answer.
// It is safe for concurrent use.
type Reserve struct {
	// postings has, for each word of each text, the word's hash above the text's index, in order.
	postings []uint64
	// lengths counts each text's distinct words.
	lengths []int
}

// NewReserve indexes some texts.
func NewReserve(texts []string) *Reserve {
	r := &Reserve{lengths: make([]int, len(texts))}
	for i, text := range texts {
		words := wordHashes(text)
		r.lengths[i] = len(words)
		for _, word := range words {
			r.postings = append(r.postings, word|uint64(i))
		}
	}
	slices.Sort(r.postings)
	return r
}

// Likest returns the index of the text, or -1 if none shares half of the words that the two have.
func (r *Reserve) Likest(answer string) int {
	if len(r.lengths) == 0 {
		return -1
	}
	words, shared := wordHashes(answer), make([]int, len(r.lengths))
	for _, word := range words {
		for at, _ := slices.BinarySearch(r.postings, word); at < len(r.postings) && r.postings[at]>>32 == word>>32; at++ {
			shared[uint32(r.postings[at])]++
		}
	}
	best, most := -1, 0.5
	for i, count := range shared {
		if share := float64(count) / float64(len(words)+r.lengths[i]-count); share >= most {
			best, most = i, share
		}
	}
	return best
}

// Size is about the bytes that the reserve holds.
func (r *Reserve) Size() int { return 8 * (cap(r.postings) + len(r.lengths)) }

// wordHashes returns the hashes of a text's distinct words, each in the upper half of a number.
// A word's first letters stand for all its forms.
func wordHashes(text string) []uint64 {
	const stem = 5
	var hashes []uint64
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		hashes = append(hashes, uint64(hashText(word[:min(len(word), stem)]))<<32)
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}
