package sheet

import (
	"slices"
	"strings"
)

// merit lists what speaks for cutting a file at a separator, the weightiest first: familiar headings, even rows, many
// columns. A list of answers with commas in them is best left whole, as a separator that never occurs leaves it.
func (k known) merit(rows [][]string, separator string) []int {
	header, familiar := k.findHeader(rows)
	indexes := sample(rows, header-1)
	if len(rows) == 0 {
		return []int{0}
	}
	if len(indexes) == 0 {
		return []int{0, 2} // nothing but this separator
	}
	first, even := rows[indexes[0]], 0
	for _, i := range indexes {
		if len(rows[i]) == len(first) {
			even++
		}
	}
	// A space after every separator is either prose or padding, which is for the other split to remove.
	isUnspaced := func(text string) bool { return text != "" && text[0] != ' ' }
	spaced := len(first) > 1 && first[1] != "" && !slices.ContainsFunc(first[1:], isUnspaced)
	prose := header == None && strings.HasSuffix(separator, " ")
	if even*5 < len(indexes)*4 || spaced || prose {
		return []int{familiar, 0, 0}
	}
	return []int{familiar, 1, len(first)}
}

// WithAnswers returns the indexes of a workbook's sheets that hold answers or, if none seems to, of those that hold
// anything. Where some have familiar headings, the others are taken for notes.
func WithAnswers(sheets [][][]string, expected []string) ([]int, error) {
	k := knowing(expected)
	var headed, plain, others []int
	for i, rows := range sheets {
		header, familiar := k.findHeader(rows)
		switch {
		case len(sample(rows, None)) == 0:
		case len(k.layout(rows, header).Columns) == 0 || len(sample(rows, header)) == 0:
			others = append(others, i)
		case familiar > 0:
			headed = append(headed, i)
		default:
			plain = append(plain, i)
		}
	}
	for _, found := range [][]int{headed, plain, others} {
		if found != nil {
			return found, nil
		}
	}
	return nil, errEmpty
}
