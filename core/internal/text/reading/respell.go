package reading

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/spell"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

//go:embed foreign.txt
var foreignFile string

var foreignWords = wordlist.Set(foreignFile)

// Vocabulary is an item's own words, which are never respelled and are preferred as respellings.
type Vocabulary struct {
	words   map[string]bool
	speller *spell.Vocabulary
}

// NewVocabulary gathers the words of texts.
func NewVocabulary(texts ...*Text) *Vocabulary {
	size := 0
	for _, text := range texts {
		size = min(size+len(text.Words)/2, 256)
	}
	v, list := &Vocabulary{words: make(map[string]bool, size)}, make([]string, 0, size)
	for _, text := range texts {
		for i := range text.Words {
			if w := &text.Words[i]; w.Kind == token.Word && !v.words[w.Spelling] {
				v.words[w.Spelling] = true
				list = append(list, w.Spelling)
			}
		}
	}
	v.speller = spell.NewVocabulary(list)
	return v
}

// Has reports whether a lower-case spelling is one of the item's words.
func (v *Vocabulary) Has(spelling string) bool { return v.words[spelling] }

// isForeign reports whether the words are more likely another language's than English.
func isForeign(words []Word, own *Vocabulary) bool {
	if !slices.ContainsFunc(words, func(w Word) bool { return w.foreign }) {
		return false
	}
	var all, english, grammar, unknown, otherScript int
	for i := range words {
		w := &words[i]
		if w.Kind != token.Word || own.Has(w.Text) && !w.stop {
			continue
		}
		all++
		switch {
		case w.foreign && inOtherScript(w.Text):
			otherScript++
		case w.foreign:
			grammar++
		case w.stop && len(w.Text) > 1:
			english++
		case !w.Known:
			unknown++
		}
	}
	return 2*otherScript >= max(all, 1) || grammar > english && grammar+min(unknown, 2) >= 3 && 2*(grammar+unknown) >= all
}

// looksForeign reports whether a spelling is in another script, or is one of another language's commonest words.
func looksForeign(spelling string) bool {
	return inOtherScript(spelling) || foreignWords[spelling] && len(spelling) > 1
}

func inOtherScript(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return size > 1 && size < len(word) && !unicode.Is(unicode.Latin, first) && (!unicode.Is(unicode.Greek, first) || len(word) > 4)
}

// respell mends misspelt, run-together and split words. The parts of a run-together word share its span.
func (r *Reader) respell(words []Word, own *Vocabulary) []Word {
	var mended []Word
	copied := 0 // the words that mended stands for
	for i := 0; i < len(words); i++ {
		first, w := i, words[i]
		var spellings []string
		if joined, ok := r.join(words[i:], own); ok {
			i++
			w.End, spellings = words[i].End, []string{joined}
		} else if isUnknown(&w, own) {
			spellings = r.mend(w.Text, own)
		}
		if spellings == nil {
			continue
		}
		mended, copied = append(slices.Grow(mended, len(words)-copied), words[copied:first]...), i+1
		for _, spelling := range spellings {
			w.Lexeme, w.Respelled = r.Lexeme(spelling), true
			w.Text, w.Cased = spelling, spelling
			mended = append(mended, w)
			w.Glued = false
		}
	}
	if mended == nil {
		return words
	}
	return append(mended, words[copied:]...)
}

func isUnknown(w *Word, own *Vocabulary) bool {
	return w.Kind == token.Word && !w.Known && !own.Has(w.Text) && !strings.ContainsAny(w.Text, "0123456789'+#")
}

// mend returns what an unknown word misspells, or nil. One of three letters is as likely "ADT" or "nyc" as a slip, unless
// it is a function word with two letters swapped, or has a letter of "the". Case is no guide: some type all in one.
func (r *Reader) mend(word string, own *Vocabulary) []string {
	if len(word) == 3 {
		for _, swapped := range [...]string{word[1:2] + word[:1] + word[2:], word[:1] + word[2:] + word[1:2]} {
			if stopWords[swapped] {
				return []string{swapped}
			}
		}
	}
	if len(word) <= 3 && !strings.ContainsAny(word, "eh") {
		return nil
	}
	return r.speller.Mend(word, own.speller)
}

func (r *Reader) join(words []Word, own *Vocabulary) (string, bool) {
	if len(words) < 2 || words[0].Kind != token.Word || words[1].Kind != token.Word || words[1].Glued {
		return "", false
	}
	joined, ok := r.speller.Join(&words[0].spelling, &words[1].spelling, own.speller)
	return joined, ok && !(own.Has(words[0].Text) && own.Has(words[1].Text)) // the item may have them apart too
}
