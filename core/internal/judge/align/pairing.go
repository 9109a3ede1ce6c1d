package align

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/lexdata"
)

// Pairing is a clause of the reference and one of the answer, with the ways in which one turns the other round.
// An even number of turns cancels out: "not connected" is "separated", and "B is lighter" is "A is heavier".
type Pairing struct {
	Reference, Answer int
	// Needs are the units of the reference that are linked between the two, in order.
	Needs  []int
	Denial Denial
	// Opposed holds one need for each word that the answer has the opposite of.
	Opposed []int
	// Exchange is the pair of needs that have changed places, if any.
	Exchange Exchange
	// Astray says that the answer's clause is about something else.
	Astray bool
}

// Turns counts the ways in which the answer's clause turns the reference's round.
func (p *Pairing) Turns() int {
	turns := len(p.Opposed)
	if p.Denial.Sureness >= deniedFrom {
		turns++
	}
	if p.Exchange.Converse {
		turns++
	}
	return turns
}

const deniedFrom = 0.4

// What an opposite is worth once another turn has cancelled it.
const (
	converseCredit       = 0.95
	deniedOppositeCredit = 0.9
	// "Does not rise" is not yet "falls", and "warm air rises" is not quite "cold air sinks".
	deniedDirectionCredit = 0.45
	twoOppositesCredit    = 0.35
)

// offTopicCredit is what a word for more or less is worth, whatever it is said of.
const offTopicCredit = 0.3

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
	sorting.SortFunc(needs, func(x, y int) int {
		xr, xa := clauses(x)
		yr, ya := clauses(y)
		return cmp.Or(xr-yr, xa-ya, x-y)
	})
	for len(needs) > 0 {
		var p Pairing
		p.Reference, p.Answer = clauses(needs[0])
		n := 1
		for ; n < len(needs); n++ {
			if reference, answer := clauses(needs[n]); reference != p.Reference || answer != p.Answer {
				break
			}
		}
		p.Needs, needs = needs[:n], needs[n:]
		a.findOpposites(&p)
		p.Denial = a.findDenial(&p)
		p.Exchange = a.findExchange(&p)
		p.Astray = a.saidOfAnother(&p)
		a.credit(&p)
		if slices.ContainsFunc(p.Needs, func(need int) bool { return !a.Links[need].Shared }) {
			a.Pairings = append(a.Pairings, p)
		}
		if p.Astray && len(a.astray) < mostCompared {
			a.astray = append(a.astray, [2]int{p.Reference, p.Answer})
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
				r.Compound != nil && r.Compound == a.Reference.Units[need].Compound || areBothQualities(r, &a.Reference.Units[need])
		}
		if len(p.Opposed) < 4 && !slices.ContainsFunc(p.Opposed, same) {
			p.Opposed = append(p.Opposed, need)
		}
	}
}

// areBothQualities reports whether two words are said of a thing side by side, so that turning both does not turn it back.
func areBothQualities(x, y *claim.Unit) bool {
	return x.Class == lexdata.Adjective && y.Class == lexdata.Adjective && x.Side == y.Side && !x.Comparative && !y.Comparative && !x.Negated && !y.Negated
}

func (a *Alignment) credit(p *Pairing) {
	cancels := p.Turns()%2 == 0
	for _, need := range p.Needs {
		l := &a.Links[need]
		r, u := &a.Reference.Units[need], &a.Answer.Units[l.Unit]
		l.Credit = l.Relation.Weight()
		switch {
		case !l.Relation.Opposes():
			l.Credit *= a.agreementLeft(p, need)
		case !cancels:
			l.Credit = 0
		case p.Exchange.Converse:
			l.Credit *= converseCredit
		case p.Denial.Sureness < deniedFrom:
			l.Credit *= twoOppositesCredit
		case u.Negated && isGraded(r.Entry) && isGraded(u.Entry) && (r.Class == lexdata.Verb || r.Comparative):
			l.Credit *= deniedDirectionCredit
		default:
			l.Credit *= deniedOppositeCredit
		}
		if p.Astray && r.Side != claim.Subject {
			l.Credit /= 5
		}
	}
}

// agreementLeft says how much of a link between like words holds in their two clauses.
func (a *Alignment) agreementLeft(p *Pairing, need int) float64 {
	l := &a.Links[need]
	r, u := &a.Reference.Units[need], &a.Answer.Units[l.Unit]
	switch turned := p.Turns()%2 == 1; {
	case turned && p.Denial.Sureness >= deniedFrom && (r.Negated != u.Negated || need == p.Denial.Need):
		return 1 - p.Denial.Sureness
	case r.Entry != nil && (r.Entry.Directed || u.Entry.Directed):
		return min(1, offTopicCredit+a.Topicality(l.Unit, p.Reference)) // more of what?
	}
	return 1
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
			case r.Negated:
				best = max(best, l.Credit)
			}
		}
	}
}

// Sound reports whether the answer's clause meets some of the reference's news, and turns nothing round.
func (a *Alignment) Sound(p *Pairing) bool {
	return p.Turns()%2 == 0 && (p.Exchange.Sureness == 0 || p.Exchange.Converse) && slices.ContainsFunc(p.Needs, func(need int) bool {
		return a.Reference.Needs[need].Weight > 0 && a.Links[need].Met()
	})
}
