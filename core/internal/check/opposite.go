package check

import "github.com/gistmark/gistmark/core/internal/align"

// opposites finds a word of the reference turned into its opposite, with nothing to turn it back.
func opposites(a *align.Alignment, report func(Finding)) {
	for i := range a.Pairings {
		p := &a.Pairings[i]
		if p.Turns()%2 == 0 {
			continue
		}
		for _, need := range p.Opposed {
			l := &a.Links[need]
			atStake := max(stake(a, need), min(0.8, a.Reference.Share(a.Reference.Clauses[p.Reference].Range)))
			if len(a.Answer.Clauses) == 2 && inCondition(a.Reference.Statement, need) && inCondition(a.Answer.Statement, l.Unit) {
				atStake = 1 // the same outcome is given for the opposite case
			}
			strength := l.Relation.Weight() * atStake * a.Topicality(l.Unit, p.Reference)
			if turnsCondition(a, p) || a.Answer.Units[l.Unit].Light && !a.Reference.Units[need].Light && expected(a, l.Unit) {
				strength /= 3
			}
			report(Finding{Opposite, strength, a.Answer.Clauses[p.Answer].Range, a.Reference.PhraseAt(need)})
		}
	}
}

// turnsCondition reports whether the clause beside p's is turned too, and one is the other's condition:
// "when the price falls, demand rises" for "when the price rises, demand falls".
func turnsCondition(a *align.Alignment, p *align.Pairing) bool {
	for i := range a.Pairings {
		q := &a.Pairings[i]
		beside := (q.Reference-p.Reference)*(q.Reference-p.Reference) == 1 && (q.Answer-p.Answer)*(q.Answer-p.Answer) == 1
		if beside && len(q.Opposed) == 1 && q.Turns() == 1 && (a.Answer.Clauses[q.Answer].Condition || a.Answer.Clauses[p.Answer].Condition) {
			return true
		}
	}
	return false
}
