package packed

import "math/bits"

// MaxList is the length of the longest list.
const MaxList = 255

// Storable reports whether Strings can hold a text.
func Storable(text string) bool {
	return len(text) <= MaxString && commonPrefix(text, text) == len(text)
}

// PackStrings returns the bytes of Strings. The texts are sorted, distinct and Storable.
func PackStrings(texts []string) (data []byte) {
	shared := 0
	for i, text := range texts {
		data = append(data, text[shared:]...)
		if (i+1)%restart == 0 || i+1 == len(texts) {
			data, shared = append(data, blockEnd), 0
			continue
		}
		shared = commonPrefix(text, texts[i+1])
		drop := len(text) - shared
		for ; drop >= blockEnd; drop -= blockEnd - 1 {
			data = append(data, blockEnd-1)
		}
		data = append(data, byte(drop))
	}
	return data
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
	return append([][]byte{bitmap, lengths}, PackNumbers(values)...), true
}

func withKey(bitmap []byte, key int) []byte {
	bitmap = append(bitmap, make([]byte, (key/64+1)*8-len(bitmap))...)
	bitmap[key/8] |= 1 << (key % 8)
	return bitmap
}

// PackNumbers returns the parts of Numbers.
func PackNumbers(values []uint32) [][]byte {
	var widths []byte
	var low bitWriter
	for _, value := range values {
		n := uint64(value) + 1
		width := bits.Len64(n) - 1
		widths = append(widths, byte(width))
		low.write(n, uint(width))
	}
	return [][]byte{widths, low.padded()}
}

// bitWriter fills bytes from their lowest bit up.
type bitWriter struct {
	bytes []byte
	at    uint
}

func (w *bitWriter) write(value uint64, width uint) {
	for bit := range width {
		if w.at%8 == 0 {
			w.bytes = append(w.bytes, 0)
		}
		w.bytes[w.at/8] |= byte(value>>bit&1) << (w.at % 8)
		w.at++
	}
}

func (w *bitWriter) padded() []byte { return append(w.bytes, make([]byte, padding)...) }
