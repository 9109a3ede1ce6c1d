package align

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/meaning"
	"github.com/gistmark/gistmark/lexdata"
)

// Pairing is a clause of the reference and one of the answer, with the ways in which one turns the other round.
// An even number of turns cancels out: "not connected" is "separated", and "B is lighter" is "A is heavier".
type Pairing struct {
	Reference, Answer int
	// Needs are the units of the reference that are linked between the two, in order.
	Needs []int
	// Denied is a need that one clause denies and the other asserts, or None.
	Denied int
	// Opposed holds one need for each word that the answer has the opposite of.
	Opposed []int
	// Exchange is the pair of needs that have changed places, if any.
	Exchange Exchange
}

// Turns counts the ways in which the answer's clause turns the reference's round.
func (p *Pairing) Turns() int {
	turns := len(p.Opposed)
	if p.Denied != None {
		turns++
	}
	if p.Exchange.Converse {
		turns++
	}
	return turns
}

// What an opposite is worth once another turn has cancelled it.
const (
	converseCredit       = 0.95
	deniedOppositeCredit = 0.9
	// "Does not rise" is not yet "falls", and "warm air rises" is not quite "cold air sinks".
	deniedDirectionCredit = 0.45
	twoOppositesCredit    = 0.5
)

func (a *Alignment) pairClauses() {
	needs := make([]int, 0, len(a.Links))
	for need, l := range a.Links {
		if l.Unit != None {
			needs = append(needs, need)
		}
	}
	clauses := func(need int) (int, int) {
		return a.Reference.Units[need].Clause, a.Answer.Units[a.Links[need].Unit].Clause
	}
	slices.SortFunc(needs, func(x, y int) int {
		xr, xa := clauses(x)
		yr, ya := clauses(y)
		return cmp.Or(xr-yr, xa-ya, x-y)
	})
	for len(needs) > 0 {
		p := Pairing{Denied: None}
		p.Reference, p.Answer = clauses(needs[0])
		n := 1
		for ; n < len(needs); n++ {
			if reference, answer := clauses(needs[n]); reference != p.Reference || answer != p.Answer {
				break
			}
		}
		p.Needs, needs = needs[:n], needs[n:]
		a.findOpposites(&p)
		a.findDenial(&p)
		p.Exchange = a.findExchange(&p)
		a.credit(&p)
		if slices.ContainsFunc(p.Needs, func(need int) bool { return !a.Links[need].Shared }) {
			a.Pairings = append(a.Pairings, p)
		}
	}
}

func (a *Alignment) findOpposites(p *Pairing) {
	for _, need := range p.Needs {
		l := &a.Links[need]
		if !l.Relation.Opposes() {
			continue
		}
		same := func(earlier int) bool { // "less dense" against "more dense" is one turn, and so is "separated by a gap"
			r, u := &a.Reference.Units[earlier], a.Links[earlier].Unit
			return u == l.Unit || r.Degree && need == earlier+1 || a.Answer.Units[u].Degree && l.Unit == u+1 ||
				r.Compound != nil && r.Compound == a.Reference.Units[need].Compound
		}
		if len(p.Opposed) < 4 && !slices.ContainsFunc(p.Opposed, same) {
			p.Opposed = append(p.Opposed, need)
		}
	}
}

