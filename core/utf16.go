package core

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/offsets"
)

// UTF16 returns the result as it goes into JSON: a copy whose spans count UTF-16 code units
// and whose lists are never nil. The item and the answer are those that were graded.
func (r Result) UTF16(item *Item, answer string) Result {
	texts := spanTexts{item: item, answer: answer}
	r.Evidence = append([]Evidence{}, r.Evidence...)
	for i := range r.Evidence {
		r.Evidence[i].Spans = texts.convert(r.Evidence[i].Spans)
	}
	if r.Points == nil {
		r.Points = []PointResult{}
	}
	return r
}

// UTF16 returns the warning as it goes into JSON: a copy whose spans count UTF-16 code units.
func (w Warning) UTF16(item *Item) Warning {
	texts := spanTexts{item: item}
	w.Spans = texts.convert(w.Spans)
	return w
}

// UTF16 returns the similarity of a and b as it goes into JSON: a copy whose offsets count UTF-16 code units.
func (s Similarity) UTF16(a, b string) Similarity {
	var converter offsets.Converter
	s.Pairs = slices.Clone(s.Pairs)
	for i := range s.Pairs {
		s.Pairs[i].A.convert(&converter, a)
		s.Pairs[i].B.convert(&converter, b)
	}
	if m := s.Matrix; m != nil {
		s.Matrix = &SimilarityMatrix{slices.Clone(m.A), slices.Clone(m.B), m.Values}
		for i := range m.A {
			s.Matrix.A[i].convert(&converter, a)
		}
		for i := range m.B {
			s.Matrix.B[i].convert(&converter, b)
		}
	}
	return s
}

// UTF16 returns the result as it goes into JSON: a copy whose offsets count UTF-16 code units.
// The item and the answer are those that were assessed.
func (r ConceptResult) UTF16(item *Item, answer string) ConceptResult {
	var converter offsets.Converter
	convert := func(concepts []Concept, text string) []Concept {
		concepts = slices.Clone(concepts)
		for i := range concepts {
			concepts[i].convert(&converter, text)
		}
		return concepts
	}
	r.Answer, r.Question, r.Context = convert(r.Answer, answer), convert(r.Question, item.Question), convert(r.Context, item.Context)
	r.Reference = convert(r.Reference, entry(item.References, &r.ReferenceIndex))
	return r
}

func (e *Excerpt) convert(converter *offsets.Converter, text string) {
	e.Start, e.End = converter.UTF16(text, e.Start), converter.UTF16(text, e.End)
}

// spanTexts holds the texts that spans point into.
type spanTexts struct {
	item      *Item
	answer    string
	converter offsets.Converter
}

func (t *spanTexts) convert(spans []Span) []Span {
	if spans == nil {
		return []Span{}
	}
	spans = slices.Clone(spans)
	for i, span := range spans {
		text := t.text(span)
		spans[i].Start, spans[i].End = t.converter.UTF16(text, span.Start), t.converter.UTF16(text, span.End)
	}
	return spans
}

func (t *spanTexts) text(span Span) string {
	switch span.Source {
	case InQuestion:
		return t.item.Question
	case InContext:
		return t.item.Context
	case InReference:
		if len(t.item.Points) > 0 {
			return entry(entry(t.item.Points, span.Point).References, span.Index)
		}
		return entry(t.item.References, span.Index)
	case InMisconception:
		return entry(t.item.Misconceptions, span.Index).Text
	case InMarked:
		return entry(t.item.Marked, span.Index).Answer
	default:
		return t.answer
	}
}

// entry returns the element at a span's optional index: the first without one, and zero outside the list.
func entry[T any](list []T, index *int) (element T) {
	i := 0
	if index != nil {
		i = *index
	}
	if i >= 0 && i < len(list) {
		element = list[i]
	}
	return element
}
