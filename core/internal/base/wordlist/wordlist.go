// Package wordlist reads the embedded text files that hold the marker's word lists.
//
// In every such file a line that starts with "#" is a comment, entries are separated by spaces,
// and "_" joins the words of a phrase.
package wordlist

import (
	"iter"
	"strings"
)

// Rows yields the entries of each line that has any.
func Rows(file string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(file) {
			if line[0] == '#' {
				continue
			}
			if row := strings.Fields(line); len(row) > 0 && !yield(row) {
				return
			}
		}
	}
}

// Set returns all of a file's entries.
func Set(file string) map[string]bool {
	set := map[string]bool{}
	for row := range Rows(file) {
		for _, entry := range row {
			set[entry] = true
		}
	}
	return set
}

// Classes reads lines of the form "class entry entry…", and maps each entry to its class.
func Classes(file string) map[string]string {
	classes := map[string]string{}
	for row := range Rows(file) {
		for _, entry := range row[1:] {
			classes[entry] = row[0]
		}
	}
	return classes
}

// Phrases finds the entries of a file of classes in a run of words.
type Phrases struct {
	classes map[string]string
	// openings holds every proper beginning of a phrase.
	openings map[string]bool
}

// NewPhrases reads a file as Classes does. An entry may be in several classes, which are then joined by spaces.
func NewPhrases(file string) *Phrases {
	p := &Phrases{map[string]string{}, map[string]bool{}}
	for row := range Rows(file) {
		for _, entry := range row[1:] {
			p.classes[entry] = strings.TrimPrefix(p.classes[entry]+" "+row[0], " ")
			for i := range len(entry) {
				if entry[i] == '_' {
					p.openings[entry[:i]] = true
				}
			}
		}
	}
	return p
}

// At returns the class and the length of the longest entry that starts a run of n words. The length is 0 if none does.
func (p *Phrases) At(n int, word func(i int) string) (class string, length int) {
	phrase := ""
	for i := range n {
		phrase += word(i)
		if found, ok := p.classes[phrase]; ok {
			class, length = found, i+1
		}
		if !p.openings[phrase] {
			break
		}
		phrase += "_"
	}
	return class, length
}

// ByClass reads a file as Classes does, and maps each class to its entries, in order.
func ByClass(file string) map[string][]string {
	entries := map[string][]string{}
	for row := range Rows(file) {
		entries[row[0]] = append(entries[row[0]], row[1:]...)
	}
	return entries
}
