package report

import (
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// mostReasons is shared among the points. A key of thousands of signs would otherwise give megabytes of them.
const mostReasons = 1000

func evidence(item *spec.Item, r *Result, j *scorer.Judgement) []Note {
	evidence := make([]Note, 0, 8)
	if r.Verdict == verdict.NonAnswer {
		return evidence
	}
	if j.Unread {
		evidence = append(evidence, Note{"unread", "The answer and the key are too long to be read whole, so only their words were compared.",
			[]Span{Trimmed(InAnswer, None, j.Answer.Text.Source)}})
	}
	tell := func(reason scorer.Reason) {
		evidence = append(evidence, Note{reason.Kind, reason.Message, spansOf(item, reason)})
	}
	for i := range j.Points {
		room, objected := mostReasons/len(j.Points), false
		j.Points[i].Explain(r.Points[i], func(reason scorer.Reason) {
			objects := reason.Kind == "missing" || reason.Kind == "clash"
			if room--; room >= 0 || objects && !objected {
				tell(reason)
			}
			objected = objected || objects
		})
	}
	if span := j.Unchecked; span.End > 0 && (r.Verdict == verdict.Correct || j.Evasion() == scorer.Padding) {
		evidence = append(evidence, Note{"unchecked", "“" + j.Answer.Quote(span) + "” goes beyond the key, which can neither confirm nor refute it.",
			[]Span{inAnswer(span)}})
	}
	if j.Misconception != nil && r.Verdict != verdict.Correct {
		j.ExplainMisconception(tell)
	}
	return appendRespellings(evidence, j.Answer)
}

func spansOf(item *spec.Item, reason scorer.Reason) []Span {
	spans := make([]Span, 0, 2)
	if reason.InAnswer != nil {
		spans = append(spans, inAnswer(*reason.InAnswer))
	}
	if reason.InReference != nil {
		spans = append(spans, SpanIn(item, reason.Reference, *reason.InReference))
	}
	if asked := reason.InQuestion; asked != nil {
		spans = append(spans, Span{InQuestion, None, None, asked.Start, asked.End})
	}
	return spans
}

func appendRespellings(evidence []Note, answer *key.Answer) []Note {
	words := answer.Text.Words
	for i := 0; i < len(words); i++ {
		if !words[i].Respelled {
			continue
		}
		span, spelling := claim.Span{Start: words[i].Start, End: words[i].End}, words[i].Text
		for ; i+1 < len(words) && words[i+1].Respelled && words[i+1].Start == span.Start; i++ {
			spelling += " " + words[i+1].Text
		}
		evidence = append(evidence, Note{"respelled", "“" + answer.Quote(span) + "” was read as “" + spelling + "”.", []Span{inAnswer(span)}})
	}
	return evidence
}
