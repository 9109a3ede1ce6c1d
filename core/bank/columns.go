package bank

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/sheet"
)

// headingReach is how many rows may stand above the headings.
const headingReach = 10

var roles = []string{"question", "answer", "wrong", "option", "feedback", "explanation", "hint", "worth", "id", "context", "tolerance", "number", "student"}

// roleOf reads a heading such as "Wrong answer 2", "Option B" or "Marks (max)".
func roleOf(heading string) string {
	heading, _, _ = strings.Cut(heading[:min(len(heading), 80)], "(")
	words := wordsOf(heading)
	if last := len(words) - 1; last > 0 && len(words[last]) == 1 {
		words = words[:last]
	}
	name := strings.TrimRight(strings.Join(words, "_"), "_0123456789")
	if strings.Contains(heading, "#") && (name == "" || name == "question" || name == "q") {
		return "number"
	}
	for _, role := range roles {
		if slices.Contains(lists()[role], name) {
			return role
		}
	}
	return ""
}

func rolesOf(row []string) []string {
	found := make([]string, len(row))
	// "Q1, Which letter comes first?, A" is a question.
	if slices.ContainsFunc(row, func(cell string) bool { return strings.Contains(cell, "?") && len(strings.Fields(cell)) > 2 }) {
		return found
	}
	for column, heading := range row {
		found[column] = roleOf(heading)
	}
	// In "Question, A, B, C, D, Answer" the letters head choices.
	if first := slices.IndexFunc(row, func(h string) bool { return strings.TrimSpace(h) == "B" }) - 1; first >= 0 && strings.TrimSpace(row[first]) == "A" {
		for i := first; i < len(row) && strings.TrimSpace(row[i]) == string(rune('A'+i-first)); i++ {
			found[i] = "option"
		}
	}
	return found
}

func findHeadings(rows [][]string) int {
	return slices.IndexFunc(rows[:min(len(rows), headingReach)], func(row []string) bool {
		found := rolesOf(row)
		return slices.Contains(found, "question") && slices.Contains(found, "answer")
	})
}

func startsWithHeadings(text string) bool {
	line, _, _ := strings.Cut(strings.TrimSpace(text[:min(len(text), 2048)]), "\n")
	cells := strings.FieldsFunc(line, func(r rune) bool { return r == '\t' || r == ',' || r == ';' })
	return !strings.Contains(line, "{") && findHeadings([][]string{cells}) == 0
}

func (c *contents) readColumns(text string) error {
	table, err := sheet.ReadText(text, nil)
	if err != nil {
		return unreadable(strings.NewReplacer("the answers", "the questions", "the class's answers", "a bank of questions").Replace(err.Error()))
	}
	return c.readRows(table.Rows, "")
}

func (c *contents) readRows(rows [][]string, where string) error {
	header := findHeadings(rows)
	var columns []string
	if header == sheet.None {
		columns = guessRoles(rows)
	} else {
		columns = rolesOf(rows[header])
	}
	if len(rows) > 0 && slices.Contains(rolesOf(rows[max(header, 0)]), "student") || isRoll(rows, header) {
		return unreadable("this sheet has students' answers, and not a bank of questions: it opens in Mark a class, or with gistmark mark")
	}
	if header == sheet.None && slices.ContainsFunc(rows[:min(len(rows), headingReach)], hasSomeHeadings) {
		return unreadable("the sheet has headings, but not both of Question and Answer: head those two columns so")
	}
	if columns == nil {
		return nil
	}
	isNoted := map[int]bool{}
	for i := header + 1; i < len(rows); i++ {
		if strings.TrimSpace(strings.Join(rows[i], "")) == "" || header != sheet.None && slices.Equal(rows[i], rows[header]) {
			continue
		}
		q := rowQuestion(rows[i], columns)
		q.place = where + "row " + strconv.Itoa(i+1)
		for column, text := range rows[i] {
			if (column >= len(columns) || columns[column] == "") && strings.TrimSpace(text) != "" && !isNoted[column] && q.refusal == "" {
				isNoted[column] = true
				q.note("column " + sheet.ColumnLetter(column) + " was not read, here or below: head it Answer, Wrong answer, Feedback, Hint or Marks")
			}
		}
		if err := c.add(q); err != nil {
			return err
		}
	}
	return nil
}

func hasSomeHeadings(row []string) bool {
	found := slices.DeleteFunc(rolesOf(row), func(role string) bool { return role == "" })
	return len(found) > 2 || len(found) == 2 && len(row) > 2
}

// isRoll reports whether a sheet without a bank's headings starts with a column of names.
func isRoll(rows [][]string, header int) bool {
	return header == sheet.None && len(rows) > 0 && len(rows[0]) > 0 && strings.EqualFold(strings.TrimSpace(rows[0][0]), "name")
}

// guessRoles takes the first two columns for questions and answers, after any that is empty or only counts the rows.
// A third might hold right answers or wrong ones, so it is not guessed at.
func guessRoles(rows [][]string) []string {
	var columns []string
	for column := range sheet.Width(rows) - 1 {
		if slices.ContainsFunc(rows, func(row []string) bool { return column < len(row) && strings.Trim(row[column], "Q0123456789.) ") != "" }) {
			return append(columns, "question", "answer")
		}
		columns = append(columns, "number")
	}
	return nil
}

func rowQuestion(row, columns []string) *question {
	q := &question{isScheme: true}
	var answers []answer
	var options []string
	tolerance, previous := "", ""
	for column, role := range columns[:min(len(row), len(columns))] {
		text := strings.TrimSpace(row[column])
		switch {
		case role == "option":
			options = append(options, text)
		case text == "":
		case role == "question":
			q.text = cmp.Or(q.text, text)
		case role == "answer":
			answers = append(answers, answer{text: text, share: 1})
		case role == "wrong":
			answers = append(answers, answer{text: text})
		case role == "feedback" && previous == "wrong" && strings.TrimSpace(row[column-1]) != "":
			answers[len(answers)-1].feedback = text
		case role == "feedback", role == "explanation":
			q.explanation = strings.TrimSpace(q.explanation + "\n" + text)
		case role == "hint":
			q.hints = append(q.hints, text)
		case role == "worth":
			if q.worth, _ = parseNumber(strings.Fields(text)[0]); q.worth == 0 {
				q.note("its worth, “" + shortened(text) + "”, is no number above 0, so it counts for 1")
			}
		case role == "id":
			q.name = text
		case role == "context":
			q.context = text
		case role == "tolerance":
			tolerance = text
		}
		previous = role
	}
	if len(answers) == 0 {
		q.refuse("it has no answer")
	}
	for i := range answers {
		if tolerance != "" && answers[i].share > 0 {
			q.setNumber(&answers[i], answers[i].text, tolerance)
		}
	}
	if q.isChoice = strings.Join(options, "") != "" && len(answers) > 0; q.isChoice {
		answers = q.chosen(options, answers[0].text)
	}
	q.blanks = [][]answer{answers}
	return q
}

// chosen finds the right option by its text, its letter or its number.
func (q *question) chosen(options []string, key string) []answer {
	right := slices.IndexFunc(options, func(option string) bool { return strings.EqualFold(option, key) })
	if right < 0 && len(key) == 1 {
		right = max(strings.Index("ABCDEFGHI", strings.ToUpper(key)), strings.Index("123456789", key))
	}
	if right < 0 || right >= len(options) {
		q.refuse("its answer, “" + shortened(key) + "”, is none of its options")
		return nil
	}
	answers := make([]answer, len(options))
	for i, option := range options {
		answers[i].text = option
	}
	answers[right].share = 1
	return answers
}
