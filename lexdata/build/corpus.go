package build

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// corpus is text files with one paragraph a line.
type corpus struct {
	paragraphs []string
	words      int
	usage      map[string]*usage // By word as written, in lower case.
	files      *sourceFiles
}

// usage counts a word's uses, and the files that have it.
type usage struct{ count, files, lastFile int }

func readCorpus(dir fs.FS, progress Progress) (*corpus, error) {
	names, err := fs.Glob(dir, "*.[tT][xX][tT]")
	if err != nil || len(names) == 0 {
		return nil, errors.New("the corpus folder has no .txt files")
	}
	c := &corpus{usage: map[string]*usage{}, files: newSourceFiles(dir)}
	step := progress("Reading the corpus", len(names))
	for i, name := range names {
		c.add(c.files.read(name), i+1)
		step()
	}
	if c.files.err != nil {
		return nil, fmt.Errorf("reading the corpus: %w", c.files.err)
	}
	if c.words == 0 {
		return nil, errors.New("the corpus has no words")
	}
	return c, nil
}

func (c *corpus) add(text string, file int) {
	for paragraph := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.TrimSpace(paragraph) != "" {
			c.paragraphs = append(c.paragraphs, paragraph)
		}
		for word := range wordsOf(paragraph) {
			c.count(word, file)
		}
	}
}

func (c *corpus) count(word string, file int) {
	u := c.usage[word]
	if u == nil {
		u = &usage{}
		c.usage[word] = u
	}
	if u.lastFile != file {
		u.files, u.lastFile = u.files+1, file
	}
	u.count++
	c.words++
}
