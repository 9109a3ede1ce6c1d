// Package entity reads the character references of XML, and those that a web editor writes.
// It stands in for package html, whose table would add to every student's download.
package entity

import (
	"strconv"
	"strings"
)

// longest is more bytes than any reference takes.
const longest = 12

var named = [...]struct{ name, text string }{
	{"amp", "&"}, {"lt", "<"}, {"gt", ">"}, {"quot", `"`}, {"apos", "'"}, {"nbsp", " "},
	{"lsquo", "‘"}, {"rsquo", "’"}, {"ldquo", "“"}, {"rdquo", "”"}, {"ndash", "–"}, {"mdash", "—"},
	{"deg", "°"}, {"times", "×"}, {"divide", "÷"},
}

// Decode replaces each reference with its character, and leaves one that it does not know.
func Decode(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "&")
		if out.WriteString(before); !found {
			return out.String()
		}
		name, _, closed := strings.Cut(after[:min(len(after), longest)], ";")
		if character := lookUp(name); closed && character != "" {
			out.WriteString(character)
			text = after[len(name)+1:]
		} else {
			out.WriteString("&")
			text = after
		}
	}
}

func lookUp(name string) string {
	if digits, numeric := strings.CutPrefix(name, "#"); numeric {
		base := 10
		if hexadecimal, ok := strings.CutPrefix(digits, "x"); ok {
			digits, base = hexadecimal, 16
		}
		if code, err := strconv.ParseUint(digits, base, 21); err == nil {
			return string(rune(code))
		}
	}
	for _, reference := range &named {
		if reference.name == name {
			return reference.text
		}
	}
	return ""
}
