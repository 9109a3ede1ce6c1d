package tutor

import (
	_ "embed"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/internal/base/sorting"
)

//go:embed phrases.txt
var phrasesFile string

var stockPhrases = readPhrases()

const maxPhraseLength = 500

func readPhrases() map[string]Message {
	phrases := map[string]Message{}
	for line := range strings.Lines(phrasesFile) {
		if fields := strings.Fields(line); len(fields) > 2 && fields[0] != "#" {
			phrases[fields[0]] = Message{Kind: fields[1], Text: strings.Join(fields[2:], " ")}
		}
	}
	return phrases
}

func checkPhrases(phrases map[string]string) error {
	for _, name := range sorting.Keys(phrases) {
		if mistake := phraseMistake(name, phrases[name]); mistake != "" {
			return fault.New("invalid_lesson", "phrases."+name+" "+mistake)
		}
	}
	return nil
}

func phraseMistake(name, text string) string {
	stock, known := stockPhrases[name]
	switch {
	case !known:
		return "is no phrase of the tutor's: use one of " + strings.Join(sorting.Keys(stockPhrases), ", ")
	case strings.TrimSpace(text) == "":
		return "is blank: fill it in or remove it"
	case utf8.RuneCountInString(text) > maxPhraseLength:
		return "is over the limit of " + strconv.Itoa(maxPhraseLength) + " characters: shorten it"
	}
	for _, rest := range strings.Split(text, "{")[1:] {
		if field, _, closed := strings.Cut(rest, "}"); closed && !strings.Contains(stock.Text, "{"+field+"}") {
			return "has the unknown placeholder {" + field + "}: use only those of the stock phrase, " + strconv.Quote(stock.Text)
		}
	}
	return ""
}

// phrase fills in the author's or the stock phrase. The fills are placeholders and their values, in turn.
func (d *dialogue) phrase(name string, fills ...string) Message {
	message := stockPhrases[name]
	if own, replaced := d.lesson.Phrases[name]; replaced {
		message.Text = own
	}
	if len(fills) > 0 && fills[0] == "{point}" && strings.IndexFunc(fills[1], unicode.IsLower) == 0 {
		message.Text = strings.Replace(message.Text, ". {point}", ": {point}", 1) // a bare phrase starts no sentence
	}
	message.Text = strings.TrimSpace(strings.NewReplacer(fills...).Replace(message.Text))
	return message
}

func (d *dialogue) say(name string, fills ...string) {
	d.messages = append(d.messages, d.phrase(name, fills...))
}

// StockPhrases returns the phrases that a lesson may replace, by name.
func StockPhrases() map[string]string {
	texts := make(map[string]string, len(stockPhrases))
	for name, phrase := range stockPhrases {
		texts[name] = phrase.Text
	}
	return texts
}
