package bank

import (
	"cmp"
	"strings"
)

// readMoodle reads Moodle XML.
func (c *contents) readMoodle(quiz *node) error {
	var categories []string
	for source := range quiz.all("question") {
		if source.attribute("type") == "category" {
			categories = append(categories, source.child("category", "text").text())
		} else if err := c.add(moodleQuestion(source)); err != nil {
			return err
		}
	}
	c.title = cmp.Or(c.title, categoryTitle(categories))
	return nil
}

// moodleHTML reads an element that has a format and a <text>.
func moodleHTML(n *node) string { return n.child("text").markup(n.attribute("format") == "plain_text") }

func moodleQuestion(source *node) *question {
	q := &question{place: source.place(), name: source.child("name", "text").text()}
	kind, html := source.attribute("type"), moodleHTML(source.child("questiontext"))
	if kind == "cloze" || kind == "multianswer" {
		html = q.readCloze(html)
	} else {
		q.worth, _ = parseNumber(source.child("defaultgrade").text())
	}
	files := map[string]string{}
	for file := range source.child("questiontext").all("file") {
		files[strings.TrimPrefix(file.attribute("path"), "/")+file.attribute("name")] = strings.Join(strings.Fields(file.text()), "")
	}
	q.setText(html, files)
	q.explanation = q.plain(moodleHTML(source.child("generalfeedback")))
	for hint := range source.all("hint") {
		q.hints = append(q.hints, q.plain(moodleHTML(hint)))
	}
	switch kind {
	case "cloze", "multianswer":
	case "shortanswer", "numerical", "multichoice":
		q.readMoodleAnswers(source, kind)
	case "essay":
		q.setEssay(q.plain(moodleHTML(source.child("graderinfo"))))
	case "truefalse":
		q.refuse(isTrueFalse)
	case "matching", "match":
		q.refuse(isMatching)
	case "description":
		q.refuse(isDescription)
	default:
		q.refuse("its type, “" + shortened(kind) + "”, has no one answer to type")
	}
	return q
}

func (q *question) readMoodleAnswers(source *node, kind string) {
	var answers []answer
	for entry := range source.all("answer") {
		percent, _ := parseNumber(entry.attribute("fraction"))
		a := answer{share: percent / 100, feedback: q.plain(moodleHTML(entry.child("feedback")))}
		if old, ok := parseNumber(entry.child("fraction").text()); ok {
			a.share = old
		}
		switch text := cmp.Or(entry.child("text").text(), entry.text()); kind {
		case "numerical":
			q.setNumber(&a, text, entry.child("tolerance").text())
		case "shortanswer":
			a.text = q.withoutWildcards(text)
		default:
			a.text = q.plain(moodleHTML(entry))
		}
		answers = append(answers, a)
	}
	q.blanks, q.isChoice = [][]answer{answers}, kind == "multichoice"
	q.caseSensitive = source.child("usecase").text() == "1"
	for unit := range source.all("unit") {
		if multiplier, _ := parseNumber(unit.child("multiplier").text()); multiplier == 1 && q.unit == "" {
			q.unit = unit.child("unit_name").text()
		}
	}
	q.unitRequired = cmp.Or(source.child("unitgradingtype").text(), "0") != "0"
}
