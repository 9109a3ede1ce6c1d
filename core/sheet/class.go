package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Class is who answered what. Marking, totals and the page's results need nothing else of the sheet.
type Class struct {
	Questions []*Question `json:"questions"`
	// Students has one entry for each attempt.
	Students []*Student `json:"students"`
	// Warnings are sentences on what may make the marks wrong.
	Warnings []string `json:"warnings"`
	// OtherColumns and OtherRows name all that is filled in, and is neither an answer, a question, a key nor the header.
	OtherColumns []string `json:"otherColumns"`
	OtherRows    []string `json:"otherRows"`
}

// Response is one student's answer to one question.
type Response struct {
	// Question indexes Class.Questions, and Answer that question's Answers.
	Question int `json:"question"`
	Answer   int `json:"answer"`
	// Row and Column are its cell.
	Row    int `json:"row"`
	Column int `json:"column"`
}

// ReadClass gathers the answers by question and by student. Where rows name their own questions, as in a shuffled quiz,
// one question may lie in several columns, and the same wording with another key is another question.
func ReadClass(rows [][]string, layout Layout) (*Class, error) {
	if err := layout.check(rows); err != nil {
		return nil, err
	}
	class := &Class{Questions: []*Question{}, Students: []*Student{}, Warnings: []string{}, OtherColumns: []string{}, OtherRows: []string{}}
	header, isRead := rowAt(rows, layout.Header), layout.columnsRead(Width(rows))
	students, keyRow := class.sortRows(rows, layout, isRead)
	roll := newRoll(header, layout, isRead)
	responses, g := make([][]Response, len(rows)), gathering{class, map[wording]*versions{}}
	for _, column := range layout.Columns {
		above := wording{columnName(rows, layout.Header, column.Answer), column.Answer}
		// Canvas follows each answer with its points, and leaves both blank for a question that it never asked.
		hasPoints := roll.isCanvas && isNumber(cell(header, column.Answer+1))
		isKeyedTwice := false
		for _, i := range students {
			answer, asked := answerIn(rows[i], column.Answer), answerIn(rows[i], column.Question)
			if asked != "" {
				above = wording{singleSpaced(withoutOptions(asked)), None}
			} else if answer == "" && (column.Question != None || hasPoints && cell(rows[i], column.Answer+1) == "") {
				continue
			}
			if roll.isCanvas {
				answer = withoutMarkup(answer)
			}
			ownKey, sharedKey := answerIn(rows[i], column.Key), answerIn(rowAt(rows, keyRow), column.Answer)
			isKeyedTwice = isKeyedTwice || ownKey != "" && sharedKey != "" && plainKey(ownKey) != plainKey(sharedKey)
			q := g.question(above, cmp.Or(ownKey, sharedKey), column.Answer)
			if len(q.Answers) == 0 {
				q.Worth = statedWorth(q.Name, header, rows[i], column.Answer, hasPoints)
			}
			responses[i] = append(responses[i], Response{q.index, q.add(answer), i, column.Answer})
		}
		if isKeyedTwice {
			class.Warnings = append(class.Warnings, "Column "+ColumnLetter(column.Answer)+" has two keys, in row "+strconv.Itoa(keyRow+1)+
				" and in column "+ColumnLetter(column.Key)+". The column's is used: remove the one that is wrong.")
		}
	}
	for _, i := range students {
		if len(responses[i]) > 0 {
			roll.enter(class, rows[i], responses[i])
		} else if len(layout.Columns) > 0 {
			class.leaveOut(i, "no question was put")
		}
	}
	class.recoverMarks(rows, layout)
	for column, read := range isRead {
		if !read && slices.ContainsFunc(rows[layout.Header+1:], func(row []string) bool { return cell(row, column) != "" }) {
			class.OtherColumns = append(class.OtherColumns, ColumnLetter(column)+" ("+cmp.Or(singleSpaced(cell(header, column)), "no heading")+")")
		}
	}
	return class, nil
}

// columnsRead says of each column whether it holds answers, questions or keys.
func (layout Layout) columnsRead(width int) []bool {
	isRead := make([]bool, width+1) // with a place for None
	for _, c := range layout.Columns {
		isRead[c.Answer+1], isRead[c.Question+1], isRead[c.Key+1] = true, true, true
	}
	return isRead[1:]
}

func (class *Class) leaveOut(row int, reason string) {
	class.OtherRows = append(class.OtherRows, strconv.Itoa(row+1)+" ("+reason+")")
}

// sortRows returns the rows that are a student's, and the one that the teacher filled in as the key, or None.
func (class *Class) sortRows(rows [][]string, layout Layout, isRead []bool) (students []int, keyRow int) {
	var keys []int
	for i, row := range rows {
		said, labelled := false, unknownRole
		for column := range row {
			text := answerIn(row, column)
			if text == "" || text == "```" {
				continue
			}
			if !isRead[column] && labelled == unknownRole {
				labelled = rowLabel(text, !said)
			}
			said = true
		}
		hasAnswer := slices.ContainsFunc(layout.Columns, func(c Column) bool { return hasLetter(cell(row, c.Answer)) })
		switch {
		case !said, i == layout.Header:
		case i < layout.Header:
			class.leaveOut(i, "above the headings")
		case labelled == summaryRole && !hasAnswer:
			class.leaveOut(i, "a summary")
		case len(row) > 1 && repeats(row, rowAt(rows, layout.Header)):
			class.leaveOut(i, "the headings again")
		default:
			if students = append(students, i); labelled == keyRole {
				keys = append(keys, i)
			}
		}
	}
	if len(keys) == 0 {
		return students, None
	}
	// A student can type "KEY" for a name, so there is no telling which of two is the teacher's.
	for _, other := range keys[1:] {
		for _, c := range layout.Columns {
			if plainKey(cell(rows[other], c.Answer)) != plainKey(cell(rows[keys[0]], c.Answer)) {
				class.Warnings = append(class.Warnings, "The sheet has two keys, in rows "+strconv.Itoa(keys[0]+1)+" and "+strconv.Itoa(other+1)+
					", so neither is used and both count as students. Give the model answers yourself, or change the name in the row that is a student's.")
				return students, None
			}
		}
	}
	kept := students[:0]
	for _, i := range students {
		if _, isKey := slices.BinarySearch(keys, i); isKey {
			class.leaveOut(i, "the key")
		} else {
			kept = append(kept, i)
		}
	}
	return kept, keys[0]
}

// repeats reports whether a row has only the header's own cells, and several of them.
func repeats(row, header []string) bool {
	for column := range row {
		if text := cell(row, column); text != "" && text != cell(header, column) {
			return false
		}
	}
	count, _ := filled(row)
	return count > 1
}

// rowLabel recognises "Total" at the start of a row, and "Answer key" in place of a name.
// "Key" alone may be a surname, so it counts only in capitals.
func rowLabel(text string, isFirst bool) role {
	if text == "KEY" {
		return keyRole
	}
	if len(text) > longestLabel {
		return unknownRole
	}
	name := strings.Join(strings.Fields(strings.ToLower(strings.TrimSuffix(text, ":"))), "_")
	r := role(labels()[name])
	if r == summaryRole && isFirst || r == keyRole && strings.Contains(name, "_") {
		return r
	}
	return unknownRole
}
