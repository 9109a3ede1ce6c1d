package spell

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/gistmark/gistmark/core/internal/wordlist"
)

//go:embed sounds.txt
var soundsFile string

type soundRule struct{ spelling, sound string }

// soundRules lists the rules that may apply, by the low five bits of the next two characters.
var soundRules = sync.OnceValue(func() *[32][32][]soundRule {
	var rules [32][32][]soundRule
	for pair := range wordlist.Rows(soundsFile) {
		rule := soundRule{pair[0], strings.Trim(pair[1], "-")}
		row := &rules[rule.spelling[0]&31]
		for next := range row {
			if len(rule.spelling) == 1 || int(rule.spelling[1]&31) == next {
				row[next] = append(row[next], rule)
			}
		}
	}
	return &rules
})

// soundOf hashes the rough pronunciation of a plain word, so that "fisiks" and "physics" agree.
func soundOf(word string) (hash uint32) {
	rules := soundRules()
	var buffer [maxLetters + 2]byte
	var last byte
	for rest := append(append(append(buffer[:0], '^'), word...), '$'); len(rest) > 1; {
		sound, length := "", 0
		for _, rule := range rules[rest[0]&31][rest[1]&31] {
			if n := len(rule.spelling); n <= len(rest) && string(rest[:n]) == rule.spelling {
				sound, length = rule.sound, n
				break
			}
		}
		if length == 0 {
			sound, length = alphabet[rest[0]-'a':][:1], 1
		}
		for i := range len(sound) {
			if sound[i] != last {
				last, hash = sound[i], (hash^uint32(sound[i]))*16777619
			}
		}
		rest = rest[length:]
	}
	return hash
}
