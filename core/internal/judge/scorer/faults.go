package scorer

import (
	"github.com/gistmark/gistmark/core/internal/judge/check"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// shownFrom is the strength from which a finding is worth showing.
const shownFrom = 0.5

// faultPhrases go between the answer's words and, where they end in a space, the reference's.
var faultPhrases = [check.Kinds]string{
	check.Negation: "says the contrary of ",
	check.Opposite: "says the opposite of ",
	check.Rival:    "names something other than ",
	check.Quantity: "is not the same number or amount as ",
	check.Role:     "has things the other way round from ",
	check.Binding:  "pairs or orders things differently from ",
	check.Stance:   "is the contrary of ",
	check.Swap:     "stands in the place of ",
	check.BothWays: "answers both ways",
	check.Surplus:  "is listed, and is in no model answer",
	check.Pile:     "is a heap of keywords, and makes no claim",
	check.Parrot:   "only repeats the question",
}

// faults tells each strong finding. A contradicted point always shows its strongest clash.
func (w *witness) faults(contradicted bool) {
	strongest := w.Clash()
	for _, f := range w.Findings {
		phrase := faultPhrases[f.Kind]
		if f.Strength == 0 || phrase == "" || f.Strength < shownFrom && !(contradicted && f == strongest) {
			continue
		}
		if f.Kind == check.Swap && strongest.Strength >= shownFrom {
			continue // told already
		}
		said, wanted := faultSpans(w.Attempt, f)
		if phrase[len(phrase)-1] == ' ' {
			w.compare("clash", said, phrase, wanted)
		} else {
			w.objected = true
			w.tell(Reason{Kind: "clash", Message: "“" + w.Answer.Quote(said) + "” " + phrase + ".", InAnswer: &said})
		}
	}
}

// faultSpans returns where a finding lies in the answer and in the reference.
func faultSpans(at *marker.Attempt, f check.Finding) (said, wanted claim.Span) {
	return spanOrStance(at.Answer.Statement, f.Answer), spanOrStance(at.Reference.Statement, f.Reference)
}

func spanOrStance(s *claim.Statement, units claim.Range) claim.Span {
	switch {
	case units.End > units.First:
		return fromWordStart(s, s.SpanOf(units))
	case s.Stance != claim.NoStance:
		return s.StanceSpan
	}
	return whole(s)
}

// fromWordStart widens a span that starts in the second half of a contraction.
func fromWordStart(s *claim.Statement, span claim.Span) claim.Span {
	for i, words := 1, s.Text.Words; i < len(words) && words[i].Start <= span.Start; i++ {
		if words[i].Start == span.Start && words[i].Glued && words[i].Kind == token.Word && words[i-1].Kind == token.Word {
			span.Start = words[i-1].Start
		}
	}
	return span
}

// Evasion is a way of using the right words without answering.
type Evasion uint8

// The evasions. The zero value is none.
const (
	Heap Evasion = iota + 1
	Parroting
	BothWays
	Padding
)

// Evasion returns the first that the answer shows.
func (j *Judgement) Evasion() Evasion {
	if j.isPadded {
		return Padding
	}
	for i := range j.Points {
		if e := j.Points[i].exact; e != nil && e.Hedged {
			return BothWays
		} else if e != nil || j.Points[i].picking != nil {
			continue
		}
		for n, kind := range [...]check.Kind{check.Pile, check.Parrot, check.BothWays} {
			isAsked := kind == check.BothWays && j.asked() > 1 && !j.Answer.Or
			if j.Points[i].best.Findings[kind].Strength >= shownFrom && !isAsked {
				return Evasion(n + 1)
			}
		}
	}
	return 0
}

// WrongPart returns the words of the answer that contradict the point, if they can be told from the rest.
func (p *Point) WrongPart() (claim.Span, bool) {
	if p.exact != nil {
		return p.exact.said(), true
	}
	at := p.shown(Contradicted)
	wrong, _ := faultSpans(at, at.Clash())
	return wrong, at.Clash().Strength >= shownFrom
}

// RightPart returns a clause of the answer, apart from its wrong one, that meets a clause of a reference.
func (j *Judgement) RightPart(wrong claim.Span) (claim.Span, bool) {
	for i := range j.Points {
		at := j.Points[i].best
		if j.Points[i].exact != nil {
			continue
		}
		for _, p := range at.Pairings {
			wanted, clause := at.Reference.Clauses[p.Reference].Range, &at.Answer.Clauses[p.Answer]
			said := spanOrStance(at.Answer.Statement, clause.Range)
			isBareVerb := clause.HasVerb && clause.End-clause.First == 1
			if (said.End <= wrong.Start || said.Start >= wrong.End) && !clause.Condition && !isBareVerb &&
				at.Sound(&p) && at.Reference.Share(wanted) >= 0.2 && at.Coverage(wanted) >= 0.8 {
				return said, true
			}
		}
	}
	return claim.Span{}, false
}
