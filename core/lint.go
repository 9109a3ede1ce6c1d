package core

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

// Lint returns an item's likely mistakes. Their codes are "repeats_question", "matches_misconception", "misspelt",
// "idle_setting" and "mark_conflicts". A "read_as" is no mistake: it says how a reference that is an exact value or a
// mark scheme was read.
func (g *Grader) Lint(item *Item) ([]Warning, error) {
	if err := item.check(); err != nil {
		return nil, err
	}
	k, warnings := g.keyOf(item), []Warning{}
	glossary := item.glossaryWords(g.reader)
	for _, references := range k.Points {
		references = slices.Clone(references)
		sorting.SortStableFunc(references, func(a, b *key.Reference) int { return a.Index - b.Index })
		for _, r := range slices.CompactFunc(references, func(a, b *key.Reference) bool { return a.Index == b.Index }) {
			if r.Restates && !r.Inflects && len(r.Units) > 0 && !r.Rearranges(k.Question) && (r.Value == nil || r.Value.IsGiven()) {
				warnings = append(warnings, Warning{"repeats_question",
					"The model answer “" + r.Text.Source + "” only repeats the question: add what a student must say.", []Span{item.wholeSpan(r)}})
			}
			warnings = append(warnings, g.lintMisconceptions(item, k, r)...)
			warnings = append(warnings, g.lintSpelling(item, r, glossary)...)
		}
	}
	for _, m := range k.Misconceptions {
		if !m.Refused {
			warnings = append(warnings, g.lintSpelling(item, m, glossary)...)
		}
	}
	warnings = append(append(warnings, item.lintValues(k)...), item.lintSchemes(k)...)
	return append(warnings, g.lintMarks(item, k)...), nil
}

func (item *Item) wholeSpan(r *key.Reference) Span {
	return item.spanIn(r, claim.Span{End: len(r.Text.Source)})
}

// lintMisconceptions marks a reference as if it were an answer, against the misconceptions alone.
func (g *Grader) lintMisconceptions(item *Item, k *key.Key, r *key.Reference) []Warning {
	m := g.scorer.WordedMisconception(k, r.Text.Source)
	if m == nil {
		return nil
	}
	return []Warning{{"matches_misconception",
		"The model answer “" + r.Text.Source + "” also says the misconception “" + m.Text.Source + "”: reword one of them.",
		[]Span{item.wholeSpan(r), item.wholeSpan(m)}}}
}

// glossaryWords holds the words that the author has vouched for, by listing them as synonyms.
func (item *Item) glossaryWords(reader *reading.Reader) *reading.Vocabulary {
	var texts []*reading.Text
	for _, group := range item.Synonyms {
		texts = append(texts, reader.Read(strings.Join(group, ", ")))
	}
	return reading.NewVocabulary(append(texts, reader.Read(item.Question), reader.Read(item.Context))...)
}

func (g *Grader) lintSpelling(item *Item, r *key.Reference, vouched *reading.Vocabulary) []Warning {
	var warnings []Warning
	words := g.reader.ReadAnswer(r.Text.Source, vouched, false).Words
	for i, w := range words {
		isPart := i > 0 && words[i-1].Start == w.Start || i+1 < len(words) && words[i+1].Start == w.Start
		if span := (claim.Span{Start: w.Start, End: w.End}); w.Respelled && !isPart && !strings.ContainsRune(r.Quote(span), ' ') {
			warnings = append(warnings, Warning{"misspelt",
				"“" + r.Quote(span) + "” looks misspelt: did you mean “" + w.Text + "”? If it is right, list it in synonyms.", []Span{item.spanIn(r, span)}})
		}
	}
	return warnings
}
