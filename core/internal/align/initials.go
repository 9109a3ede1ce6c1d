package align

import (
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/meaning"
)

var abbreviates = meaning.Relation{Bond: meaning.Listed, Strength: 90}

// linkInitials links an initialism in either text to the words that it stands for in the other.
func (a *Alignment) linkInitials() {
	r, answer := a.Reference.Statement, a.Answer.Statement
	const mostUnits = 60 // in either text; longer ones would spell initials by chance
	if len(r.Units) > mostUnits || len(answer.Units) > mostUnits {
		return
	}
	for need := range r.Units {
		if a.Links[need].Unit != None || a.Reference.Needs[need].Weight == 0 {
			continue
		}
		if run := spelledOut(r, need, answer); run.End > 0 && a.Stray(run.End-1) && a.Stray(run.First) && spelledOut(r, need, r).End == 0 {
			a.Links[need] = Link{Unit: run.First, Relation: abbreviates}
			for unit := run.First; unit < run.End; unit++ {
				a.Taken[unit] = need
			}
		}
	}
	for unit := range answer.Units {
		if !a.Stray(unit) {
			continue
		}
		run := spelledOut(answer, unit, r)
		for need := run.First; need < run.End; need++ {
			if a.Links[need].Unit == None {
				a.Links[need], a.Taken[unit] = Link{Unit: unit, Relation: abbreviates, Shared: need > run.First}, run.First
			}
		}
	}
}

// spelledOut returns the run of units in long whose initials are a unit of short, or an empty one.
func spelledOut(short *claim.Statement, unit int, long *claim.Statement) claim.Range {
	u := &short.Units[unit]
	letters := short.WordOf(u).Text
	if u.Kind != claim.Content || len(letters) < 2 || len(letters) > 5 || u.Entry.Rarity < 0.75 {
		return claim.Range{}
	}
	for first := 0; first+len(letters) <= len(long.Units); first++ {
		n := 0
		for ; n < len(letters); n++ {
			if other := &long.Units[first+n]; other.Kind != claim.Content || other.Segment != long.Units[first].Segment || long.WordOf(other).Text[0] != letters[n] {
				break
			}
		}
		if n == len(letters) {
			return claim.Range{First: first, End: first + n}
		}
	}
	return claim.Range{}
}
