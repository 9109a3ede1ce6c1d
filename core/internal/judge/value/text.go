package value

import (
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// A text is a key, an answer or a part of one, as words with their cues.
type text struct {
	source string
	words  []reading.Word
	cues   []cue
}

// A passage is read only in the ways that are needed, and once in each.
type passage struct {
	source        string
	item          *Item
	typed, mended *text
}

// asTyped suits formulas and code, which the speller would spoil.
func (p *passage) asTyped() *text {
	if p.typed == nil {
		p.typed = newText(p.source, p.item.reader.Read(p.source).Words)
	}
	return p.typed
}

// asMeant has the spelling mended, and decimal commas read as points.
func (p *passage) asMeant() *text {
	switch t, item := p.typed, p.item; {
	case p.mended != nil:
	case t == nil || !item.reader.IsWellSpelt(t.words, item.vocabulary):
		words := item.reader.ReadAnswer(p.source, item.vocabulary, item.ExactSpelling).Words
		p.mended = newText(p.source, joinDecimals(p.source, restoreAbbreviations(p.source, words)))
	default:
		p.mended = t
		if words := joinDecimals(p.source, t.words); len(words) < len(t.words) {
			p.mended = newText(p.source, words)
		}
	}
	return p.mended
}

// part returns the passage that is bytes start to end of p.
//
//go:noinline
func (p *passage) part(start, end int) *passage {
	if start == 0 && end == len(p.source) {
		return p
	}
	return &passage{source: p.source[start:max(start, end)], item: p.item}
}

func newText(source string, words []reading.Word) *text {
	t := &text{source, words, make([]cue, len(words))}
	for i := 0; i < len(words); {
		set, length := phraseAt(cuePhrases, cueNames, words, i)
		for end := i + max(length, 1); i < end; i++ {
			t.cues[i] = cue(set)
		}
	}
	return t
}

// restoreAbbreviations undoes the speller's work on "kmph" and "erm".
func restoreAbbreviations(source string, words []reading.Word) []reading.Word {
	for i := range words {
		if w := &words[i]; w.Respelled {
			typed := strings.ToLower(source[w.Start:w.End])
			if _, n := cuePhrases.At(1, func(int) string { return typed }); n > 0 || quantity.IsUnitName(typed) || months[typed] > 0 {
				w.Text, w.Cased = typed, source[w.Start:w.End]
			}
		}
	}
	return words
}

// joinDecimals makes one number of "3,5" and "25·0", but not of "1,2,3".
func joinDecimals(source string, words []reading.Word) []reading.Word {
	t := text{words: words}
	if t.index(0, len(words), func(i int) bool { return t.isNumber(i) && t.isNumber(i+2) }) < 0 {
		return words
	}
	isWhole := func(i int) bool { return t.word(i).Kind == token.Number && !strings.ContainsAny(t.word(i).Text, ".,") }
	isComma := func(i int) bool {
		return t.word(i).Text == "," && t.word(i).Glued && t.word(i+1).Glued && isWhole(i-1) && isWhole(i+1)
	}
	joined := make([]reading.Word, 0, len(words))
	for i := 0; i < len(words); i++ {
		w, mark, rest := words[i], t.word(i+1), t.word(i+2)
		if isComma(i+1) && !isComma(i-1) && !isComma(i+3) && (len(rest.Text) < 4 || len(w.Text) == 1 && months[t.word(i-1).Text] == 0) ||
			isWhole(i) && isWhole(i+2) && mark.Glued && rest.Glued && source[mark.Start:mark.End] == "·" {
			w.Text, w.End = w.Text+"."+rest.Text, rest.End
			i += 2
		}
		joined = append(joined, w)
	}
	return joined
}

var noWord = reading.Word{Token: token.Token{Kind: token.Punctuation}, Lexeme: new(reading.Lexeme)}

// word returns a blank mark of punctuation for a place outside the text.
// It and its like are called in hundreds of places, and inlining them would add much to the browser's download.
//
//go:noinline
func (t *text) word(i int) *reading.Word {
	if i < 0 || i >= len(t.words) {
		return &noWord
	}
	return &t.words[i]
}

// is reports whether word i is one of some spellings, which have spaces between them.
func (t *text) is(i int, spellings string) bool {
	word := t.word(i).Text
	for start, end := 0, len(word); word != "" && end <= len(spellings); start, end = start+1, end+1 {
		if spellings[start] == word[0] && (start == 0 || spellings[start-1] == ' ') && (end == len(spellings) || spellings[end] == ' ') && spellings[start:end] == word {
			return true
		}
	}
	return false
}

// find returns the first place, from first on, of one of some spellings, or -1.
func (t *text) find(first int, spellings string) int {
	return t.index(first, len(t.words), func(i int) bool { return t.is(i, spellings) })
}

// index returns the first place from first to end that passes a test, or -1.
//
//go:noinline
func (t *text) index(first, end int, test func(i int) bool) int {
	for i := first; i < end; i++ {
		if test(i) {
			return i
		}
	}
	return -1
}

//go:noinline
func (t *text) contains(spellings string) bool { return t.find(0, spellings) >= 0 }

//go:noinline
func (t *text) isNumber(i int) bool { return t.word(i).Kind == token.Number }

//go:noinline
func (t *text) isWord(i int) bool { return t.word(i).Kind == token.Word }

//go:noinline
func (t *text) has(i int, c cue) bool { return i >= 0 && i < len(t.cues) && t.cues[i]&c != 0 }

// hasAny reports whether a word from first to end has a cue.
//
//go:noinline
func (t *text) hasAny(first, end int, c cue) bool {
	for i := first; i < end; i++ {
		if t.has(i, c) {
			return true
		}
	}
	return false
}

// skip returns the place after the phrase at i, if it has a cue, and otherwise i.
func (t *text) skip(i int, c cue) int {
	if !t.has(i, c) {
		return i
	}
	_, length := phraseAt(cuePhrases, cueNames, t.words, i)
	return i + max(length, 1)
}

// quote returns words first to end as they were typed.
//
//go:noinline
func (t *text) quote(first, end int) string {
	if end <= first {
		return ""
	}
	return t.source[t.words[first].Start:t.words[end-1].End]
}

// plain returns words first to end without their markup.
func (t *text) plain(first, end int) (plain string) {
	for i := first; i < end; i++ {
		w := &t.words[i]
		if i > first && !w.Glued {
			plain += " "
		}
		if typed := t.quote(i, i+1); len(typed) <= len("×") && typed[0] >= 0x80 && w.Text != "^" && w.Kind != token.Number {
			plain += typed
		} else {
			plain += w.Cased
		}
	}
	return plain
}

// startsLine reports whether a line break comes before word i.
func (t *text) startsLine(i int) bool {
	if i <= 0 || i >= len(t.words) || t.words[i-1].End > t.words[i].Start {
		return false
	}
	gap := t.source[t.words[i-1].End:t.words[i].Start]
	return strings.Contains(gap, "\n") || strings.Contains(gap, "<br") || strings.Contains(gap, "<li")
}

// isEmpty reports whether word i adds nothing: it is a function word, a filler or a mark of punctuation.
func (t *text) isEmpty(i int) bool {
	w := t.word(i)
	return !t.has(i, denial|bound|alternative) && (t.has(i, filler|about|conclusion) || w.Kind == token.Punctuation || w.Kind == token.Word && w.Stop())
}

// firstSaid returns the place of the first word that is not empty.
//
//go:noinline
func (t *text) firstSaid() (at int) {
	for at < len(t.words) && t.isEmpty(at) {
		at++
	}
	return at
}

// trimmed returns the end of the words without a full stop or the like after them.
func (t *text) trimmed() (end int) {
	for end = len(t.words); end > 0 && t.is(end-1, ". ? , ;"); {
		end--
	}
	return end
}
