package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// mirrors reports whether the answer gives the reference's law from its other end: "demand rises when the price falls"
// for "demand falls when the price rises". The two words for up and down have then changed clauses, and nothing else has.
func mirrors(a *align.Alignment) bool {
	r := a.Reference
	if len(r.Clauses) != 2 || len(a.Answer.Clauses) != 2 || r.Clauses[0].Condition == r.Clauses[1].Condition {
		return false
	}
	var buffer [3]int
	moved := buffer[:0]
	for need, l := range a.Links {
		if l.Unit != align.None && len(moved) < cap(moved) && inCondition(r.Statement, need) != inCondition(a.Answer.Statement, l.Unit) {
			if !r.Units[need].IsDirected() || r.Needs[need].Given() {
				return false
			}
			moved = append(moved, need)
		}
	}
	if len(moved) != 2 {
		return false
	}
	for b := range a.Answer.Bearings(&r.Needs[moved[0]]) {
		if b.Unit == a.Links[moved[1]].Unit && b.Relation.Opposes() {
			return true
		}
	}
	return false
}

func inCondition(s *claim.Statement, unit int) bool { return s.Clauses[s.Units[unit].Clause].Condition }
