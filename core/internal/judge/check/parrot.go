package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// parrot finds an answer that is the question again, with nothing added and no option chosen.
func parrot(a *align.Alignment, report func(Finding)) {
	if a.Reference.Restates && len(a.Taken) <= len(a.Links) && !a.Reference.Rearranges(a.Key.Question) {
		return // so is the reference
	}
	if a.Reference.Inflects && a.Coverage(a.Whole()) > 0 {
		return
	}
	const longQuote = 8 // units: so many in a row are a quotation, however long the question
	inOrder, units := 0, 0
	for unit, echo := range a.Answer.Echoes {
		if a.Answer.Units[unit].Kind == claim.Denial || !echo.Repeats.Has(key.InQuestion|key.InOptions|key.InContext) && !a.Answer.Units[unit].Light {
			return
		}
		if units++; unit > 0 && echo.Origin == a.Answer.Echoes[unit-1].Origin+1 {
			inOrder++
		}
	}
	if asked := len(a.Key.Question.Units); units >= 2 && a.Answer.Stance == claim.NoStance {
		strength := min(1, float64(inOrder+1)/float64(units)) * min(1, float64(units)/float64(min(max(asked, 1), longQuote)))
		report(Finding{Kind: Parrot, Strength: strength * strength, Answer: claim.Range{End: units}})
	}
}
