package check

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/key"
	"github.com/gistmark/gistmark/core/internal/meaning"
	"github.com/gistmark/gistmark/lexdata"
)

// rivals finds another thing of the same type where the reference's should be: a proton for an electron.
// A member of the same closed set is a Rival. Anything else that fills the place is a Substitute.
func rivals(a *align.Alignment, report func(Finding)) {
	for need := range a.Links {
		r := &a.Reference.Units[need]
		if l := &a.Links[need]; l.Credit >= 0.5 || l.Relation.Opposes() || r.Negated || r.Entry == nil {
			continue
		}
		for b := range a.Answer.Bearings(&a.Reference.Needs[need]) {
			u := &a.Answer.Units[b.Unit]
			if !b.Relation.Rivals() || u.Negated || isSpokenFor(a, need, b) {
				continue
			}
			atStake := stake(a, need)
			if b.Relation.Bond == meaning.ListedRival && a.Reference.Needs[need].Given() && a.Stray(b.Unit) && r.Side == claim.Subject && u.Side == claim.Subject {
				atStake = 0.85 // the answer is about another thing than the question
			}
			strength := b.Relation.Weight() * atStake * a.Topicality(b.Unit, r.Clause)
			if a.Answer.Echoes[b.Unit].Given() || expected(a, b.Unit) && a.Taken[b.Unit] == align.None {
				strength *= 0.4
			}
			kind := Rival
			if b.Relation.Bond == meaning.Sister && !(b.OfTerm && b.ByTerm && a.Coverage(a.Reference.PhraseAt(need)) > 0) && !(r.Entry.Name && u.Entry.Name) {
				kind = Substitute
			}
			report(Finding{kind, strength, a.Answer.Clauses[u.Clause].Range, a.Reference.PhraseAt(need)})
		}
		if unit := filler(a, need); unit != align.None {
			kind := Substitute
			if r.Entry.Name && a.Answer.Units[unit].Entry.Name {
				kind = Rival
			}
			report(Finding{kind, fillerStrength(a, need, unit), a.Answer.PhraseAt(unit), a.Reference.PhraseAt(need)})
		}
	}
}

// isSpokenFor reports whether a would-be rival of a need already stands for something else: more than
// the other half of the need's own term, or a loose likeness in another clause.
func isSpokenFor(a *align.Alignment, need int, b key.Bearing) bool {
	other := a.Taken[b.Unit]
	if other == align.None {
		return false
	}
	r, o, l := &a.Reference.Units[need], &a.Reference.Units[other], &a.Links[other]
	return !(b.OfTerm && o.Compound == r.Compound) && !(b.Relation.Bond == meaning.ListedRival && b.ByTerm && o.Phrase == r.Phrase) && (o.Clause == r.Clause || l.Relation.Repeats() || l.Relation.Opposes() || l.Credit >= 0.9)
}

// filler returns the stray word that stands where a missing one should, between the same neighbours.
func filler(a *align.Alignment, need int) int {
	r := &a.Reference.Units[need]
	if r.Light || r.Class != lexdata.Noun && r.Class != lexdata.Adjective || !a.Open(need) {
		return align.None
	}
	for _, step := range [...]int{-1, 1} {
		if next := need + step; next >= 0 && next < len(a.Links) && a.Links[next].Unit != align.None && a.Reference.Units[next].Clause == r.Clause {
			unit := a.Links[next].Unit - step
			if unit < 0 || unit >= len(a.Taken) || !a.Stray(unit) || expected(a, unit) {
				continue
			}
			u := &a.Answer.Units[unit]
			if u.Kind == claim.Content && u.Class == r.Class && u.Role == r.Role && !u.Light && u.Clause == a.Answer.Units[unit+step].Clause {
				return unit
			}
		}
	}
	return align.None
}

// fillerStrength is high where the answer copies the reference but for this one word, as a paraphrase seldom does.
func fillerStrength(a *align.Alignment, need, unit int) float64 {
	r, u := &a.Reference.Units[need], &a.Answer.Units[unit]
	strength := stake(a, need) * a.Topicality(unit, r.Clause)
	if r.Entry.Name && u.Entry.Name || a.Answer.Echoes[unit].Repeats.Has(key.InOptions) {
		return strength
	}
	return 0.8 * strength
}
