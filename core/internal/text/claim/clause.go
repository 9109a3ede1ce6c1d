package claim

import "github.com/gistmark/gistmark/core/internal/text/tag"

// lookAhead bounds the search for a clause's verb, so that a long list costs no more than its length.
const lookAhead = 12

// splitter tracks the clause that is being read.
type splitter struct {
	pieces []piece
	start  int
	// finite says that the clause has a verb with tense, and verb that it has any.
	finite, verb bool
	denied       bool
}

// splitClauses fills s.Clauses and returns the pieces of each.
func (s *Statement) splitClauses(pieces []piece) [][]piece {
	clauses := make([][]piece, 0, 4)
	sp, sentence := splitter{pieces: pieces}, 0
	cut := func(end int) {
		if end > sp.start && s.addClause(pieces[sp.start:end]) {
			clauses = append(clauses, pieces[sp.start:end])
		}
		sp = splitter{pieces: pieces, start: end}
	}
	for i := range pieces {
		p := &pieces[i]
		p.sentence = sentence
		if at, ok := sp.boundary(i); ok {
			cut(at)
		}
		sp.finite, sp.verb = sp.finite || p.isFinite(), sp.verb || p.isVerb()
		sp.denied = sp.denied || p.cue.has(negator)
		if p.endsSentence() {
			cut(i + 1)
			for c := len(s.Clauses) - 1; p.text == "?" && c >= 0 && s.Clauses[c].Sentence == sentence; c-- {
				s.Clauses[c].Asks = true
			}
			sentence++
		}
	}
	cut(len(pieces))
	return clauses
}

func (p *piece) endsSentence() bool {
	return p.unit == noUnit && (p.text == "." || p.text == "?" || p.text == "!" || p.text == ";")
}

func (p *piece) isVerb() bool { return p.tag.IsVerb() || p.tag == tag.MD || p.text == "=" }

func (p *piece) isFinite() bool {
	return p.tag == tag.VBZ || p.tag == tag.VBP || p.tag == tag.VBD || p.tag == tag.MD || p.text == "="
}

func (p *piece) isNominal() bool {
	return p.tag.IsNoun() || p.tag == tag.CD || p.tag == tag.PRP || p.tag == tag.EX
}

func (p *piece) joins() bool { return p.cue.has(and|or) || p.text == "," || p.text == ":" }

// boundary returns where a new clause starts, if piece i shows that one does.
func (sp *splitter) boundary(i int) (int, bool) {
	p := &sp.pieces[i]
	inContrast := i > sp.start && sp.isContrast()
	switch {
	case i > 0 && sp.pieces[i-1].cue.has(gainsays):
	case p.cue.has(opener | contrast | shrug):
		return i, true
	case p.cue.has(maybeOpener):
		return i, sp.clauseFollows(i+1) && (p.text != "as" || i == 0 || sp.pieces[i-1].text != "same")
	case p.joins():
		if i+1 < len(sp.pieces) && sp.pieces[i+1].cue.has(negator) {
			return i, true
		}
		return i, p.text == "," && (inContrast || sp.denied && !sp.orFollows(i+1)) || sp.verb && (sp.clauseFollows(i+1) || sp.verbAt(i+1))
	case p.text == "not" && sp.verb && i > 0 && (sp.pieces[i-1].tag.IsNoun() || sp.pieces[i-1].tag.IsAdjective()):
		return i, true // "it is solid not liquid"
	case p.isFinite() && (sp.finite || inContrast) && p.text != "=" && sp.pieces[i-1].isNominal():
		return sp.runOn(i)
	}
	return 0, false
}

func (sp *splitter) isContrast() bool {
	first := &sp.pieces[sp.start]
	if first.joins() && sp.start+1 < len(sp.pieces) {
		first = &sp.pieces[sp.start+1]
	}
	return first.cue.has(contrast) || first.text == "not" && !sp.verb && !first.cue.has(gainsays)
}

