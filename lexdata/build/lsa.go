package build

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
)

// addVectors gives up to n words the signs of their LSA vectors.
func addVectors(wn *wordNet, documents [][]string, n, dimensions int, progress Progress) error {
	terms := chooseTerms(wn, documents, n)
	if len(terms) < dimensions {
		return errTooLittleText
	}
	vectors, singular, err := logEntropy(terms, documents).truncatedSVD(dimensions, progress("Factorising", svdPasses))
	if err != nil {
		return err
	}
	termVectors(vectors, singular)
	if vectors, err = rotate(vectors, rotationRounds, progress("Quantising", rotationRounds)); err != nil {
		return err
	}
	for row, term := range terms {
		wn.Words[term].Vector = signs(vectors.RawRowView(row))
	}
	return nil
}

const rotationRounds = 10

// documents returns the lemmas of each paragraph of the corpus and of each WordNet entry.
func documents(wn *wordNet, c *corpus, l *lemmatiser) (all [][]string) {
	for _, paragraph := range c.paragraphs {
		all = append(all, l.lemmas(paragraph))
	}
	for id := range wn.entries {
		all = append(all, l.lemmas(wn.describe(id)))
	}
	return all
}

// describe returns a synset's words and gloss, with the words of its parents and of its derivations.
// These documents cover everyday words, which textbooks seldom use.
func (wn *wordNet) describe(id int) string {
	e := wn.entries[id]
	parts := append(slices.Clone(e.words), e.gloss)
	for _, p := range e.pointers {
		if target := wn.entries[wn.ids[p.target]]; slices.Contains(kinPointers, p.symbol) {
			parts = append(parts, target.words...)
		}
	}
	return strings.ReplaceAll(strings.Join(parts, " "), "_", " ")
}

// kinPointers lead to hypernyms, classes, similar adjectives, derivations and pertainyms.
var kinPointers = []string{"@", "@i", "&", "+", `\`}

// chooseTerms returns, sorted, the n words that most deserve a vector: those in many documents, with a bonus
// for being common in general text.
func chooseTerms(wn *wordNet, documents [][]string, n int) []string {
	merit := map[string]float64{}
	for _, document := range documents {
		for _, lemma := range slices.Compact(slices.Sorted(slices.Values(document))) {
			if wn.Words[lemma] != nil && !functionWords[lemma] && len(lemma) > 1 {
				merit[lemma]++
			}
		}
	}
	const stepsPerDoubling = 6
	for lemma := range merit {
		merit[lemma] *= math.Round(64 * math.Exp2(float64(wn.Words[lemma].Frequency)/stepsPerDoubling))
	}
	terms := slices.SortedFunc(maps.Keys(merit), func(a, b string) int {
		return cmp.Or(cmp.Compare(merit[b], merit[a]), cmp.Compare(a, b))
	})
	terms = terms[:min(n, len(terms))]
	slices.Sort(terms)
	return terms
}

// logEntropy returns the matrix of ln(1 + count) × (1 - the term's entropy over documents / its largest value),
// with each document scaled to length 1.
func logEntropy(terms []string, documents [][]string) *termMatrix {
	a := countTerms(terms, documents)
	totals, sums := make([]float64, len(terms)), make([]float64, len(terms))
	for _, document := range a.documents {
		for _, c := range document {
			totals[c.term] += c.weight
			sums[c.term] += c.weight * math.Log(c.weight)
		}
	}
	for _, document := range a.documents {
		weights := make([]float64, len(document))
		for i, c := range document {
			entropy := math.Log(totals[c.term]) - sums[c.term]/totals[c.term]
			weights[i] = math.Log1p(c.weight) * (1 - entropy/math.Log(float64(len(a.documents)+1)))
		}
		length := floats.Norm(weights, 2)
		for i, weight := range weights {
			document[i].weight = weight / length
		}
	}
	return a
}

// countTerms leaves out documents with fewer than two terms, which relate nothing.
func countTerms(terms []string, documents [][]string) *termMatrix {
	rows := make(map[string]int, len(terms))
	for row, term := range terms {
		rows[term] = row
	}
	a := &termMatrix{terms: len(terms)}
	for _, document := range documents {
		var cells []cell
		for _, lemma := range slices.Sorted(slices.Values(document)) {
			row, ok := rows[lemma]
			if last := len(cells) - 1; ok && last >= 0 && cells[last].term == row {
				cells[last].weight++
			} else if ok {
				cells = append(cells, cell{row, 1})
			}
		}
		if len(cells) > 1 {
			a.documents = append(a.documents, cells)
		}
	}
	return a
}
