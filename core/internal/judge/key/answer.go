package key

import (
	"iter"

	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
)

// Answer is a student's text, read against one key.
type Answer struct {
	*claim.Statement
	// Echoes has an entry for each unit.
	Echoes []Echo
	// Stance is the answer's yes or no, given outright or by restating the question.
	Stance claim.Stance

	hits  []hit
	slots []hitList
}

// A hit is a unit of the answer that bears on a slot.
type hit struct {
	unit, next  int32 // next is 1 more than an index into Answer.hits, or 0
	relation    meaning.Relation
	viaCompound bool
}

type hitList struct {
	first int32
	// counts has the hits so far that repeat the slot's word, are its rivals, and the rest.
	counts [3]uint8
}

// mostHits bounds each count, so that a word said a thousand times costs no more than one said a few times.
const mostHits = 8

// Read reads an answer.
func (k *Key) Read(text string) *Answer {
	s := k.parser.Parse(k.reader.ReadAnswer(text, k.Vocabulary, k.ExactSpelling))
	return k.Relate(s)
}

// Relate finds how an answer that has been read, against this key or the one that it was quoted from, bears on this one.
func (k *Key) Relate(s *claim.Statement) *Answer {
	a := &Answer{Statement: s, Echoes: make([]Echo, len(s.Units)), slots: make([]hitList, len(k.slots)), hits: make([]hit, 0, 2*len(s.Units))}
	relater := k.newRelater()
	for i := range s.Units {
		relater.relate(&s.Units[i], func(slot int, relation meaning.Relation, viaCompound bool) {
			k.note(&a.Echoes[i], &s.Units[i], slot, relation)
			if k.slots[slot].in.Has(InReference|InMisconception) || slot == k.denialSlot() {
				a.addHit(slot, hit{unit: int32(i), relation: relation, viaCompound: viaCompound})
			}
		})
	}
	a.Stance = k.stanceOf(s, a.Echoes)
	return a
}

func (a *Answer) addHit(slot int, h hit) {
	list, kind := &a.slots[slot], 2
	if h.relation.Repeats() {
		kind = 0
	} else if h.relation.Rivals() {
		kind = 1
	}
	if list.counts[kind] < mostHits {
		list.counts[kind]++
		h.next = list.first
		a.hits = append(a.hits, h)
		list.first = int32(len(a.hits))
	}
}

// Bearing is the way in which one unit of an answer bears on a need.
type Bearing struct {
	Unit     int
	Relation meaning.Relation
	// OfTerm says that the need's compound is what is borne on, and ByTerm that the unit's compound bears.
	OfTerm, ByTerm bool
}

// Bearings yields the units that bear on a need. One unit may come more than once, by its word and by its compound.
func (a *Answer) Bearings(n *Need) iter.Seq[Bearing] {
	return func(yield func(Bearing) bool) {
		for i, slot := range [...]int{n.slot, n.compoundSlot} {
			if slot == noSlot {
				return
			}
			for at := a.slots[slot].first; at != 0; at = a.hits[at-1].next {
				if h := &a.hits[at-1]; !yield(Bearing{int(h.unit), h.relation, i == 1, h.viaCompound}) {
					return
				}
			}
		}
	}
}

var initialStances = map[string]claim.Stance{"y": claim.Yes, "t": claim.Yes, "n": claim.No, "f": claim.No}

// stanceOf returns the yes or no of a text. To a yes-or-no question "it isn't" is a no, and so is "a bat is not a bird".
func (k *Key) stanceOf(s *claim.Statement, echoes []Echo) claim.Stance {
	if s.Stance != claim.NoStance || !k.Demand.YesOrNo {
		return s.Stance
	}
	if len(s.Units) == 1 && s.Units[0].Kind == claim.Label && !echoes[0].Repeats.Has(InQuestion|InOptions) {
		return initialStances[s.Units[0].Entry.Text]
	}
	stance, restated := claim.NoStance, 0
	for _, c := range s.Clauses {
		restates, content, ends := (c.HasVerb || c.Negated) && !c.Supposed && !c.Asks && !c.Reason, 0, false
		for i := c.First; i < c.End; i++ {
			if u := &s.Units[i]; u.Kind != claim.Denial && !(u.Light && c.Negated) {
				content++
				restates = restates && echoes[i].Repeats.Has(InQuestion)
				ends = ends || s.Units[i].Side != claim.Subject
			}
		}
		switch {
		case !restates || content > 0 && !ends && !c.Negated:
		case stance != claim.NoStance && (content != restated || !c.Coordinate && !c.Alternative || content > 1):
		case c.Negated:
			stance, restated = stance|claim.No, content
		default:
			stance, restated = stance|claim.Yes, content
		}
	}
	return stance
}
