package check

import (
	_ "embed"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/tag"
)

//go:embed displacers.txt
var displacersFile string

var displacers = wordlist.Classes(displacersFile)

// displacement finds the wanted term used to point at something else: "near Canberra", "the opposite of negative".
func displacement(a *align.Alignment, report func(Finding)) {
	met := a.Met()
	if len(a.Reference.Clauses) != 1 || met.First == met.End {
		return
	}
	u := &a.Answer.Units[met.First]
	if u.Repeated || u.Negated || a.Taken[met.First] > 0 || a.Reference.Units[0].Lead != "" {
		return
	}
	before := a.Answer.WordsBefore(u)
	if n := len(before); n > 0 && before[n-1].Tag == tag.DT {
		before = before[:n-1]
	}
	link := "alone"
	if n := len(before); n > 1 && (before[n-1].Text == "of" || before[n-1].Text == "to") {
		link, before = before[n-1].Text, before[:n-1]
	}
	if len(before) == 0 {
		return
	}
	word := before[len(before)-1].Text
	isWord := func(w reading.Word) bool { return w.Text == word }
	if displacers[word] == link && !slices.ContainsFunc(a.Reference.Text.Words, isWord) && !slices.ContainsFunc(a.Key.Question.Text.Words, isWord) {
		report(Finding{Rival, 1, a.Answer.Clauses[u.Clause].Range, a.Whole()})
	}
}
