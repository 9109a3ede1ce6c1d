package build

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

const (
	// reach is how many words with vectors, on each side of a term, make its context.
	reach = 15
	// halfDistance is how many words away from the term a word counts half.
	halfDistance = 2
	// acrossSentences is what remains of a word's weight for each sentence's end between it and the term.
	acrossSentences = 0.25
	// centring is how much of the course's mean vector is taken from each term's. With none, any two terms
	// of a course are alike.
	centring = 0.5
)

// occurrence is a use of a term, or of a word with a vector.
type occurrence struct {
	word     *contextWord
	sentence int
}

type contextWord struct {
	vector []byte
	rarity float64
	places []int // Of a term's occurrences.
}

// foldIn returns each term's vector, which is nil if nothing with a vector stands near it. As in LSA's
// folding-in, it is the sum of the vectors of the words in its contexts, weighted by their rarity. A window
// stands in for the document, since notes come with any kind of paragraph or none.
func (c *course) foldIn(terms []string, notes [][]Sentence, width int) map[string][]byte {
	words := map[string]*contextWord{}
	for _, term := range terms {
		words[term] = &contextWord{}
	}
	course := newVectorSum(width)
	for _, lemma := range slices.Sorted(maps.Keys(c.uses)) {
		if w := c.Words[lemma]; w != nil && w.Vector != nil {
			words[lemma] = &contextWord{vector: w.Vector, rarity: c.table.IDF(c.table.Lookup(lemma))}
			course.add(words[lemma], float64(c.uses[lemma]))
		}
	}
	text, vectors := c.occurrences(notes, words), map[string][]byte{}
	for _, term := range terms {
		sum := newVectorSum(width)
		for _, place := range words[term].places {
			sum.addContext(text, place)
		}
		if vectors[term] = nil; sum.weight > 0 {
			floats.AddScaled(sum.values, -centring*sum.weight/course.weight, course.values)
			vectors[term] = signs(sum.values)
		}
	}
	return vectors
}

// occurrences lists the uses of words in the notes, with a gap after each note that no context crosses.
func (c *course) occurrences(notes [][]Sentence, words map[string]*contextWord) (text []occurrence) {
	for _, note := range notes {
		for i, sentence := range note {
			for _, spelling := range sentence {
				if w := words[c.lemma(spelling)]; w != nil {
					if w.vector == nil {
						w.places = append(w.places, len(text))
					}
					text = append(text, occurrence{w, i})
				}
			}
		}
		text = append(text, slices.Repeat([]occurrence{{word: &contextWord{}}}, reach)...)
	}
	return text
}

// vectorSum adds up vectors of signs.
type vectorSum struct {
	values []float64
	weight float64
}

func newVectorSum(width int) vectorSum { return vectorSum{values: make([]float64, 8*width)} }

func (s *vectorSum) addContext(text []occurrence, at int) {
	for i := max(at-reach, 0); i < min(at+reach+1, len(text)); i++ {
		if o := text[i]; o.word.vector != nil {
			words, sentences := math.Abs(float64(i-at)), math.Abs(float64(o.sentence-text[at].sentence))
			s.add(o.word, math.Pow(acrossSentences, sentences)/(1+words/halfDistance))
		}
	}
}

func (s *vectorSum) add(w *contextWord, count float64) {
	weight := count * w.rarity
	signed := [2]float64{-weight, weight}
	for i := range s.values {
		s.values[i] += signed[w.vector[i/8]>>(i%8)&1]
	}
	s.weight += weight
}
