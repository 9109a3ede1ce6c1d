package core

import (
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

var scorerStatus = map[PointStatus]scorer.Status{Missing: scorer.Missing, Met: scorer.Met, Contradicted: scorer.Contradicted}

func (item *Item) evidence(r *Result, j *scorer.Judgement) []Evidence {
	evidence := make([]Evidence, 0, 8)
	if r.Verdict == NonAnswer {
		return evidence
	}
	if j.Unread {
		evidence = append(evidence, Evidence{"unread", "The answer and the key are too long to be read whole, so only their words were compared.",
			[]Span{trimmedSpan(InAnswer, j.Answer.Text.Source)}})
	}
	tell := func(reason scorer.Reason) {
		evidence = append(evidence, Evidence{reason.Kind, reason.Message, item.spansOf(reason)})
	}
	for i := range j.Points {
		j.Points[i].Explain(scorerStatus[r.Points[i].Status], tell)
	}
	if span := j.Unchecked; span.End > 0 && (r.Verdict == Correct || j.Evasion() == scorer.Padding) {
		evidence = append(evidence, Evidence{"unchecked", "“" + j.Answer.Quote(span) + "” goes beyond the key, which can neither confirm nor refute it.",
			[]Span{inAnswer(span)}})
	}
	if j.Misconception != nil && r.Verdict != Correct {
		j.ExplainMisconception(tell)
	}
	return appendRespellings(evidence, j.Answer)
}

func (item *Item) spansOf(reason scorer.Reason) []Span {
	spans := make([]Span, 0, 2)
	if reason.InAnswer != nil {
		spans = append(spans, inAnswer(*reason.InAnswer))
	}
	if reason.InReference != nil {
		spans = append(spans, item.spanIn(reason.Reference, *reason.InReference))
	}
	if asked := reason.InQuestion; asked != nil {
		spans = append(spans, Span{Source: InQuestion, Start: asked.Start, End: asked.End})
	}
	return spans
}

func inAnswer(s claim.Span) Span { return Span{Source: InAnswer, Start: s.Start, End: s.End} }

func (item *Item) spanIn(r *key.Reference, s claim.Span) Span {
	span := Span{Source: InReference, Index: new(r.Index), Start: s.Start, End: s.End}
	if r.Mistaken && !r.Refused {
		span.Source = InMisconception
	} else if len(item.Points) > 0 {
		span.Point = new(r.Point)
	}
	return span
}

func appendRespellings(evidence []Evidence, answer *key.Answer) []Evidence {
	words := answer.Text.Words
	for i := 0; i < len(words); i++ {
		if !words[i].Respelled {
			continue
		}
		span, spelling := claim.Span{Start: words[i].Start, End: words[i].End}, words[i].Text
		for ; i+1 < len(words) && words[i+1].Respelled && words[i+1].Start == span.Start; i++ {
			spelling += " " + words[i+1].Text
		}
		evidence = append(evidence, Evidence{"respelled", "“" + answer.Quote(span) + "” was read as “" + spelling + "”.", []Span{inAnswer(span)}})
	}
	return evidence
}
