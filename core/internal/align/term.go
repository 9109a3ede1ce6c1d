package align

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/key"
	"github.com/gistmark/gistmark/core/internal/meaning"
)

// namesAnotherThing reports whether the answer's word is part of a term that is a rival: "carbon dioxide" for "carbon".
func (a *Alignment) namesAnotherThing(need int, b key.Bearing) bool {
	return b.ByTerm && b.Relation.Bond == meaning.ListedRival && a.Reference.Units[need].Compound == nil
}

// isPartOfTerm reports whether the answer's word is the one next to a need in the need's own term.
func (a *Alignment) isPartOfTerm(need, unit int) bool {
	units := a.Reference.Units
	return slices.ContainsFunc(units[max(need-2, 0):min(need+3, len(units))], func(r claim.Unit) bool {
		return r.Compound == units[need].Compound && a.Answer.Units[unit].Entry != nil && r.Entry.Term == a.Answer.Units[unit].Entry.Term
	})
}

// isInAnotherName reports whether the answer's word shares a phrase with one that the need's name lacks:
// "Leonardo" stands for Leonardo da Vinci, but not in "Leonardo DiCaprio".
func (a *Alignment) isInAnotherName(need int, b key.Bearing) bool {
	if u := &a.Answer.Units[b.Unit]; u.Compound != nil && u.Compound.Name {
		return !b.ByTerm || !b.OfTerm
	}
	next := b.Unit + 1
	return a.isPartOfTerm(need, b.Unit) && next < len(a.Taken) && a.Answer.Units[next].Phrase == a.Answer.Units[b.Unit].Phrase &&
		a.Answer.Echoes[next].Agrees == 0 && a.Answer.Units[next].Entry != nil && a.Answer.Units[next].Entry.Rarity > 0.75
}

// areDifferentNames reports whether two units are words of unrelated names: the United States and the United Kingdom.
func (a *Alignment) areDifferentNames(need, unit int) bool {
	r, u := a.Reference.Units[need].Compound, a.Answer.Units[unit].Compound
	return r != nil && u != nil && r.Name && u.Name && !strings.Contains(r.Text, u.Text) && !strings.Contains(u.Text, r.Text) &&
		!a.bears(need, unit, func(b key.Bearing) bool { return b.OfTerm && b.ByTerm && b.Relation.Agrees() })
}

// areRivalTerms reports whether two units are in terms for different things of one type: the two Brontës.
func (a *Alignment) areRivalTerms(need, unit int) bool {
	return a.bears(need, unit, func(b key.Bearing) bool { return b.OfTerm && b.ByTerm && b.Relation.Rivals() })
}
