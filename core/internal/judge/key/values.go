package key

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/value"
)

// ValueSource is what reading values needs beyond an item's texts.
type ValueSource struct {
	value.Settings
	// Meets reports whether a phrase meets a key of one reference. It judges the members of a list.
	Meets func(k *Key, phrase string) bool
}

// HasValues reports whether any reference is a value as a whole.
func (k *Key) HasValues() bool {
	return k.Values != nil && slices.ContainsFunc(slices.Concat(k.Points...), func(r *Reference) bool { return r.Value != nil })
}

// Each value is compared with every answer, so an item has values up to so many bytes, and the rest of it is prose.
const mostValueText, valueOverhead = 2500, 30

// longestScheme bounds, in bytes, a reference whose parts may be values. A part of a longer one depends on the rest.
const longestScheme = 80

// readValues reads each reference as a value: as a whole if it is one, and otherwise form by form.
// It leaves k.Values nil for an item that has none.
func (k *Key) readValues(source Source) {
	if source.Values == nil {
		return
	}
	means := func(member string) func(string) bool {
		alone := New(k.reader, k.Dictionary, Source{Points: [][]string{{member}}, Synonyms: source.Synonyms, ExactSpelling: source.ExactSpelling, Literal: true})
		return func(said string) bool { return source.Values.Meets(alone, said) }
	}
	settings := source.Values.Settings
	settings.ExactSpelling = source.ExactSpelling
	item := value.NewItem(k.reader, k.Vocabulary, value.Source{
		Question: k.Question.Text, Context: k.Context.Text, Settings: settings, Means: means,
		Rubric: len(source.Points) > 1, Alternatives: len(source.Points) == 1 && len(source.Points[0]) > 1,
	})
	room := mostValueText
	for _, references := range k.Points {
		var first *Reference // of the forms of one reference
		for i, r := range references {
			if room < 0 {
				break
			}
			switch {
			case i == 0 || references[i-1].Index != r.Index:
				if first = r; r.form == "" {
					r.Value = item.Read(r.Text.Source, r.Text.Words...)
				} else {
					r.Value = item.Read(r.Text.Source)
				}
			case !references[i-1].valueIsForm:
				r.Value = references[i-1].Value
			}
			if r.Value == nil && r.form != "" && len(r.Text.Source) <= longestScheme {
				r.Value, r.valueIsForm = item.ReadAfter(first.Value, r.form, r.Text.Words...), true
			}
			if r.Value == nil {
				r.Within = item.ReadWithin(cmp.Or(r.form, r.Text.Source))
			}
			if r.Value != nil || r.Within != nil {
				k.Values, room = item, room-len(r.Text.Source)-valueOverhead
			}
		}
	}
	for i := 0; i < len(k.Misconceptions) && k.Values != nil && room >= 0; i++ {
		m := k.Misconceptions[i]
		if m.Value = item.Read(cmp.Or(m.form, m.Text.Source)); m.Value != nil {
			room -= len(m.Text.Source) + valueOverhead
		}
	}
}
