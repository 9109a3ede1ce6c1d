package key

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// mentionedWords finds the function words that references speak of and do not use: the WHERE of "the WHERE keyword",
// the "an" in quotation marks. Each becomes a group of synonyms by itself, and so is matched like any other word.
func mentionedWords(reader *reading.Reader, references []*reading.Text) [][]*reading.Text {
	const most = 8
	var found []string
	for _, text := range references {
		for i := range text.Words {
			if w := &text.Words[i]; w.Kind == token.Word && w.Stop() && len(found) < most && isMentioned(text, i) && !slices.Contains(found, w.Text) {
				found = append(found, w.Text)
			}
		}
	}
	groups := make([][]*reading.Text, len(found))
	for i, word := range found {
		groups[i] = []*reading.Text{reader.Read(word)}
	}
	return groups
}

func isMentioned(text *reading.Text, i int) bool {
	words := text.Words
	isQuote := func(i int) bool { return i >= 0 && i < len(words) && (words[i].Text == `"` || words[i].Text == "'") }
	switch w := &words[i]; {
	case isQuote(i-1) && isQuote(i+1):
		return true
	case w.Text == "no":
		return false
	case len(words) == 1:
		return true
	default: // between an article and the noun that says what the word is
		return i > 0 && i+1 < len(words) && asks[words[i+1].Text] == "mention" && slices.Contains([]string{"a", "an", "the"}, words[i-1].Text) && w.Tag != tag.JJ
	}
}
