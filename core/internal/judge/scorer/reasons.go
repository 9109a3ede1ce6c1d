package scorer

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

// Reason is one piece of evidence. A span that it does not have is nil.
type Reason struct {
	Kind, Message string
	// Reference is the text that InReference lies in.
	Reference                         *key.Reference
	InAnswer, InReference, InQuestion *claim.Span
}

// Status is what a result says of a point. A teacher's marks may have overruled the point's own chances.
type Status uint8

// The statuses.
const (
	Missing Status = iota
	Met
	Contradicted
)

// A witness tells the reasons from one attempt.
type witness struct {
	*marker.Attempt
	tell func(Reason)
	// objected says that a reason against the answer has been told.
	objected bool
}

// Explain tells the reasons for a point's status. A point that is met has none against it, and any other at least one.
func (p *Point) Explain(status Status, tell func(Reason)) {
	if p.exact != nil {
		p.exact.explain(p.best, status, tell)
		return
	}
	if p.picking != nil {
		p.picking.explain(status, tell)
		return
	}
	if p.refusal != nil && status != Met {
		p.refusal.explain(p.best.Answer, tell)
		return
	}
	w := witness{Attempt: p.shown(status), tell: tell}
	switch {
	case status != Met:
		w.faults(status == Contradicted)
	case p.reading.Whole && p.reading.Correct >= 0.5 && p.coverage() < inOwnWords:
		w.compare("paraphrase", p.reading.Stretch, "says in other words ", whole(w.Reference.Statement))
	}
	if status == Contradicted && !w.objected && p.reading.Contradictory > max(p.reading.Partial, p.reading.Incorrect) {
		w.compare("clash", p.reading.Stretch, "conflicts with ", whole(w.Reference.Statement))
	}
	w.stance()
	w.links(status != Met)
	if status != Met && !w.objected && p.reading.Whole {
		w.missing("The answer as a whole does not say “", whole(w.Reference.Statement))
	}
}

// shown is the attempt that explains a status.
func (p *Point) shown(status Status) *marker.Attempt {
	if status == Contradicted && p.best.Clash().Strength < shownFrom && p.clashing.Clash().Strength >= shownFrom {
		return p.clashing
	}
	return p.best
}

// compare tells a reason that quotes both texts, with a phrase between them.
func (w *witness) compare(kind string, said claim.Span, phrase string, wanted claim.Span) {
	w.objected = w.objected || kind == "clash"
	w.tell(Reason{Kind: kind, Message: "“" + w.Answer.Quote(said) + "” " + phrase + "“" + w.Reference.Quote(wanted) + "”.",
		Reference: w.Reference, InAnswer: &said, InReference: &wanted})
}

func (w *witness) missing(opening string, wanted claim.Span) {
	w.objected = true
	w.tell(Reason{Kind: "missing", Message: opening + w.Reference.Quote(wanted) + "”.", Reference: w.Reference, InReference: &wanted})
}

// links tells what became of each word of the reference. Missing neighbours of one phrase are told together.
func (w *witness) links(tellMissing bool) {
	r := w.Reference
	for need := 0; need < len(w.Links); need++ {
		l, n, span := &w.Links[need], &r.Needs[need], r.Units[need].Span
		switch {
		case l.Unit != align.None && l.Credit > 0:
			phrase := "matches "
			if l.Relation.Opposes() {
				phrase = "is turned round to match "
			}
			w.compare("match", w.Answer.Units[l.Unit].Span, phrase, span)
		case l.Credit > 0 || l.Unit != align.None || w.Verbatim:
		case n.Given():
			asked := w.Key.Question.Units[n.Origin].Span
			w.tell(Reason{Kind: "implied", Message: "“" + r.Quote(span) + "” is given by the question.",
				Reference: r, InReference: new(span), InQuestion: &asked})
		case tellMissing && n.Weight > 0 && !r.Units[need].Light && r.Units[need].Kind != claim.Denial && !w.hasWord(r.Quote(span)):
			for ; need+1 < len(w.Links) && r.Units[need+1].Phrase == r.Units[need].Phrase && w.Open(need+1) && r.Needs[need+1].Weight > 0; need++ {
				span.End = max(span.End, r.Units[need+1].End)
			}
			w.missing("Nothing in the answer says “", span)
		}
	}
}

// hasWord reports whether the answer has a word that the matcher could not use, which it would be false to call missing.
func (w *witness) hasWord(word string) bool {
	return slices.ContainsFunc(w.Answer.Text.Words, func(said reading.Word) bool { return strings.EqualFold(said.Text, word) })
}

func (w *witness) stance() {
	if said, wanted := w.Answer.Statement, w.Reference.Statement; said.Stance != claim.NoStance && said.Stance == wanted.Stance {
		w.compare("match", said.StanceSpan, "matches ", wanted.StanceSpan)
	}
}

// ExplainMisconception tells where the answer states the judgement's misconception.
func (j *Judgement) ExplainMisconception(tell func(Reason)) {
	m := &j.mistaken
	w, said := witness{Attempt: m.best, tell: tell}, spanOrStance(j.Answer.Statement, m.best.Met())
	if m.reading.Whole && m.coverage() < inOwnWords {
		said = m.reading.Stretch
	}
	w.compare("clash", said, "states the misconception ", spanOrStance(w.Reference.Statement, w.Whole()))
}

// whole spans a text's words, without its closing stop.
func whole(s *claim.Statement) claim.Span {
	words := s.Text.Words
	if len(words) > 1 && words[len(words)-1].Text == "." {
		words = words[:len(words)-1]
	} else if len(words) == 0 {
		return claim.Span{}
	}
	return claim.Span{Start: words[0].Start, End: words[len(words)-1].End}
}
