package sheet

import (
	"slices"
	"strings"
)

// Split is the top of a text file, cut into cells at one separator. A separator that ends
// in a space stands for one with spaces after it.
type Split struct {
	Separator string     `json:"separator"`
	Rows      [][]string `json:"rows"`
}

// BestSplit returns the index of the split that reads most like a class's sheet, and the first among equals.
// A list of answers with commas in them is best left whole, as a separator that never occurs leaves it.
func BestSplit(splits []Split, expected []string) int {
	k := knowing(expected)
	best, bestMerit := None, []int(nil)
	for i, split := range splits {
		if merit := k.merit(split); slices.Compare(merit, bestMerit) > 0 {
			best, bestMerit = i, merit
		}
	}
	return best
}

// merit lists what speaks for a split, the weightiest first: familiar headings, even rows, many columns.
func (k known) merit(split Split) []int {
	header, familiar := k.findHeader(split.Rows)
	indexes := sample(split.Rows, header-1)
	if len(split.Rows) == 0 {
		return []int{0}
	}
	if len(indexes) == 0 {
		return []int{0, 2} // nothing but this separator
	}
	first, even := split.Rows[indexes[0]], 0
	for _, i := range indexes {
		if len(split.Rows[i]) == len(first) {
			even++
		}
	}
	// A space after every separator is either prose or padding, which is for the other split to remove.
	isUnspaced := func(text string) bool { return text != "" && text[0] != ' ' }
	spaced := len(first) > 1 && first[1] != "" && !slices.ContainsFunc(first[1:], isUnspaced)
	prose := header == None && strings.HasSuffix(split.Separator, " ")
	if even*5 < len(indexes)*4 || spaced || prose {
		return []int{familiar, 0, 0}
	}
	return []int{familiar, 1, len(first)}
}

// WithAnswers returns the indexes of a workbook's sheets that hold answers.
// Where some have familiar headings, the others are taken for notes.
func WithAnswers(sheets [][][]string, expected []string) []int {
	k := knowing(expected)
	headed, plain := []int{}, []int{}
	for i, rows := range sheets {
		header, familiar := k.findHeader(rows)
		switch {
		case len(k.layout(rows, header).Columns) == 0 || len(sample(rows, header)) == 0:
		case familiar > 0:
			headed = append(headed, i)
		default:
			plain = append(plain, i)
		}
	}
	if len(headed) > 0 {
		return headed
	}
	return plain
}
