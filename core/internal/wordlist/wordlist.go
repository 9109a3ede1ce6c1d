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
