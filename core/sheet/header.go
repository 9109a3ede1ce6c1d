package sheet

import (
	"slices"
	"strings"
)

const (
	// headerReach is how many filled rows from the top may be the header.
	headerReach = 20
	// listHeaderReach is the same in a lone column, where a title looks like an answer.
	listHeaderReach = 4
	// sampleRows is how many filled rows the detection looks at.
	sampleRows = 200
)

// Detect finds a sheet's header and its columns of answers; there may be none of either.
// The expected questions, a lesson's for instance, help where headings do not look like questions.
func Detect(rows [][]string, expected []string) Layout {
	k := knowing(expected)
	header, _ := k.findHeader(rows)
	return k.layout(rows, header)
}

// DetectBelow is Detect for a header that the user has chosen.
func DetectBelow(rows [][]string, header int, expected []string) Layout {
	return knowing(expected).layout(rows, header)
}

// sample returns the indexes of the first sampleRows filled rows after a row.
func sample(rows [][]string, after int) []int {
	var indexes []int
	for i := max(after+1, 0); i < len(rows) && len(indexes) < sampleRows; i++ {
		if count, _ := filled(rows[i]); count > 0 {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// findHeader returns the header row, or None, and how many of its headings are familiar.
func (k known) findHeader(rows [][]string) (header, familiar int) {
	top := sample(rows, None)
	fullest := 0
	for _, i := range top {
		count, _ := filled(rows[i])
		fullest = max(fullest, count)
	}
	if fullest <= 1 {
		return k.findListHeader(rows, top)
	}
	header = None
	firstWide, passedData := None, false
	for _, i := range top[:min(len(top), headerReach)] {
		count, first := filled(rows[i])
		if count == 1 && readLabel(first).role != answerRole && !k[gist(first)] && i != top[0] || isRemark(rows[i]) {
			continue
		}
		// A student may write "time" or "why?", so below a full row it takes more to be the header.
		if n := k.familiar(rows[i]); n > familiar && (!passedData || n == count && n > 1) || n > 0 && n == familiar && firstWide == None {
			header, familiar = i, n
		}
		if firstWide == None && count > fullest/2 {
			firstWide = i
		}
		passedData = passedData || count == fullest
	}
	if familiar <= 1 && firstWide > header && headsData(rows, firstWide) {
		return firstWide, 0
	}
	return header, familiar
}

// isRemark reports whether a row is a line such as "# Exported today", "Class:, 9A" or a code fence.
func isRemark(row []string) bool {
	count, first := filled(row)
	if count == 2 && strings.HasSuffix(first, ":") {
		last := ""
		for column := len(row) - 1; last == ""; column-- {
			last = cell(row, column)
		}
		return !asks(last) && !strings.HasSuffix(last, ":")
	}
	return count == 1 && (strings.HasPrefix(first, "#") || strings.HasPrefix(first, "```"))
}

// findListHeader finds the heading of a lone column: a label, or a question at the top or after a gap.
func (k known) findListHeader(rows [][]string, top []int) (header, familiar int) {
	header = None
	for len(top) > 0 && isRemark(rows[top[0]]) {
		top = top[1:]
	}
	for n, i := range top[:min(len(top), listHeaderReach)] {
		_, text := filled(rows[i])
		switch role := k.read(text).role; {
		case role == answerRole && (n == 0 || readLabel(text).number == ""), n == 0 && role == questionRole:
			return i, 1
		case role == askedRole && header == None && (k[gist(text)] || (n == 0 || n == 1 && i > top[0]+1) && isSetQuestion(text)):
			header, familiar = i, 1
		}
	}
	return header, familiar
}

// isSetQuestion tells a teacher's question from an unsure answer, such as "because its lighter?" or "is it air?".
func isSetQuestion(text string) bool {
	w := questionWords(withoutCanvasID(text))
	switch {
	case len(w) > 0 && isA("command", w[0]):
		return len(w) > 2 || w[0] != "why"
	case len(w) < sentenceWords || isA("unsure", w[0]) || isA("pronoun", w[1]):
		return false
	case isA("opener", w[0]):
		return true
	}
	return text != strings.ToLower(text) && slices.ContainsFunc(w, func(word string) bool { return isA("asking", word) })
}

func (k known) familiar(row []string) (count int) {
	for column := range row {
		if k.read(cell(row, column)).role != unknownRole {
			count++
		}
	}
	return count
}

// headsData reports whether a row has words above some column of numbers, dates or addresses.
func headsData(rows [][]string, index int) bool {
	below := sample(rows, index)
	for column := range rows[index] {
		if text := cell(rows[index], column); hasLetter(text) && !isDatum(text) {
			if p := profileColumn(rows, below, column); p.cells >= 2 && p.data == p.cells {
				return true
			}
		}
	}
	return false
}
