package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
)

const mostNumbers = 16 // compared on each side

// quantities finds another amount where the reference's is missing.
func quantities(a *align.Alignment, report func(Finding)) {
	const offTopic = 0.4 // the strength of an amount of something else
	var buffer [mostNumbers]int
	strays := strayNumbers(a, buffer[:0])
	compared := 0
	for need := range a.Links {
		r := &a.Reference.Units[need]
		if r.Kind != claim.Number && r.Kind != claim.Denial || r.Working || r.Negated || a.Links[need].Unit != align.None || a.Links[need].Waived {
			continue
		}
		if compared++; compared > mostNumbers {
			return
		}
		for _, unit := range strays {
			u := &a.Answer.Units[unit]
			strength := stake(a, need) * (offTopic + float64((1-offTopic)*a.Topicality(unit, r.Clause)))
			switch {
			case r.Kind == claim.Denial: // "no work is done" against "50 J"
				if a.Reference.Needs[need].Weight < a.Reference.Needs[need].Worth || u.Quantity.Unit.IsZero() {
					continue
				}
			case !quantity.Comparable(r.Quantity, u.Quantity):
				strength /= 2
			}
			if echo := a.Answer.Echoes[unit]; echo.Given() || echo.Repeats.Has(key.InContext) || expected(a, unit) {
				strength *= inPassing
			}
			report(Finding{Quantity, strength, a.Answer.PhraseAt(unit), a.Reference.PhraseAt(need)})
		}
	}
}

// strayNumbers appends the answer's asserted numbers that are linked to nothing, as far as dst has room.
func strayNumbers(a *align.Alignment, dst []int) []int {
	for unit := range a.Taken {
		if u := &a.Answer.Units[unit]; u.Kind == claim.Number && a.Taken[unit] == align.None && !u.Working && !u.Negated && len(dst) < cap(dst) {
			dst = append(dst, unit)
		}
	}
	return dst
}