// runOn returns the start of the subject of a second verb at i, in text without punctuation.
func (sp *splitter) runOn(i int) (int, bool) {
	at := i - 1
	if subject := &sp.pieces[at]; subject.unit != noUnit {
		if verb := &sp.pieces[i]; verb.unit != noUnit && verb.tag != tag.VBZ {
			return 0, false // too often a participle
		}
		for at > sp.start && (sp.pieces[at-1].tag.IsNoun() || sp.pieces[at-1].tag == tag.JJ) && i-at < 3 {
			at--
		}
		if at > sp.start && (sp.pieces[at-1].tag == tag.DT || sp.pieces[at-1].tag == tag.PRPS) {
			at--
		}
	}
	return at, at > sp.start && sp.pieces[at-1].tag != tag.IN
}

// clauseFollows reports whether a verb with tense comes from piece i on, before anything that would start another clause.
func (sp *splitter) clauseFollows(i int) bool {
	for j := i; j < min(i+lookAhead, len(sp.pieces)); j++ {
		switch p := &sp.pieces[j]; {
		case p.isFinite():
			return true
		case j > i && p.joins(), p.endsSentence(), p.cue.has(opener | maybeOpener | contrast):
			return false
		}
	}
	return false
}

// orFollows tells the commas of "no heat, light or sound" from that of "not impossible, just unlikely".
func (sp *splitter) orFollows(i int) bool {
	for _, p := range sp.pieces[i:min(i+lookAhead, len(sp.pieces))] {
		if p.cue.has(and|or) || p.text == "nor" {
			return true
		} else if p.endsSentence() || p.isFinite() {
			break
		}
	}
	return false
}

// verbAt reports whether a verb that governs something comes at piece i, perhaps after an adverb.
func (sp *splitter) verbAt(i int) bool {
	if i < len(sp.pieces) && sp.pieces[i].tag.IsAdverb() {
		i++
	}
	return i+1 < len(sp.pieces) && sp.pieces[i].isVerb() && !sp.pieces[i+1].tag.IsPunctuation()
}

// addClause adds the clause of some pieces, unless they have neither a unit nor a verb.
func (s *Statement) addClause(pieces []piece) bool {
	c := Clause{Sentence: pieces[0].sentence}
	if n := len(s.Clauses); n > 0 {
		c.First = s.Clauses[n-1].End
	}
	c.End = c.First
	first := pieces[0].cue
	if pieces[0].text == "," && len(pieces) > 1 {
		first = pieces[1].cue
	}
	c.Supposed, c.Alternative, c.Reason = first.has(supposes), first.has(or), first.has(reason)
	c.Condition = first.has(condition)
	c.Coordinate = first.has(and) || pieces[0].text == "while" || pieces[0].text == "whereas"
	c.Dependent = first.has(relative | contrast)
	c.Relative = first.has(relative) && len(pieces) > 1 && (pieces[1].isVerb() || len(pieces) > 2 && pieces[0].text == "," && pieces[2].isVerb())
	for i := range pieces {
		p := &pieces[i]
		c.HasVerb, c.Hedged = c.HasVerb || p.isVerb(), c.Hedged || p.cue.has(hedge)
		if p.unit != noUnit {
			s.Units[p.unit].Clause, c.End = len(s.Clauses), p.unit+1
		}
	}
	if c.End == c.First && (!c.HasVerb || first.has(shrug) || len(pieces) > 0 && s.Shrugs) {
		return false
	}
	s.Clauses = append(s.Clauses, c)
	return true
}

// markDenials gives each negator its scope: the rest of its clause, or the one word after "non".
func (s *Statement) markDenials(c *Clause, pieces []piece) {
	// "does not melt or break"
	denied, next := c.Alternative && c.First > 0 && s.Units[c.First-1].Negated && len(pieces) > 1 && pieces[1].isVerb(), false
	c.Negated = denied
	for i := range pieces {
		p := &pieces[i]
		switch {
		case p.text == "non":
			next, c.Negated = true, true
		case p.text == "without" && c.First > 0 && s.Units[c.First-1].Negated:
		case p.cue.has(negator) && c.Gainsaid:
			for unit := c.First; unit < p.unit; unit++ {
				s.Units[unit].Negated = false
			}
			denied, c.Negated = false, false
		case p.cue.has(negator | contrast):
			denied, c.Negated, c.Gainsaid = true, true, p.cue.has(gainsays)
		case p.unit != noUnit:
			s.Units[p.unit].Negated, next = denied != next, false
		}
	}
}
