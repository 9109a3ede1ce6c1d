package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/sheet"
)

// longestList bounds a list of problems, of which a wrong column can make thousands.
const longestList = 20

func describeQuestion(question *sheet.Question) string {
	return fmt.Sprintf("%.80q (column %s)", question.Name, sheet.ColumnLetter(question.Column))
}

// report says what marked each question and how the class did, then what was left out.
// Its error lists the answers that were refused.
func (p *markingPlan) report(w io.Writer, marks [][]sheet.Mark) error {
	for q, question := range p.Questions {
		if p.items[q] == nil {
			continue
		}
		var answers, correct, review int
		for a, mark := range marks[q] {
			answers += question.Counts[a]
			if mark.Verdict == core.Correct {
				correct += question.Counts[a]
			}
			if mark.Review {
				review += question.Counts[a]
			}
		}
		key := "the sheet's key"
		if p.paired[q] >= 0 {
			key = fmt.Sprintf("item %q", p.items[q].ID)
		}
		fmt.Fprintf(w, "%s, by %s, worth %g: %d of %d correct, %d to review", describeQuestion(question), key, p.items[q].FullMarks(), correct, answers, review)
		if len(question.Marked) > 0 {
			fmt.Fprintf(w, ", with %d of your own marks from the sheet", len(question.Marked))
		}
		fmt.Fprintln(w)
	}
	if omissions := p.omissions(); omissions != "" {
		fmt.Fprintln(w, omissions)
	}
	var refused []string
	for _, student := range p.Students {
		for _, r := range student.Responses {
			if given := marks[r.Question]; given != nil && given[r.Answer].Verdict == "" {
				refused = append(refused, sheet.CellName(r.Row, r.Column)+": "+given[r.Answer].Feedback)
			}
		}
	}
	if len(refused) > 0 {
		return errors.New("the sheet was written, but some answers have no mark\n" + shortList(refused))
	}
	return nil
}

// omissions lists the questions without an item, the items without a question, and the other columns and rows.
func (p *markingPlan) omissions() string {
	var lines []string
	for q, question := range p.Questions {
		reason := "no item of the lesson has this question; name one with --pair"
		switch {
		case p.items[q] != nil:
			continue
		case p.lesson == nil:
			reason = "the sheet has no key for it; give one with --lesson"
		case p.paired[q] == sheet.Ambiguous:
			reason = "several columns or items have this question; name its item with --pair"
		}
		lines = append(lines, fmt.Sprintf("Left out %s: %s", describeQuestion(question), reason))
	}
	var unused []core.Item
	for i, item := range p.lesson {
		if !slices.Contains(p.paired, i) {
			unused = append(unused, item)
		}
	}
	lines = append([]string{shortList(lines)}, p.Warnings...)
	if len(unused) > 0 {
		lines = append(lines, fmt.Sprintf("No column was found for the items %q: name one with --pair COLUMN=ID", itemIDs(unused)))
	}
	if len(p.OtherColumns) > 0 {
		lines = append(lines, "Columns not taken for answers (add one with --answers or --pair): "+strings.Join(p.OtherColumns, ", "))
	}
	if len(p.OtherRows) > 0 {
		lines = append(lines, "Rows not taken for students: "+strings.Join(p.OtherRows, ", "))
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func shortList(lines []string) string {
	if len(lines) > longestList {
		lines = append(lines[:longestList:longestList], fmt.Sprintf("… and %d more", len(lines)-longestList))
	}
	return strings.Join(lines, "\n")
}
