package learn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Canonical is the same for two texts that are one answer: they differ at most in case, spacing,
// the shape of quotation marks and final punctuation.
func Canonical(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	afterWord := false
	for rest := strings.TrimRightFunc(text, isFinal); rest != ""; {
		if n := wordLength(rest); n > 0 {
			if afterWord {
				out.WriteByte(' ')
			}
			out.WriteString(foldCase(rest[:n]))
			rest, afterWord = rest[n:], true
			continue
		}
		sign, size := utf8.DecodeRuneInString(rest)
		switch {
		case sign == '‘', sign == '’':
			out.WriteByte('\'')
		case sign == '“', sign == '”':
			out.WriteByte('"')
		case !isBlank(sign):
			out.WriteString(rest[:size])
		}
		rest, afterWord = rest[size:], afterWord && isBlank(sign)
	}
	if out.Len() == 0 {
		return strings.Join(strings.Fields(text), "")
	}
	return out.String()
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func isFinal(r rune) bool { return isBlank(r) || strings.ContainsRune(".!?,;…", r) }

func wordLength(text string) int {
	for i, r := range text {
		if (r < 'a' || r > 'z') && !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return i
		}
	}
	return len(text)
}

func foldCase(word string) string {
	if isGenotype(word) {
		return word
	}
	return strings.ToLower(word)
}

// isGenotype reports whether a word is made of pairs of one letter, as "Bb" and "AaBB" are. Its case is its meaning.
func isGenotype(word string) bool {
	for i := 0; i < len(word); i += 2 {
		if letter := word[i] | 0x20; i+1 == len(word) || letter != word[i+1]|0x20 || letter < 'a' || letter > 'z' {
			return false
		}
	}
	return !strings.EqualFold(word, "mm") && !strings.EqualFold(word, "ii")
}
