package sheet

import (
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// blanksOf recognises the answer to a question with several blanks. It returns the item as a rubric with a point for
// each blank, and what was entered in each; or nil.
func blanksOf(item *core.Item, answer string) (rubric *core.Item, entries []string) {
	count := countBlanks(item.Question)
	if entries = moodleParts(answer); entries != nil {
		count = len(entries)
	} else if entries = canvasParts(answer); count < 2 || len(entries) != count {
		return nil, nil
	}
	rubric = new(*item)
	if len(item.Points) == count && item.PointsNeeded == 0 {
		return rubric, entries
	}
	rubric.References, rubric.Hints, rubric.Points, rubric.PointsNeeded = nil, nil, make([]core.Point, count), 0
	for _, reference := range item.References {
		keys := moodleParts(reference)
		if keys == nil {
			keys = canvasParts(strings.ReplaceAll(reference, ";", ","))
		}
		for i, key := range keys {
			if key = strings.TrimSpace(key); len(keys) == count && key != "" {
				rubric.Points[i].References = append(rubric.Points[i].References, key)
			}
		}
	}
	for _, point := range rubric.Points {
		if point.References == nil {
			return nil, nil
		}
	}
	return rubric, entries
}

// countBlanks counts a question's runs of underscores, and its names in square brackets, which are Canvas's blanks.
func countBlanks(question string) (count int) {
	for i := range len(question) {
		if strings.HasPrefix(question[i:], "__") && (i == 0 || question[i-1] != '_') {
			count++
		} else if question[i] == '[' {
			if end := strings.IndexAny(question[i+1:], "[] "); end > 0 && question[i+1+end] == ']' {
				count++
			}
		}
	}
	return count
}

// moodleParts cuts "part 1: Lima; part 2: Santiago". Other text gives nil.
func moodleParts(text string) (parts []string) {
	rest, more := strings.CutPrefix(text, "part 1:")
	for more {
		var part string
		part, rest, more = strings.Cut(rest, "; part "+strconv.Itoa(len(parts)+2)+":")
		parts = append(parts, part)
	}
	return parts
}

// canvasParts cuts "Lima,Santiago". Canvas puts a backslash before a comma that was typed.
func canvasParts(text string) []string {
	parts := strings.Split(strings.ReplaceAll(text, `\,`, "\x00"), ",")
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(part, "\x00", ",")
	}
	return parts
}

// markBlanks marks each entry against its own point alone.
func markBlanks(grader *core.Grader, rubric *core.Item, entries []string) (core.Result, error) {
	result := core.Result{Verdict: core.NonAnswer, Confidence: 1, Points: make([]core.PointResult, len(entries))}
	var wrong []string
	for i, entry := range entries {
		blank := *rubric // with its synonyms, tolerance and the like
		blank.References, blank.Question = rubric.Points[i].References, ""
		blank.Points, blank.Misconceptions, blank.Marked = nil, nil, nil
		r, err := grader.Grade(&blank, strings.TrimSpace(entry))
		if err != nil {
			return result, err
		}
		result.Confidence, result.Review = min(result.Confidence, r.Confidence), result.Review || r.Review
		if r.Verdict != core.NonAnswer {
			result.Verdict = core.Incorrect
		}
		if r.Verdict == core.Correct {
			result.Points[i].Status = core.Met
		} else {
			wrong = append(wrong, "blank "+strconv.Itoa(i+1))
		}
	}
	result.Feedback = "Look again at " + strings.Join(wrong, " and ") + "."
	if len(wrong) == 0 {
		result.Verdict, result.Feedback = core.Correct, "Correct."
	} else if len(wrong) < len(entries) {
		result.Verdict = core.Partial
	}
	return result, nil
}
