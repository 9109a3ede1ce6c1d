package sheet

import (
	"slices"
	"strconv"

	"github.com/gistmark/gistmark/core/internal/base/fault"
)

// The columns that a column of answers gains, in the order of markHeadings.
const (
	verdictColumn = iota
	scoreColumn
	feedbackColumn
	deciderColumn
)

var (
	markHeadings  = []string{"Verdict", "Score", "Feedback", "Decided by", "Review"}
	totalHeadings = []string{"Total earned", "Total possible", "Total flagged"}
)

const (
	earnedHeading = "Earned"
	byTeacher     = "teacher"
)

// Annotate returns every row and cell of the sheet, with the marks on the right: five columns for each column of
// answers that has marks, then the points earned in each, then each student's totals in their first row. The columns of
// an earlier marking are used again. A sheet without a header gains one as its first row.
// The marks are for each of ReadClass's answers in turn, and empty for a question that is left out.
func Annotate(rows [][]string, layout Layout, marks [][]Mark) ([][]string, error) {
	class, err := ReadClass(rows, layout)
	if err != nil {
		return nil, err
	}
	if !slices.EqualFunc(class.Questions, marks, func(q *Question, m []Mark) bool { return len(m) == 0 || len(m) == len(q.Answers) }) {
		return nil, fault.New("invalid_argument", "the marks are not for this sheet's answers: mark it again")
	}
	width := Width(rows)
	isMarked := make([]bool, width)
	for _, student := range class.Students {
		for _, r := range student.Responses {
			isMarked[r.Column] = isMarked[r.Column] || len(marks[r.Question]) > 0
		}
	}
	header := newHeader(rowAt(rows, layout.Header), width)
	names, marksAt, earnedAt := class.columnNames(rows, layout), make([]int, width), make([]int, width)
	for _, c := range layout.Columns {
		if isMarked[c.Answer] {
			marksAt[c.Answer] = header.place(headingsFor(names[c.Answer], markHeadings...))
		}
	}
	for _, c := range layout.Columns {
		if isMarked[c.Answer] {
			earnedAt[c.Answer] = header.place(headingsFor(names[c.Answer], earnedHeading))
		}
	}
	totalsAt := None
	if slices.Contains(isMarked, true) {
		totalsAt = header.place(totalHeadings)
	}
	if err := CheckSize(len(rows), len(header.cells)); err != nil {
		return nil, err
	}

	annotated := make([][]string, 0, len(rows)+1)
	if layout.Header == None {
		annotated = append(annotated, make([]string, len(header.cells)))
	}
	top := len(annotated)
	for _, row := range rows {
		annotated = append(annotated, make([]string, len(header.cells)))
		copy(annotated[len(annotated)-1], row)
	}
	copy(annotated[max(layout.Header, 0)][width:], header.cells[width:])
	for _, student := range class.Students {
		earned, possible, flagged := 0.0, 0.0, 0
		for _, r := range student.Responses {
			if len(marks[r.Question]) == 0 {
				continue
			}
			mark, row := &marks[r.Question][r.Answer], annotated[top+r.Row]
			copy(row[marksAt[r.Column]:], mark.cells())
			if row[earnedAt[r.Column]] = ""; mark.Verdict != "" {
				row[earnedAt[r.Column]] = decimal(mark.Earned)
			}
			if earned, possible = earned+mark.Earned, possible+mark.Worth; mark.Review {
				flagged++
			}
		}
		if possible > 0 {
			copy(annotated[top+student.Responses[0].Row][totalsAt:], []string{decimal(earned), decimal(possible), strconv.Itoa(flagged)})
		}
	}
	return annotated, nil
}

// header is a row of headings that can grow.
type header struct {
	cells   []string
	columns map[string]int // by heading
}

func newHeader(row []string, width int) *header {
	h := &header{make([]string, width), map[string]int{}}
	for column := range row {
		h.cells[column] = singleSpaced(row[column])
		h.columns[h.cells[column]] = column
	}
	return h
}

// find returns where a run of headings starts, or None.
func (h *header) find(headings []string) int {
	if start, ok := h.columns[headings[0]]; ok && slices.Equal(h.cells[start:min(start+len(headings), len(h.cells))], headings) {
		return start
	}
	return None
}

// place finds a run of headings, or else adds it.
func (h *header) place(headings []string) int {
	if start := h.find(headings); start != None {
		return start
	}
	h.cells = append(h.cells, headings...)
	return len(h.cells) - len(headings)
}

func headingsFor(name string, kinds ...string) []string {
	headings := make([]string, len(kinds))
	for i, kind := range kinds {
		headings[i] = kind + " - " + name
	}
	return headings
}

// columnNames names each column of answers by its question, or by its heading if it has several. No two are alike.
func (class *Class) columnNames(rows [][]string, layout Layout) []string {
	names, uses := make([]string, Width(rows)), map[string]int{}
	asked, isMixed := make([]*Question, len(names)), make([]bool, len(names))
	for _, student := range class.Students {
		for _, r := range student.Responses {
			q := class.Questions[r.Question]
			isMixed[r.Column] = isMixed[r.Column] || asked[r.Column] != nil && asked[r.Column] != q
			asked[r.Column] = q
		}
	}
	for _, c := range layout.Columns {
		name := columnName(rows, layout.Header, c.Answer)
		if asked[c.Answer] != nil && !isMixed[c.Answer] {
			name = asked[c.Answer].Name
		}
		names[c.Answer] = name
		uses[name]++
	}
	for _, c := range layout.Columns {
		if uses[names[c.Answer]] > 1 {
			names[c.Answer] += " (column " + ColumnLetter(c.Answer) + ")"
		}
	}
	return names
}

// cells follows markHeadings.
func (m *Mark) cells() []string {
	if m.Verdict == "" {
		return []string{"", "", m.Feedback, "", "yes"}
	}
	decider, review := "gistmark", "no"
	if m.Teacher {
		decider = byTeacher
	}
	if m.Review {
		review = "yes"
	}
	return []string{string(m.Verdict), decimal(m.Share), m.Feedback, decider, review}
}

func decimal(number float64) string { return strconv.FormatFloat(hundredths(number), 'f', -1, 64) }
