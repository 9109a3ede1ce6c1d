package reading

import (
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/token"
)

// isLabel reports whether words[i] is a letter that names something, as in "bulb A" or "vitamin d".
func isLabel(words []Word, i int) bool {
	switch w := &words[i]; {
	case w.Kind != token.Word || len(w.Text) != 1:
		return false
	case w.Text != "a" && w.Text != "i":
		return true
	case i+1 == len(words), i > 0 && w.Glued && words[i-1].Kind == token.Number:
		return true
	}
	next := &words[i+1]
	if next.Kind >= token.Symbol && !strings.Contains(`"'($£€-`, next.Text) || next.Text == "and" && words[i].Text == "a" {
		return true
	}
	if words[i].Text == "i" {
		return i > 0 && (words[i-1].Kind == token.Symbol || isName(words, i-1))
	}
	if next.Kind != token.Word {
		return false
	}
	followsNoun := i > 0 && words[i-1].Kind == token.Word
	return cannotFollowArticle(next) || followsNoun && words[i].Cased == "A" && next.Cased == next.Text
}

func cannotFollowArticle(w *Word) bool {
	switch w.Text {
	case "very", "can", "will", "might", "must", "being", "no", "not", "just", "while", "x", "u", "t":
		return false
	}
	return w.stop || len(w.Text) == 1 || w.endsInflectedS()
}

// isName reports whether words[i] is capitalised and its neighbours show that this is no mere style.
func isName(words []Word, i int) bool {
	w, next := &words[i], &words[i+2] // words[i+1] is the "I" in question
	return !w.stop && w.Cased != w.Text && w.Cased[1:] == w.Text[1:] && next.Cased == next.Text &&
		(i > 0 && words[i-1].Kind == token.Word || next.Text == "of")
}
