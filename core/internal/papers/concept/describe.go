package concept

import (
	"cmp"
	"strconv"

	"github.com/gistmark/gistmark/core/internal/papers/match"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// A Description is an Assessment with the concepts of each text, and the links between them.
type Description struct {
	Assessment
	// Probability is the chance that the answer is correct.
	Probability float64
	// Context is empty unless it counts as given. Best is the best-covered reference.
	Answer, Question, Context, Best []Entry
}

// An Entry describes a concept, as core.Concept does.
type Entry struct {
	ID, Kind   string
	Start, End int
	Words      []EntryWord
	Given      bool
	Links      []string
}

// EntryWord is core.ConceptWord.
type EntryWord struct {
	Text, Lemma, Tag string
	Given            bool
}

// Describe assesses a task that has references.
func Describe(reader *reading.Reader, task Task, given Given) (*Description, error) {
	model, err := Model(given)
	if err != nil {
		return nil, err
	}
	read := Read(reader, task)
	if given != QuestionAndContext {
		read.Context = Text{}
	}
	a, table := read.Assess(given), reader.Table()
	best := read.References[a.Reference]
	d := &Description{
		Assessment: a, Probability: model.Probability(a.Values()),
		Answer: list(table, "a", read.Answer, &a), Question: list(table, "q", read.Question, nil),
		Context: list(table, "c", read.Context, nil), Best: list(table, "r", best, &a),
	}
	link(d.Answer, d.Question, read.Align(read.Answer, read.Question))
	link(d.Answer, d.Context, read.Align(read.Answer, read.Context))
	link(d.Best, d.Answer, a.Links())
	link(d.Best, d.Question, read.Align(best, read.Question))
	link(d.Best, d.Context, read.Align(best, read.Context))
	return d, nil
}

// list describes a text's concepts. ruledBy is nil for a text that the rules take nothing from.
func list(table *lexdata.Table, letter string, text Text, ruledBy *Assessment) []Entry {
	entries := make([]Entry, len(text.Concepts))
	for i, found := range text.Concepts {
		e := &entries[i]
		*e = Entry{letter + strconv.Itoa(i+1), found.Kind, found.Words[0].Start, found.Words[len(found.Words)-1].End, make([]EntryWord, len(found.Words)), true, []string{}}
		for j := range found.Words {
			w, given := &found.Words[j], ruledBy != nil && ruledBy.IsGiven(text, i, j)
			e.Words[j], e.Given = EntryWord{w.Spelling, cmp.Or(table.Text(w.Lemma.Word()), w.Spelling), w.Tag.String(), given}, e.Given && given
		}
	}
	return entries
}

func link(rows, cols []Entry, pairs []match.Pair) {
	for _, pair := range pairs {
		row, col := &rows[pair.Row], &cols[pair.Col]
		row.Links, col.Links = append(row.Links, col.ID), append(col.Links, row.ID)
	}
}
