package core

import (
	"cmp"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/papers/concept"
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
	if err := cmp.Or(item.spec().Check(), spec.CheckAnswer(answer)); err != nil {
		return ConceptResult{}, err
	}
	if len(item.References) == 0 {
		return ConceptResult{}, fault.New("invalid_item", "concepts needs an item with references: for a rubric, pass one point's references at a time")
	}
	d, err := concept.Describe(g.reader, concept.Task{
		Answer: answer, Question: item.Question, Context: item.Context, References: item.References, ExactSpelling: item.ExactSpelling,
	}, options.given())
	if err != nil {
		return ConceptResult{}, err
	}
	return ConceptResult{
		ECC: d.ECC, PCC: d.PCC, UCRA: d.UCRA, UCSR: d.UCSR, Probability: d.Probability, ReferenceIndex: d.Reference,
		Answer: conceptsOf(d.Answer, answer), Question: conceptsOf(d.Question, item.Question),
		Context: conceptsOf(d.Context, item.Context), Reference: conceptsOf(d.Best, item.References[d.Reference]),
	}, nil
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

func conceptsOf(entries []concept.Entry, text string) []Concept {
	concepts := make([]Concept, len(entries))
	for i := range entries {
		e := &entries[i]
		concepts[i] = Concept{e.ID, e.Kind, Excerpt{text[e.Start:e.End], e.Start, e.End}, make([]ConceptWord, len(e.Words)), e.Given, e.Links}
		for j := range e.Words {
			concepts[i].Words[j] = ConceptWord(e.Words[j])
		}
	}
	return concepts
}
