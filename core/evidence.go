package core

import (
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/check"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/key"
	"github.com/gistmark/gistmark/core/internal/marker"
)

// shownFrom is the strength from which a finding is worth showing.
const shownFrom = 0.5

// A witness gathers the evidence from one attempt.
type witness struct {
	*marker.Attempt
	// reference is a span of the attempt's reference, without its offsets.
	reference Span
	evidence  []Evidence
	// spans is the store that the evidence's spans are cut from.
	spans []Span
}

func (item *Item) evidence(r *Result, j *marker.Judgement) []Evidence {
	w := witness{evidence: make([]Evidence, 0, 8), spans: make([]Span, 0, 16)}
	if r.Verdict == NonAnswer {
		return w.evidence
	}
	for i := range j.Points {
		at := shownAttempt(&j.Points[i], r.Points[i].Status)
		w.Attempt, w.reference = at, Span{Source: InReference, Index: new(at.Reference.Index)}
		if len(item.Points) > 0 {
			w.reference.Point = new(i)
		}
		if r.Points[i].Status != Met {
			w.faults(r.Points[i].Status == Contradicted)
		}
		w.stance()
		w.links()
	}
	if r.Misconception != nil {
		w.misconception(j.Misconception)
	}
	w.respellings(j.Answer)
	return w.evidence
}

// shownAttempt is the attempt that explains a point's status.
func shownAttempt(p *marker.PointJudgement, status PointStatus) *marker.Attempt {
	if status == Contradicted && p.Best.Clash().Strength < shownFrom && p.Clashing.Clash().Strength >= shownFrom {
		return p.Clashing
	}
	return p.Best
}

func (w *witness) add(kind, message string, spans ...Span) {
	first := len(w.spans)
	w.spans = append(w.spans, spans...)
	w.evidence = append(w.evidence, Evidence{kind, message, w.spans[first:len(w.spans):len(w.spans)]})
}

func (w *witness) inReference(s claim.Span) Span {
	span := w.reference
	span.Start, span.End = s.Start, s.End
	return span
}

func inAnswer(s claim.Span) Span { return Span{Source: InAnswer, Start: s.Start, End: s.End} }

// links tells what became of each word of the reference. Missing neighbours of one phrase are told together.
func (w *witness) links() {
	r := w.Reference
	for need := 0; need < len(w.Links); need++ {
		l, n, span := &w.Links[need], &r.Needs[need], r.Units[need].Span
		switch {
		case l.Unit != align.None && l.Credit > 0:
			said := w.Answer.Units[l.Unit].Span
			w.add("match", "“"+w.Answer.Quote(said)+"” matches “"+r.Quote(span)+"”.", inAnswer(said), w.inReference(span))
		case l.Credit > 0 || l.Unit != align.None || w.Verbatim:
		case n.Given():
			asked := w.Key.Question.Units[n.Origin].Span
			w.add("implied", "“"+r.Quote(span)+"” is given by the question.", w.inReference(span), Span{Source: InQuestion, Start: asked.Start, End: asked.End})
		case n.Weight > 0 && !r.Units[need].Light:
			for ; need+1 < len(w.Links) && r.Units[need+1].Phrase == r.Units[need].Phrase && w.Open(need+1) && r.Needs[need+1].Weight > 0; need++ {
				span.End = max(span.End, r.Units[need+1].End)
			}
			w.add("missing", "Nothing in the answer says “"+r.Quote(span)+"”.", w.inReference(span))
		}
	}
}

func (w *witness) stance() {
	if said, wanted := w.Answer.Statement, w.Reference.Statement; said.Stance != claim.NoStance && said.Stance == wanted.Stance {
		w.add("match", "“"+said.Quote(said.StanceSpan)+"” matches “"+wanted.Quote(wanted.StanceSpan)+"”.",
			inAnswer(said.StanceSpan), w.inReference(wanted.StanceSpan))
	}
}

// faultPhrases go between the answer's words and, where they end in a space, the reference's.
var faultPhrases = [check.Kinds]string{
	check.Negation:   "does not agree in its denial with ",
	check.Opposite:   "says the opposite of ",
	check.Rival:      "names something other than ",
	check.Quantity:   "is another amount than ",
	check.Role:       "has things the other way round from ",
	check.Binding:    "pairs or orders things differently from ",
	check.Stance:     "is the contrary of ",
	check.Substitute: "stands in the place of ",
	check.Swap:       "stands in the place of ",
	check.BothWays:   "answers both ways",
	check.Surplus:    "is listed, and is in no model answer",
	check.Pile:       "is a heap of keywords, and makes no claim",
	check.Evasion:    "answers the question in another way",
	check.Parrot:     "only repeats the question",
}

// faults tells each strong finding. A contradicted point always shows its strongest clash.
func (w *witness) faults(contradicted bool) {
	strongest := w.Clash()
	for _, f := range w.Findings {
		phrase := faultPhrases[f.Kind]
		if f.Strength == 0 || phrase == "" || f.Strength < shownFrom && !(contradicted && f == strongest) {
			continue
		}
		if f.Kind == check.Swap && max(w.Findings[check.Substitute].Strength, strongest.Strength) >= shownFrom {
			continue // told already
		}
		said, wanted := faultSpans(w.Attempt, f)
		if phrase[len(phrase)-1] == ' ' {
			w.add("clash", "“"+w.Answer.Quote(said)+"” "+phrase+"“"+w.Reference.Quote(wanted)+"”.", inAnswer(said), w.inReference(wanted))
		} else {
			w.add("clash", "“"+w.Answer.Quote(said)+"” "+phrase+".", inAnswer(said))
		}
	}
}

// faultSpans returns where a finding lies in the answer and in the reference.
func faultSpans(at *marker.Attempt, f check.Finding) (said, wanted claim.Span) {
	return spanOrStance(at.Answer.Statement, f.Answer), spanOrStance(at.Reference.Statement, f.Reference)
}

func spanOrStance(s *claim.Statement, units claim.Range) claim.Span {
	switch words := s.Text.Words; {
	case units.End > units.First:
		return s.SpanOf(units)
	case s.Stance != claim.NoStance:
		return s.StanceSpan
	case len(words) > 0:
		return claim.Span{Start: words[0].Start, End: words[len(words)-1].End}
	}
	return claim.Span{}
}

func (w *witness) misconception(at *marker.Attempt) {
	said, whole := spanOrStance(at.Answer.Statement, at.Met()), spanOrStance(at.Reference.Statement, at.Whole())
	w.add("clash", "“"+at.Answer.Quote(said)+"” states the misconception “"+at.Reference.Quote(whole)+"”.",
		inAnswer(said), Span{Source: InMisconception, Index: new(at.Reference.Index), Start: whole.Start, End: whole.End})
}

func (w *witness) respellings(answer *key.Answer) {
	words := answer.Text.Words
	for i := 0; i < len(words); i++ {
		if !words[i].Respelled {
			continue
		}
		span, spelling := claim.Span{Start: words[i].Start, End: words[i].End}, words[i].Text
		for ; i+1 < len(words) && words[i+1].Respelled && words[i+1].Start == span.Start; i++ {
			spelling += " " + words[i+1].Text
		}
		w.add("respelled", "“"+answer.Quote(span)+"” was read as “"+spelling+"”.", inAnswer(span))
	}
}
