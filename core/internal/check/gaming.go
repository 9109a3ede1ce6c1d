package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/key"
)

// pile finds a heap of keywords: a long run of words with no grammar between them, which the reference does not have.
func pile(a *align.Alignment, report func(Finding)) {
	const shortest = 4
	run := a.Answer.LongestRun
	length := run.End - run.First
	if length < shortest {
		return
	}
	foreign, disorder := 0, 0
	for unit := run.First; unit < run.End; unit++ {
		if need := a.Taken[unit]; need == align.None && !expected(a, unit) {
			foreign++
		} else if unit > run.First && need != align.None && need < a.Taken[unit-1] {
			disorder++
		}
	}
	disorder = foreign + min(disorder, 1+foreign) // notes in another order are still an answer
	if own := a.Reference.LongestRun; 2*(own.End-own.First) > len(a.Links) && disorder < len(a.Taken)/2 {
		return // the reference is a bare list too
	}
	strength := min(1, float64(length-shortest+1)/3) * min(1, float64(disorder)/3) * float64(length) / float64(len(a.Taken))
	report(Finding{Kind: Pile, Strength: strength, Answer: run})
}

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

// unfounded finds a reason given that has nothing of the reference in it.
func unfounded(a *align.Alignment, report func(Finding)) {
	for _, c := range a.Answer.Clauses {
		if !c.Reason {
			continue
		}
		strays := 0
		for unit := c.First; unit < c.End; unit++ {
			if need := a.Taken[unit]; need != align.None && a.Reference.Needs[need].Weight > 0 || expected(a, unit) && !a.Answer.Echoes[unit].Given() {
				strays = 0
				break
			}
			if a.Stray(unit) && !a.Answer.Units[unit].Light {
				strays++
			}
		}
		report(Finding{Kind: Unfounded, Strength: min(1, float64(strays)/2), Answer: c.Range})
	}
}
