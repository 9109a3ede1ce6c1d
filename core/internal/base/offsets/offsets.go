// Package offsets converts byte offsets, which Go uses, to the UTF-16 offsets of JavaScript and JSON.
package offsets

import (
	"encoding/binary"
	"unicode/utf16"
)

// UTF16 returns how many UTF-16 code units the characters that begin before a byte offset take.
// An invalid byte counts as one, as the U+FFFD that it becomes in JSON. For many offsets, use a Converter.
func UTF16(text string, offset int) int {
	const beyondASCII = 0x8080808080808080
	units := 0
	for units+8 <= min(offset, len(text)) && binary.LittleEndian.Uint64([]byte(text[units:units+8]))&beyondASCII == 0 {
		units += 8
	}
	offset -= units
	for at, r := range text[units:] {
		if at >= offset {
			break
		}
		units += utf16.RuneLen(r)
	}
	return units
}

// Converter converts any number of offsets, reading each long text only once. Its zero value is ready.
type Converter struct {
	tables map[string][]int32
}

// shortPrefix is the offset up to which counting is cheaper than keeping a table.
const shortPrefix = 256

// UTF16 is the package's UTF16.
func (c *Converter) UTF16(text string, offset int) int {
	if offset <= shortPrefix {
		return UTF16(text, offset)
	}
	table, ok := c.tables[text]
	if !ok {
		if c.tables == nil {
			c.tables = map[string][]int32{}
		}
		table = tabulate(text)
		c.tables[text] = table
	}
	return int(table[min(offset, len(text))])
}

func tabulate(text string) []int32 {
	table := make([]int32, len(text)+1)
	for at, r := range text {
		table[at+1] = int32(utf16.RuneLen(r))
	}
	for at := range len(text) {
		table[at+1] += table[at]
	}
	return table
}
