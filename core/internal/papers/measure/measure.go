// Package measure implements Rus and Lintean (2012): seven measures of the similarity of two words,
// and the matchings that extend them to texts.
package measure

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/papers/match"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// Measure is a word-to-word similarity.
type Measure int

// The measures, in the order of Names.
const (
	LSA Measure = iota
	PATH
	LCH
	WUP
	RES
	JCN
	LIN
)

// Names spells the measures as options do.
var Names = []string{"lsa", "path", "lch", "wup", "res", "jcn", "lin"}

// Options say how two words are compared.
type Options struct {
	Measure Measure
	// FirstSense keeps to each word's commonest sense, in place of the best pair of senses.
	FirstSense bool
	// Only restricts the parts of speech; empty means all four.
	Only []lexdata.POS
	// Raw gives the measure's own value: not scaled to 0–1, and with no rule for the same lemma or for adjectives.
	Raw bool
}

func (o Options) partsOfSpeech() []lexdata.POS {
	if len(o.Only) == 0 {
		return reading.PartsOfSpeech[:]
	}
	return o.Only
}

// Fill makes m the similarity of each of rows to each of cols. Words about which nothing is known score 0.
func Fill(m *match.Matrix, table *lexdata.Table, rows, cols []Word, o Options) {
	m.Reset(len(rows), len(cols))
	if o.Measure == LSA {
		fillCosines(m, table, rows, cols, o)
	} else {
		fillFromWordNet(m, table, rows, cols, o)
	}
	if !o.Raw {
		fillShared(m, rows, cols, func(w *Word) []reading.Term { return w.lemmas(o.partsOfSpeech()) })
	}
}

func fillFromWordNet(m *match.Matrix, table *lexdata.Table, rows, cols []Word, o Options) {
	for _, pos := range o.partsOfSpeech() {
		senses := func(w *Word) []lexdata.Synset { return w.senses(table, pos, o.FirstSense) }
		if pos == lexdata.Noun || pos == lexdata.Verb {
			newTaxonomy(table, o.Measure, pos).fill(m, rows, cols, senses, o.Raw)
		} else if !o.Raw {
			fillShared(m, rows, cols, senses)
		}
	}
}

// fillShared gives 1 to the pairs that have a key in common.
func fillShared[Key comparable](m *match.Matrix, rows, cols []Word, keys func(*Word) []Key) {
	holders := map[Key][]int{}
	for col := range cols {
		for _, key := range keys(&cols[col]) {
			holders[key] = append(holders[key], col)
		}
	}
	for row := range rows {
		for _, key := range keys(&rows[row]) {
			for _, col := range holders[key] {
				m.Set(row, col, 1)
			}
		}
	}
}

// fillCosines gives each pair the mean cosine of their vectors, of which only a collocation has several.
func fillCosines(m *match.Matrix, table *lexdata.Table, rows, cols []Word, o Options) {
	colVectors := make([][]lexdata.Word, len(cols))
	for col := range cols {
		colVectors[col] = cols[col].vectors(table, o.partsOfSpeech())
	}
	for row := range rows {
		ours := rows[row].vectors(table, o.partsOfSpeech())
		for col, theirs := range colVectors {
			if cosine := meanCosine(table, ours, theirs); o.Raw || cosine > 0 {
				m.Set(row, col, cosine)
			}
		}
	}
}

func meanCosine(table *lexdata.Table, ours, theirs []lexdata.Word) float64 {
	if len(ours) > 0 && slices.Equal(ours, theirs) {
		return 1
	}
	sum := 0.0
	for _, a := range ours {
		for _, b := range theirs {
			cosine, _ := table.Cosine(a, b)
			sum += cosine
		}
	}
	return sum / float64(max(1, len(ours)*len(theirs)))
}
