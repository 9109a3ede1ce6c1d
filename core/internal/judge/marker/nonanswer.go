package marker

import (
	_ "embed"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/judge/intent"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

//go:embed chat.txt
var chatFile string

var chatWords = wordlist.Set(chatFile)

// IsNonAnswer reports whether the text makes no attempt: it is blank, a plea, chat or gibberish.
func (e *Examination) IsNonAnswer() bool {
	const mostlyCovered = 0.75
	a := e.Answer
	if a.Stance != claim.NoStance && e.Key.Demand.YesOrNo {
		return false
	}
	for _, attempts := range e.Points {
		for i := range attempts {
			if attempts[i].Verbatim || attempts[i].Features[Coverage] > mostlyCovered && !a.Shrugs {
				return false
			}
		}
	}
	substance, chat := 0, 0
	for i := range a.Units {
		switch u, echo := &a.Units[i], a.Echoes[i]; {
		case u.Kind == claim.Denial:
			if echo.Agrees.Has(key.InReference) && len(a.Units) == 1 {
				return false
			}
		case echo.Agrees.Has(key.InReference|key.InMisconception) && !echo.Given() && !u.Light, echo.Repeats.Has(key.InOptions) && len(a.Units) == 1:
			return false
		case u.Entry != nil && chatWords[u.Entry.Text] && !echo.Given():
			chat++
		case u.Light, echo.Given() && (a.Shrugs || a.Clauses[u.Clause].Asks):
		case u.Kind == claim.Content && isGibberish(a, u):
		default:
			substance++
		}
	}
	isBareDenial := len(a.Units) > 0 && substance+chat == 0 && !a.Shrugs && a.Clauses[0].Negated
	return !isBareDenial && (substance == 0 || 2*substance <= chat || a.Shrugs && substance <= 1+chat) && !isPlainClaim(a)
}

// isPlainClaim reports whether a text without a telling word is surely an answer all the same: "they are still there".
func isPlainClaim(a *key.Answer) bool {
	const shortest, sure = 2, 0.8
	for i := range a.Units {
		if u := &a.Units[i]; u.Kind == claim.Content && isGibberish(a, u) {
			return false
		}
	}
	return !a.Shrugs && len(intent.Words(a.Text.Source)) >= shortest && intent.Shipped().Read(a.Text.Source)[intent.Answer] >= sure
}

// isGibberish reports whether a unit is no word, was mended from nothing like one, and could not be a name or a formula.
func isGibberish(a *key.Answer, u *claim.Unit) bool {
	w := a.WordOf(u)
	if w.Kind != token.Word || w.Known && !w.Respelled || len(w.Text) < 4 {
		return false
	}
	return isKeyboardRun(a.Quote(u.Span))
}

// isKeyboardRun reports whether letters come mostly from one row of a keyboard, or have hardly a vowel among them.
func isKeyboardRun(text string) bool {
	var homeRow, vowels, letters, neighbours int
	const rows = "qwertyuiop asdfghjkl zxcvbnm"
	previous := -9
	for _, r := range text {
		at := indexFold(rows, r)
		if at < 0 {
			return false
		}
		letters++
		if at > 10 && at < 20 {
			homeRow++
		}
		if indexFold("aeiouy", r) >= 0 {
			vowels++
		}
		if at-previous >= -1 && at-previous <= 1 {
			neighbours++
		}
		previous = at
	}
	return 5*vowels < letters && letters > 4 || 5*homeRow >= 4*letters || 2*neighbours >= letters
}

func indexFold(letters string, r rune) int {
	for i, letter := range letters {
		if letter == r|0x20 {
			return i
		}
	}
	return -1
}
