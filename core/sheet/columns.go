package sheet

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
)

// sentenceWords is how many words set a sentence apart from a name or a label.
const sentenceWords = 3

// profile counts what a column holds in the sampled rows.
type profile struct {
	cells, data, words, distinct int
}

func profileColumn(rows [][]string, indexes []int, column int) profile {
	var p profile
	seen := map[string]bool{}
	for _, i := range indexes {
		if text := cell(rows[i], column); text != "" {
			p.cells++
			p.words += strings.Count(text, " ") + 1
			seen[text] = true
			if isDatum(text) {
				p.data++
			}
		}
	}
	p.distinct = len(seen)
	return p
}

// isText is false for a column of numbers, and for one that says the same in every row.
func (p profile) isText() bool { return p.data*2 < p.cells && (p.distinct > 1 || p.cells < 3) }

func (p profile) isSentences() bool { return p.isText() && p.words >= sentenceWords*p.cells }

func (k known) layout(rows [][]string, header int) Layout {
	layout := Layout{Header: header, Columns: []Column{}}
	if header == None {
		layout.Columns = append(layout.Columns, k.unheadedColumns(rows)...)
		return layout
	}
	headings := k.readHeader(rowAt(rows, header))
	layout.Columns = append(layout.Columns, withPartners(answerColumns(rows, header, headings), headings)...)
	return layout
}

// readHeader reads each heading of a row. "X [Score]" and "Points - X" are records, and make a question of X.
func (k known) readHeader(row []string) []heading {
	headings, byGist := make([]heading, len(row)), map[string]int{}
	for column := range row {
		headings[column] = k.read(cell(row, column))
		byGist[gist(cell(row, column))] = column
	}
	delete(byGist, "")
	for column := range row {
		if k[gist(row[column])] {
			continue
		}
		note, subject := splitNote(singleSpaced(row[column]))
		scored, present := byGist[gist(subject)]
		if present && scored != column && !asks(note) || isMarkHeading(note) {
			headings[column] = heading{role: recordRole}
		}
		if present && isMarkHeading(note) && headings[scored].role == unknownRole {
			headings[scored].role = askedRole
		}
	}
	return headings
}

// splitNote parts "X [Score]", "Score - X" and "Score X" into "Score" and "X".
func splitNote(text string) (note, subject string) {
	if before, after, found := strings.Cut(strings.Replace(text, " – ", " - ", 1), " - "); found && isMarkHeading(before) {
		return before, after
	}
	if open := strings.LastIndex(text, "["); open > 0 && strings.HasSuffix(text, "]") {
		return text[open+1 : len(text)-1], text[:open]
	}
	if first, rest, _ := strings.Cut(text, " "); strings.HasPrefix(rest, "- ") || strings.HasPrefix(rest, "– ") || isMarkHeading(first) && asks(rest) {
		return first, rest
	}
	return "", ""
}

func isMarkHeading(text string) bool {
	same := func(name string) bool { return strings.EqualFold(name, text) }
	return same("Points") || same(earnedHeading) || slices.ContainsFunc(markHeadings, same)
}

// answerColumns picks the columns that say they hold answers, and those that look it.
func answerColumns(rows [][]string, header int, headings []heading) []int {
	has := func(r role) bool { return slices.ContainsFunc(headings, func(h heading) bool { return h.role == r }) }
	labelled, below := has(answerRole), sample(rows, header)
	var sure, likely, possible []int
	for column, h := range headings {
		text := cell(rows[header], column)
		switch {
		case h.role == answerRole, h.role == askedRole, h.role == questionRole && h.number != "" && !labelled:
			sure = append(sure, column)
		case h.role == unknownRole && !labelled && (text == "" || hasLetter(text)):
			p := profileColumn(rows, below, column)
			if p.isSentences() || len(strings.Fields(text)) >= sentenceWords {
				likely = append(likely, column)
			} else if p.isText() {
				possible = append(possible, column)
			}
		}
	}
	if found := append(sure, likely...); len(found) > 0 {
		// A short title among the questions is one too.
		sorting.Sort(found)
		first, last := found[0], found[len(found)-1]
		for _, column := range possible {
			if column > first && column < last && cell(rows[header], column) != "" {
				found = append(found, column)
			}
		}
		sorting.Sort(found)
		return found
	}
	return possible
}

// withPartners gives each column of answers its columns of questions and keys: those with the same number,
// and in order where there are as many of them as of answers.
func withPartners(answers []int, headings []heading) []Column {
	isAnswer := map[int]bool{}
	rank, peers := map[int]int{}, map[string]int{}
	for _, column := range answers {
		isAnswer[column] = true
		if h := headings[column]; h.role != askedRole || len(answers) == 1 {
			rank[column] = peers[h.number] + 1
			peers[h.number]++
		}
	}
	partners := map[heading][]int{}
	for column, h := range headings {
		if !isAnswer[column] {
			partners[h] = append(partners[h], column)
		}
	}
	partner := func(column int, roles ...role) int {
		number := headings[column].number
		for _, r := range roles {
			if found := partners[heading{r, number}]; rank[column] > 0 && len(found) == peers[number] {
				return found[rank[column]-1]
			}
		}
		return None
	}
	columns := make([]Column, len(answers))
	for i, column := range answers {
		columns[i] = Column{Answer: column, Question: partner(column, questionRole, codeRole), Key: partner(column, keyRole)}
		if headings[column].role == askedRole {
			columns[i].Question = None
		}
	}
	return columns
}

// unheadedColumns finds the answers in a sheet without headings, where only one column can be them.
func (k known) unheadedColumns(rows [][]string) []Column {
	top := sample(rows, None)
	question := None
	var used, texts, sentences []int
	for column := range Width(rows) {
		p := profileColumn(rows, top, column)
		if p.cells == 0 {
			continue
		}
		used = append(used, column)
		switch {
		case question == None && p.distinct < p.cells && k.read(cell(rows[top[len(top)-1]], column)).role == askedRole:
			question = column
		case p.isSentences():
			sentences = append(sentences, column)
			fallthrough
		case p.isText():
			texts = append(texts, column)
		}
	}
	if len(used) == 1 {
		return []Column{{Answer: used[0], Question: None, Key: None}}
	}
	for _, found := range [][]int{texts, sentences} {
		if len(found) == 1 {
			return []Column{{Answer: found[0], Question: question, Key: None}}
		}
	}
	return nil
}
