package align

import (
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// saidOfAnother reports whether the answer's clause has the subject of another of the rubric's points.
func (a *Alignment) saidOfAnother(p *Pairing) bool {
	reference, answer := a.sides(p)
	if len(a.Key.Points) < 2 || !reference.clause.HasVerb || !answer.clause.HasVerb || reference.clause.Symmetric || p.Exchange.Sureness > 0 {
		return false
	}
	missed := false
	for need := range reference.subject {
		missed = missed || !reference.paired(need) || a.Links[need].Relation.Opposes()
	}
	for unit := range answer.subject {
		opposes := answer.paired(unit) && a.Links[a.Taken[unit]].Relation.Opposes()
		if (missed && !answer.paired(unit) || opposes) && a.Answer.Echoes[unit].Repeats.Has(key.InSubject) {
			return true
		}
	}
	return false
}

// subject yields the units of the clause's subject.
func (s side) subject(yield func(int) bool) {
	for i := s.clause.First; i < min(s.clause.End, s.clause.First+longestScope) && s.Units[i].Side == claim.Subject; i++ {
		if u := &s.Units[i]; u.Kind != claim.Denial && !u.Light && u.Role != claim.Place && !yield(i) {
			return
		}
	}
}
