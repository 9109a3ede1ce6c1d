package check

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
)

// rivals finds another thing of the same type where the reference's should be: a proton for an electron.
// It must be of the same closed set, or a like name or term: WordNet's other sisters are as often paraphrases.
func rivals(a *align.Alignment, report func(Finding)) {
	const otherSubject = 0.85 // what is at stake if the answer is about another thing than the question
	for need := range a.Links {
		r := &a.Reference.Units[need]
		if l := &a.Links[need]; l.Credit >= halfMet || l.Relation.Opposes() || r.Negated || r.Entry == nil {
			continue
		}
		for b := range a.Answer.Bearings(&a.Reference.Needs[need]) {
			u := &a.Answer.Units[b.Unit]
			if !b.Relation.Rivals() || u.Negated || isSpokenFor(a, need, b) {
				continue
			}
			if b.Relation.Bond == meaning.Sister && !(b.OfTerm && b.ByTerm && sharesAWord(a, need, b.Unit)) && !(r.Entry.Name && u.Entry.Name) {
				continue
			}
			atStake := stake(a, need)
			if b.Relation.Bond == meaning.ListedRival && a.Reference.Needs[need].Given() && a.Stray(b.Unit) && r.Side == claim.Subject && u.Side == claim.Subject {
				atStake = otherSubject
			}
			strength := b.Relation.Weight() * atStake * a.Topicality(b.Unit, r.Clause)
			if a.Answer.Echoes[b.Unit].Given() || expected(a, b.Unit) && a.Taken[b.Unit] == align.None {
				strength *= inPassing
			}
			report(Finding{Rival, strength, a.Answer.Clauses[u.Clause].Range, a.Reference.PhraseAt(need)})
		}
	}
}

// sharesAWord reports whether a word of a need's phrase is met within the phrase of a unit of the answer.
func sharesAWord(a *align.Alignment, need, unit int) bool {
	phrase := a.Reference.PhraseAt(need)
	return slices.ContainsFunc(a.Links[phrase.First:phrase.End], func(l align.Link) bool {
		return l.Unit != align.None && l.Credit > 0 && a.Answer.Units[l.Unit].Phrase == a.Answer.Units[unit].Phrase
	})
}

// isSpokenFor reports whether a would-be rival of a need already stands for something else: more than
// the other half of the need's own term, or a loose likeness in another clause.
func isSpokenFor(a *align.Alignment, need int, b key.Bearing) bool {
	const synonym = 0.9
	other := a.Taken[b.Unit]
	if other == align.None {
		return false
	}
	r, o, l := &a.Reference.Units[need], &a.Reference.Units[other], &a.Links[other]
	return !(b.OfTerm && o.Compound == r.Compound) && !(b.Relation.Bond == meaning.ListedRival && b.ByTerm && o.Phrase == r.Phrase) && (o.Clause == r.Clause || l.Relation.Repeats() || l.Relation.Opposes() || l.Credit >= synonym)
}
