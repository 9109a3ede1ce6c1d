// Package build makes word tables: from WordNet and a corpus, or from a table and a course's notes.
// The same input gives the same bytes.
package build

import (
	"fmt"
	"io/fs"

	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/internal/format"
)

// Sources is what a table is built from.
type Sources struct {
	WordNet     fs.FS  // WordNet 3.0's database files, with index.sense.
	Corpus      fs.FS  // UTF-8 .txt files: one paragraph a line.
	Frequencies []byte // A word, a tab and its count on each line; may be nil.
	Vectors     int    // How many words get a vector.
	Dimensions  int    // Of a vector, a multiple of 8.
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
	if d := sources.Dimensions; d < 8 || d%8 != 0 || d > 8*format.MaxVector || sources.Vectors < d {
		return nil, fmt.Errorf("the dimensions must be a multiple of 8, at most %d and at most the number of vectors", 8*format.MaxVector)
	}
	list, err := readFrequencies(sources.Frequencies)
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
	step := progress("Counting words", 5)
	// The reader's own morphology finds the lemmas, so that the table is keyed as it will be asked.
	_, wordNetAlone, err := encode(wn.Contents)
	if err != nil {
		return nil, err
	}
	step()
	lemmas := newLemmatiser(wordNetAlone)
	addVocabulary(wn, list, c, lemmas)
	step()
	addFrequencies(wn.Words, list, c, lemmas)
	step()
	addIDF(wn.Words, c, lemmas)
	step()
	texts := documents(wn, c, lemmas)
	step()
	if err := addVectors(wn, texts, sources.Vectors, sources.Dimensions, progress); err != nil {
		return nil, err
	}
	listFile := newSourceFiles(nil)
	if sources.Frequencies != nil {
		listFile.add(sources.Frequencies)
	}
	wn.Sources = wn.files.record("WordNet") + c.files.record("corpus") + listFile.record("frequency list")
	return pack(wn.Contents, progress)
}

func pack(contents *format.Contents, progress Progress) ([]byte, error) {
	defer progress("Packing", 1)()
	file, _, err := encode(contents)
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
