package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// Question is one question of a sheet, with the class's answers to it.
type Question struct {
	// Name is what the sheet calls it: its text, or a heading such as "Response 2".
	Name string `json:"name"`
	// Text is empty where the sheet does not give the question's wording.
	Text string `json:"text"`
	// Key is the model answer, where the sheet has one.
	Key string `json:"key"`
	// Column is the first column with an answer to it.
	Column int `json:"column"`
	// Answers are the different answers, in the order of the sheet, and Counts how often each was given.
	Answers []string `json:"answers"`
	Counts  []int    `json:"counts"`

	places  []place
	indexes map[string]int // of each answer
}

// place is a cell that holds an answer: its row, its index in Layout.Columns and its index in Question.Answers.
type place struct{ row, column, answer int }

// Item returns the item that the sheet's own key makes, or nil if it has none.
func (q *Question) Item() *core.Item {
	if q.Key == "" {
		return nil
	}
	return &core.Item{Question: q.Text, References: []string{q.Key}}
}

// Cells returns the names, such as "F12", of the cells that hold one of the answers.
func (q *Question) Cells(layout Layout, answer int) []string {
	var names []string
	for _, p := range q.places {
		if p.answer == answer {
			names = append(names, cellName(p.row, layout.Columns[p.column].Answer))
		}
	}
	return names
}

func (q *Question) add(answer string, row, column int) {
	index, seen := q.indexes[answer]
	if !seen {
		index = len(q.Answers)
		q.indexes[answer] = index
		q.Answers, q.Counts = append(q.Answers, answer), append(q.Counts, 0)
	}
	q.Counts[index]++
	q.places = append(q.places, place{row, column, index})
}

// Questions gathers the answers by question. Where rows name their own questions, as in a shuffled quiz,
// one question may lie in several columns, and the same wording with another key is another question.
func Questions(rows [][]string, layout Layout) ([]*Question, error) {
	if err := layout.check(rows); err != nil {
		return nil, err
	}
	students, keyRow := studentRows(rows, layout)
	g := gathering{questions: []*Question{}, versions: map[wording]*versions{}}
	for index, column := range layout.Columns {
		heading := columnName(rows, layout.Header, column.Answer)
		above := wording{heading, column.Answer}
		for _, i := range students {
			answer, asked := answerIn(rows[i], column.Answer), answerIn(rows[i], column.Question)
			if asked != "" {
				above = wording{singleSpaced(asked), None}
			} else if column.Question != None && answer == "" {
				continue // the student was never given this question
			}
			key := cmp.Or(answerIn(rows[i], column.Key), answerIn(keyRow, column.Answer))
			g.question(above, key, column.Answer).add(answer, i, index)
		}
	}
	return g.questions, nil
}

// wording identifies a question: by its text alone, or by its column too if the text is a heading.
type wording struct {
	text   string
	column int
}

// versions are the questions of one wording, by key.
type versions struct {
	byKey  map[string]*Question
	latest *Question
}

type gathering struct {
	questions []*Question
	versions  map[wording]*versions
}

// question finds or adds a question. A key that is written once serves the rows that leave it blank.
func (g *gathering) question(w wording, key string, column int) *Question {
	name := w.text
	w.text = strings.ToLower(w.text)
	v := g.versions[w]
	if v == nil {
		v = &versions{byKey: map[string]*Question{}}
		g.versions[w] = v
	}
	plainKey := strings.TrimRight(strings.ToLower(singleSpaced(key)), ".")
	switch {
	case v.byKey[plainKey] != nil && key != "":
		v.latest = v.byKey[plainKey]
	case v.latest == nil, key != "" && v.latest.Key != "":
		v.latest = &Question{Name: name, Key: key, Column: column, indexes: map[string]int{}}
		if readLabel(name).role == unknownRole && (asks(name) || len(strings.Fields(name)) >= sentenceWords) {
			v.latest.Text = name
		}
		g.questions = append(g.questions, v.latest)
	case key != "":
		v.latest.Key = key
	}
	if key != "" {
		v.byKey[plainKey] = v.latest
	}
	return v.latest
}

// columnName is a column's heading. Under a bare "Answer", it is the question in the title, if there is one.
func columnName(rows [][]string, header, column int) string {
	name := withoutCanvasID(singleSpaced(cell(rowAt(rows, header), column)))
	if readLabel(name) == (heading{role: answerRole}) {
		for i := header - 1; i >= max(0, header-headerReach); i-- {
			if count, title := filled(rows[i]); count == 1 && asks(title) {
				return singleSpaced(title)
			}
		}
	}
	return cmp.Or(name, "Column "+ColumnLetter(column))
}

// answerIn reads a cell. Moodle writes "-" for nothing.
func answerIn(row []string, column int) string {
	if text := cell(row, column); text != "-" {
		return text
	}
	return ""
}

// studentRows returns the rows that are a student's, and the row that the teacher filled in as the key, if any.
func studentRows(rows [][]string, layout Layout) (students []int, keyRow []string) {
	header := rowAt(rows, layout.Header)
	isRead := map[int]bool{}
	for _, c := range layout.Columns {
		isRead[c.Answer], isRead[c.Question], isRead[c.Key] = true, true, true
	}
	for i := layout.Header + 1; i < len(rows); i++ {
		row, said, labelled := rows[i], false, unknownRole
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
		case !said, labelled == summaryRole && !hasAnswer, len(row) > 1 && slices.Equal(row, header):
		case labelled == keyRole && keyRow == nil:
			keyRow = row
		default:
			students = append(students, i)
		}
	}
	return students, keyRow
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
