// Package packed holds the arrays of the table: each is a few runs of bytes that compress well and are read
// in place. Opening one checks that its parts agree in size, so that no later read can leave them.
package packed

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// stride is how many entries share one running total.
const stride = 16

// Sizes is one byte an entry, with the sum of the entries before any of them at hand.
type Sizes struct {
	Bytes  []byte
	totals []uint32
}

// OpenSizes indexes b.
func OpenSizes(b []byte) Sizes {
	totals := make([]uint32, len(b)/stride+1)
	for i := 1; i < len(totals); i++ {
		block := b[(i-1)*stride : i*stride]
		totals[i] = totals[i-1] + sum(binary.LittleEndian.Uint64(block), binary.LittleEndian.Uint64(block[8:]))
	}
	return Sizes{b, totals}
}

// sum adds up the sixteen bytes of two words.
func sum(a, b uint64) uint32 {
	const even = 0x00ff00ff00ff00ff
	return uint32((a&even + a>>8&even + b&even + b>>8&even) * 0x0001000100010001 >> 48)
}

// Before returns the sum of the first i entries.
func (s *Sizes) Before(i int) int {
	total := int(s.totals[i/stride])
	if block := s.Bytes[i-i%stride:]; len(block) >= stride {
		n := 8 * uint(i%stride)
		low, high := binary.LittleEndian.Uint64(block), binary.LittleEndian.Uint64(block[8:])
		return total + int(sum(low&(1<<n-1), high&(1<<(max(n, 64)-64)-1)))
	}
	for _, size := range s.Bytes[i-i%stride : i] {
		total += int(size)
	}
	return total
}

// Total returns the sum of all entries.
func (s *Sizes) Total() int { return s.Before(len(s.Bytes)) }

// Numbers holds each number n as n+1 in two parts: a byte that counts the bits below its highest, which an
// entropy coder shrinks, and those bits, which it could not.
type Numbers struct {
	widths Sizes
	bits   []byte
}

// padding follows the bits of Numbers, so that each can be read with one load.
const padding = 8

// OpenNumbers reports whether the two parts agree.
func OpenNumbers(widths, bits []byte) (Numbers, bool) {
	n := Numbers{OpenSizes(widths), bits}
	return n, len(bits) == (n.widths.Total()+7)/8+padding
}

// Len returns how many numbers there are.
func (n *Numbers) Len() int { return len(n.widths.Bytes) }

// From returns a cursor over count numbers, from number i on.
func (n *Numbers) From(i, count int) Cursor {
	return Cursor{n.widths.Bytes[i : i+count], n.bits, uint(n.widths.Before(i))}
}

// Cursor reads numbers in turn.
type Cursor struct {
	widths, bits []byte
	at           uint
}

// Len returns how many numbers are left.
func (c *Cursor) Len() int { return len(c.widths) }

// Next returns the next number; Len must be above 0.
func (c *Cursor) Next() uint32 {
	width := uint(c.widths[0])
	low := binary.LittleEndian.Uint64(c.bits[c.at/8:]) >> (c.at % 8)
	c.widths, c.at = c.widths[1:], c.at+width
	high := uint64(1) << (width % 64)
	return uint32(high + low&(high-1) - 1)
}

// Set is a bitmap of keys that knows each member's rank.
type Set struct {
	bits  []byte
	ranks []uint32
}

// OpenSet reports whether bitmap is whole 64-bit words.
func OpenSet(bitmap []byte) (Set, bool) {
	ranks := make([]uint32, len(bitmap)/8+1)
	for i := 1; i < len(ranks); i++ {
		ranks[i] = ranks[i-1] + uint32(bits.OnesCount64(binary.LittleEndian.Uint64(bitmap[(i-1)*8:])))
	}
	return Set{bitmap, ranks}, len(bitmap)%8 == 0
}

// Len returns the number of members.
func (s *Set) Len() int { return int(s.ranks[len(s.ranks)-1]) }

// Has reports whether key is a member.
func (s *Set) Has(key uint32) bool { return int(key/8) < len(s.bits) && s.bits[key/8]>>(key%8)&1 != 0 }

// Rank returns how many members are smaller than key, if key is one.
func (s *Set) Rank(key uint32) (rank int, ok bool) {
	i := int(key / 64)
	if i >= len(s.bits)/8 {
		return 0, false
	}
	upTo := binary.LittleEndian.Uint64(s.bits[i*8:]) << (63 - key%64)
	return int(s.ranks[i]) + bits.OnesCount64(upTo) - 1, upTo>>63 == 1
}

// Rows gives some keys a row of bytes, all of one width.
type Rows struct {
	Set
	Width int
	data  []byte
}

// OpenRows reports whether data divides evenly among the keys.
func OpenRows(bitmap, data []byte) (Rows, bool) {
	keys, ok := OpenSet(bitmap)
	width := len(data) / max(keys.Len(), 1)
	return Rows{keys, width, data}, ok && width*keys.Len() == len(data)
}

// Row returns the row of key, or nil.
func (r *Rows) Row(key uint32) []byte {
	i, ok := r.Rank(key)
	if !ok {
		return nil
	}
	return r.data[i*r.Width : (i+1)*r.Width : (i+1)*r.Width]
}

// Byte returns the first byte of key's row, or 0.
func (r *Rows) Byte(key uint32) byte {
	if row := r.Row(key); len(row) > 0 {
		return row[0]
	}
	return 0
}

// Lists gives some keys a list of up to 255 numbers.
type Lists struct {
	Set
	lengths Sizes
	values  Numbers
}

// OpenLists reports whether the four parts agree.
func OpenLists(bitmap, lengths, widths, bits []byte) (Lists, bool) {
	keys, keysOK := OpenSet(bitmap)
	values, valuesOK := OpenNumbers(widths, bits)
	l := Lists{keys, OpenSizes(lengths), values}
	return l, keysOK && valuesOK && keys.Len() == len(lengths) && l.lengths.Total() == values.Len()
}

// List returns the numbers of key, which may be none.
func (l *Lists) List(key uint32) Cursor {
	i, ok := l.Rank(key)
	if !ok {
		return Cursor{}
	}
	return l.values.From(l.lengths.Before(i), int(l.lengths.Bytes[i]))
}

// All returns the numbers of every key in turn.
func (l *Lists) All() Cursor { return l.values.From(0, l.values.Len()) }

// Keys yields each key in order, with the length of its list.
func (l *Lists) Keys() iter.Seq2[uint32, int] {
	return func(yield func(uint32, int) bool) {
		rank := 0
		for i := range len(l.bits) / 8 {
			for word := binary.LittleEndian.Uint64(l.bits[i*8:]); word != 0; word &= word - 1 {
				if !yield(uint32(i*64+bits.TrailingZeros64(word)), int(l.lengths.Bytes[rank])) {
					return
				}
				rank++
			}
		}
	}
}
