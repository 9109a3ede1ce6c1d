package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/lexdata"
)

// premise finds the wanted term given in answer to the opposite question: "it ended in 1914", when asked for the start.
func premise(a *align.Alignment, report func(Finding)) {
	met := a.Met()
	if len(a.Reference.Clauses) != 1 || a.Reference.Clauses[0].HasVerb || met.First == met.End || a.Answer.Units[met.First].Repeated {
		return
	}
	c := &a.Answer.Clauses[a.Answer.Units[met.First].Clause]
	turned, turns := 0, 0
	for unit := c.First; unit < c.End; unit++ {
		switch u, echo := &a.Answer.Units[unit], a.Answer.Echoes[unit]; {
		case u.Segment != a.Answer.Units[met.First].Segment:
		case u.Side == claim.Standard, u.Inverted:
			return
		case echo.TurnsQuestion && echo.Agrees == 0 && a.Taken[unit] == align.None && !u.Light && (u.Class == lexdata.Verb || u.IsDirected()):
			turned, turns = unit, turns+1
		case echo.Given() && !u.Light && (u.Class == lexdata.Verb || u.IsDirected()):
			return // it answers the question as it was put, too
		}
	}
	if turns == 1 && !c.Negated && !a.Answer.Units[turned].Symmetric {
		report(Finding{Opposite, 1, c.Range, a.Whole()})
	}
}
