package sheet

import (
	"strings"

	"github.com/gistmark/gistmark/core"
)

// recoverMarks finds the teacher's own marks in a sheet that Annotate wrote: those that it says are theirs, and
// verdicts that they have typed over since.
func (class *Class) recoverMarks(rows [][]string, layout Layout) {
	header, names := newHeader(rowAt(rows, layout.Header), Width(rows)), class.columnNames(rows, layout)
	// Where there are no totals, the scores are from a release in which they did not follow from the verdicts.
	hasShares, marksAt := header.find(totalHeadings) != None, make([]int, len(names))
	for _, c := range layout.Columns {
		marksAt[c.Answer] = header.find(headingsFor(names[c.Answer], markHeadings...))
	}
	class.recoverWorth(rows, layout, header, names, marksAt)
	found := make([][]core.Verdict, len(class.Questions))
	// A verdict that was typed over is the later word on its answer.
	for _, typedOver := range []bool{false, true} {
		for _, student := range class.Students {
			for _, r := range student.Responses {
				start, row := marksAt[r.Column], rows[r.Row]
				if start == None {
					continue
				}
				verdict := readVerdict(cell(row, start+verdictColumn))
				isTheirs := strings.EqualFold(cell(row, start+deciderColumn), byTeacher)
				if typedOver {
					isTheirs = hasShares && !follows(verdict, cell(row, start+scoreColumn), cell(row, start+feedbackColumn))
				}
				if verdict == "" || !isTheirs {
					continue
				}
				if found[r.Question] == nil {
					found[r.Question] = make([]core.Verdict, len(class.Questions[r.Question].Answers))
				}
				found[r.Question][r.Answer] = verdict
			}
		}
	}
	for i, q := range class.Questions {
		for a, verdict := range found[i] {
			if verdict != "" {
				q.Marked = append(q.Marked, core.Mark{Answer: markable(q.Answers[a]), Verdict: verdict})
			}
		}
	}
}

// recoverWorth takes what each question was worth from an answer that earned all of it.
func (class *Class) recoverWorth(rows [][]string, layout Layout, header *header, names []string, marksAt []int) {
	earnedAt := make([]int, len(names))
	for _, c := range layout.Columns {
		earnedAt[c.Answer] = header.find(headingsFor(names[c.Answer], earnedHeading))
	}
	isKnown := make([]bool, len(class.Questions))
	for _, student := range class.Students {
		for _, r := range student.Responses {
			if isKnown[r.Question] || marksAt[r.Column] == None || cell(rows[r.Row], marksAt[r.Column]+scoreColumn) != "1" {
				continue
			}
			if worth := readWorth(cell(rows[r.Row], earnedAt[r.Column])); worth > 0 {
				class.Questions[r.Question].Worth, isKnown[r.Question] = worth, true
			}
		}
	}
}

// readVerdict also takes the page's names for the verdicts.
func readVerdict(text string) core.Verdict {
	switch strings.ToLower(text) {
	case "correct", "right":
		return core.Correct
	case "partial", "partly right":
		return core.Partial
	case "incorrect", "wrong":
		return core.Incorrect
	case "contradictory", "wrong: conflicts", "contradicts":
		return core.Contradictory
	case "non_answer", "no answer":
		return core.NonAnswer
	}
	return ""
}

// follows reports whether gistmark could have written a verdict beside this score and feedback.
func follows(verdict core.Verdict, score, feedback string) bool {
	share, err := parseNumber(score)
	switch {
	case err != nil:
		return false
	case verdict == core.Correct:
		return share == 1
	case verdict == core.Partial:
		return share > 0 && share < 1 || strings.HasPrefix(feedback, partlyRight)
	}
	return share == 0
}
