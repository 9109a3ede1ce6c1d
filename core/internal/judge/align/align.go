// Package align links the units of a reference to those of an answer, and says how much each link is worth.
package align

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
)

// None stands for no unit.
const None = -1

// Alignment is an answer laid against one reference.
type Alignment struct {
	Key       *key.Key
	Reference *key.Reference
	Answer    *key.Answer
	// Links has an entry for each unit of the reference.
	Links []Link
	// Taken has, for each unit of the answer, the unit of the reference that it is linked to, or None.
	Taken []int
	// Pairings has an entry for each two clauses that have links between them.
	Pairings []Pairing

	// astray holds the clauses of the pairings that are astray.
	astray [][2]int
	// repeats says of each unit of the answer whether this reference has the same word.
	repeats []bool
}

// Link joins a unit of the reference to one of the answer that agrees with it or opposes it.
type Link struct {
	// Unit is the answer's, or None.
	Unit     int
	Relation meaning.Relation
	// Shared says that the answer's unit is first of all linked to another.
	Shared bool
	// Waived says that the answer gave another member of the unit's or-list, or enough others of its list.
	Waived bool
	// Credit is how far the need is met, from 0 to 1.
	Credit float64
}

// Met reports whether the link's need is as good as met.
func (l *Link) Met() bool { return l.Credit >= metFrom }

const metFrom = 0.7

// Aligner holds working memory. The zero value is ready; it is not safe for concurrent use.
type Aligner struct {
	candidates []candidate
	affinity   []float64
}

// Align links an answer to a reference.
func (al *Aligner) Align(k *key.Key, reference *key.Reference, answer *key.Answer) *Alignment {
	a := &Alignment{Key: k, Reference: reference, Answer: answer, Links: make([]Link, len(reference.Units)), Taken: make([]int, len(answer.Units))}
	a.repeats = make([]bool, len(answer.Units))
	for i := range a.Links {
		a.Links[i].Unit = None
	}
	for i := range a.Taken {
		a.Taken[i] = None
	}
	al.gather(a)
	al.weighByContext(a)
	al.matchOneToOne(a)
	al.share(a)
	a.pairClauses()
	a.creditGrammar()
	a.waiveAlternatives()
	return a
}

// Coverage is the share of a run of the reference's units that the answer meets, by weight. It is 1 if they weigh nothing.
func (a *Alignment) Coverage(units claim.Range) float64 {
	met, total := 0.0, 0.0
	for i := units.First; i < units.End; i++ {
		weight := a.Reference.Needs[i].Weight
		met, total = met+float64(weight*a.Links[i].Credit), total+weight
	}
	if total == 0 {
		return 1
	}
	return met / total
}

// Whole is the range of all the reference's units.
func (a *Alignment) Whole() claim.Range { return claim.Range{End: len(a.Links)} }

// Open reports whether the answer has nothing for a unit of the reference.
func (a *Alignment) Open(unit int) bool {
	return a.Links[unit].Unit == None && a.Links[unit].Credit == 0
}

// Stray reports whether a unit of the answer is linked to nothing, and is not just the question's word.
func (a *Alignment) Stray(unit int) bool {
	return a.Taken[unit] == None && !a.Answer.Echoes[unit].Given() && a.Answer.Units[unit].Kind != claim.Denial
}

// Topicality says how surely a unit of the answer is said of the same thing as a clause of the reference, from 0 to 1.
// Students add true contrasts ("but the vertical speed increases"), so only a word about the same thing can clash.
func (a *Alignment) Topicality(unit, clause int) float64 {
	const (
		window     = 12   // units each way
		prior      = 0.5  // a word alone is on topic
		aside      = 0.4  // the weight of a word that is neither the subject nor in the unit's phrase
		moved      = 0.3  // how familiar a word is as the subject, if the reference says it of the subject
		unlinked   = 0.75 // and one that the item has, but not in this clause
		hardlyMore = 1.5  // than the unit itself
	)
	known := key.InQuestion
	if len(a.Key.Points) > 1 {
		known |= key.InReference
	}
	u := &a.Answer.Units[unit]
	c := &a.Answer.Clauses[u.Clause]
	familiar, total := prior, prior
	for i := max(c.First, unit-window); i < min(c.End, unit+window); i++ {
		other := &a.Answer.Units[i]
		if i == unit || other.Kind == claim.Denial || other.Light || other.Degree || other.Compound != nil && other.Compound == u.Compound {
			continue
		}
		weight := aside
		if other.Phrase == u.Phrase || other.Side == claim.Subject && c.HasVerb {
			weight = 1
		}
		total += weight
		switch to := a.Taken[i]; {
		case to != None && a.Links[to].Relation.Opposes():
		case to != None && a.Reference.Units[to].Clause == clause && other.Side == claim.Subject && c.HasVerb && !c.Compares && u.Entry != nil && u.Entry.Directed &&
			a.Reference.Units[to].Side == claim.Predicate && a.Reference.Units[to].Phrase != a.phraseOf(unit):
			familiar += float64(moved * weight) // "the holes are small", for "the grains are too big for the holes"
		case to != None && a.Reference.Units[to].Clause == clause:
			familiar += weight
		case to != None && a.Reference.Units[to].Repeated, to == None && (a.repeats[i] || a.Answer.Echoes[i].Repeats.Has(known)):
			familiar += float64(unlinked * weight)
		}
	}
	if r := &a.Reference.Clauses[clause]; c.Supposed != r.Supposed || c.Relative != r.Relative && total < hardlyMore {
		familiar /= 2
	}
	if slices.Contains(a.astray, [2]int{clause, u.Clause}) {
		familiar /= 4 // it is for another point to judge
	}
	return familiar / total
}

// phraseOf returns the reference's phrase that a unit of the answer is linked into, or None.
func (a *Alignment) phraseOf(unit int) int {
	if a.Taken[unit] == None {
		return None
	}
	return a.Reference.Units[a.Taken[unit]].Phrase
}

func (a *Alignment) waiveAlternatives() {
	for _, list := range a.Reference.Lists {
		if !a.Reference.IsChoice(list) {
			continue
		}
		best := 0.0
		for _, member := range list.Members {
			if a.Reference.Share(member) > 0 {
				best = max(best, a.Coverage(member))
			}
		}
		for _, member := range list.Members {
			if a.Coverage(member) < best {
				a.waive(member, best)
			}
		}
	}
}

func (a *Alignment) waive(units claim.Range, credit float64) {
	for i := units.First; i < units.End; i++ {
		if l := &a.Links[i]; l.Credit < credit {
			l.Credit, l.Waived = credit, l.Unit == None
		}
	}
}

// Met returns the stretch of the answer that meets the reference's news.
func (a *Alignment) Met() claim.Range {
	met := claim.Range{First: len(a.Taken)}
	for need, l := range a.Links {
		if l.Unit != None && l.Credit > 0 && a.Reference.Needs[need].Weight > 0 {
			met = claim.Range{First: min(met.First, l.Unit), End: max(met.End, l.Unit+1)}
		}
	}
	met.First = min(met.First, met.End)
	return met
}

// IsOnTopic reports whether the answer says the reference's main word of the same thing: "Sydney", and not "Sydney is bigger".
func (a *Alignment) IsOnTopic() bool {
	const onTopic = 0.6
	unit := a.mainLink(a.Whole())
	return unit == None || a.Topicality(unit, a.Reference.Units[a.Taken[unit]].Clause) > onTopic
}
