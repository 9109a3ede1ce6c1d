package packed

import "sort"

const (
	// restart is how often a string is stored whole, for the binary search.
	restart = 32
	// MaxString is the length in bytes of the longest string.
	MaxString = 255
)

// Strings is a sorted list, front coded: each entry is how much it shares with the one before, and the rest.
type Strings struct {
	shared  []byte
	lengths Sizes
	tails   []byte
}

// OpenStrings reports whether the three parts agree.
func OpenStrings(shared, lengths, tails []byte) (Strings, bool) {
	s := Strings{shared, OpenSizes(lengths), tails}
	return s, len(shared) > 0 && len(shared) == len(lengths) && s.lengths.Total() == len(tails)
}

// Len returns the number of strings.
func (s *Strings) Len() int { return len(s.shared) }

// Search returns the position of the first string that is not below text, and whether that string begins
// with text and whether it equals it.
func (s *Strings) Search(text string) (i int, begins, equals bool) {
	block := sort.Search((s.Len()-1)/restart, func(block int) bool {
		head := (block + 1) * restart
		at := s.lengths.totals[head/stride]
		return string(s.tails[at:at+uint32(s.lengths.Bytes[head])]) > text
	})
	i = block * restart
	at, matched := s.lengths.Before(i), 0
	for last := min(i+restart, s.Len()-1); i <= last; i++ {
		shared, tail := int(s.shared[i]), s.tails[at:at+int(s.lengths.Bytes[i])]
		at += len(tail)
		if i%restart == 0 {
			shared, matched = 0, 0
		}
		if shared > matched {
			continue // It differs from text where the string before it did.
		}
		if shared < matched {
			return i, false, false
		}
		n := commonPrefix(tail, text[matched:])
		matched += n
		if matched == len(text) {
			return i, true, n == len(tail)
		}
		if n < len(tail) && tail[n] > text[matched] {
			break
		}
	}
	return i, false, false
}

func commonPrefix[A []byte | string](a A, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// Walk visits the strings from position first on, until visit returns false. The text is reused.
func (s *Strings) Walk(first int, visit func(i int, text []byte) bool) {
	if first >= s.Len() {
		return
	}
	text := make([]byte, 0, 64)
	i := first - first%restart
	for at := s.lengths.Before(i); i < s.Len(); i++ {
		end := at + int(s.lengths.Bytes[i])
		text = append(text[:min(int(s.shared[i]), len(text))], s.tails[at:end]...)
		if at = end; i >= first && !visit(i, text) {
			return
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
