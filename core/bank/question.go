package bank

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core"
)

// question is what every format's question comes to. Its texts are plain.
type question struct {
	place, name, text, context string
	worth                      float64
	// blanks has the answers for each thing that is to be typed: usually one.
	blanks      [][]answer
	hints       []string
	explanation string
	// otherwise is the feedback for any wrong answer that is not listed.
	otherwise string
	picture   *core.Picture
	unit      string

	isChoice, caseSensitive, unitRequired bool
	// isScheme says that the answers are a teacher's own prose, whose slashes and brackets may be a mark scheme's.
	isScheme bool

	refusal string
	notes   []string
}

// answer is one that the author expects.
type answer struct {
	text, feedback string
	// share of the credit; 1 is all.
	share float64
	// margin is how far a number may be from text, and nil for words.
	margin *float64
}

// The reasons that the formats share.
const (
	isTrueFalse   = "it is true or false, which leaves nothing to write"
	isMatching    = "it is a matching question, which has no one answer to type"
	isDescription = "it is a text with no question"
	hasNoModel    = "it is an essay with no model answer"
)

// anything is the answer by which Moodle means every other answer.
const anything = "*"

// mostCombinations bounds the references of a question with several blanks.
const mostCombinations = 64

// refuse leaves the question out. The first reason stands.
func (q *question) refuse(reason string) { q.refusal = cmp.Or(q.refusal, reason) }

func (q *question) note(reason string) {
	if len(q.notes) < core.MaxKeyEntries && !slices.Contains(q.notes, reason) {
		q.notes = append(q.notes, reason)
	}
}

func (q *question) label() string { return shortened(cmp.Or(q.text, q.name)) }

func shortened(text string) string {
	const longest = 60
	letters := []rune(strings.Join(strings.Fields(text[:min(len(text), 8*longest)]), " "))
	if len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return string(letters)
}

// setEssay takes the grader's notes for the model answer, and failing those the general feedback.
func (q *question) setEssay(forGraders string) {
	if forGraders == "" {
		if forGraders, q.explanation = withoutPraise(q.explanation), ""; forGraders == "" {
			q.refuse(hasNoModel)
		}
		q.note("its general feedback was taken for the model answer: check that it is one")
	}
	q.blanks, q.isScheme = [][]answer{{{text: forGraders, share: 1}}}, true
}

// item returns the question as an item without an id, or sets its refusal.
func (q *question) item() core.Item {
	item := core.Item{Question: q.text, Context: q.context, Picture: q.picture, Explanation: withoutPraise(q.explanation)}
	count, size := 0, 0
	for _, answers := range q.blanks {
		for _, a := range answers {
			count, size = count+1, size+len(a.text)+len(a.feedback)
		}
	}
	if q.text == "" && q.picture == nil {
		q.refuse("it has no question text")
	} else if count > core.MaxKeyEntries || size > utf8.UTFMax*core.MaxKeyLength {
		q.refuse("its answers are more or longer than an item can hold")
	}
	if q.refusal != "" {
		return item
	}
	if len(q.blanks) == 1 {
		q.setKey(&item, q.blanks[0])
	} else {
		q.setBlanks(&item)
	}
	if len(item.References) == 0 && len(item.Points) == 0 {
		q.refuse("no answer earns full marks")
	}
	if q.isChoice && needsChoices(&item) {
		q.refuse("it cannot be answered without its choices")
	}
	if text, isHint := asHint(q.otherwise, item.References); isHint {
		q.hints = append(q.hints, text)
	} else {
		item.Explanation = strings.TrimSpace(item.Explanation + "\n" + text)
	}
	hints := slices.DeleteFunc(q.hints, func(hint string) bool { return hint == "" })
	if len(item.Points) > 0 {
		item.Points[0].Hints = hints
	} else if len(hints) > 0 {
		item.Hints = hints
	}
	q.setOptions(&item)
	if err := item.Validate(); err != nil {
		q.refuse(err.Error())
	}
	return item
}

func (q *question) setOptions(item *core.Item) {
	if q.worth >= core.MinWorth && q.worth <= core.MaxWorth {
		item.Worth = q.worth
	} else if q.worth != 0 {
		q.note("its worth is not from 0.01 to 1000, so it counts for 1")
	}
	if item.Worth == 1 {
		item.Worth = 0
	}
	if q.caseSensitive {
		item.CaseSensitive = new(true)
	}
	if q.unit != "" && q.unitRequired {
		item.UnitRequired = new(true)
	}
	item.Literal = !q.isScheme && len(q.blanks) == 1 && slices.ContainsFunc(q.blanks[0], func(a answer) bool {
		return a.share > 0 && strings.ContainsAny(a.text, "/()[];|")
	})
}

