package core_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core"
)

func defaultGrader() *core.Grader {
	grader, err := sharedGrader()
	if err != nil {
		panic(err)
	}
	return grader
}

// flaw returns the first promise about any Result that this one breaks, or "".
func flaw(item *core.Item, answer string, r core.Result) string {
	count := func(status core.PointStatus) (n int) {
		for _, point := range r.Points {
			if point.Status == status {
				n++
			}
		}
		return n
	}
	needed := max(len(item.Points), 1)
	if item.PointsNeeded > 0 {
		needed = item.PointsNeeded
	}
	switch {
	case !(r.Score >= 0 && r.Score <= 1) || !(r.Confidence >= 0.5 && r.Confidence <= 1):
		return fmt.Sprintf("score %v or confidence %v is out of range", r.Score, r.Confidence)
	case count(core.Met)+count(core.Missing)+count(core.Contradicted) != max(len(item.Points), 1):
		return fmt.Sprintf("points %v are not the item's", r.Points)
	case r.Verdict == core.Correct && count(core.Met) < needed:
		return fmt.Sprintf("correct with the points %v", r.Points)
	case r.Misconception != nil && (*r.Misconception >= len(item.Misconceptions) || r.Verdict == core.Correct):
		return fmt.Sprintf("%s with misconception %d", r.Verdict, *r.Misconception)
	}
	against := func(e core.Evidence) bool { return e.Kind == "missing" || e.Kind == "clash" }
	if count(core.Met) == len(r.Points) && r.Verdict == core.Correct && slices.ContainsFunc(r.Evidence, against) {
		return fmt.Sprintf("correct, with reasons against: %+v", r.Evidence)
	}
	converted := r.UTF16(item, answer)
	for i, e := range r.Evidence {
		if flaw := spansFlaw(item, answer, e.Spans, converted.Evidence[i].Spans); flaw != "" {
			return e.Message + " " + flaw
		}
	}
	return feedbackFlaw(item, answer, r)
}

// spansFlaw checks that spans in bytes, and the same in UTF-16, cut the same whole characters from their texts.
func spansFlaw(item *core.Item, answer string, inBytes, inUTF16 []core.Span) string {
	for i, span := range inBytes {
		text := textOf(item, answer, span)
		if span.Start < 0 || span.Start > span.End || span.End > len(text) {
			return fmt.Sprintf("has the span %d-%d, outside %q", span.Start, span.End, text)
		}
		before, inside, after := text[:span.Start], text[span.Start:span.End], text[span.End:]
		if utf8.RuneCountInString(before)+utf8.RuneCountInString(inside)+utf8.RuneCountInString(after) != utf8.RuneCountInString(text) {
			return fmt.Sprintf("has the span %q, which cuts a character", inside)
		}
		units := func(s string) int { return len(utf16.Encode([]rune(s))) }
		if got := inUTF16[i]; got.Start != units(before) || got.End != units(before+inside) {
			return fmt.Sprintf("has %d-%d in UTF-16 for %q", got.Start, got.End, inside)
		}
	}
	return ""
}

// textOf panics if the span lacks an index that it needs, or has one that the item lacks.
func textOf(item *core.Item, answer string, span core.Span) string {
	switch {
	case span.Source == core.InReference && len(item.Points) > 0:
		return item.Points[*span.Point].References[*span.Index]
	case span.Source == core.InReference:
		return item.References[*span.Index]
	case span.Source == core.InMisconception:
		return item.Misconceptions[*span.Index].Text
	case span.Source == core.InMarked:
		return item.Marked[*span.Index].Answer
	}
	return map[core.Source]string{core.InAnswer: answer, core.InQuestion: item.Question, core.InContext: item.Context}[span.Source]
}

var (
	praise    = regexp.MustCompile(`(?i)\b(correct|right|good|well done|you have|is there)\b`)
	quotation = regexp.MustCompile(`(?s)“(.*?)”`)
)

func feedbackFlaw(item *core.Item, answer string, r core.Result) string {
	if r.Feedback == "" || r.Review && praise.MatchString(r.Feedback) {
		return fmt.Sprintf("feedback %q with review %v", r.Feedback, r.Review)
	}
	if r.Misconception != nil && r.Feedback == item.Misconceptions[*r.Misconception].Feedback {
		return ""
	}
	for _, quoted := range quotation.FindAllStringSubmatch(r.Feedback, -1) {
		if quoted[1] == "" || !strings.Contains(answer, quoted[1]) {
			return fmt.Sprintf("feedback %q quotes what the student did not say", r.Feedback)
		}
	}
	const giveaway = 16 // bytes of a reference in a row
	for _, reference := range referencesOf(item) {
		for i := 0; i+giveaway <= len(reference); i++ {
			if part := reference[i : i+giveaway]; strings.Contains(r.Feedback, part) && !strings.Contains("“"+answer+"”", part) {
				return fmt.Sprintf("feedback %q quotes the key", r.Feedback)
			}
		}
	}
	return ""
}

func referencesOf(item *core.Item) []string {
	all := slices.Clone(item.References)
	for _, point := range item.Points {
		all = append(all, point.References...)
	}
	return all
}

// orderFlaw checks that among one item's results, correct scores above partial, and partial above the rest.
func orderFlaw(results []core.Result) string {
	rank := func(r core.Result) int { return slices.Index([]core.Verdict{core.Partial, core.Correct}, r.Verdict) }
	for _, better := range results {
		for _, worse := range results {
			if rank(better) > rank(worse) && better.Score <= worse.Score {
				return fmt.Sprintf("%s scores %v, and %s %v", better.Verdict, better.Score, worse.Verdict, worse.Score)
			}
		}
	}
	return ""
}
