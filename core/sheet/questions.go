package sheet

import (
	"cmp"
	"strconv"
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
	// Worth is zero where the sheet does not say.
	Worth float64 `json:"worth,omitempty"`
	// Column is the first column with an answer to it.
	Column int `json:"column"`
	// Answers are the different answers, in the order of the sheet, and Counts how often each was given.
	Answers []string `json:"answers"`
	Counts  []int    `json:"counts"`
	// Marked has the teacher's own marks, in a sheet that gistmark has marked before.
	Marked []core.Mark `json:"marked,omitempty"`

	index   int            // in Class.Questions
	indexes map[string]int // of each answer
}

// Item returns what marks the question: the lesson's item, or if that is nil the sheet's own key, with the worth and
// the marks that the sheet adds. It is nil if there is neither.
func (q *Question) Item(fromLesson *core.Item) *core.Item {
	item := core.Item{Question: q.Text, References: []string{q.Key}}
	if fromLesson != nil {
		item = *fromLesson
	} else if q.Key == "" {
		return nil
	}
	item.Worth = cmp.Or(item.Worth, q.Worth)
	item.Marked = append(item.Marked[:len(item.Marked):len(item.Marked)], q.Marked...)
	return &item
}

// add counts an answer, and returns its index.
func (q *Question) add(answer string) int {
	index, seen := q.indexes[answer]
	if !seen {
		index = len(q.Answers)
		q.indexes[answer] = index
		q.Answers, q.Counts = append(q.Answers, answer), append(q.Counts, 0)
	}
	q.Counts[index]++
	return index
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
	class    *Class
	versions map[wording]*versions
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
	plain := plainKey(key)
	switch {
	case v.byKey[plain] != nil && key != "":
		v.latest = v.byKey[plain]
	case v.latest == nil, key != "" && v.latest.Key != "":
		v.latest = &Question{Name: name, Key: key, Column: column, index: len(g.class.Questions), indexes: map[string]int{}}
		if readLabel(name).role == unknownRole && (asks(name) || len(strings.Fields(name)) >= sentenceWords) {
			v.latest.Text = name
		}
		g.class.Questions = append(g.class.Questions, v.latest)
	case key != "":
		v.latest.Key = key
	}
	if key != "" {
		v.byKey[plain] = v.latest
	}
	return v.latest
}

func plainKey(key string) string { return strings.TrimRight(strings.ToLower(singleSpaced(key)), ".") }

// columnName is a column's heading. Under a bare "Answer", it is the question in the title, if there is one.
func columnName(rows [][]string, header, column int) string {
	name := singleSpaced(withoutMarkup(withoutCanvasID(singleSpaced(cell(rowAt(rows, header), column)))))
	if readLabel(name) == (heading{role: answerRole}) {
		for i := header - 1; i >= max(0, header-headerReach); i-- {
			if count, title := filled(rows[i]); count == 1 && asks(title) {
				return singleSpaced(title)
			}
		}
	}
	return cmp.Or(name, "Column "+ColumnLetter(column))
}

// statedWorth finds a question's worth in its own words, "(2 marks)", in the heading of Canvas's points, or in a
// score from Google Forms, "0.00 / 2".
func statedWorth(question string, header, row []string, column int, isCanvas bool) float64 {
	_, stated := cutWorth(question)
	if next := cell(header, column+1); isCanvas {
		stated = next
	} else if strings.HasPrefix(next, cell(header, column)+" [") {
		_, possible, _ := strings.Cut(cell(row, column+1), "/")
		stated = cmp.Or(possible, stated)
	}
	return readWorth(stated)
}

// readWorth gives zero for what no item could be worth.
func readWorth(text string) float64 {
	if worth, err := parseNumber(text); err == nil && worth >= core.MinWorth && worth <= core.MaxWorth {
		return worth
	}
	return 0
}

func parseNumber(text string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
}

func isNumber(text string) bool {
	_, err := parseNumber(text)
	return err == nil
}
