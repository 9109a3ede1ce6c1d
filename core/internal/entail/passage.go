package entail

import (
	"strings"

	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/reading"
	"github.com/gistmark/gistmark/core/internal/token"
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

// Span returns the passage's place in the original text. The passage has a word.
func (p Passage) Span() claim.Span { return claim.Span{Start: p[0].Start, End: p[len(p)-1].End} }

func (p Passage) sentences() []Passage {
	var sentences []Passage
	first := 0
	for i, w := range p {
		if w.endsSentence() || i == len(p)-1 {
			sentences, first = append(sentences, p[first:i+1]), i+1
		}
	}
	return sentences
}
