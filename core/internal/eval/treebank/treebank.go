// Package treebank reads Universal Dependencies files, to train and measure the tagger and the chunker.
package treebank

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/internal/text/tag"
)

// Token is a word with its tag and its place in the dependency tree.
type Token struct {
	Text     string
	Tag      tag.Tag
	Head     int // index in the sentence; -1 for the root
	Relation string
}

// Sentence is a sequence of tokens.
type Sentence []Token

// Read returns the sentences of a CoNLL-U file that has Penn tags in its XPOS column.
func Read(path string) ([]Sentence, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var sentences []Sentence
	text := strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(string(data))
	for n, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		fields := strings.Split(line, "\t")
		if len(fields) != 10 {
			return nil, malformed(path, n+1, "ten columns separated by tabs, in UTF-8")
		}
		if strings.ContainsAny(fields[0], "-.") {
			continue // a contraction as written, or an elided word
		}
		if fields[0] == "1" {
			sentences = append(sentences, nil)
		}
		last := len(sentences) - 1
		head, err := strconv.Atoi(fields[6])
		if last < 0 || fields[0] != strconv.Itoa(len(sentences[last])+1) || err != nil {
			return nil, malformed(path, n+1, "words numbered from 1, each with the number of its head")
		}
		sentences[last] = append(sentences[last], Token{fields[1], tag.Parse(fields[4]), head - 1, fields[7]})
	}
	isTagged := func(s Sentence) bool { return slices.Max(s.Tags()) != tag.X }
	if !slices.ContainsFunc(sentences, isTagged) {
		return nil, malformed(path, 1, "at least one sentence with Penn tags in its fifth column")
	}
	return sentences, nil
}

func malformed(path string, line int, expected string) error {
	return fault.New("bad_treebank", fmt.Sprintf("%s, line %d: a CoNLL-U file has %s", path, line, expected))
}

// Tags returns the tag of each token.
func (s Sentence) Tags() []tag.Tag {
	tags := make([]tag.Tag, len(s))
	for i, token := range s {
		tags[i] = token.Tag
	}
	return tags
}

// Unpunctuated returns the words and tags as a hasty writer would type them. Its heads are not valid.
func (s Sentence) Unpunctuated() Sentence {
	return slices.DeleteFunc(slices.Clone(s), func(t Token) bool { return t.Tag.IsPunctuation() })
}
