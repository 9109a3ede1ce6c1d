package check

import (
	_ "embed"
	"slices"

	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/wordlist"
)

//go:embed places.txt
var placesFile string

var otherPlaces = func() map[string][]string {
	others := map[string][]string{}
	for row := range wordlist.Rows(placesFile) {
		others[row[0]] = row[1:]
	}
	return others
}()

// places finds "under the table" for "on the table". The reference's preposition is a function word, so nothing else misses it.
func places(a *align.Alignment, report func(Finding)) {
	for need, l := range a.Links {
		r := &a.Reference.Units[need]
		if l.Unit == align.None || l.Credit < 0.7 || r.Lead == "" || r.Repeated || r.Negated {
			continue
		}
		phrase := a.Answer.PhraseAt(l.Unit)
		if at := phrase.First - 1; at >= 0 && a.Stray(at) && !a.Answer.Units[at].Negated && a.Answer.Units[l.Unit].Lead == "" &&
			slices.Contains(otherPlaces[r.Lead], a.Answer.WordOf(&a.Answer.Units[at]).Text) {
			report(Finding{Rival, stake(a, need) * a.Topicality(at, r.Clause), between(at, l.Unit), a.Reference.PhraseAt(need)})
		}
	}
}
