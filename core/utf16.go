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
