package align

import (
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/key"
)

// saidOfAnother reports whether the answer's clause is about something other than the reference's: its subject is that
// of another part of the key, or the reference's subject has a clause of its own elsewhere in the answer.
func (a *Alignment) saidOfAnother(p *Pairing) bool {
	reference, answer := a.sides(p)
	if !reference.clause.HasVerb || !answer.clause.HasVerb || reference.clause.Symmetric || p.Exchange.Sureness > 0 {
		return false
	}
	missed, elsewhere := false, false
	for need := range reference.subject {
		if l := &a.Links[need]; !reference.paired(need) || l.Relation.Opposes() {
			missed = true
			elsewhere = elsewhere || l.Unit != None && !l.Shared && !reference.Units[need].Repeated && a.headsClause(l.Unit, p.Answer)
		}
	}
	for unit := range answer.subject {
		opposes := answer.paired(unit) && a.Links[a.Taken[unit]].Relation.Opposes()
		if (missed && !answer.paired(unit) || opposes && (missed || len(a.Key.Points) > 1)) &&
			(elsewhere || len(a.Key.Points) > 1 && a.Answer.Echoes[unit].Repeats.Has(key.InSubject)) {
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

// headsClause reports whether a unit of the answer is the subject of another clause, and that clause says something of it.
func (a *Alignment) headsClause(unit, besides int) bool {
	u := &a.Answer.Units[unit]
	c := &a.Answer.Clauses[u.Clause]
	return u.Clause != besides && u.Side == claim.Subject && !u.Repeated && c.HasVerb && !a.Answer.Clauses[besides].Dependent &&
		a.Answer.Units[c.End-1].Side != claim.Subject
}
