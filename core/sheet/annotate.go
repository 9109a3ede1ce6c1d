package sheet

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/fault"
)

var markHeadings = [...]string{"Verdict", "Score", "Feedback", "Decided by", "Review"}

// Annotate returns every row and cell of the sheet, with five columns on the right for each column of answers
// that has marks. A sheet without a header gains one as its first row.
// The marks are for each of Questions' answers in turn, and empty for a question that is left out.
func Annotate(rows [][]string, layout Layout, marks [][]Mark) ([][]string, error) {
	questions, err := Questions(rows, layout)
	if err != nil {
		return nil, err
	}
	if !slices.EqualFunc(questions, marks, func(q *Question, m []Mark) bool { return len(m) == 0 || len(m) == len(q.Answers) }) {
		return nil, fault.New("invalid_argument", "the marks are not for this sheet's answers: mark it again")
	}
	starts, width := make([]int, len(layout.Columns)), Width(rows)
	var headings []string
	for c, name := range markedColumnNames(rows, layout, questions, marks) {
		if name != "" {
			starts[c] = width + len(headings)
			for _, heading := range markHeadings {
				headings = append(headings, heading+" - "+name)
			}
		}
	}
	if err := CheckSize(len(rows), width+len(headings)); err != nil {
		return nil, err
	}

	annotated := make([][]string, len(rows))
	for i, row := range rows {
		annotated[i] = make([]string, width+len(headings))
		copy(annotated[i], row)
	}
	for q, question := range questions {
		for _, p := range question.places {
			if len(marks[q]) > 0 {
				copy(annotated[p.row][starts[p.column]:], marks[q][p.answer].cells())
			}
		}
	}
	if layout.Header == None {
		annotated = slices.Insert(annotated, 0, make([]string, width+len(headings)))
	}
	copy(annotated[max(layout.Header, 0)][width:], headings)
	return annotated, nil
}

// markedColumnNames names each of the layout's columns by its question, or by its heading if it has several.
// A column without marks gets no name.
func markedColumnNames(rows [][]string, layout Layout, questions []*Question, marks [][]Mark) []string {
	names, asked, marked := make([]string, len(layout.Columns)), map[int]int{}, map[int]*Question{}
	for q, question := range questions {
		last := None
		for _, p := range question.places {
			if p.column == last {
				continue
			}
			last = p.column
			if asked[p.column]++; len(marks[q]) > 0 {
				marked[p.column] = question
			}
		}
	}
	for c, question := range marked {
		if names[c] = question.Name; asked[c] > 1 {
			names[c] = columnName(rows, layout.Header, layout.Columns[c].Answer)
		}
	}
	return names
}

// cells follows markHeadings.
func (m Mark) cells() []string {
	if m.Verdict == "" {
		return []string{"", "", m.Feedback, "", "yes"}
	}
	// Rounding must not give full credit to an answer that fell short of it.
	score := math.Round(m.Score*100) / 100
	if m.Score < 1 {
		score = min(score, 0.99)
	}
	decider, review := "gistmark", "no"
	if m.Teacher {
		decider = "teacher"
	}
	if m.Review {
		review = "yes"
	}
	return []string{string(m.Verdict), strconv.FormatFloat(score, 'f', -1, 64), m.Feedback, decider, review}
}

func cellName(row, column int) string { return ColumnLetter(column) + strconv.Itoa(row+1) }

// Defuse puts an apostrophe before each cell that a spreadsheet program would run as a formula
// on opening a CSV file. Signed numbers and a lone dash are left alone.
func Defuse(rows [][]string) {
	for _, row := range rows {
		for column, text := range row {
			if isFormula(text) {
				row[column] = "'" + text
			}
		}
	}
}

func isFormula(text string) bool {
	text = strings.TrimSpace(text)
	if rest, signed := strings.CutPrefix(strings.Replace(text, "+", "-", 1), "-"); signed {
		return strings.Trim(rest, "0123456789.,%") != ""
	}
	return strings.IndexAny(text, "=@＝＠＋－") == 0
}
