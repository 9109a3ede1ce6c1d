package claim

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/lexdata"
)

type voice uint8

const (
	verbless voice = iota
	copular
	active
	passive
)

// voiceOf returns how a clause's main verb relates its subject and object, and where its verbs begin.
func voiceOf(pieces []piece) (v voice, at int) {
	at = len(pieces)
	for i := range pieces {
		p := &pieces[i]
		if !p.isVerb() || isModifier(pieces, i) {
			if v != verbless && p.unit != noUnit && !p.tag.IsAdverb() {
				break
			}
			continue
		}
		at = min(at, i)
		byFollows := i+1 < len(pieces) && pieces[i+1].cue.has(agent)
		switch {
		case isBe(p.text) || p.text == "=":
			v = copular
		case (p.tag == tag.VBN || p.tag == tag.VBD) && (v == copular || byFollows || i > 0 && isGet(pieces[i-1].text)):
			return passive, at
		default:
			v = active
		}
	}
	return v, at
}

func isBe(text string) bool {
	switch text {
	case "is", "are", "was", "were", "be", "been", "being", "am", "'s", "'re":
		return true
	}
	return false
}

func isGet(text string) bool { return text == "get" || text == "gets" || text == "got" }

// isModifier reports whether piece i is a participle inside a noun phrase: "a closed path".
func isModifier(pieces []piece, i int) bool {
	if t := pieces[i].tag; t != tag.VBN && t != tag.VBG || i == 0 || i+1 == len(pieces) {
		return false
	}
	before := pieces[i-1].tag
	return pieces[i+1].tag.IsNoun() && (before == tag.DT || before == tag.PRPS || before.IsAdjective())
}

func (s *Statement) markRoles(c *Clause, pieces []piece) {
	v, verb := voiceOf(pieces)
	subject, object := [...]Role{NoRole, Topic, Agent, Patient}[v], [...]Role{NoRole, Complement, Patient, Complement}[v]
	role, side := subject, Subject
	commutes, ordered := false, false
	for i := range pieces {
		p := &pieces[i]
		if i == verb {
			role, side = object, max(side, Predicate)
		}
		if p.tag == tag.SYM && p.unit != noUnit {
			name := s.Units[p.unit].Entry.Text
			commutes, ordered = commutes || name == "plus" || name == "times", ordered || name != "plus" && name != "times" && name != "equal"
		}
		if p.tag == tag.PRP && p.unit == noUnit {
			c.Pronouns |= 1 << role
		}
		var u *Unit
		if p.unit != noUnit {
			u = &s.Units[p.unit]
			if u.Role, u.Side = role, side; p.isVerb() && !isModifier(pieces, i) {
				u.Role, role = NoRole, object
			}
			c.Symmetric = c.Symmetric || u.Symmetric && p.text != "=" && (u.Role == NoRole || u.Role == Complement)
		}
		switch {
		case p.cue.has(standard), p.text == "as" && i >= 2 && (pieces[i-2].text == "as" || pieces[i-2].text == "so"),
			p.cue.has(converse) && (p.tag == tag.IN || p.text == "twice" || !p.isVerb() && i+1 < len(pieces) && pieces[i+1].text == "of" && v == copular):
			side, c.Compares = Standard, true
			if i > 0 && pieces[i-1].unit != noUnit && s.Units[pieces[i-1].unit].Class != lexdata.Noun {
				s.Units[pieces[i-1].unit].Comparative = true
			}
		case u != nil && u.Kind == Content && isDivision(u.Entry.Text), p.text == "per":
			role = Divisor
		case role == Divisor:
		case p.cue.has(source):
			role = Source
		case p.cue.has(goal) && (i+1 == len(pieces) || pieces[i+1].tag != tag.VB):
			role = Goal
		case p.cue.has(agent) && v == passive:
			role = Agent
		case p.cue.has(place|agent) && p.tag != tag.RP:
			role = Place
		case p.cue.has(company):
			role = Company
		case p.text == "," && i < verb:
			role = subject
		}
	}
	c.Symmetric = c.Symmetric || commutes && !ordered
}

func isDivision(lemma string) bool {
	return lemma == "divide" || lemma == "divided_by" || lemma == "minus"
}

// markCauses marks the two sides of a sentence that has exactly one word for cause or result.
func (s *Statement) markCauses(pieces []piece) {
	for start := 0; start < len(pieces); {
		end, links, at := start, 0, 0
		for ; end < len(pieces) && pieces[end].sentence == pieces[start].sentence; end++ {
			if p := &pieces[end]; p.cue.has(reason|result) && p.cue.has(opener) && !statesPurpose(pieces[end:]) || p.cue.has(causes|follows) && linksCause(pieces[start:], end-start) {
				links, at = links+1, end
			}
		}
		if links == 1 {
			s.markCause(pieces[start:end], at-start)
		}
		start = end
	}
}

// linksCause reports whether a word for cause or result joins two things: "causes", or "is the result of".
func linksCause(pieces []piece, i int) bool {
	next := ""
	if i+1 < len(pieces) {
		next = pieces[i+1].text
	}
	if pieces[i].tag.IsNoun() && next == "of" {
		return slices.ContainsFunc(pieces[max(i-3, 0):i], func(p piece) bool { return isBe(p.text) })
	}
	return i > 0 && next == "from" || pieces[i].isVerb() && (pieces[i].cue.has(causes) || next != "in")
}

func (s *Statement) markCause(sentence []piece, link int) {
	before, after := Cause, Effect
	if sentence[link].cue.has(reason|follows) || link+1 < len(sentence) && sentence[link+1].cue.has(agent) {
		before, after = Effect, Cause
	}
	opens := true // "Because it rained, the river rose"
	for i := range sentence {
		p := &sentence[i]
		switch {
		case i > link && p.text == "," && opens && after == Cause:
			after, opens = Effect, false
		case p.unit == noUnit || i == link:
		case i < link:
			s.Units[p.unit].Causal, opens = before, false
		default:
			s.Units[p.unit].Causal = after
		}
	}
}

// statesPurpose tells "so it can grow", which is as much a reason as a result, from "so it grows".
func statesPurpose(pieces []piece) bool {
	return pieces[0].text == "so" && slices.ContainsFunc(pieces[:min(5, len(pieces))], func(p piece) bool { return p.tag == tag.MD })
}
