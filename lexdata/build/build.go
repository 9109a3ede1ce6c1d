// Package build makes word tables: from WordNet and a corpus, or from a table and a course's notes.
// The same input gives the same bytes.
package build

import (
	"cmp"
	"io/fs"

	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/internal/format"
)

// Sources is what a table is built from.
type Sources struct {
	WordNet     fs.FS  // WordNet 3.0's database files, with index.sense.
	Corpus      fs.FS  // UTF-8 .txt files: one paragraph a line, and a blank line between sections.
	Frequencies []byte // A word, a tab and its count on each line.
	Vectors     int    // How many words get a vector; 0 means DefaultVectors.
	Dimensions  int    // Of a vector, a multiple of 8; 0 means DefaultDimensions.
}

// The size of the embedded table's LSA space.
const (
	DefaultVectors    = 20000
	DefaultDimensions = 304
)

// Progress is told of each stage and its number of steps, and returns a function to call after each step.
type Progress func(stage string, steps int) (step func())

// Table builds a table and returns its file.
func Table(sources Sources, progress Progress) ([]byte, error) {
	list, err := readFrequencies(string(sources.Frequencies))
	if err != nil {
		return nil, err
	}
	wn, err := readWordNet(sources.WordNet)
	if err != nil {
		return nil, err
	}
	c, err := readCorpus(sources.Corpus, progress)
	if err != nil {
		return nil, err
	}
	// The reader's own morphology finds the lemmas, so that the table is keyed as it will be asked.
	_, wordNetAlone, err := encode(wn.Contents)
	if err != nil {
		return nil, err
	}
	lemmas := newLemmatiser(wordNetAlone)
	addVocabulary(wn, list, c, lemmas)
	addFrequencies(wn.Words, list, c, lemmas)
	addIDF(wn.Words, c, lemmas)
	if err := addVectors(wn, documents(wn, c, lemmas), cmp.Or(sources.Vectors, DefaultVectors), cmp.Or(sources.Dimensions, DefaultDimensions), progress); err != nil {
		return nil, err
	}
	listFile := newSourceFiles(nil)
	listFile.add(sources.Frequencies)
	wn.Sources = wn.files.record("WordNet") + c.files.record("corpus") + listFile.record("frequency list")
	file, _, err := encode(wn.Contents)
	return file, err
}

// encode returns a table's file, having checked that it opens.
func encode(contents *format.Contents) ([]byte, *lexdata.Table, error) {
	file, err := format.Encode(contents)
	if err != nil {
		return nil, nil, err
	}
	table, err := lexdata.Open(file)
	return file, table, err
}
