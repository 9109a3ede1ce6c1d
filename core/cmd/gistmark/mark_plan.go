package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/sheet"
)

// layoutOptions are the user's corrections to what core/sheet finds.
type layoutOptions struct {
	headerRow      int
	hasHeaderRow   bool
	answers, pairs []string
	questions, key string
}

// markingPlan says which item marks each question of a sheet.
type markingPlan struct {
	*sheet.Class
	layout sheet.Layout
	lesson []core.Item
	paired []int        // for each question, as sheet.Pair gives it
	items  []*core.Item // for each question; nil if it is left out
}

func planMarking(rows [][]string, lesson []core.Item, expected []string, options layoutOptions) (*markingPlan, error) {
	layout, err := options.layout(rows, expected)
	if err != nil {
		return nil, err
	}
	p := &markingPlan{layout: layout, lesson: lesson}
	if p.Class, err = sheet.ReadClass(rows, layout); err != nil {
		return nil, err
	}
	chosen := map[*sheet.Question]int{}
	for _, pair := range options.pairs {
		if err := p.choose(rows, pair, chosen); err != nil {
			return nil, err
		}
	}
	switch {
	case len(p.layout.Columns) == 0:
		return nil, errors.New("cannot tell which column holds the answers: name it with --answers, and the row of headings with --header-row")
	case len(p.Questions) == 0:
		return nil, errors.New("the sheet has headings but no answers below them")
	}
	p.paired = sheet.Pair(p.Questions, lesson)
	for q, question := range p.Questions {
		for picked, item := range chosen {
			if picked.Name == question.Name && picked.Column == question.Column && picked.Key == question.Key {
				p.paired[q] = item
			}
		}
		var item *core.Item
		if p.paired[q] >= 0 {
			item = &lesson[p.paired[q]]
		}
		p.items = append(p.items, question.Item(item))
	}
	return p, nil
}

func (o layoutOptions) layout(rows [][]string, expected []string) (layout sheet.Layout, err error) {
	switch {
	case !o.hasHeaderRow:
		layout = sheet.Detect(rows, expected)
	case o.headerRow < 0 || o.headerRow > len(rows):
		return layout, fmt.Errorf("--header-row must be from 0 to the number of rows, %d", len(rows))
	default:
		layout = sheet.DetectBelow(rows, o.headerRow-1, expected)
	}
	if len(o.answers) > 0 {
		found := layout.Columns
		layout.Columns = nil
		for _, name := range o.answers {
			index, err := findColumn(rows, layout.Header, name)
			if err != nil {
				return layout, err
			}
			column := sheet.Column{Answer: index, Question: sheet.None, Key: sheet.None}
			if i := slices.IndexFunc(found, func(c sheet.Column) bool { return c.Answer == index }); i >= 0 {
				column = found[i]
			}
			layout.Columns = append(layout.Columns, column)
		}
	}
	if o.questions == "" && o.key == "" {
		return layout, nil
	}
	if len(layout.Columns) != 1 {
		return layout, errors.New("--questions and --key go with one column of answers: name it with --answers")
	}
	if o.questions != "" {
		layout.Columns[0].Question, err = findColumn(rows, layout.Header, o.questions)
	}
	if o.key != "" && err == nil {
		layout.Columns[0].Key, err = findColumn(rows, layout.Header, o.key)
	}
	return layout, err
}

func sameName(a, b string) bool {
	return strings.EqualFold(strings.Join(strings.Fields(a), " "), strings.Join(strings.Fields(b), " "))
}

// findColumn looks a column up by its heading, and failing that by its letter.
func findColumn(rows [][]string, header int, name string) (int, error) {
	if header != sheet.None {
		isNamed := func(heading string) bool { return sameName(heading, name) }
		if column := slices.IndexFunc(rows[header], isNamed); column >= 0 {
			if slices.ContainsFunc(rows[header][column+1:], isNamed) {
				return 0, fmt.Errorf("several columns are headed %q: give the letter of the one you mean", name)
			}
			return column, nil
		}
	}
	width := sheet.Width(rows)
	for column := range width {
		if sameName(sheet.ColumnLetter(column), name) {
			return column, nil
		}
	}
	return 0, fmt.Errorf("the sheet has no column %q: give a heading, or a letter from A to %s", name, sheet.ColumnLetter(width-1))
}

// choose reads one --pair into chosen. A column that was not found to hold answers is added to the plan.
func (p *markingPlan) choose(rows [][]string, pair string, chosen map[*sheet.Question]int) error {
	split := strings.LastIndex(pair, "=")
	item := slices.IndexFunc(p.lesson, func(item core.Item) bool { return item.ID == pair[split+1:] })
	if split < 0 || item < 0 {
		return fmt.Errorf("--pair %q must be a question or column, then = and the id of one of the lesson's items, %q", pair, itemIDs(p.lesson))
	}
	name := pair[:split]
	isMeant := func(q *sheet.Question) bool { return sameName(q.Name, name) }
	if !slices.ContainsFunc(p.Questions, isMeant) {
		column, err := findColumn(rows, p.layout.Header, name)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(p.layout.Columns, func(c sheet.Column) bool { return c.Answer == column }) {
			p.layout.Columns = append(p.layout.Columns, sheet.Column{Answer: column, Question: sheet.None, Key: sheet.None})
			if p.Class, err = sheet.ReadClass(rows, p.layout); err != nil {
				return err
			}
		}
		isMeant = func(q *sheet.Question) bool { return q.Column == column }
	}
	meant := slices.DeleteFunc(slices.Clone(p.Questions), func(q *sheet.Question) bool { return !isMeant(q) })
	if len(meant) != 1 {
		return fmt.Errorf("--pair %q fits %d questions: give the text of one question, or the letter of a column with only one", pair, len(meant))
	}
	chosen[meant[0]] = item
	return nil
}

func itemIDs(items []core.Item) []string {
	ids := make([]string, len(items))
	for i, item := range items {
		ids[i] = item.ID
	}
	return ids
}
