package entail

import (
	"slices"
	"sort"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// A Passage is a text as the model is shown it: in lower case, respelt, with regular spacing and no closing stop.
// So the ways of typing one answer are one input.
type Passage []Word

// Word is a stretch of a passage between spaces.
type Word struct {
	Text string
	// Span is its place in the original text.
	claim.Span
}

// spelledOut has the first halves of "can't", "won't" and "ain't".
var spelledOut = map[string]string{"ca": "can", "wo": "will", "ai": "is"}

// NewPassage returns the passage of a text.
func NewPassage(text *reading.Text) Passage {
	words := text.Words
	for len(words) > 0 && isStop(words[len(words)-1].Text) {
		words = words[:len(words)-1]
	}
	p := make(Passage, 0, len(words))
	for i := range words {
		w, spelling := &words[i], words[i].Text
		if spelling == "n't" {
			spelling = "not"
		} else if full := spelledOut[spelling]; full != "" && i+1 < len(words) && words[i+1].Text == "n't" {
			spelling = full
		}
		if i > 0 && len(p[len(p)-1].Text) < longestWord && joins(&words[i-1], w) {
			p[len(p)-1].Text += spelling
			p[len(p)-1].End = w.End
		} else {
			p = append(p, Word{spelling, claim.Span{Start: w.Start, End: w.End}})
		}
	}
	return p
}

// longestWord, in bytes, ends a run of signs, so that joining them takes time in step with the text.
const longestWord = 32

func joins(before, w *reading.Word) bool {
	switch {
	case isPause(w.Text), w.Text == ")", before.Text == "(", w.Kind == token.Word && w.Text[0] == '\'':
		return true
	case before.Text == ":" && w.Kind == token.Number: // "2:30"
	case isPause(before.Text), w.Text == "n't":
		return false
	}
	return w.Glued
}

func isStop(sign string) bool  { return sign == "." || sign == "!" }
func isPause(sign string) bool { return len(sign) == 1 && strings.Contains(".,;:!?", sign) }

// closing returns the word's last byte, brackets and quotation marks aside.
func (w Word) closing() string {
	text := strings.TrimRight(w.Text, `)"'`)
	return text[max(len(text)-1, 0):]
}

func (w Word) endsSentence() bool { return strings.ContainsAny(w.closing(), ".!?;") }

// String returns the words with spaces between them.
func (p Passage) String() string {
	var text strings.Builder
	for i, w := range p {
		if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(w.Text)
	}
	return text.String()
}

// Within returns the words that overlap a span of the original text.
func (p Passage) Within(span claim.Span) Passage {
	first, end := p.overlapping(span)
	return p[first:end]
}

func (p Passage) overlapping(span claim.Span) (first, end int) {
	first = sort.Search(len(p), func(i int) bool { return p[i].End > span.Start })
	return first, max(first, sort.Search(len(p), func(i int) bool { return p[i].Start >= span.End }))
}

// Replace returns a copy with other words in the place of a span's. It changes nothing if either has more than
// punctuation joined to its ends, as a number has in "x=2".
func (p Passage) Replace(span claim.Span, from Passage, other claim.Span) Passage {
	const marks = ".,;:!?"
	fits := func(words Passage, s claim.Span) bool {
		if len(words) == 0 {
			return false
		}
		last := words[len(words)-1]
		return words[0].Start == s.Start && last.End-s.End <= len(last.Text)-len(strings.TrimRight(last.Text, marks))
	}
	first, end := p.overlapping(span)
	if !fits(p[first:end], span) || !fits(from.Within(other), other) {
		return p
	}
	last := p[end-1]
	text := strings.TrimRight(from.Within(other).String(), marks) + last.Text[len(strings.TrimRight(last.Text, marks)):]
	return slices.Concat(p[:first], Passage{{text, claim.Span{Start: span.Start, End: last.End}}}, p[end:])
}

// Sentences cuts the passage after each stop, question mark and semicolon.
func (p Passage) Sentences() []Passage {
	var sentences []Passage
	first := 0
	for i, w := range p {
		if w.endsSentence() || i == len(p)-1 {
			sentences, first = append(sentences, p[first:i+1]), i+1
		}
	}
	return sentences
}
