package check

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/reading"
	"github.com/gistmark/gistmark/core/internal/tag"
	"github.com/gistmark/gistmark/core/internal/wordlist"
)

//go:embed displacers.txt
var displacersFile string

var displacers = func() map[string][][]string {
	phrases := map[string][][]string{}
	for row := range wordlist.Rows(displacersFile) {
		for _, phrase := range row[1:] {
			phrases[row[0]] = append(phrases[row[0]], strings.Split(phrase, "_"))
		}
	}
	return phrases
}()

// displacement finds the wanted term used to point at something else: "near Canberra", "the opposite of negative".
func displacement(a *align.Alignment, report func(Finding)) {
	met := a.Met()
	if len(a.Reference.Clauses) != 1 || met.First == met.End || a.Answer.Units[met.First].Repeated || a.Answer.Units[met.First].Negated {
		return
	}
	u, kind := &a.Answer.Units[met.First], "thing"
	if u.Working || a.Reference.Units[a.Taken[met.First]].Lead != "" {
		return
	}
	if u.Kind == claim.Number {
		kind = "amount"
	}
	before := a.Answer.WordsBefore(u)
	if n := len(before); n > 0 && before[n-1].Tag == tag.DT {
		before = before[:n-1]
	}
	for _, phrase := range displacers[kind] {
		if len(phrase) <= len(before) && slices.EqualFunc(before[len(before)-len(phrase):], phrase, isSpelled) &&
			!hasWord(a.Reference.Text, phrase[0]) && !hasWord(a.Key.Question.Text, phrase[0]) {
			report(Finding{Rival, 1, a.Answer.Clauses[u.Clause].Range, a.Whole()})
		}
	}
}

func isSpelled(w reading.Word, text string) bool { return w.Text == text }

func hasWord(text *reading.Text, word string) bool {
	return slices.ContainsFunc(text.Words, func(w reading.Word) bool { return w.Text == word })
}
