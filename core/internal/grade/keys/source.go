package keys

import (
	"encoding/binary"

	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/value"
)

// Source returns the texts that an item's analysis is made from.
func Source(item *spec.Item) key.Source {
	source := key.Source{
		Question: item.Question, Context: item.Context,
		Synonyms: item.Synonyms, ExactSpelling: item.ExactSpelling, Rubric: len(item.Points) > 0, Literal: item.Literal,
	}
	if len(item.References) > 0 {
		source.Points = [][]string{item.References}
	}
	for _, point := range item.Points {
		source.Points = append(source.Points, point.References)
	}
	for _, m := range item.Misconceptions {
		source.Misconceptions = append(source.Misconceptions, m.Text)
	}
	return source
}

// Content spells out all that an analysis takes from the item, so that two items share it only if they share that.
func Content(item *spec.Item) string {
	var buffer [1024]byte
	content := buffer[:0]
	add := func(kind byte, texts ...string) {
		content = binary.AppendUvarint(append(content, kind), uint64(len(texts)))
		for _, text := range texts {
			content = append(binary.AppendUvarint(content, uint64(len(text))), text...)
		}
	}
	add('q', item.Question, item.Context)
	add('r', item.References...)
	for _, point := range item.Points {
		add('p', point.References...)
	}
	for _, m := range item.Misconceptions {
		add('m', m.Text)
	}
	for _, group := range item.Synonyms {
		add('s', group...)
	}
	add('v', item.ValueSettings()...)
	if item.Prose {
		add('P')
	}
	if item.ExactSpelling {
		add('x')
	}
	if item.Literal {
		add('l')
	}
	return string(content)
}

// valueSource returns nil for an item whose key is to be marked as prose.
func (c *Cache) valueSource(item *spec.Item) *key.ValueSource {
	if item.Prose {
		return nil
	}
	// The key outlives the call, and the caller may change the item.
	return &key.ValueSource{Meets: c.scorer.Meets, Settings: value.Settings{
		Tolerance: copyOf(item.Tolerance), TolerancePercent: copyOf(item.TolerancePercent),
		UnitRequired: copyOf(item.UnitRequired), CaseSensitive: copyOf(item.CaseSensitive), Ordered: copyOf(item.Ordered),
	}}
}

func copyOf[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}
