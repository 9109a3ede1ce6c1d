package concept

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/papers/match"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// sense numbers a word together with its part of speech, within one thesaurus.
type sense int32

// phrase is a concept's words.
type phrase []sense

// thesaurus knows which of the words that it has been given count as the same:
// those with one lemma or spelling, or a WordNet synset in common.
type thesaurus struct {
	table   *lexdata.Table
	ids     map[usage]sense
	lemmas  []lexdata.Word
	same    [][]sense // each includes itself
	holders map[meaning][]sense
	// Working memory for every alignment.
	matcher match.Matcher
	matrix  match.Matrix
}

type usage struct {
	lemma, spelling reading.Term
	pos             int // an index into reading.PartsOfSpeech, or -1
}

// meaning is a term or a synset.
type meaning struct {
	term   reading.Term
	synset lexdata.Synset
}

func newThesaurus(table *lexdata.Table) *thesaurus {
	return &thesaurus{table: table, ids: map[usage]sense{}, holders: map[meaning][]sense{}}
}

func (t *thesaurus) phrases(concepts []Concept) []phrase {
	phrases := make([]phrase, len(concepts))
	for i, concept := range concepts {
		for j := range concept.Words {
			phrases[i] = append(phrases[i], t.add(&concept.Words[j]))
		}
	}
	return phrases
}

func (t *thesaurus) add(w *reading.Word) sense {
	use := usage{w.Lemma, w.Term, -1}
	if !w.Stop() {
		use.pos = slices.Index([]bool{w.Tag.IsNoun(), w.Tag.IsVerb(), w.Tag.IsAdjective(), w.Tag.IsAdverb()}, true)
	}
	if id, ok := t.ids[use]; ok {
		return id
	}
	id := sense(len(t.same))
	t.ids[use], t.lemmas, t.same = id, append(t.lemmas, w.Lemma.Word()), append(t.same, []sense{id})
	meanings := []meaning{{term: use.lemma}, {term: use.spelling}}
	if use.pos >= 0 {
		for _, synset := range t.table.Senses(nil, w.Lemma.Word(), reading.PartsOfSpeech[use.pos]) {
			meanings = append(meanings, meaning{synset: synset})
		}
	}
	for _, m := range meanings {
		for _, other := range t.holders[m] {
			if !slices.Contains(t.same[id], other) {
				t.same[id], t.same[other] = append(t.same[id], other), append(t.same[other], id)
			}
		}
		t.holders[m] = append(t.holders[m], id)
	}
	return id
}

// said returns the words that count as the same as one in the phrases.
func (t *thesaurus) said(phrases []phrase) map[sense]bool {
	said := map[sense]bool{}
	for _, words := range phrases {
		for _, word := range words {
			for _, other := range t.same[word] {
				said[other] = true
			}
		}
	}
	return said
}

func (t *thesaurus) lemmasOf(phrases []phrase) map[lexdata.Word]bool {
	lemmas := map[lexdata.Word]bool{}
	for _, word := range slices.Concat(phrases...) {
		lemmas[t.lemmas[word]] = true
	}
	return lemmas
}
