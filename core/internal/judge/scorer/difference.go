package scorer

import (
	_ "embed"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/token"
	"github.com/gistmark/gistmark/lexdata"
)

//go:embed idle.txt
var idleFile string

var idleWords = wordlist.Set(idleFile)

// A tally counts some units of a text: the weighty ones, those that the question gave, and the light ones.
// Of the weighty ones, hindering may deny what follows them.
type tally struct{ news, given, light, hindering int }

func (t *tally) add(s *claim.Statement, unit int, echo key.Echo) {
	switch u := &s.Units[unit]; {
	case u.Kind == claim.Denial, u.Degree, boundsNext(s, unit): // they show in the units that they cover
	case u.Prevents, u.Inverted, u.Hinders && !u.Light && !echo.Given():
		t.news, t.hindering = t.news+1, t.hindering+1
	case u.Kind != claim.Content, u.Negated && !u.Light:
		t.news++
	case echo.Given():
		t.given++
	case u.Light:
		t.light++
	default:
		t.news++
	}
}

func (t tally) all() int { return t.news + t.given + t.light }

func (t tally) any() bool { return t.all() > 0 }

func unlinked(a *key.Answer, isLinked func(unit int) bool) (extra tally) {
	for unit, echo := range a.Echoes {
		if !isLinked(unit) {
			extra.add(a.Statement, unit, echo)
		}
	}
	return extra
}

// boundsNext reports whether a unit is the "over" or "more" of a number.
func boundsNext(s *claim.Statement, unit int) bool {
	u := &s.Units[unit]
	return unit+1 < len(s.Units) && s.Units[unit+1].Bound != 0 && u.Kind == claim.Content && u.Class != lexdata.Noun && u.Class != lexdata.Verb
}

// synonymFrom is the strength from which one word may stand for another.
const synonymFrom = 80

// IsSynonymy reports whether two words that are so related say the same.
func IsSynonymy(r meaning.Relation) bool {
	return r.Agrees() && r.Bond <= meaning.Synonym && r.Strength >= synonymFrom
}

// isFirm reports whether the answer has a unit of the reference: a synonym, the same amount, or a comparison's converse.
func isFirm(at *marker.Attempt, need int) bool {
	if need == align.None || at.Links[need].Unit == align.None {
		return false
	}
	l := &at.Links[need]
	switch r, u := &at.Reference.Units[need], &at.Answer.Units[l.Unit]; {
	case r.Kind != u.Kind:
		return false
	case r.Kind == claim.Number:
		x, y := r.Quantity, u.Quantity
		return quantity.Agreement(x, y) == 1 && x.Unit.IsZero() == y.Unit.IsZero() && (x.Form == quantity.Ordinal) == (y.Form == quantity.Ordinal)
	case l.Relation.Opposes():
		return r.Comparative && u.Comparative && l.Relation.Strength >= synonymFrom && isConverse(at, need)
	}
	return IsSynonymy(l.Relation)
}

// isConverse reports whether a unit is in a comparison that the answer makes from its other side.
func isConverse(at *marker.Attempt, need int) bool {
	return slices.ContainsFunc(at.Pairings, func(p align.Pairing) bool {
		return p.Exchange.Converse && len(p.Opposed) == 1 && p.Turns() == 2 && slices.Contains(p.Needs, need)
	})
}

// qualifiesAlike reports whether the two texts say the same of each unit that they share: how many, which way, in what role.
func qualifiesAlike(at *marker.Attempt) bool {
	for need, l := range at.Links {
		if !isFirm(at, need) || at.Reference.Units[need].Degree || at.Reference.Units[need].Kind == claim.Denial || boundsNext(at.Reference.Statement, need) {
			continue
		}
		r, u := &at.Reference.Units[need], &at.Answer.Units[l.Unit]
		wanted, said := &at.Reference.Clauses[r.Clause], &at.Answer.Clauses[u.Clause]
		switch {
		case wanted.Negated != said.Negated, r.Inverted != u.Inverted && r.Entry == u.Entry && !isConverse(at, need):
		case r.Bound != u.Bound, r.Reach != u.Reach, r.Extent != u.Extent, r.Comparative != u.Comparative && r.Class == u.Class:
		case r.Causal != u.Causal && r.Causal != 0 && u.Causal != 0:
		case r.Kind == claim.Number && r.Bound == 0 && r.Lead != u.Lead && r.Lead != "" && u.Lead != "": // "rises by 5", "rises to 5"
		case r.Role != u.Role && r.Role != claim.NoRole && u.Role != claim.NoRole && r.Causal == u.Causal && r.Bound == 0 &&
			!r.Repeated && !u.Repeated && !wanted.Symmetric && !isConverse(at, need):
		default:
			continue
		}
		return false
	}
	return true
}

// tellingWords returns a text's function words and signs that are in no unit, and yet may change its claim.
func tellingWords(s *claim.Statement) (words []string) {
	units := s.Units
	for i := range s.Text.Words {
		w := &s.Text.Words[i]
		for len(units) > 0 && units[0].End <= w.Start {
			units = units[1:]
		}
		inUnit := len(units) > 0 && (units[0].Start <= w.Start || units[0].Bound != 0)
		inStance := s.StanceSpan.Start <= w.Start && w.Start < s.StanceSpan.End
		if w.Stop() && w.Kind != token.Punctuation && !idleWords[w.Text] && !inUnit && !inStance {
			words = append(words, w.Text)
		}
	}
	return words
}
