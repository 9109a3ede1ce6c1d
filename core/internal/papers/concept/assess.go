package concept

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/papers/match"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// Task is an answer with the texts that it is assessed against. It has at least one reference.
type Task struct {
	Answer, Question, Context string
	References                []string
	ExactSpelling             bool
}

// Given says which texts' words earn no credit.
type Given int

// Each gives more than the one before.
const (
	Nothing Given = iota
	Question
	QuestionAndContext
)

// Features are the paper's four, each from 0 to 1.
type Features struct{ ECC, PCC, UCRA, UCSR float64 }

// FeatureNames is the order of Values. The paper's set F1 is all four, F2 the first two, and F3 the first.
var FeatureNames = []string{"ECC", "PCC", "UCRA", "UCSR"}

// Values lists the features.
func (f Features) Values() []float64 { return []float64{f.ECC, f.PCC, f.UCRA, f.UCSR} }

// Text is a text's concepts.
type Text struct {
	Concepts []Concept
	phrases  []phrase
}

// Reading holds the concepts of a task's texts.
type Reading struct {
	Answer, Question, Context Text
	References                []Text
	thesaurus                 *thesaurus
}

// Read mends the answer's spelling and extracts every text's concepts.
func Read(reader *reading.Reader, task Task) *Reading {
	r := &Reading{thesaurus: newThesaurus(reader.Table())}
	extract := func(text *reading.Text) Text {
		concepts := Extract(reader, text)
		return Text{concepts, r.thesaurus.phrases(concepts)}
	}
	own := []*reading.Text{reader.Read(task.Question), reader.Read(task.Context)}
	r.Question, r.Context = extract(own[0]), extract(own[1])
	for _, reference := range task.References {
		own = append(own, reader.Read(reference))
		r.References = append(r.References, extract(own[len(own)-1]))
	}
	r.Answer = extract(reader.ReadAnswer(task.Answer, reading.NewVocabulary(own...), task.ExactSpelling))
	return r
}

// Assessment is the answer against its best-covered reference.
type Assessment struct {
	Features
	Reference int
	reading   *Reading
	rules     *rules
	// credited pairs what remains of the reference's concepts, as rows, with what remains of the answer's.
	credited []match.Pair
}

// rules holds the given words, and what rule 1 leaves of the answer.
type rules struct {
	given  map[sense]bool
	answer *target
}

// remainder takes the given words out of phrases, which may leave some empty, and counts the others.
func remainder(phrases []phrase, given map[sense]bool) (rest []phrase, count int) {
	rest = make([]phrase, len(phrases))
	for i, words := range phrases {
		rest[i] = slices.DeleteFunc(slices.Clone(words), func(word sense) bool { return given[word] })
		count += min(1, len(rest[i]))
	}
	return rest, count
}

// Assess applies the paper's rules. Where they would leave nothing of a reference, less counts as given for it.
func (r *Reading) Assess(most Given) Assessment {
	prompts := [...][]phrase{nil, r.Question.phrases, slices.Concat(r.Question.phrases, r.Context.phrases)}
	levels := make([]rules, most+1)
	for level := range levels {
		given := r.thesaurus.said(prompts[level])
		answer, _ := remainder(r.Answer.phrases, given)
		levels[level] = rules{given, r.thesaurus.target(answer)}
	}
	var best Assessment
	for i := range r.References {
		if a := r.cover(i, levels); i == 0 || a.ECC > best.ECC {
			best = a
		}
	}
	if r.contradicts(r.References[best.Reference]) {
		best.PCC = 1
	}
	return best
}

func (r *Reading) cover(reference int, levels []rules) Assessment {
	a := Assessment{Reference: reference, reading: r, rules: &levels[len(levels)-1]}
	rest, count := remainder(r.References[reference].phrases, a.rules.given)
	if count == 0 && len(levels) > 1 {
		return r.cover(reference, levels[:len(levels)-1])
	}
	a.credited = a.rules.answer.align(rest)
	a.ECC = match.Total(a.credited) / float64(max(1, count))
	a.UCRA = 1 - float64(len(a.credited))/float64(max(1, count))
	a.UCSR = float64(a.rules.answer.count-len(a.credited)) / float64(max(1, a.rules.answer.count))
	return a
}

// contradicts reports whether the answer has, in place of a word of the reference, its antonym.
// Given words count too, since a question may offer both: "does it rise or fall?"
func (r *Reading) contradicts(reference Text) bool {
	t := r.thesaurus
	said, inAnswer, inReference := t.said(r.Answer.phrases), t.lemmasOf(r.Answer.phrases), t.lemmasOf(reference.phrases)
	return slices.ContainsFunc(slices.Concat(reference.phrases...), func(word sense) bool {
		return !said[word] && slices.ContainsFunc(t.table.Antonyms(nil, t.lemmas[word]), func(antonym lexdata.Word) bool {
			return inAnswer[antonym] && !inReference[antonym]
		})
	})
}

// IsGiven reports whether the rules left out one word of a concept of the answer or the reference.
func (a Assessment) IsGiven(text Text, concept, word int) bool {
	return a.rules.given[text.phrases[concept][word]]
}

// Links returns the pairs of the reference's concepts, as rows, and the answer's:
// those that earned credit, then those among the concepts that were left out.
func (a Assessment) Links() []match.Pair {
	leftOut := func(text Text) []phrase {
		phrases, _ := remainder(text.phrases, a.rules.given)
		for i, rest := range phrases {
			if phrases[i] = nil; len(rest) == 0 {
				phrases[i] = text.phrases[i]
			}
		}
		return phrases
	}
	r := a.reading
	return slices.Concat(a.credited, r.thesaurus.target(leftOut(r.Answer)).align(leftOut(r.References[a.Reference])))
}

// Align pairs the concepts of two of the reading's texts optimally.
func (r *Reading) Align(rows, cols Text) []match.Pair {
	return r.thesaurus.target(cols.phrases).align(rows.phrases)
}
