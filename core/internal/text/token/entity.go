package token

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

// Package html's table of every name would add to the browser's download.
//
//go:embed entities.txt
var entitiesFile string

var entities = sync.OnceValue(func() map[string]string {
	byName := map[string]string{}
	for row := range wordlist.Rows(entitiesFile) {
		for _, entry := range row {
			name, character, _ := strings.Cut(entry, "=")
			byName[name] = character
		}
	}
	return byName
})

const longestEntity = 12

// entityAt returns the character that "&lt;" or "&#8722;" at the start of a text stands for, and its length, or 0.
func entityAt(text string) (character string, length int) {
	end := strings.IndexByte(text[:min(len(text), longestEntity)], ';')
	if end < 0 {
		return "", 0
	}
	character = text[1:end]
	if !strings.HasPrefix(character, "#") {
		character = entities()[character]
	}
	if digits, isNumber := strings.CutPrefix(strings.ToLower(character), "#"); isNumber {
		base := 10
		if strings.HasPrefix(digits, "x") {
			digits, base = digits[1:], 16
		}
		code, err := strconv.ParseUint(digits, base, 21)
		if character = string(rune(code)); err != nil {
			return "", 0
		}
	}
	if character == "" || character == ";" {
		return "", 0
	}
	return character, end + 1
}

// DecodeEntities replaces each entity with its character, and leaves one that it does not know.
func DecodeEntities(text string) string {
	var decoded strings.Builder
	for {
		at := strings.IndexByte(text, '&')
		if at < 0 {
			return decoded.String() + text
		}
		character, length := entityAt(text[at:])
		if length == 0 {
			character, length = "&", 1
		}
		decoded.WriteString(text[:at])
		decoded.WriteString(character)
		text = text[at+length:]
	}
}
