package language

import (
	"encoding/json"
	"io"
	"slices"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/judge/entail"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// pair is a row of the trainer's input: the texts that marking would show the model.
type pair struct {
	Source string `json:"source"`
	Lead   string `json:"lead"`
	Answer string `json:"answer"`
	// References are the first two that would be read. The mark is for the one that the answer meets best.
	References []string `json:"references"`
	// Verdicts has each that the mark allows: a source that knows only right and wrong allows three for a wrong answer.
	Verdicts []core.Verdict `json:"verdicts"`
	HeldOut  bool           `json:"heldOut"`
}

// An examiner lays rows against their keys, as marking does.
type examiner struct {
	reader     *reading.Reader
	dictionary *meaning.Dictionary
	item       *core.Item
	key        *key.Key
}

func newExaminer(table *lexdata.Table) *examiner {
	return &examiner{reader: reading.New(table), dictionary: meaning.NewDictionary(table)}
}

// keyOf takes a row whose item has one point.
func (x *examiner) keyOf(row eval.Row) *key.Key {
	if item := row.Item; item != x.item {
		source := key.Source{Question: item.Question, Context: item.Context, Points: [][]string{item.References}, Synonyms: item.Synonyms}
		if source.Rubric = len(item.Points) > 0; source.Rubric {
			source.Points[0] = item.Points[0].References
		}
		x.item, x.key = item, key.New(x.reader, x.dictionary, source)
	}
	return x.key
}

// examine returns nil for an answer that no model is asked about.
func (x *examiner) examine(row eval.Row) *marker.Examination {
	k := x.keyOf(row)
	e := marker.Examine(k, k.Read(row.Answer))
	if e.IsNonAnswer() || e.Answer.Text.Foreign {
		return nil
	}
	return e
}

// WritePairs writes the trainer's input, as JSON Lines: the sources, and answers made from them.
func WritePairs(w io.Writer, table *lexdata.Table, sources []Source) error {
	matcher, err := marker.Shipped()
	if err != nil {
		return err
	}
	x, lines := newExaminer(table), json.NewEncoder(w)
	for _, source := range slices.Concat(sources, made(x.reader, sources)) {
		allowed := allowedVerdicts(source.Rows)
		for _, row := range source.Rows {
			e := x.examine(row)
			if e == nil {
				continue
			}
			p := pair{Source: source.Name, Answer: entail.NewPassage(e.Answer.Text).String(), Verdicts: allowed[row.Verdict], HeldOut: IsHeldOut(row.Item)}
			ranked := matcher.Rank(e.Points[0])
			p.Lead = entail.NewLeads(e.Key).For(ranked[0].Reference)
			for _, at := range ranked[:min(len(ranked), 2)] {
				p.References = append(p.References, entail.NewPassage(at.Reference.Text).String())
			}
			if err := lines.Encode(p); err != nil {
				return err
			}
		}
	}
	return nil
}

// allowedVerdicts lets "incorrect" stand for each kind of wrong answer that the rows never name.
func allowedVerdicts(rows []eval.Row) map[core.Verdict][]core.Verdict {
	allowed := map[core.Verdict][]core.Verdict{core.Correct: {core.Correct}, core.Incorrect: {core.Incorrect}, core.NonAnswer: {core.Incorrect}}
	for _, verdict := range []core.Verdict{core.Partial, core.Contradictory} {
		allowed[verdict] = []core.Verdict{verdict}
		if !slices.ContainsFunc(rows, func(row eval.Row) bool { return row.Verdict == verdict }) {
			allowed[core.Incorrect] = append(allowed[core.Incorrect], verdict)
		}
	}
	return allowed
}
