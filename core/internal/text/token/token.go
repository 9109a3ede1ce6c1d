// Package token splits text, as people type or paste it, into words, numbers and signs.
package token

import (
	_ "embed"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

// Kind is what a token is made of.
type Kind uint8

// The kinds of token.
const (
	Word   Kind = iota // starts with a letter, as "CO2" does, or is a clitic such as "'s"
	Number             // digits, with any decimal point and thousands separators
	Symbol             // an operator, a currency sign or the like
	Punctuation
)

// Token is a stretch of the original text.
type Token struct {
	// Text is in lower case, without accents, markup or typographic variants. Cased keeps the capitals.
	Text, Cased string
	// Start and End are byte offsets into the original, on character boundaries.
	Start, End int
	Kind       Kind
	// Glued says that no space parts the token from the one before.
	Glued bool
}

//go:embed contractions.txt
var contractionsFile string

var contractions = func() map[string][]string {
	parts := map[string][]string{}
	for row := range wordlist.Rows(contractionsFile) {
		parts[row[0]] = row[1:]
	}
	return parts
}()

// Split returns the tokens of text. Contractions are split as in the Penn Treebank ("do", "n't"),
// every kind of white space is alike, and emoji are dropped.
func Split(text string) []Token {
	s := scanner{folded: fold(text), tokens: make([]Token, 0, len(text)/4+2), lastEnd: -1}
	for i := 0; i < len(s.lower); {
		r, size := utf8.DecodeRuneInString(s.lower[i:])
		switch {
		case r == ' ':
			i++
		case unicode.IsLetter(r):
			i = s.word(i)
		case s.digitAt(i), r == '.' && s.digitAt(i+1) && !s.followsWord(i):
			i = s.number(i)
		case unicode.In(r, unicode.P, unicode.Sm, unicode.Sc), r == '^', r == '°', r == '⇌':
			i = s.sign(i, size)
		default:
			i += size
		}
	}
	return s.tokens
}

type scanner struct {
	folded
	tokens  []Token
	lastEnd int
}

func (s *scanner) emit(kind Kind, start, end int) *Token {
	if n := len(s.tokens); n == cap(s.tokens) { // a dense text: make room at once for the rest to be as dense
		s.tokens = append(make([]Token, 0, n+n/4+1+n*(len(s.lower)-end)/end), s.tokens...)
	}
	from, to := s.span(start, end)
	s.tokens = append(s.tokens, Token{s.lower[start:end], s.cased[start:end], from, to, kind, start == s.lastEnd})
	s.lastEnd = end
	return &s.tokens[len(s.tokens)-1]
}

func (s *scanner) byteAt(i int) byte {
	if i < len(s.lower) {
		return s.lower[i]
	}
	return 0
}

func (s *scanner) digitAt(i int) bool { return s.byteAt(i)-'0' < 10 }

func (s *scanner) followsWord(i int) bool {
	return i == s.lastEnd && s.tokens[len(s.tokens)-1].Kind <= Number
}

func (s *scanner) wordEnd(i int) int {
	for i < len(s.lower) {
		r, size := utf8.DecodeRuneInString(s.lower[i:])
		if !unicode.IsLetter(r) && !s.digitAt(i) && !unicode.Is(unicode.Mc, r) {
			break
		}
		i += size
	}
	return i
}

func (s *scanner) word(start int) int {
	end := s.wordEnd(start)
	if dotted := s.initialsEnd(start); dotted > end {
		t := s.emit(Word, start, dotted)
		t.Text, t.Cased = strings.ReplaceAll(t.Text, ".", ""), strings.ReplaceAll(t.Cased, ".", "")
		return dotted
	}
	if rest := s.lower[end:]; end == start+1 && strings.HasPrefix(rest, "#") { // C#, F#
		end++
	} else if end == start+1 && strings.HasPrefix(rest, "++") {
		end += 2
	}
	if quote := s.byteAt(end); quote == '\'' || quote == '"' {
		after := s.wordEnd(end + 1)
		switch clitic := s.lower[end+1 : after]; clitic {
		case "t", "nt":
			if cut := end + len(clitic) - 2; cut > start {
				return s.pair(start, cut, after, s.lower[start:cut], "n't")
			}
		case "s", "re", "ve", "ll", "d", "m":
			return s.pair(start, end, after, s.lower[start:end], "'"+clitic)
		default:
			if quote == '\'' && after > end+1 { // o'clock, Qur'an
				t := s.emit(Word, start, after)
				t.Text, t.Cased = strings.ReplaceAll(t.Text, "'", ""), strings.ReplaceAll(t.Cased, "'", "")
				return after
			}
		}
	}
	if parts := contractions[s.lower[start:end]]; parts != nil {
		return s.pair(start, start+int(parts[0][0]-'0'), end, parts[1], parts[2])
	}
	s.emit(Word, start, end)
	return end
}

func (s *scanner) pair(start, cut, end int, first, second string) int {
	s.emit(Word, start, cut).Text = first
	s.emit(Word, cut, end).Text = second
	return end
}

// initialsEnd returns the end of dotted initials such as "U.S." or "e.g", or start if there are none.
func (s *scanner) initialsEnd(start int) int {
	end, letters := start, 0
	for s.byteAt(end)-'a' < 26 && s.wordEnd(end) == end+1 {
		letters++
		if end++; s.byteAt(end) != '.' {
			break
		}
		end++
	}
	if letters < 2 {
		return start
	}
	return end
}

func (s *scanner) digitsEnd(i int) int {
	for s.digitAt(i) {
		i++
	}
	return i
}

func (s *scanner) number(start int) int {
	end := s.digitsEnd(start)
	if end-start <= 3 && s.lower[start] != '0' {
		for s.byteAt(end) == ',' && s.digitsEnd(end+1) == end+4 {
			end += 4
		}
	}
	if s.byteAt(end) == '.' && s.digitAt(end+1) {
		end = s.digitsEnd(end + 1)
	}
	s.emit(Number, start, end)
	return end
}

func (s *scanner) sign(start, size int) int {
	end := start + size
	switch s.lower[start:min(start+2, len(s.lower))] {
	case "<=", ">=", "!=", "==", "->", "=>", "++", "&&", "||", "**", "//":
		end++
	}
	kind := Symbol
	if end == start+1 && strings.IndexByte(`.,;:!?'"()[]{}-_/`, s.lower[start]) >= 0 {
		kind = Punctuation
	}
	s.emit(kind, start, end)
	return end
}
