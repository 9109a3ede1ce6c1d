package scorer

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/check"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/judge/value"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// Bearing is how one answer stands to another.
type Bearing uint8

// The bearings.
const (
	Apart    Bearing = iota // they have nothing in common but the question's words
	Akin                    // they have something in common, and much else
	Altered                 // they differ in a word or two or in their order, which may or may not matter
	Replaced                // one has, in the place of the other's word, one that is not known to agree with it
	Clashing                // they differ in a denial, an opposite, a number, a label or who does what
	Same                    // they say the same thing
)

// A Saying is an answer that has been read for comparison with others to its item. It is not safe for concurrent use.
type Saying struct {
	*key.Answer
	// Pleads says that it only pleads ignorance. All such answers say the same.
	Pleads bool
	// Literal says that only the same wording says the same: it makes no claim that can be read, or its spelling is being tested.
	Literal bool

	// outcomes has the verdict of its comparison with each reference that is a value.
	outcomes []value.Verdict
	// quoted has the answer as its reference, once another has been compared with it.
	item, quoted *key.Key
}

// NewSaying reads an answer.
func NewSaying(k *key.Key, text string) *Saying {
	s := &Saying{Answer: k.Read(text), item: k}
	s.Pleads = s.Shrugs && !k.ExactSpelling && marker.Examine(k, s.Answer).IsNonAnswer()
	s.Literal = s.Pleads || k.ExactSpelling || s.Text.Foreign || len(s.Units) == 0 && s.Stance == claim.NoStance
	if k.Values != nil {
		said := k.Values.NewAnswer(text)
		for _, r := range slices.Concat(k.Points...) {
			if r.Value != nil {
				s.outcomes = append(s.outcomes, r.Value.Compare(said).Verdict)
			}
		}
	}
	return s
}

const (
	// clashFrom is the strength from which a finding sets two answers against each other.
	clashFrom = 0.4
	// fewWords, of both answers together, make one an altered copy of the other.
	fewWords = 3
)

// BearingOn has the matcher mark the answer with another as its reference. It runs no model.
func (s *Saying) BearingOn(other *Saying) Bearing {
	switch {
	case s.Pleads && other.Pleads:
		return Same
	case !slices.Equal(s.outcomes, other.outcomes):
		return Clashing
	case s.Literal && s.Wording == other.Wording:
		return Same
	case s.item.ExactSpelling, s.Stance|other.Stance == claim.Both && s.Stance != other.Stance:
		return Clashing
	case s.Literal || other.Literal:
		return Apart
	}
	at := s.attemptAt(other)
	if clashes(at) {
		return Clashing
	}
	o := s.overlap(other, at)
	news, hindering, swaps := o.missing.news+o.extra.news, o.missing.hindering+o.extra.hindering, o.missing.any() && o.extra.any()
	switch {
	case news == 0 && !swaps && s.isShapedLike(other, at) && (o.shared.news > 0 || o.missing == o.extra && inSameForms(at)):
		return Same
	case news-hindering <= 1 && !o.opposes && (hindering+denials(s.Statement)+denials(other.Statement))%2 == 1,
		news <= 1 && o.missing.all()+o.extra.all() == news && s.tellsOtherwise(other),
		news <= fewWords && clashes(other.attemptAt(s)): // some checks look only one way
		return Clashing
	case news == 0 && !qualifiesAlike(at),
		news <= fewWords && !o.agrees && swaps && (news == 0 || o.missing.all() > o.missing.light && o.extra.all() > o.extra.light):
		return Replaced
	case news > 0 && o.shared.news == 0 && !o.agrees:
		return Apart
	case news == 0, news <= fewWords && (min(o.missing.news, o.extra.news) > 0 || o.shared.all() < fewWords):
		return Altered
	}
	return Akin
}

// An overlap counts the units that two answers share, those that only the other has, and those that only this one has.
type overlap struct {
	shared, missing, extra tally
	// agrees says that some word is near one of the other's without being its synonym, and opposes that one is an opposite.
	agrees, opposes bool
}

