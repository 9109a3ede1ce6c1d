package spell

import (
	_ "embed"
	"sync"

	"github.com/gistmark/gistmark/core/internal/wordlist"
)

//go:embed sounds.txt
var soundsFile string

type soundRule struct{ spelling, sound string }

// soundRules is indexed by a spelling's first character.
var soundRules = sync.OnceValue(func() *[128][]soundRule {
	var rules [128][]soundRule
	for pair := range wordlist.Rows(soundsFile) {
		rule := soundRule{pair[0], pair[1]}
		if rule.sound == "-" {
			rule.sound = ""
		}
		rules[rule.spelling[0]] = append(rules[rule.spelling[0]], rule)
	}
	return &rules
})

// soundOf hashes the rough pronunciation of a plain word, so that "fisiks" and "physics" agree.
func soundOf(word string) (hash uint32) {
	rules := soundRules()
	var buffer [maxLetters + 2]byte
	var last byte
	for rest := append(append(append(buffer[:0], '^'), word...), '$'); len(rest) > 0; {
		sound, length := "", 0
		for _, rule := range rules[rest[0]] {
			if n := len(rule.spelling); n <= len(rest) && rest[n-1] == rule.spelling[n-1] && string(rest[:n]) == rule.spelling {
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