func (q *question) setKey(item *core.Item, answers []answer) {
	isRight := func(a answer) bool { return a.share >= 1 }
	if q.isChoice && !slices.ContainsFunc(answers, isRight) {
		setPoints(item, answers)
		return
	}
	if first := slices.IndexFunc(answers, isRight); first >= 0 {
		item.Tolerance = answers[first].margin
		for _, a := range answers {
			if isRight(a) && (a.margin == nil || item.Tolerance != nil && *a.margin != *item.Tolerance) {
				item.Tolerance = nil
			}
		}
	}
	for _, a := range answers {
		switch text := q.written(a, item.Tolerance == nil); {
		case a.text == "":
		case a.text == anything && !q.isChoice && a.share > 0:
			q.note("the credit that it gave to any answer at all was dropped")
		case a.text == anything && !q.isChoice:
			q.otherwise = a.feedback
		case isRight(a):
			item.References = appendNew(item.References, text)
			if said := withoutPraise(a.feedback); !strings.Contains(item.Explanation, said) {
				item.Explanation = strings.TrimSpace(item.Explanation + "\n" + said)
			}
		case a.margin != nil && *a.margin > 0:
			q.note("the range " + q.written(a, true) + ", which earned less than full marks, now earns none")
		case a.share > 0:
			item.Marked = append(item.Marked, core.Mark{Answer: text, Verdict: core.Partial, Score: &a.share})
		default:
			item.Misconceptions = append(item.Misconceptions, core.Misconception{Text: text, Feedback: a.feedback})
		}
	}
}

// setPoints makes a rubric of a question in which several choices are to be ticked.
func setPoints(item *core.Item, answers []answer) {
	for _, a := range answers {
		if a.text != "" && a.share > 0 {
			item.Points = append(item.Points, core.Point{References: []string{a.text}, Weight: a.share})
		} else if a.text != "" {
			item.Misconceptions = append(item.Misconceptions, core.Misconception{Text: a.text, Feedback: a.feedback})
		}
	}
}

// setBlanks writes a reference, in the form that keeps blanks in order, for each combination of their right answers.
func (q *question) setBlanks(item *core.Item) {
	references := []string{""}
	for i, answers := range q.blanks {
		var longer []string
		for _, a := range answers {
			if a.text == "" || a.text == anything {
				continue
			}
			if a.share <= 0 && a.feedback != "" {
				item.Misconceptions = append(item.Misconceptions, core.Misconception{Text: q.written(a, false), Feedback: a.feedback})
			} else if a.share > 0 && a.share < 1 {
				q.note("part marks within a blank were dropped")
			} else if a.share >= 1 {
				for _, start := range references {
					longer = append(longer, start+"; part "+decimal(float64(i+1))+": "+q.written(a, false))
				}
				q.narrowTolerance(item, a.margin)
			}
		}
		if references = longer; len(longer) > mostCombinations {
			q.refuse("its blanks have too many combinations of right answers: split it")
			return
		}
	}
	for _, reference := range references {
		if reference != "" {
			item.References = appendNew(item.References, strings.TrimPrefix(reference, "; "))
		}
	}
}

// narrowTolerance keeps the least margin of the blanks, since an item has only one.
func (q *question) narrowTolerance(item *core.Item, margin *float64) {
	if margin == nil {
		return
	}
	if item.Tolerance != nil && *item.Tolerance != *margin {
		q.note("its blanks had different tolerances, and now all have the least")
		margin = new(min(*margin, *item.Tolerance))
	}
	item.Tolerance = margin
}

// written gives a number its unit and, if asked, its margin.
func (q *question) written(a answer, withMargin bool) string {
	if a.margin == nil {
		return a.text
	}
	text := strings.TrimSpace(a.text + " " + q.unit)
	if withMargin && *a.margin > 0 {
		text += strings.TrimRight(" ± "+decimal(*a.margin)+" "+q.unit, " ")
	}
	return text
}

func appendNew(texts []string, text string) []string {
	if slices.Contains(texts, text) {
		return texts
	}
	return append(texts, text)
}