// findDenial looks for a linked word that only one clause denies, unless the other clause denies in other words.
func (a *Alignment) findDenial(p *Pairing) {
	reference, answer := &a.Reference.Clauses[p.Reference], &a.Answer.Clauses[p.Answer]
	if reference.Negated == answer.Negated {
		return
	}
	rank := func(need int) float64 {
		rank := a.Reference.Needs[need].Weight + a.Reference.Needs[need].Worth
		if a.Links[need].Relation.Opposes() {
			return rank + 4
		}
		return rank
	}
	for _, need := range p.Needs {
		r, u := &a.Reference.Units[need], &a.Answer.Units[a.Links[need].Unit]
		if (r.Kind == claim.Denial) != (u.Kind == claim.Denial) && !r.Negated && !u.Negated {
			p.Denied = None // "no force" for "the force is zero"
			return
		}
		if r.Negated != u.Negated && (p.Denied == None || rank(need) > rank(p.Denied)) {
			p.Denied = need
		}
	}
	if p.Denied == None || len(p.Opposed) > 0 {
		return
	}
	if reference.Negated {
		if hindrance := a.hindranceInAnswer(answer.Range); hindrance != None {
			p.Denied = None
		}
	} else if hindrance := a.hindranceInReference(reference.Range); hindrance != None {
		p.Denied, a.Links[hindrance].Credit = None, deniedOppositeCredit
	}
}

// hindranceInAnswer returns an unlinked word such as "prevents" or "zero", which does the work of a denial.
func (a *Alignment) hindranceInAnswer(clause claim.Range) int {
	for i := clause.First; i < clause.End; i++ {
		if u := &a.Answer.Units[i]; (u.Hinders || u.IsZero()) && a.Taken[i] == None {
			return i
		}
	}
	return None
}

func (a *Alignment) hindranceInReference(clause claim.Range) int {
	for i := clause.First; i < clause.End; i++ {
		if r := &a.Reference.Units[i]; r.Hinders && a.Links[i].Unit == None {
			return i
		}
	}
	return None
}

func (a *Alignment) credit(p *Pairing) {
	cancels := p.Turns()%2 == 0
	for _, need := range p.Needs {
		l := &a.Links[need]
		r, u := &a.Reference.Units[need], &a.Answer.Units[l.Unit]
		l.Credit = l.Relation.Weight()
		switch {
		case !l.Relation.Opposes():
			if !cancels && p.Denied != None && r.Negated != u.Negated || !cancels && p.Exchange.Converse && r.Comparative {
				l.Credit = 0
			} else if a.Reference.Restates && r.Role != u.Role && (r.Role == claim.Source || r.Role == claim.Goal) {
				l.Credit /= 4 // where the question has all the words, their roles are the answer
			}
		case !cancels:
			l.Credit = 0
		case p.Exchange.Converse:
			l.Credit *= converseCredit
		case p.Denied == None:
			l.Credit *= twoOppositesCredit
		case u.Negated && isGraded(r.Entry) && isGraded(u.Entry) && (r.Class == lexdata.Verb || r.Comparative):
			l.Credit *= deniedDirectionCredit
		default:
			l.Credit *= deniedOppositeCredit
		}
	}
}

func isGraded(e *meaning.Entry) bool { return e.Grades != 0 || e.Directed && !e.Steady }

// creditGrammar passes a word's credit to the "not" or "less" before it, however the answer put that.
func (a *Alignment) creditGrammar() {
	for _, c := range a.Reference.Clauses {
		best := 0.0
		for i := c.End - 1; i >= c.First; i-- {
			switch r, l := &a.Reference.Units[i], &a.Links[i]; {
			case r.Kind == claim.Denial:
				l.Credit = max(l.Credit, best)
			case r.Degree && l.Unit == None && i+1 < c.End && a.Links[i+1].Unit != None:
				if u := &a.Answer.Units[a.Links[i+1].Unit]; u.Comparative || u.Negated {
					l.Credit = a.Links[i+1].Credit
				}
			case r.Negated:
				best = max(best, l.Credit)
			}
		}
	}
}

// Sound reports whether the answer's clause meets some of the reference's news, and turns nothing round.
func (a *Alignment) Sound(p *Pairing) bool {
	return p.Turns()%2 == 0 && (p.Exchange.Sureness == 0 || p.Exchange.Converse) && slices.ContainsFunc(p.Needs, func(need int) bool {
		return a.Reference.Needs[need].Weight > 0 && a.Links[need].Credit >= 0.7
	})
}
