package core

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gistmark/gistmark/core/internal/base/offsets"
	"github.com/gistmark/gistmark/core/internal/papers/concept"
	"github.com/gistmark/gistmark/core/internal/papers/match"
)

// ConceptOptions say what counts as given. Both default to true.
type ConceptOptions struct {
	// Implicit applies the rules: what the question gives earns no credit, and need not be repeated.
	Implicit *bool `json:"implicit,omitempty"`
	// UseContext lets the rules treat the item's Context as they do its Question.
	UseContext *bool `json:"useContext,omitempty"`
}

// ConceptResult is an answer against its best-covered reference. The four features run from 0 to 1.
type ConceptResult struct {
	// ECC is the expectation coverage: how much of the reference the answer covers.
	ECC float64 `json:"ecc"`
	// PCC is 1 if the answer has the antonym of a word of the reference in its place, and otherwise 0.
	PCC float64 `json:"pcc"`
	// UCRA is the share of the reference's concepts that have no partner, and UCSR that of the answer's.
	UCRA float64 `json:"ucra"`
	UCSR float64 `json:"ucsr"`
	// Probability is a logistic model's chance, from those four, that the answer is correct.
	Probability float64 `json:"probability"`
	// ReferenceIndex says which of the item's references it is.
	ReferenceIndex int `json:"referenceIndex"`
	// The concepts of each text. Context is empty unless it counts as given.
	Answer    []Concept `json:"answer"`
	Question  []Concept `json:"question"`
	Context   []Concept `json:"context"`
	Reference []Concept `json:"reference"`
}

// Concept is a phrase, from its first content word to its last.
type Concept struct {
	// ID is the first letter of its text's name and a number from 1: "a1", "q2", "c3", "r4".
	ID string `json:"id"`
	// Kind is "NP", "VP", "ADJP", "ADVP", or "X" for a word outside any phrase.
	Kind string `json:"kind"`
	Excerpt
	Words []ConceptWord `json:"words"`
	// Given says that the rules left out all of its words.
	Given bool `json:"given"`
	// Links are the IDs of its partners, at most one in each other text.
	Links []string `json:"links"`
}

// ConceptWord is a content word, in lower case and with its spelling mended.
type ConceptWord struct {
	Text  string `json:"text"`
	Lemma string `json:"lemma"`
	// Tag is a Penn Treebank part of speech.
	Tag string `json:"tag"`
	// Given says that the rules left the word out.
	Given bool `json:"given"`
}

// Concepts assesses an answer by the method of Banjade, Rus and Niraula (2015). The item needs References;
// its Misconceptions, Synonyms and Marked play no part.
func (g *Grader) Concepts(item *Item, answer string, options ConceptOptions) (ConceptResult, error) {
	if err := cmp.Or(item.check(), checkAnswer(answer)); err != nil {
		return ConceptResult{}, err
	}
	if len(item.References) == 0 {
		return ConceptResult{}, invalidItem("concepts needs an item with references: for a rubric, pass one point's references at a time")
	}
	given := options.given()
	model, err := concept.Model(given)
	if err != nil {
		return ConceptResult{}, err
	}
	read := concept.Read(g.reader, concept.Task{
		Answer: answer, Question: item.Question, Context: item.Context, References: item.References, ExactSpelling: item.ExactSpelling,
	})
	if given != concept.QuestionAndContext {
		read.Context = concept.Text{}
	}
	a := read.Assess(given)
	reference := read.References[a.Reference]
	r := ConceptResult{
		ECC: a.ECC, PCC: a.PCC, UCRA: a.UCRA, UCSR: a.UCSR, Probability: model.Probability(a.Values()), ReferenceIndex: a.Reference,
		Answer:    g.listConcepts("a", answer, read.Answer, &a),
		Question:  g.listConcepts("q", item.Question, read.Question, nil),
		Context:   g.listConcepts("c", item.Context, read.Context, nil),
		Reference: g.listConcepts("r", item.References[a.Reference], reference, &a),
	}
	linkConcepts(r.Answer, r.Question, read.Align(read.Answer, read.Question))
	linkConcepts(r.Answer, r.Context, read.Align(read.Answer, read.Context))
	linkConcepts(r.Reference, r.Answer, a.Links())
	linkConcepts(r.Reference, r.Question, read.Align(reference, read.Question))
	linkConcepts(r.Reference, r.Context, read.Align(reference, read.Context))
	return r, nil
}

func (o ConceptOptions) given() concept.Given {
	switch {
	case o.Implicit != nil && !*o.Implicit:
		return concept.Nothing
	case o.UseContext != nil && !*o.UseContext:
		return concept.Question
	}
	return concept.QuestionAndContext
}

// listConcepts describes a text's concepts. ruledBy is nil for a text that the rules take nothing from.
func (g *Grader) listConcepts(letter, source string, text concept.Text, ruledBy *concept.Assessment) []Concept {
	list := make([]Concept, len(text.Concepts))
	for i, found := range text.Concepts {
		start, end := found.Words[0].Start, found.Words[len(found.Words)-1].End
		c := Concept{letter + strconv.Itoa(i+1), found.Kind, Excerpt{source[start:end], start, end}, nil, true, []string{}}
		for j, w := range found.Words {
			word := ConceptWord{w.Spelling, cmp.Or(g.table.Text(w.Lemma.Word()), w.Spelling), w.Tag.String(), ruledBy != nil && ruledBy.IsGiven(text, i, j)}
			c.Words, c.Given = append(c.Words, word), c.Given && word.Given
		}
		list[i] = c
	}
	return list
}

func linkConcepts(rows, cols []Concept, pairs []match.Pair) {
	for _, pair := range pairs {
		row, col := &rows[pair.Row], &cols[pair.Col]
		row.Links, col.Links = append(row.Links, col.ID), append(col.Links, row.ID)
	}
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
