package align

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/lexdata"
)

// A candidate is a link that could be made. They are gathered in the order of the reference's units.
type candidate struct {
	need, unit int
	relation   meaning.Relation
	viaTerm    bool
	weight     float64
}

// The least strength of a link, and of one to a word that the question gave.
const weakest, likeGiven = 35, 70

func (al *Aligner) gather(a *Alignment) {
	al.candidates = al.candidates[:0]
	for need := range a.Links {
		first := len(al.candidates)
		for b := range a.Answer.Bearings(&a.Reference.Needs[need]) {
			a.repeats[b.Unit] = a.repeats[b.Unit] || b.Relation.Repeats()
			relation := a.inContext(need, b)
			c := candidate{need: need, unit: b.Unit, relation: relation, viaTerm: b.OfTerm || b.ByTerm}
			switch i := slices.IndexFunc(al.candidates[first:], func(other candidate) bool { return other.unit == b.Unit }); {
			case relation.Strength < weakest:
			case i < 0:
				al.candidates = append(al.candidates, c)
			case relation.Outranks(al.candidates[first+i].relation):
				al.candidates[first+i] = c
			}
		}
		// A word that the reference repeats and the answer has is not opposed by a true contrast elsewhere.
		has := a.Reference.Units[need].Repeated && slices.ContainsFunc(al.candidates[first:], func(c candidate) bool { return c.relation.Repeats() })
		kept := slices.DeleteFunc(al.candidates[first:], func(c candidate) bool { return c.relation.Rivals() || has && c.relation.Opposes() })
		al.candidates = al.candidates[:first+len(kept)]
	}
}

// inContext returns what is left of a bearing between two words, once their places in the texts are considered.
func (a *Alignment) inContext(need int, b key.Bearing) meaning.Relation {
	r, u, n := &a.Reference.Units[need], &a.Answer.Units[b.Unit], &a.Reference.Needs[need]
	relation, echo := b.Relation, a.Answer.Echoes[b.Unit]
	switch {
	case r.Kind == claim.Number && u.Kind == claim.Number:
		if u.Working && !r.Working || n.Weight > 0 && !n.Repeats.Has(key.InQuestion) && echo.Given() && !quantity.SameNotation(r.Quantity, u.Quantity) {
			return meaning.Relation{} // part of the working, or the question's value not yet converted
		}
	case (a.Key.ExactSpelling && n.Weight > 0 || a.Reference.Inflects) && relation.Agrees() && !r.Glossed && a.Reference.WordOf(r).Text != a.Answer.WordOf(u).Text:
		return meaning.Relation{}
	case b.OfTerm && (relation.Bond == meaning.Broader || !b.ByTerm && relation.Agrees() && !r.Compound.Name && a.isPartOfTerm(need, b.Unit)):
		return meaning.Relation{} // "intestine" is half of "small intestine", and counts as that
	case !b.OfTerm && !b.ByTerm && a.areDifferentNames(need, b.Unit):
		return meaning.Relation{}
	case n.Given() && !relation.Repeats() && (relation.Strength < likeGiven || relation.Bond == meaning.Narrower):
		return meaning.Relation{}
	case echo.Given() && !relation.Repeats() && relation.Agrees() && !n.Given() && relation.Bond != meaning.Measure && !(u.Comparative && relation.Bond == meaning.SameWay && !a.Key.Question.Units[echo.Origin].Comparative):
		relation.Strength /= 3 // the question's own word is no paraphrase of the answer
	case relation.Bond == meaning.SameWay || relation.Bond == meaning.OtherWay:
		if !a.speaksOfScale(need, b.Unit) {
			return meaning.Relation{}
		}
	}
	if relation.Bond != meaning.Identical && r.IsDirected() && u.IsDirected() && isState(r) != isState(u) {
		relation.Strength -= relation.Strength / 3 // "tiny" and "grows" are seldom about one thing
	}
	if r.Inverted != u.Inverted && r.Class != lexdata.Noun && u.Class != lexdata.Noun && !r.Degree && !u.Degree {
		return relation.Reversed()
	}
	return relation
}

// isState tells "small" from "smaller" and "shrinks", which are about a change.
func isState(u *claim.Unit) bool {
	return u.Class == lexdata.Adjective && !u.Comparative && !u.Entry.Steady
}

