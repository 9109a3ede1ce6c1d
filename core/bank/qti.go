package bank

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// readQTI reads QTI 1.2. The types are Canvas's, or else Common Cartridge's, or else told from the responses.
func (c *contents) readQTI(root *node, pictures map[string]string) error {
	c.title = cmp.Or(c.title, root.child("assessment").attribute("title"), field(root.child("objectbank", "qtimetadata"), "bank_title"))
	return c.readSection(root, "", pictures)
}

// readSection is given what each question of a group is worth, if the group says.
func (c *contents) readSection(section *node, worth string, pictures map[string]string) error {
	selection := section.child("selection_ordering")
	worth = cmp.Or(selection.first("points_per_item").text(), worth)
	for _, child := range section.children {
		var err error
		switch child.name {
		case "item":
			err = c.add(qtiQuestion(child, worth, pictures))
		case "assessment", "objectbank", "section":
			err = c.readSection(child, worth, pictures)
		case "bankentry_item", "itemref", "selection_ordering":
			if child.name != "selection_ordering" || child.first("sourcebank_ref") != nil {
				name := cmp.Or(section.attribute("title"), "Questions from a bank")
				err = c.add(&question{place: child.place(), name: name, refusal: "it only points at a question bank: import that bank"})
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func field(metadata *node, label string) string {
	for entry := range metadata.all("qtimetadatafield") {
		if entry.child("fieldlabel").text() == label {
			return entry.child("fieldentry").text()
		}
	}
	return ""
}

// material returns the HTML of an element's texts and pictures, without those of its responses.
func material(n *node) string {
	if n == nil {
		return ""
	}
	var html strings.Builder
	for _, child := range n.children {
		switch {
		case child.name == "mattext", child.name == "mat_formattedtext":
			html.WriteString(child.markup(child.attribute("texttype") == "text/plain") + " ")
		case child.name == "matimage":
			html.WriteString(`<img src="` + child.attribute("uri") + `">`)
		case !strings.HasPrefix(child.name, "response_"):
			html.WriteString(material(child))
		}
	}
	return html.String()
}

// qti is a question that is being read.
type qti struct {
	*question
	source    *node
	feedbacks map[string]string
}

func qtiQuestion(source *node, worth string, pictures map[string]string) *question {
	q := qti{&question{place: source.place()}, source, map[string]string{}}
	if title := source.attribute("title"); title != "Question" {
		q.name = title
	}
	metadata, shown := source.child("itemmetadata"), source.child("presentation")
	q.worth, _ = parseNumber(cmp.Or(worth, field(metadata, "points_possible"), field(metadata, "cc_weighting")))
	q.setText(material(shown), pictures)
	for feedback := range source.all("itemfeedback") {
		q.feedbacks[feedback.attribute("ident")] = q.plain(material(feedback))
	}
	q.explanation = strings.TrimSpace(q.feedbacks["general_fb"] + "\n" + withoutPraise(q.feedbacks["correct_fb"]))
	q.otherwise = q.feedbacks["general_incorrect_fb"]
	if len(slices.Collect(source.all("respcondition"))) > 2*core.MaxKeyEntries {
		q.refuse("it has more answers than an item can hold")
		return q.question
	}
	switch kind := cmp.Or(field(metadata, "question_type"), field(metadata, "cc_profile"), typeOf(source)); kind {
	case "short_answer_question", "numerical_question", "cc.fib.v0p1":
		q.readTyped(kind == "numerical_question")
	case "multiple_choice_question", "multiple_answers_question", "cc.multiple_choice.v0p1", "cc.multiple_response.v0p1":
		q.isChoice, q.blanks = true, [][]answer{q.choices(shown.first("response_lid"))}
	case "fill_in_multiple_blanks_question", "multiple_dropdowns_question":
		q.readBlanks(kind == "multiple_dropdowns_question")
	case "essay_question", "cc.essay.v0p1":
		q.setEssay(q.feedbacks["solution"])
	case "true_false_question", "cc.true_false.v0p1":
		q.refuse(isTrueFalse)
	case "matching_question":
		q.refuse(isMatching)
	case "text_only_question":
		q.refuse(isDescription)
	default:
		q.refuse("its type, “" + shortened(kind) + "”, has no one answer to type")
	}
	return q.question
}

// typeOf serves for an item that does not name its type.
func typeOf(source *node) string {
	count := func(name string) int { return len(slices.Collect(source.all(name))) }
	switch lists, boxes := count("response_lid"), count("response_str")+count("response_num"); {
	case lists+boxes == 0:
		return "text_only_question"
	case lists+boxes > 1:
		return "several responses"
	case lists == 1:
		return "multiple_choice_question"
	case count("response_num")+count("vargte") > 0:
		return "numerical_question"
	case count("varequal") > 0:
		return "short_answer_question"
	}
	return "essay_question"
}

// rule is a <respcondition>.
type rule struct {
	test *node
	// equals are the tests for one answer that are not negated.
	equals   []*node
	share    float64
	feedback string
}

func (q qti) rules() (rules []rule) {
	most := 0.0
	for condition := range q.source.all("respcondition") {
		r := rule{test: condition.child("conditionvar")}
		r.equals = affirmed(r.test)
		if score := condition.child("setvar"); score.attribute("action") != "Subtract" {
			r.share, _ = parseNumber(score.text())
		}
		for shown := range condition.all("displayfeedback") {
			if name := shown.attribute("linkrefid"); name != "correct_fb" && !strings.HasPrefix(name, "general_") {
				r.feedback = q.feedbacks[name]
			}
		}
		rules, most = append(rules, r), max(most, r.share)
	}
	for i := range rules {
		rules[i].share /= cmp.Or(most, 1)
	}
	return rules
}

func affirmed(test *node) (equals []*node) {
	if test == nil || test.name == "not" {
		return nil
	}
	if test.name == "varequal" {
		return []*node{test}
	}
	for _, child := range test.children {
		equals = append(equals, affirmed(child)...)
	}
	return equals
}

// outcomes joins what the rules say of each answer to a response, or to any if its name is empty. Canvas gives an
// answer's feedback and its score in separate rules.
func outcomes(rules []rule, response string) (answers []answer) {
	places := map[string]int{}
	for _, r := range rules {
		for _, equal := range r.equals {
			if response != "" && cmp.Or(equal.attribute("respident"), response) != response {
				continue
			}
			if _, seen := places[equal.text()]; !seen {
				places[equal.text()], answers = len(answers), append(answers, answer{text: equal.text()})
			}
			a := &answers[places[equal.text()]]
			a.share, a.feedback = max(a.share, r.share), cmp.Or(a.feedback, r.feedback)
		}
	}
	return answers
}

func (q qti) readTyped(isNumeric bool) {
	if !isNumeric {
		q.blanks = [][]answer{outcomes(q.rules(), "")}
		q.caseSensitive = q.source.first("varequal").attribute("case") == "Yes"
		return
	}
	var answers []answer
	for _, r := range q.rules() {
		a := answer{share: r.share, feedback: r.feedback}
		low, high := cmp.Or(r.test.first("vargte"), r.test.first("vargt")), cmp.Or(r.test.first("varlte"), r.test.first("varlt"))
		switch {
		case r.test.child("not") != nil:
		case low != nil || high != nil:
			q.setRange(&a, low.text(), high.text())
		case len(r.equals) > 0:
			q.setNumber(&a, r.equals[0].text(), "")
		}
		answers = append(answers, a)
	}
	q.blanks = [][]answer{slices.DeleteFunc(answers, func(a answer) bool { return a.text == "" })}
}

// choices reads a <response_lid>. Where several are to be ticked, each has its part of the credit.
func (q qti) choices(list *node) (answers []answer) {
	byLabel, right := map[string]answer{}, 0.0
	for _, a := range outcomes(q.rules(), list.attribute("ident")) {
		if byLabel[a.text] = a; a.share > 0 {
			right++
		}
	}
	for label := range list.all("response_label") {
		a := byLabel[label.attribute("ident")]
		if a.text = q.plain(material(label)); list.attribute("rcardinality") == "Multiple" && a.share > 0 {
			a.share = 1 / right
		}
		answers = append(answers, a)
	}
	return answers
}

// readBlanks orders the blanks as the text has them. Of one that is typed into, Canvas accepts every listed answer.
func (q qti) readBlanks(areChosen bool) {
	lists := slices.Collect(q.source.all("response_lid"))
	if len(lists) > mostCombinations {
		q.refuse("it has more blanks than an item can hold")
		return
	}
	mark := func(list *node) string { return "[" + list.child("material", "mattext").text() + "]" }
	slices.SortStableFunc(lists, func(a, b *node) int { return strings.Index(q.text, mark(a)) - strings.Index(q.text, mark(b)) })
	for _, list := range lists {
		answers := q.choices(list)
		for i := range answers {
			if !areChosen || answers[i].share > 0 {
				answers[i].share = 1
			}
		}
		q.blanks, q.text = append(q.blanks, answers), strings.ReplaceAll(q.text, mark(list), blankLine)
	}
	q.isChoice = areChosen
}
