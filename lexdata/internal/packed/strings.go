package packed

import (
	"bytes"
	"encoding/binary"
)

const (
	// restart is how many strings make a block, whose first is stored whole for the binary search.
	restart = 32
	// MaxString is the length in bytes of the longest string.
	MaxString = 255
	// blockEnd follows the last string of a block. Bytes below it count bytes to drop; those above it are text.
	blockEnd = 31
	// maxBlock is above the length of any sound block, and keeps every search short in any other.
	maxBlock = restart * (MaxString + 16)
)

// Strings is a sorted list, front coded. After each string's tail come bytes that add up to how much to drop
// from its end before the next tail. Counting from the end lets a compressor learn "-ed, then -ing" once.
type Strings struct {
	data   []byte
	starts []uint32 // Of each block, and of the end.
	leads  []uint64 // Of each block's first string.
	count  int
}

// OpenStrings reports whether data is one or more whole blocks.
func OpenStrings(data []byte) (Strings, bool) {
	if len(data) == 0 || data[len(data)-1] != blockEnd {
		return Strings{}, false
	}
	s := Strings{data: data, starts: make([]uint32, 1, 1+len(data)/128), leads: make([]uint64, 0, len(data)/128)}
	for at := 0; at < len(data); {
		length := bytes.IndexByte(data[at:], blockEnd) + 1
		if length > maxBlock {
			return Strings{}, false
		}
		head, _, _ := nextEntry(data[at:])
		at += length
		s.starts, s.leads = append(s.starts, uint32(at)), append(s.leads, lead(head))
	}
	last := len(s.starts) - 2
	s.count = last * restart
	for rest := s.block(last); len(rest) > 0; s.count++ {
		_, _, rest = nextEntry(rest)
	}
	// A string takes two bytes or more, which keeps the count in proportion to the data.
	return s, s.count <= min(len(data), (last+1)*restart)
}

func (s *Strings) block(i int) []byte { return s.data[s.starts[i]:s.starts[i+1]] }

// nextEntry splits the first entry from the rest of a block, which must not be empty.
func nextEntry(block []byte) (tail []byte, drop int, rest []byte) {
	n := 0
	for block[n] > blockEnd {
		n++
	}
	tail = block[:n]
	for ; block[n] < blockEnd; n++ {
		drop += int(block[n])
	}
	if block[n] == blockEnd {
		return tail, drop, nil
	}
	return tail, drop, block[n:]
}

// Len returns the number of strings.
func (s *Strings) Len() int { return s.count }

// Search returns the position of the first string that is not below text, and whether that string begins
// with text and whether it equals it.
func (s *Strings) Search(text string) (i int, begins, equals bool) {
	block, blocks := s.blockOf(text), len(s.leads)
	i = block * restart
	shared, matched := 0, 0
	for rest := s.block(block); len(rest) > 0 && i < (block+1)*restart; i++ {
		if shared < matched {
			return i, false, false
		}
		tail, drop, after := nextEntry(rest)
		if shared == matched { // Otherwise it differs from text where the string before it did.
			n := commonPrefix(tail, text[matched:])
			if matched += n; matched == len(text) {
				return i, true, n == len(tail)
			}
			if n < len(tail) && tail[n] > text[matched] {
				return i, false, false
			}
		}
		shared, rest = shared+len(tail)-drop, after
	}
	return i, block+1 < blocks && commonPrefix(s.block(block+1), text) == len(text), false
}

// lead packs a text's first eight bytes into a number that sorts as the text does.
func lead[T []byte | string](text T) uint64 {
	var first [8]byte
	copy(first[:], text)
	return binary.BigEndian.Uint64(first[:])
}

// blockOf returns the last block whose first string is not above text, or else block 0.
func (s *Strings) blockOf(text string) int {
	low, high, wanted := 0, len(s.leads), lead(text)
	for high-low > 1 {
		if middle := (low + high) / 2; s.leads[middle] > wanted || s.leads[middle] == wanted && s.opensAbove(middle, text) {
			high = middle
		} else {
			low = middle
		}
	}
	return low
}

func (s *Strings) opensAbove(block int, text string) bool {
	head := s.block(block)
	n := commonPrefix(head, text)
	return head[n] > blockEnd && (n == len(text) || head[n] > text[n])
}

// commonPrefix counts the bytes of text that a and b begin with alike.
func commonPrefix[A []byte | string](a A, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] && a[n] > blockEnd {
		n++
	}
	return n
}

// Walk visits the strings from position first on, until visit returns false. The text is reused.
func (s *Strings) Walk(first int, visit func(i int, text []byte) bool) {
	text := make([]byte, 0, 64)
	for block := first / restart; block < len(s.starts)-1; block++ {
		text = text[:0]
		for i, rest := block*restart, s.block(block); len(rest) > 0 && i < (block+1)*restart; i++ {
			tail, drop, after := nextEntry(rest)
			if text = append(text, tail...); len(text) > MaxString || i >= first && !visit(i, text) {
				return
			}
			text, rest = text[:max(len(text)-drop, 0)], after
		}
	}
}

// At returns string i, or "" past the end.
func (s *Strings) At(i int) (text string) {
	s.Walk(i, func(_ int, b []byte) bool {
		text = string(b)
		return false
	})
	return text
}
