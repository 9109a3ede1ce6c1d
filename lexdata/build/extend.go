package build

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/internal/format"
)

// Sentence is the words of a sentence, heading or list entry, spelled as the table will be asked for them.
type Sentence []string

// Extension is a table with a course's terms.
type Extension struct {
	File []byte
	// Terms are the words that were added or given a vector, the most used first.
	Terms []string
	// Slips are the unknown words that were left out as likely misspellings, in order.
	Slips []string
}

// maxNoteWords is how many different words the notes of one run may have.
const maxNoteWords = 200_000

// Extend adds to a table the words of a course's notes that it lacks or has no vector for, and folds them
// into its LSA space. Each note is a file's sentences. No existing sense or vector changes.
func Extend(base *lexdata.Table, notes [][]Sentence, progress Progress) (*Extension, error) {
	sections, err := format.Read(base.Bytes())
	if err != nil {
		return nil, err
	}
	c := &course{Contents: sections.Contents(), lemmatiser: newLemmatiser(base), uses: map[string]int{}}
	words := newSourceFiles(nil)
	for _, note := range notes {
		var text []byte
		for _, sentence := range note {
			text = append(append(text, strings.Join(sentence, " ")...), '\n')
			for _, word := range sentence {
				if c.uses[c.lemma(word)]++; len(c.uses) > maxNoteWords {
					return nil, fmt.Errorf("the notes are over the limit of %d different words: leave out what is not prose", maxNoteWords)
				}
			}
		}
		words.add(text)
	}
	if len(c.uses) == 0 {
		return nil, errors.New("the notes have no words")
	}
	c.mergePlurals()
	terms, slips := c.chooseTerms(progress)
	for term, vector := range c.foldIn(terms, notes, sections.Vectors.Width) {
		if c.Words[term] == nil {
			c.Words[term] = &format.Word{}
		}
		c.Words[term].CourseTerm, c.Words[term].Vector = true, vector
	}
	c.Sources += words.record("course notes")
	file, err := pack(c.Contents, progress)
	return &Extension{file, terms, slips}, err
}

// course is a table on its way to holding the words of some notes.
type course struct {
	*format.Contents
	*lemmatiser
	uses map[string]int // By lemma.
}

// mergePlurals counts an unknown word as the plural of a word that WordNet lacks, as the reader will once
// that is a course term.
func (c *course) mergePlurals() {
	for _, word := range slices.Sorted(maps.Keys(c.uses)) {
		for _, singular := range singulars(word) {
			w := c.Words[singular]
			fits := w == nil && c.uses[singular] > 0 || w != nil && len(w.Senses) == 0
			if fits && c.Words[word] == nil && mayBeTerm(singular) {
				c.known[word] = singular
				c.uses[singular] += c.uses[word]
				delete(c.uses, word)
				if w != nil {
					w.CourseTerm = true
				}
				break
			}
		}
	}
}

// mayBeTerm keeps out function words, symbols and stray pieces of formulas.
func mayBeTerm(word string) bool {
	return utf8.RuneCountInString(word) >= 3 && len(word) <= maxWord && !functionWords[word] && !strings.ContainsFunc(word, isSeparator)
}

// singulars returns the texts that a word may be the regular plural of.
func singulars(word string) (texts []string) {
	if stem, ok := strings.CutSuffix(word, "s"); ok && !strings.HasSuffix(stem, "s") {
		texts = append(texts, stem)
	}
	for _, ending := range [...]string{"ses", "xes", "zes", "ches", "shes"} {
		if strings.HasSuffix(word, ending) {
			texts = append(texts, strings.TrimSuffix(word, "es"))
		}
	}
	if stem, ok := strings.CutSuffix(word, "ies"); ok {
		texts = append(texts, stem+"y")
	}
	return texts
}

func (c *course) chooseTerms(progress Progress) (terms, slips []string) {
	step := progress("Finding terms", len(c.uses))
	for _, word := range slices.Sorted(maps.Keys(c.uses)) {
		switch w := c.Words[word]; {
		case !mayBeTerm(word) || w != nil && w.Vector != nil:
		case w == nil && c.isSlip(word):
			slips = append(slips, word)
		default:
			terms = append(terms, word)
		}
		step()
	}
	slices.SortStableFunc(terms, func(a, b string) int { return c.uses[b] - c.uses[a] })
	return terms, slips
}

// isSlip reports whether an unknown word is used once, and is one edit from a word that is common in English
// or in the notes. It errs towards keeping a word: left out, a term could be respelled into its rival.
func (c *course) isSlip(word string) bool {
	const commonZipf = 3
	isCommon := func(lemma string) bool {
		w := c.Words[lemma]
		return c.uses[lemma] >= slipRatio || w != nil && float64(w.Frequency)*format.FrequencyStep >= commonZipf
	}
	if c.uses[word] > 1 || strings.ContainsAny(word, "0123456789") {
		return false
	}
	return slices.ContainsFunc(oneEditFrom(word), func(other string) bool {
		stems := append(singulars(other), strings.TrimSuffix(other, "d"), strings.TrimSuffix(other, "ed"), strings.TrimSuffix(other, "ing"))
		return other != word+"s" && (isCommon(other) || slices.ContainsFunc(stems, isCommon) && c.lemma(other) != other)
	})
}