func (s *Saying) overlap(other *Saying, at *marker.Attempt) (o overlap) {
	for need, l := range at.Links {
		if isFirm(at, need) {
			o.shared.add(other.Statement, need, other.Echoes[need])
		} else {
			o.missing.add(other.Statement, need, other.Echoes[need])
			o.agrees = o.agrees || l.Unit != align.None && l.Credit > 0
		}
		o.opposes = o.opposes || l.Unit != align.None && l.Relation.Opposes()
	}
	o.extra = unlinked(s.Answer, func(unit int) bool { return isFirm(at, at.Taken[unit]) })
	return o
}

func (s *Saying) attemptAt(other *Saying) *marker.Attempt {
	if other.quoted == nil {
		other.quoted = other.item.Quote(other.Statement)
	}
	return &marker.Examine(other.quoted, other.quoted.Relate(s.Statement)).Points[0][0]
}

func clashes(at *marker.Attempt) bool {
	return max(at.Clash().Strength, at.Findings[check.BothWays].Strength) >= clashFrom
}

// tellsOtherwise reports whether one answer has a telling function word, and the other has something else in its place.
func (s *Saying) tellsOtherwise(other *Saying) bool {
	own, others := tellingWords(s.Statement), tellingWords(other.Statement)
	return !slices.Equal(own, others) && len(own)+len(s.Units) == len(others)+len(other.Units)
}

// isShapedLike reports whether two answers with the same words hang together alike. In doubt it says no.
func (s *Saying) isShapedLike(other *Saying, at *marker.Attempt) bool {
	telling := tellingWords(s.Statement)
	if s.Stance != other.Stance || s.Shrugs != other.Shrugs || denials(s.Statement) != denials(other.Statement) || at.Clash().Strength > 0 ||
		!slices.Equal(telling, tellingWords(other.Statement)) || !qualifiesAlike(at) ||
		!at.Verbatim && strings.Contains(s.Wording+other.Wording, "(") { // the matcher does not see what a formula's brackets enclose
		return false
	}
	ordered := s.item.Demand.Order || s.Sequence || other.Sequence || slices.ContainsFunc(telling, func(w string) bool { return w != "than" }) ||
		count(s.Statement, func(u *claim.Unit) bool { return u.Kind == claim.Number || u.Operator }) > 1
	before := align.None
	for need, l := range at.Links {
		if !isFirm(at, need) || other.Units[need].Kind == claim.Denial || other.Units[need].Degree {
			continue
		}
		if wanted, said := &other.Clauses[other.Units[need].Clause], &s.Clauses[s.Units[l.Unit].Clause]; wanted.Hedged != said.Hedged || wanted.Supposed != said.Supposed {
			return false
		} else if before != align.None {
			x, y, u, v := &other.Units[before], &other.Units[need], &s.Units[at.Links[before].Unit], &s.Units[l.Unit]
			isVerb := other.Clauses[x.Clause].HasVerb && x.Role == claim.NoRole // which is said of each member of a list
			if (x.Clause == y.Clause) != (u.Clause == v.Clause) || !isVerb && (x.Segment == y.Segment) != (u.Segment == v.Segment) ||
				v.Start < u.Start && (ordered || x.Segment == y.Segment && x.Role == y.Role && x.Side == y.Side) {
				return false
			}
		}
		before = need
	}
	return true
}

// inSameForms reports whether linked words are spelled alike. A question that has them all may be asking for their forms.
func inSameForms(at *marker.Attempt) bool {
	for need, l := range at.Links {
		if l.Unit != align.None && !l.Relation.Opposes() && at.Reference.WordOf(&at.Reference.Units[need]).Text != at.Answer.WordOf(&at.Answer.Units[l.Unit]).Text {
			return false
		}
	}
	return true
}

func denials(s *claim.Statement) int {
	return count(s, func(u *claim.Unit) bool { return u.Kind == claim.Denial })
}

func count(s *claim.Statement, is func(*claim.Unit) bool) (n int) {
	for i := range s.Units {
		if is(&s.Units[i]) {
			n++
		}
	}
	return n
}
