package token

import (
	_ "embed"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

//go:embed folds.txt
var foldsFile string

var folds = wordlist.Classes(foldsFile)

// folded is a text without markup, accents or typographic variants.
type folded struct {
	// cased and lower have the same length, so one offset serves both.
	cased, lower string
	// origins holds the stretch of the original that each byte came from; nil if nothing changed.
	origins []origin
}

type origin struct{ start, end int32 }

func (f *folded) span(start, end int) (int, int) {
	if f.origins == nil {
		return start, end
	}
	return int(f.origins[start].start), int(f.origins[end-1].end)
}

func fold(text string) folded {
	latex := findTeX(text)
	if latex == nil && !strings.ContainsFunc(text, needsFolding) {
		return folded{cased: text, lower: strings.ToLower(text)}
	}
	out := folder{origins: make([]origin, 0, len(text))}
	html := findMarkup(text)
	for i := 0; i < len(text); {
		plain, length := html.at(i)
		if r, ok := latex[i]; ok {
			plain, length = r.plain, r.length
		}
		if length == 0 {
			_, length = utf8.DecodeRuneInString(text[i:])
			plain = text[i : i+length]
		}
		for _, r := range plain {
			out.add(r, origin{int32(i), int32(i + length)})
		}
		i += length
	}
	return folded{string(out.cased), string(out.lower), out.origins}
}

func needsFolding(r rune) bool { return r >= utf8.RuneSelf || r == '<' || r == '&' || r == '`' }

type folder struct {
	cased, lower []byte
	origins      []origin
	raised       bool // the last character was a superscript
}

func (f *folder) add(r rune, from origin) {
	const fullWidthShift = '！' - '!'
	if r >= '！' && r <= '～' {
		r -= fullWidthShift
	}
	small := unicode.ToLower(unicode.ToUpper(r))
	plain, isFolded := folds[string(unicode.ToLower(r))]
	wasRaised := f.raised
	f.raised = isFolded && plain[0] == '^'
	switch {
	case unicode.In(r, unicode.Mn, unicode.Cf):
		if last := len(f.origins) - 1; last >= 0 && unicode.Is(unicode.Mn, r) {
			f.origins[last].end = from.end
		}
		return
	case f.raised && wasRaised:
		plain = plain[1:]
	case isFolded && unicode.IsUpper(r):
		plain = strings.ToUpper(plain)
	case isFolded:
		plain = strings.Replace(plain, "_", " ", 1)
	case r < utf8.RuneSelf:
		plain = string(r)
	default:
		plain = string(small)
	}
	f.cased = append(f.cased, plain...)
	f.lower = append(f.lower, strings.ToLower(plain)...)
	for len(f.origins) < len(f.cased) {
		f.origins = append(f.origins, from)
	}
}
