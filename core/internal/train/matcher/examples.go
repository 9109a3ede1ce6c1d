package matcher

import (
	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// caseWeight is how many real answers a written case counts as. Real answers seldom swap roles or hedge,
// so without the cases those checks would get almost no weight.
const caseWeight = 2

// Examples examines real answers and written cases. It leaves out what the model never decides:
// non-answers, a reference's own words, and rows with a rubric or without a verdict.
func Examples(table *lexdata.Table, answers, cases []eval.Row) []Example {
	reader, dictionary := reading.New(table), meaning.NewDictionary(table)
	keys := map[*core.Item]*key.Key{}
	var examples []Example
	add := func(rows []eval.Row, weight float64) {
		for _, row := range rows {
			item := row.Item
			if len(item.References) == 0 || row.Verdict == "" {
				continue
			}
			if keys[item] == nil {
				keys[item] = key.New(reader, dictionary, key.Source{
					Question: item.Question, Context: item.Context, Points: [][]string{item.References},
					Synonyms: item.Synonyms, ExactSpelling: item.ExactSpelling,
				})
			}
			if e, ok := NewExample(marker.Examine(keys[item], keys[item].Read(row.Answer)), row); ok {
				e.Weight = weight
				examples = append(examples, e)
			}
		}
	}
	add(answers, 1)
	add(cases, caseWeight)
	return examples
}

// NewExample returns the example of an examined row, if the model would decide it.
func NewExample(examined *marker.Examination, row eval.Row) (Example, bool) {
	e := Example{Correct: row.Correct(), Contradictory: row.Verdict == core.Contradictory, TellsContradiction: row.Ways > 2}
	e.Partial, e.TellsPartial = row.Verdict == core.Partial, row.Ways == 5
	for _, at := range examined.Points[0] {
		if at.Verbatim {
			return e, false
		}
		e.Attempts = append(e.Attempts, at.Features)
	}
	return e, !examined.IsNonAnswer() && !examined.Answer.Text.Foreign
}
