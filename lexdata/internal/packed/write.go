package packed

import "math/bits"

// MaxList is the length of the longest list.
const MaxList = 255

// PackStrings returns the parts of Strings. The texts are sorted, distinct and within MaxString.
func PackStrings(texts []string) [][]byte {
	var shared, lengths, tails []byte
	for i, text := range texts {
		n := 0
		if i%restart != 0 {
			n = commonPrefix(texts[i-1], text)
		}
		shared, lengths, tails = append(shared, byte(n)), append(lengths, byte(len(text)-n)), append(tails, text[n:]...)
	}
	return [][]byte{shared, lengths, tails}
}

// PackRows returns the parts of Rows for the keys below n whose row is not nil.
func PackRows(n int, row func(key int) []byte) [][]byte {
	var bitmap, data []byte
	for key := range n {
		if r := row(key); r != nil {
			bitmap, data = withKey(bitmap, key), append(data, r...)
		}
	}
	return [][]byte{bitmap, data}
}

// PackLists returns the parts of Lists for the keys below n, and whether every list was within MaxList.
func PackLists(n int, list func(key int) []uint32) (parts [][]byte, ok bool) {
	var bitmap, lengths []byte
	var values []uint32
	for key := range n {
		l := list(key)
		if len(l) > MaxList {
			return nil, false
		}
		if len(l) > 0 {
			bitmap, lengths, values = withKey(bitmap, key), append(lengths, byte(len(l))), append(values, l...)
		}
	}
	widths, low := packNumbers(values)
	return [][]byte{bitmap, lengths, widths, low}, true
}

func withKey(bitmap []byte, key int) []byte {
	bitmap = append(bitmap, make([]byte, (key/64+1)*8-len(bitmap))...)
	bitmap[key/8] |= 1 << (key % 8)
	return bitmap
}

func packNumbers(values []uint32) (widths, low []byte) {
	at := 0
	for _, value := range values {
		n := uint64(value) + 1
		width := bits.Len64(n) - 1
		widths = append(widths, byte(width))
		for bit := range width {
			if at%8 == 0 {
				low = append(low, 0)
			}
			low[at/8] |= byte(n>>bit&1) << (at % 8)
			at++
		}
	}
	return widths, append(low, make([]byte, padding)...)
}
