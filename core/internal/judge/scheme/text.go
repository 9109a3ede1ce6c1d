package scheme

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

//go:embed cues.txt
var cuesFile string

var cues = sync.OnceValue(func() map[string][]string {
	byClass := wordlist.ByClass(cuesFile)
	for _, phrases := range byClass {
		for i, phrase := range phrases {
			phrases[i] = strings.ReplaceAll(phrase, "_", " ")
		}
	}
	return byClass
})

// Text is a reference with spaces in the place of all that is left out, so that its offsets are still the reference's.
type Text string

// newText turns each kind of space but a line's end into plain ones, and a dash between spaces into a hyphen.
func newText(reference string) Text {
	plain := []byte(reference)
	for at, r := range reference {
		if r != '\n' && (unicode.IsSpace(r) || r == '\ufeff') {
			copy(plain[at:], "    "[:utf8.RuneLen(r)])
		}
	}
	return Text(strings.ReplaceAll(strings.ReplaceAll(string(plain), " – ", " -   "), " — ", " -   "))
}

// String returns the words that are left.
func (t Text) String() string {
	words := strings.Join(strings.Fields(string(t)), " ")
	for _, spaced := range [...]string{" .", " ,", " ;"} {
		words = strings.ReplaceAll(words, spaced, spaced[1:])
	}
	return strings.Trim(words, " ,;:.")
}

// Holds reports whether a part of the same reference lies within this one.
func (t Text) Holds(part Text) bool {
	at := part.start()
	return at < len(t) && t[at] != ' '
}

//go:noinline
func (t Text) isBlank() bool { return !strings.ContainsFunc(string(t), isWordy) }

//go:noinline
func (t Text) words() []string { return strings.Fields(strings.ToLower(t.String())) }

func isWordy(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' || r >= '0' && r <= '9' || r >= 0xc0 }

// without and its like are not inlined, which would add much to the browser's download.
//
//go:noinline
func (t Text) without(start, end int) Text {
	return t[:start] + Text(strings.Repeat(" ", end-start)) + t[end:]
}

//go:noinline
func (t Text) only(start, end int) Text { return t[:end].without(0, start) }

// start is the offset of the first byte that is left.
//
//go:noinline
func (t Text) start() int { return t.skip(0, " ") }

//go:noinline
func (t Text) skip(at int, bytes string) int {
	return len(t) - len(strings.TrimLeft(string(t[at:]), bytes+"\n"))
}

// cueAt returns the end of the longest cue of a class that starts at an offset, or 0. Case and spacing are idle.
func (t Text) cueAt(at int, class string) (end int) {
	for _, cue := range cues()[class] {
		if at >= len(t) || t[at]|0x20 != cue[0]|0x20 {
			continue
		}
		to := at
		for word := range strings.SplitSeq(cue, " ") {
			if to > at {
				to = t.skip(to, " ")
			}
			if to+len(word) > len(t) || !strings.EqualFold(string(t[to:to+len(word)]), word) {
				to = 0
				break
			}
			to += len(word)
		}
		if to > end && (to == len(t) || !isWordy(rune(t[to-1])) || !isWordy(rune(t[to])) && t[to] != '-') {
			end = to
		}
	}
	return end
}

// opensAt reports whether a word starts at an offset, with a mark of punctuation or nothing before it.
func (t Text) opensAt(at int) bool {
	if !isWordy(rune(t[at])) || at > 0 && isWordy(rune(t[at-1])) {
		return false
	}
	before := strings.TrimRight(string(t[:at]), " ")
	return before == "" || strings.ContainsAny(before[len(before)-1:], ".,;:!?([-\n")
}

// sentenceEnd returns the end of the sentence, or the bracket, that an offset is in.
func (t Text) sentenceEnd(at int) int {
	for depth := 0; at < len(t); at++ {
		switch t[at] {
		case '(', '[':
			depth++
		case ')', ']':
			if depth--; depth < 0 {
				return at
			}
		case '\n':
			return at
		case '.':
			// One letter before a stop is an initial, or the end of "e.g.".
			if depth == 0 && at >= 2 && (isWordy(rune(t[at-2])) || !isWordy(rune(t[at-1]))) && t.skip(at+1, " ") > at+1 && !t.isTitle(at) {
				return at
			}
		}
	}
	return at
}

// isTitle reports whether a stop ends a short form such as "Mr." or "St.".
func (t Text) isTitle(stop int) bool {
	word := t[:stop][strings.LastIndexAny(string(t[:stop]), " (")+1:]
	return len(word) <= 3 && !strings.ContainsAny(strings.ToLower(string(word)), "aeiouy0123456789)\"")
}

// split cuts at each of some bytes that is outside brackets and not between digits.
func (t Text) split(separators string) (parts []Text) {
	start, depth := 0, 0
	for at := 0; at <= len(t); at++ {
		switch {
		case at == len(t), depth == 0 && strings.IndexByte(separators, t[at]) >= 0 && !t.isInNumber(at):
			if part := t.only(start, at); !part.isBlank() {
				parts = append(parts, part)
			}
			start = at + 1
		case t[at] == '(' || t[at] == '[':
			depth++
		case t[at] == ')' || t[at] == ']':
			depth = max(depth-1, 0)
		}
	}
	return parts
}

func (t Text) isInNumber(at int) bool {
	return at > 0 && at+1 < len(t) && t[at-1]-'0' < 10 && t[at+1]-'0' < 10
}

// index returns the offsets of the last place where a word stands between spaces, outside brackets.
func (t Text) index(word string) (start, end int, found bool) {
	for _, part := range t.split(" \n") {
		if at := part.start(); strings.EqualFold(string(part[at:]), word) {
			start, end, found = at, len(part), true
		}
	}
	return start, end, found
}

// says reports whether a text has the words of another, one after another.
func (t Text) says(part Text) bool {
	spaced := func(t Text) string {
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(string(t)), func(r rune) bool { return !isWordy(r) }), " ") + " "
	}
	return strings.Contains(spaced(t), spaced(part))
}
