package key

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/lexdata"
)

const restatedWord = 0.35 // what is left of a word that only puts the question another way

// discountRestated lowers the weight of words that the question lacks, but that only say it again: the verb around
// the thing that was asked for ("the salt is recovered by evaporation"), and a condition made of the question's words.
func (k *Key) discountRestated(r *Reference) {
	k.discountOtherOption(r)
	for _, c := range r.Clauses {
		given, things, others := 0, 0, 0
		for i := c.First; i < c.End; i++ {
			switch u := &r.Units[i]; {
			case r.Needs[i].Given():
				given++
			case u.Light:
			case u.Class == lexdata.Noun:
				things++
			default:
				others++
			}
		}
		hasNews := func(n Need) bool { return n.Weight >= leastNews }
		isCondition := c.Condition && !k.Demand.Reason && given >= things+others &&
			(slices.ContainsFunc(r.Needs[:c.First], hasNews) || slices.ContainsFunc(r.Needs[c.End:], hasNews))
		for i := c.First; i < c.End; i++ {
			if u := &r.Units[i]; !u.IsDirected() && (isCondition || k.Demand.Thing && len(r.Clauses) == 1 && given > 0 && things > 0 && others == 1 && u.Class == lexdata.Verb) {
				r.Needs[i].Weight *= restatedWord
			}
		}
	}
}

// discountOtherOption lowers the weight of the comparison in "light is faster than sound", after "which is faster,
// light or sound?". To name the first is the whole answer.
func (k *Key) discountOtherOption(r *Reference) {
	if !k.Demand.Thing || len(r.Clauses) != 1 || !r.Clauses[0].Compares || !r.Needs[0].Repeats.Has(InOptions) {
		return
	}
	for i := range r.Units {
		if r.Units[i].Side != claim.Subject {
			r.Needs[i].Weight *= restatedWord / 2
		}
	}
}
