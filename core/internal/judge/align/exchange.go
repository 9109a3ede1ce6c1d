package align

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/lexdata"
)

// Exchange says that two things have changed places between the reference and the answer.
type Exchange struct {
	// Sureness runs from 0, for no exchange, to 1.
	Sureness float64
	// Converse says that they stand round a comparison, which an opposite would turn back.
	Converse bool
}

// The sureness of an exchange in which only one thing is seen to move, and of one in which the other is a pronoun.
const oneMoved, withPronoun = 0.8, 0.9

const mostCompared = 24 // needs of one pairing

func (a *Alignment) findExchange(p *Pairing) Exchange {
	var things [mostCompared]int
	n, compares, pivots, sameVerb := 0, false, false, None
	for _, need := range p.Needs {
		l := &a.Links[need]
		r, u := &a.Reference.Units[need], &a.Answer.Units[l.Unit]
		switch {
		case (r.Comparative || u.Comparative) && (r.Class != lexdata.Noun || u.Class != lexdata.Noun):
			compares = compares || r.Class != lexdata.Verb || l.Relation.Opposes()
			pivots = pivots || r.Class == lexdata.Verb
		case r.Class == lexdata.Verb && r.Role == claim.NoRole || r.Symmetric:
			if pivots = true; l.Relation.Repeats() && u.Role == claim.NoRole && (sameVerb == None || need < sameVerb) {
				sameVerb = need
			}
		case r.Kind != claim.Denial && !r.Repeated && !u.Repeated && !l.Shared && l.Relation.IsClose() && n < len(things):
			things[n], n = need, n+1
		}
	}
	if compares {
		if e := a.exchangeOfSides(things[:n]); e.Sureness > 0 {
			return e
		}
	}
	reference, answer := &a.Reference.Clauses[p.Reference], &a.Answer.Clauses[p.Answer]
	if reference.Symmetric || answer.Symmetric {
		return Exchange{}
	}
	e := a.exchangeOfRoles(things[:n], pivots, compares)
	for _, need := range things[:n] { // one of the two may be a pronoun: "the Cyclops blinds him"
		was, is := a.Reference.Units[need].Role, a.Answer.Units[a.Links[need].Unit].Role
		if compares && len(p.Opposed) == 1 && !e.Converse && (was == claim.Agent) != (is == claim.Agent) && isParty(was) && isParty(is) {
			return Exchange{oneMoved, true} // "France sold it", for "they bought it from France"
		}
		if sameVerb == None || leadsInto(a.Reference.Statement, need, sameVerb) || leadsInto(a.Answer.Statement, a.Links[need].Unit, a.Links[sameVerb].Unit) {
			continue
		}
		if e.Sureness < withPronoun && (was == claim.Agent && actedOn(is) || is == claim.Agent && actedOn(was)) &&
			fills(a.Reference.Statement, reference, is) && fills(a.Answer.Statement, answer, was) && (reference.Pronouns|answer.Pronouns)&(1<<was|1<<is) != 0 {
			e = Exchange{withPronoun, false}
		}
	}
	return e
}

// leadsInto reports whether a unit is one verb's object and does the next: "she wants the driver to stop".
func leadsInto(s *claim.Statement, unit, verb int) bool {
	return unit < verb && s.Units[unit].Role == claim.Patient && s.Units[unit].Side != claim.Subject
}

func actedOn(r claim.Role) bool { return r == claim.Patient || r == claim.Goal || r == claim.Place }

func isParty(r claim.Role) bool { return r == claim.Agent || r == claim.Source || r == claim.Goal }

// fills reports whether a word or a pronoun has a role in a clause.
func fills(s *claim.Statement, c *claim.Clause, role claim.Role) bool {
	return c.Pronouns&(1<<role) != 0 || slices.ContainsFunc(s.Units[c.First:min(c.End, c.First+longestScope)], func(u claim.Unit) bool { return u.Role == role })
}

// exchangeOfSides finds the subject of one comparison as the standard of the other.
func (a *Alignment) exchangeOfSides(things []int) Exchange {
	down, up := None, None
	for _, need := range things {
		switch r, u := &a.Reference.Units[need], &a.Answer.Units[a.Links[need].Unit]; {
		case r.Side != claim.Standard && u.Side == claim.Standard && a.Reference.Clauses[r.Clause].Compares:
			down = need
		case r.Side == claim.Standard && u.Side != claim.Standard:
			up = need
		}
	}
	switch {
	case down != None && up != None:
		return Exchange{1, true}
	case up != None && a.Answer.Units[a.Links[up].Unit].Side == claim.Subject:
		return Exchange{oneMoved, true}
	case down != None && a.Reference.Units[down].Side == claim.Subject:
		return Exchange{oneMoved, true}
	}
	return Exchange{}
}

func (a *Alignment) exchangeOfRoles(things []int, pivots, compares bool) Exchange {
	var best Exchange
	roles := func(need int) (claim.Role, claim.Role) {
		return a.Reference.Units[need].Role, a.Answer.Units[a.Links[need].Unit].Role
	}
	for _, x := range things {
		was, is := roles(x)
		if best.Sureness == 0 && (was == claim.Source && is == claim.Goal || was == claim.Goal && is == claim.Source) {
			best = Exchange{oneMoved, false}
		}
		for _, y := range things {
			otherWas, otherIs := roles(y)
			if was == is || otherWas == otherIs || was == otherWas || is == otherIs {
				continue
			}
			if was == otherIs && (was == claim.Goal || was == claim.Divisor || was == claim.Source && is == otherWas || was == claim.Agent && actedOn(is) && actedOn(otherWas) && pivots) {
				return Exchange{1, compares && was == claim.Agent}
			}
		}
	}
	return best
}
