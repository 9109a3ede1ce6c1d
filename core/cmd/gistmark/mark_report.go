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
	var refused []string
	for q, question := range p.questions {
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
			if mark.Verdict == "" {
				refused = append(refused, fmt.Sprintf("%s: %s", strings.Join(question.Cells(p.layout, a), ", "), mark.Feedback))
			}
		}
		key := "the sheet's key"
		if p.paired[q] >= 0 {
			key = fmt.Sprintf("item %q", p.items[q].ID)
		}
		fmt.Fprintf(w, "%s, by %s: %d of %d correct, %d to review\n", describeQuestion(question), key, correct, answers, review)
	}
	if omissions := p.omissions(); omissions != "" {
		fmt.Fprintln(w, omissions)
	}
	if len(refused) > 0 {
		return errors.New("the sheet was written, but some answers have no mark\n" + shortList(refused))
	}
	return nil
}

// omissions lists the questions without an item, and the items without a question, with what to do.
func (p *markingPlan) omissions() string {
	var lines []string
	for q, question := range p.questions {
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
	if len(unused) > 0 {
		return strings.TrimSpace(shortList(lines) + fmt.Sprintf("\nNo column was found for the items %q: name one with --pair COLUMN=ID", itemIDs(unused)))
	}
	return shortList(lines)
}

func shortList(lines []string) string {
	if len(lines) > longestList {
		lines = append(lines[:longestList:longestList], fmt.Sprintf("… and %d more", len(lines)-longestList))
	}
	return strings.Join(lines, "\n")
}
