package report

import (
	"strings"
	"unicode"

	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// Result is core.Result. It shares memory with others, so it must not be changed in place.
type Result struct {
	Verdict           verdict.Verdict
	Score, Confidence float64
	Review            bool
	Feedback          string
	// Points has one for each of the item's, or one in all.
	Points []scorer.Status
	// Misconception may be None.
	Misconception int
	Evidence      []Note
}

// A Note is a piece of evidence, or a warning.
type Note struct {
	Kind, Message string
	Spans         []Span
}

// Source names the text that a Span lies in.
type Source uint8

// The texts that a Note can point into.
const (
	InAnswer Source = iota
	InQuestion
	InReference
	InMisconception
	InMarked
)

// None stands for no index.
const None = -1

// Span is core.Span. Point and Index may be None.
type Span struct {
	Source                   Source
	Point, Index, Start, End int
}

func inAnswer(s claim.Span) Span { return Span{InAnswer, None, None, s.Start, s.End} }

// SpanIn points to a part of one of the key's texts.
func SpanIn(item *spec.Item, r *key.Reference, s claim.Span) Span {
	span := Span{InReference, None, r.Index, s.Start, s.End}
	if r.Mistaken && !r.Refused {
		span.Source = InMisconception
	} else if len(item.Points) > 0 {
		span.Point = r.Point
	}
	return span
}

// Trimmed points to a whole text, less the space around it.
func Trimmed(source Source, index int, text string) Span {
	end := len(strings.TrimRightFunc(text, unicode.IsSpace))
	return Span{source, None, index, end - len(strings.TrimSpace(text[:end])), end}
}

// Size is about the bytes that a result holds.
func (r *Result) Size() int {
	size := 600 + len(r.Feedback) + len(r.Points)
	for _, e := range r.Evidence {
		size += 56 + len(e.Message) + 40*len(e.Spans)
	}
	return size
}
