package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/key"
)

// rescaling finds the right number with a word after it that makes it another: "46 pairs" for "46", "1914 BC" for "1914".
func rescaling(a *align.Alignment, report func(Finding)) {
	for need, l := range a.Links {
		r, next := &a.Reference.Units[need], l.Unit+1
		if r.Kind != claim.Number || l.Unit == align.None || next == len(a.Taken) || !a.Stray(next) || a.Answer.Units[next].Entry == nil {
			continue
		}
		u := &a.Answer.Units[next]
		if word := a.Answer.WordOf(u).Text; (word == "pairs" || word == "bc" || word == "bce") && u.Segment == a.Answer.Units[l.Unit].Segment && !a.Answer.Echoes[next].Agrees.Has(key.InQuestion|key.InContext) {
			report(Finding{Quantity, stake(a, need), between(l.Unit, next), a.Reference.PhraseAt(need)})
		}
	}
}
