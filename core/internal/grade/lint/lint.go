// Package lint finds an item's likely mistakes, and says how its references were read.
package lint

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/grade/report"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

// A linter gathers the warnings on one item.
type linter struct {
	reader   *reading.Reader
	scorer   *scorer.Scorer
	item     *spec.Item
	key      *key.Key
	warnings []report.Note
}

// Item returns the likely mistakes of a valid item, whose analysis is k. Of its marks, those with the given indexes are read.
func Item(reader *reading.Reader, s *scorer.Scorer, item *spec.Item, k *key.Key, marks []int) []report.Note {
	l := &linter{reader: reader, scorer: s.Matcher(), item: item, key: k}
	l.wording()
	l.values()
	l.schemes()
	l.marks(marks)
	return l.warnings
}

func (l *linter) warn(code, message string, spans ...report.Span) {
	l.warnings = append(l.warnings, report.Note{Kind: code, Message: message, Spans: spans})
}

func (l *linter) whole(r *key.Reference) report.Span {
	return report.SpanIn(l.item, r, claim.Span{End: len(r.Text.Source)})
}

// asWritten returns a point's references in their author's order.
func asWritten(references []*key.Reference) []*key.Reference {
	references = slices.Clone(references)
	sorting.SortStableFunc(references, func(a, b *key.Reference) int { return a.Index - b.Index })
	return references
}
