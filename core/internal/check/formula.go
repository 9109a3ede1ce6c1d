package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
)

// formula finds a symbol missing from a reference that is only symbols, or one too many in such an answer.
// A formula has no spare words, and what the question has of it is needed all the same.
func formula(a *align.Alignment, report func(Finding)) {
	wanted, ok := rightSide(a.Reference.Statement)
	said, symbolic := rightSide(a.Answer.Statement)
	if !ok || !symbolic || len(a.Reference.Clauses) > 1 || wanted.End-wanted.First < 2 {
		return
	}
	for need := wanted.First; need < wanted.End; need++ {
		if a.Open(need) && counts(&a.Reference.Units[need]) {
			report(Finding{Quantity, 1, said, wanted})
		}
	}
	for unit := said.First; unit < said.End; unit++ {
		if a.Taken[unit] == align.None && counts(&a.Answer.Units[unit]) {
			report(Finding{Quantity, 1, said, wanted})
		}
	}
}

// rightSide returns the units after a text's last equals sign, and reports whether they are all symbols, a letter among them.
func rightSide(s *claim.Statement) (claim.Range, bool) {
	side, letter := claim.Range{First: len(s.Units), End: len(s.Units)}, false
	for ; side.First > 0 && !s.Units[side.First-1].IsOperator("equal"); side.First-- {
		u := &s.Units[side.First-1]
		if letter = letter || u.Kind == claim.Label; u.Kind != claim.Label && u.Kind != claim.Number && !u.Operator || s.Units[side.First-1].Segment != s.Units[side.End-1].Segment {
			return side, false
		}
	}
	return side, letter
}

// counts leaves out the sign of a product, which may go unwritten.
func counts(u *claim.Unit) bool { return !u.IsOperator("times") }
