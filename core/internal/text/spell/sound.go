package spell

import (
	_ "embed"
	"encoding/binary"
	"strings"
	"sync"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

//go:embed sounds.txt
var soundsFile string

// soundRule holds a spelling of up to eight characters as a number, the first in its lowest byte.
type soundRule struct {
	spelling, mask uint64
	length         int
	sound          string
}

// soundRules lists the rules that may apply, by the low five bits of the next two characters. The last always does.
var soundRules = sync.OnceValue(func() *[32][32][]soundRule {
	var rules [32][32][]soundRule
	add := func(spelling, sound string) {
		var padded [8]byte
		length := copy(padded[:], spelling)
		rule := soundRule{binary.LittleEndian.Uint64(padded[:]), 1<<(8*length) - 1, length, sound}
		row := &rules[spelling[0]&31]
		for next := range row {
			if length == 1 || int(spelling[1]&31) == next {
				row[next] = append(row[next], rule)
			}
		}
	}
	for pair := range wordlist.Rows(soundsFile) {
		add(pair[0], strings.Trim(pair[1], "-"))
	}
	for letter := range strings.SplitSeq(alphabet, "") {
		add(letter, letter)
	}
	return &rules
})

// soundOf hashes the rough pronunciation of a plain word, so that "fisiks" and "physics" agree.
func soundOf(word string) (hash uint32) {
	rules := soundRules()
	var padded [maxLetters + 16]byte // with room to read eight bytes at the last letter
	end := 1 + copy(padded[1:], word)
	padded[0], padded[end] = '^', '$'
	var last byte
	for at := 0; at < end; {
		next := binary.LittleEndian.Uint64(padded[at:])
		fitting := rules[next&31][next>>8&31]
		for next&fitting[0].mask != fitting[0].spelling {
			fitting = fitting[1:]
		}
		for _, sound := range []byte(fitting[0].sound) {
			if sound != last {
				last, hash = sound, (hash^uint32(sound))*16777619
			}
		}
		at += fitting[0].length
	}
	return hash
}
