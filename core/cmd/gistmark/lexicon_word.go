package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/gistmark/gistmark/core/internal/text/token"
	"github.com/gistmark/gistmark/lexdata"
)

type wordReport struct {
	Word       string      `json:"word"`
	Senses     int         `json:"senses"`
	Frequency  float64     `json:"frequency"`
	CourseTerm bool        `json:"courseTerm"`
	Neighbours []neighbour `json:"neighbours"`
}

type neighbour struct {
	Word   string  `json:"word"`
	Cosine float64 `json:"cosine"`
}

func (r wordReport) print(w io.Writer) {
	fmt.Fprintf(w, "word\t%s\nsenses\t%d\nfrequency (Zipf)\t%.1f\ncourse term\t%t\n", printable(r.Word), r.Senses, r.Frequency, r.CourseTerm)
	if len(r.Neighbours) > 0 {
		fmt.Fprintln(w, "\nneighbour\tcosine")
	}
	for _, n := range r.Neighbours {
		fmt.Fprintf(w, "%s\t%.2f\n", printable(n.Word), n.Cosine)
	}
}

func describeWord(table *lexdata.Table, typed string) (wordReport, error) {
	w := findWord(table, typed)
	if w == lexdata.NoWord {
		return wordReport{}, fmt.Errorf("the table does not have %q", typed)
	}
	report := wordReport{table.Text(w), 0, table.Frequency(w), table.IsCourseTerm(w), neighbours(table, w)}
	for pos := lexdata.Noun; pos <= lexdata.Adverb; pos++ {
		report.Senses += len(table.Senses(nil, w, pos))
	}
	return report, nil
}

// findWord returns the word as typed, or else its first base form.
func findWord(table *lexdata.Table, typed string) lexdata.Word {
	var text string
	for _, t := range token.Split(typed) {
		if text != "" && !t.Glued {
			text += "_"
		}
		text += t.Text
	}
	found := []lexdata.Word{table.Lookup(text)}
	for pos := lexdata.Noun; pos <= lexdata.Adverb; pos++ {
		found = append(found, table.BaseForms(text, pos)...)
	}
	return cmp.Or(found...)
}

// neighbours returns the ten words whose vectors are nearest.
func neighbours(table *lexdata.Table, w lexdata.Word) []neighbour {
	all := []neighbour{}
	table.Scan("", func(other lexdata.Word, text []byte) bool {
		if cosine, ok := table.Cosine(w, other); ok && other != w {
			all = append(all, neighbour{string(text), cosine})
		}
		return true
	})
	slices.SortStableFunc(all, func(a, b neighbour) int { return cmp.Compare(b.Cosine, a.Cosine) })
	return all[:min(len(all), 10)]
}