// speaksOfScale reports whether the scale that one word grades (speed, for "faster") is what the other is more or less of.
func (a *Alignment) speaksOfScale(need, unit int) bool {
	r, u := &a.Reference.Units[need], &a.Answer.Units[unit]
	scales := r.Entry.Grades | u.Entry.Grades
	if scales&a.Key.Scales != 0 {
		return true
	}
	other, at := a.Reference.Statement, need
	if u.Entry.Grades == 0 {
		other, at = a.Answer.Statement, unit
	}
	for i := max(at-4, 0); i < min(at+5, len(other.Units)); i++ {
		if e := other.Units[i].Entry; e != nil && (e.Measures&scales != 0 || i == at+1 && e.Grades&scales != 0) {
			return true
		}
	}
	return false
}

// What a candidate's weight in the matching is made of, beside its strength.
const (
	asOpposite   = 0.45 // what is left of the strength
	sameWord     = 0.3
	inLikeClause = 0.3
	meetsNews    = 0.2
	samePolarity = 0.1
	sameRole     = 0.02
)

// weighByContext gives each candidate its weight in the matching. Among equals the one wins whose clause
// has most of the reference clause's other words.
func (al *Aligner) weighByContext(a *Alignment) {
	al.affinity = slices.Grow(al.affinity[:0], len(a.Answer.Clauses))[:len(a.Answer.Clauses)]
	clear(al.affinity)
	clauseOf := func(c *candidate) *float64 { return &al.affinity[a.Answer.Units[c.unit].Clause] }
	for rest := al.candidates; len(rest) > 0; {
		clause, n := a.Reference.Units[rest[0].need].Clause, 0
		for n < len(rest) && a.Reference.Units[rest[n].need].Clause == clause {
			n++
		}
		run, total := rest[:n], 0.0
		rest = rest[n:]
		for i := range run {
			*clauseOf(&run[i]) += a.evidence(&run[i])
			total += a.evidence(&run[i])
		}
		for i := range run {
			c := &run[i]
			context := inLikeClause * (*clauseOf(c) - a.evidence(c)) / total
			c.weight = a.preference(c) + float64(context)
		}
		for i := range run {
			*clauseOf(&run[i]) = 0
		}
	}
}

// evidence is how much a candidate says about which clauses belong together.
func (a *Alignment) evidence(c *candidate) float64 {
	evidence := float64(a.Reference.Needs[c.need].Worth * c.relation.Weight())
	if c.relation.Opposes() || a.Answer.Units[c.unit].Repeated {
		return evidence / 2
	}
	return evidence
}

func (a *Alignment) preference(c *candidate) float64 {
	r, u, weight := &a.Reference.Units[c.need], &a.Answer.Units[c.unit], c.relation.Weight()
	if c.relation.Opposes() {
		weight *= asOpposite
	}
	if c.relation.Repeats() {
		weight += sameWord
	}
	if (r.Negated == u.Negated) != c.relation.Opposes() {
		weight += samePolarity
	}
	if r.Role == u.Role {
		weight += sameRole
	}
	if a.Reference.Needs[c.need].Weight > 0 && !c.relation.Opposes() {
		weight += meetsNews
	}
	return weight
}

// areDifferentNames reports whether two units are words of unrelated names: the United States and the United Kingdom.
func (a *Alignment) areDifferentNames(need, unit int) bool {
	r, u := a.Reference.Units[need].Compound, a.Answer.Units[unit].Compound
	if r == nil || u == nil || !r.Name || !u.Name || strings.Contains(r.Text, u.Text) || strings.Contains(u.Text, r.Text) {
		return false
	}
	for b := range a.Answer.Bearings(&a.Reference.Needs[need]) {
		if b.Unit == unit && b.OfTerm && b.ByTerm && b.Relation.Agrees() {
			return false
		}
	}
	return true
}

// isPartOfTerm reports whether the answer's word is the one next to a need in the need's own term.
func (a *Alignment) isPartOfTerm(need, unit int) bool {
	units := a.Reference.Units
	return slices.ContainsFunc(units[max(need-2, 0):min(need+3, len(units))], func(r claim.Unit) bool {
		return r.Compound == units[need].Compound && a.Answer.Units[unit].Entry != nil && r.Entry.Term == a.Answer.Units[unit].Entry.Term
	})
}
