package claim

import (
	"cmp"

	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/lexdata"
)

// markPhrases gives one number to each run of modifiers with its noun, and one to every other unit.
// It also finds the segments and the longest run.
func (s *Statement) markPhrases(pieces []piece) {
	phrase, segment, open := 0, 0, false
	var run Range
	lead, extent := "", Extent(0)
	for i := range pieces {
		p := &pieces[i]
		s.Or = s.Or || p.cue.has(or)
		s.Sequence = s.Sequence || p.cue.has(sequence)
		if p.unit == noUnit {
			open = open && (p.text == "-" || p.tag == tag.POS)
			if p.joins() || p.endsSentence() || p.cue.has(opener|sequence) {
				segment++
			}
			if !p.tag.IsPunctuation() {
				run.First = run.End
			}
			if extentOf(p.cue) != 0 || p.tag != tag.DT && p.tag != tag.PRPS && p.text != "of" {
				extent = extentOf(p.cue)
			}
			if p.tag == tag.IN || p.tag == tag.TO || p.text == "/" {
				lead = p.text
			} else if p.tag != tag.DT && p.tag != tag.PRPS && p.text != "-" && p.tag != tag.POS {
				lead = ""
			}
			continue
		}
		u := &s.Units[p.unit]
		if u.Segment, run.End = segment, p.unit+1; u.Kind == Denial || p.tag == tag.SYM || u.Light || u.Degree || u.Kind == Label {
			run.First = run.End
		} else if run.End-run.First > s.LongestRun.End-s.LongestRun.First {
			s.LongestRun = run
		}
		nominal := u.Kind != Denial && p.tag != tag.SYM &&
			(u.Class == lexdata.Noun || u.Class == lexdata.Adjective || u.Degree || isModifier(pieces, i))
		if p.unit > 0 {
			before := &s.Units[p.unit-1]
			inTerm := u.Compound != nil && before.Compound == u.Compound
			full := p.unit >= longestPhrase && s.Units[p.unit-longestPhrase].Phrase == phrase
			if full || !inTerm && (!open || !nominal || before.Clause != u.Clause) {
				if phrase++; pieces[i-1].unit != noUnit {
					lead, extent = "", 0
				}
			}
		}
		if p.unit > 0 && pieces[i-1].unit != noUnit {
			extent = cmp.Or(extentOf(pieces[i-1].cue), extent) // "few" and "always" are units too
		}
		u.Phrase, u.Lead, u.Extent, open = phrase, lead, extent, nominal
	}
}

func extentOf(c cue) Extent {
	switch {
	case c.has(universal):
		return All
	case c.has(existential):
		return Some
	}
	return 0
}

const longestPhrase = 8 // units; a heap of nouns is cut into phrases of this length

// PhraseAt returns the phrase that unit i is in.
func (s *Statement) PhraseAt(i int) Range {
	r := Range{i, i + 1}
	for r.First > 0 && s.Units[r.First-1].Phrase == s.Units[i].Phrase {
		r.First--
	}
	for r.End < len(s.Units) && s.Units[r.End].Phrase == s.Units[i].Phrase {
		r.End++
	}
	return r
}

// ListOf returns the list that two units are in different members of, or nil.
func (s *Statement) ListOf(x, y int) *List {
	first, second := s.Units[x].list, s.Units[y].list
	if first == 0 || first != second || s.Units[x].Phrase == s.Units[y].Phrase {
		return nil
	}
	return &s.Lists[first-1]
}

// Listed reports whether two units are whole members of one list, which may come in any order.
func (s *Statement) Listed(x, y int) bool {
	return s.ListOf(x, y) != nil && (s.PhraseAt(x) == Range{x, x + 1} || s.PhraseAt(y) == Range{y, y + 1})
}

// findLists joins neighbouring phrases of a clause that only a coordinator and articles come between.
func (s *Statement) findLists(pieces []piece) {
	var joint cue
	joined, blocked := false, false
	for i := range pieces {
		p := &pieces[i]
		switch {
		case p.unit != noUnit:
			if joined && !blocked && p.unit > 0 && s.Units[p.unit-1].Clause == s.Units[p.unit].Clause {
				s.extendList(p.unit, joint)
			}
			joint, joined, blocked = 0, false, false
		case p.text == "(":
			s.addGloss(pieces, i)
			blocked = true
		case p.joins() && p.text != ":":
			joint, joined, blocked = joint|p.cue, true, false
		case joined && p.tag != tag.DT && p.tag != tag.PRPS && p.tag != tag.IN && p.tag != tag.TO && !p.cue.has(filler) && p.text != `"` && p.text != "also":
			blocked = true
		}
	}
	for i, list := range s.Lists {
		for _, member := range list.Members {
			for unit := member.First; unit < member.End; unit++ {
				s.Units[unit].list = i + 1
			}
		}
	}
}

// extendList adds the phrase that starts at a unit to the list of the phrase before it.
func (s *Statement) extendList(unit int, joint cue) {
	left, right := s.PhraseAt(unit-1), s.PhraseAt(unit)
	if left == right || s.Units[unit].Kind == Denial || s.Units[unit-1].Kind == Denial {
		return
	}
	if n := len(s.Lists); n == 0 || s.Lists[n-1].Gloss || s.Lists[n-1].Members[len(s.Lists[n-1].Members)-1] != left {
		s.Lists = append(s.Lists, List{Members: []Range{left}})
	}
	list := &s.Lists[len(s.Lists)-1]
	list.Members, list.Or = append(list.Members, right), list.Or || joint.has(or)
	list.Slashed = list.Slashed || joint.has(slash)
}

// addGloss makes the bracket that opens at piece i an alternative to the phrase before it.
func (s *Statement) addGloss(pieces []piece, i int) {
	inside := Range{First: noUnit}
	for _, p := range pieces[i+1 : min(i+lookAhead, len(pieces))] {
		if p.text == ")" {
			break
		}
		if p.unit != noUnit {
			if inside.End = p.unit + 1; inside.First == noUnit {
				inside.First = p.unit
			}
		}
	}
	if inside.First <= 0 || pieces[i-1].tag.IsPunctuation() || pieces[i-1].tag == tag.SYM {
		return
	}
	if before := s.PhraseAt(inside.First - 1); before.End == inside.First {
		s.Lists = append(s.Lists, List{Members: []Range{before, inside}, Or: true, Gloss: true})
	}
}
