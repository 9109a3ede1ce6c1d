package sheet

import (
	"cmp"
	"math"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/grade/learn"
)

// DefaultPartialShare is what a partly right answer earns of its question's worth, where no rubric says.
const DefaultPartialShare = 0.5

// Mark is what a gradebook records of one answer.
type Mark struct {
	// Verdict is empty if the answer was refused, and Feedback then says why.
	Verdict core.Verdict `json:"verdict"`
	// Share, from 0 to 1, follows from the verdict and the rubric. Earned is that share of Worth, to two decimals.
	Share      float64 `json:"share"`
	Earned     float64 `json:"earned"`
	Worth      float64 `json:"worth"`
	Confidence float64 `json:"confidence"`
	Feedback   string  `json:"feedback"`
	Review     bool    `json:"review"`
	// Teacher says that the teacher marked this very answer.
	Teacher bool `json:"teacher"`
	// Missed are the rubric's points that the answer lacks or, without a rubric, the model answer.
	Missed []string `json:"missed,omitempty"`
	// Misconception is the item's own that the answer states.
	Misconception string `json:"misconception,omitempty"`
}

const (
	partlyRight = "Partly right."
	// provisional stands for the tutor's request to say it again, which a gradebook cannot make.
	provisional = "This mark is provisional until a person has checked it."
	altered     = "The spreadsheet may have changed what was typed here, so a person must check it."
)

// MarkAnswers marks up to core.MaxAnswers answers. A bad item is an error; a bad answer is a Mark without a verdict.
// A correct answer earns the item's worth, a partly right one its rubric's points or else partialShare, and others nothing.
func MarkAnswers(grader *core.Grader, item *core.Item, answers []string, partialShare float64) ([]Mark, error) {
	if !(partialShare >= 0 && partialShare <= 1) {
		return nil, fault.New("invalid_argument", "the share for a partly right answer must be from 0 to 1")
	}
	outcomes, err := grader.GradeAll(item, withoutEqualsSigns(item, answers))
	if err != nil {
		return nil, err
	}
	// The marker takes "It is Paris." and "it is paris" for one answer. In a gradebook, each keeps its own mark.
	exact, alike := map[string]int{}, map[string]int{}
	for i, mark := range item.Marked {
		exact[mark.Answer], alike[learn.Canonical(mark.Answer)] = i, i
	}
	marks := make([]Mark, len(answers))
	for i, outcome := range outcomes {
		own, isOwn := exact[markable(answers[i])]
		if !isOwn && len(alike) > 0 {
			own, isOwn = alike[learn.Canonical(answers[i])]
		}
		rubric, result := item, outcome.Result
		if isOwn && result.Verdict != item.Marked[own].Verdict {
			alone := *item
			alone.Marked = item.Marked[own : own+1]
			result, err = grader.Grade(&alone, alone.Marked[0].Answer)
		} else if outcome.Err != nil {
			marks[i] = Mark{Worth: item.FullMarks(), Feedback: "Not marked: " + outcome.Err.Message, Review: true}
			continue
		} else if blanks, entries := blanksOf(item, answers[i]); blanks != nil && !isOwn {
			rubric = blanks
			result, err = markBlanks(grader, blanks, entries)
		}
		if err != nil {
			return nil, err
		}
		m := &marks[i]
		m.record(rubric, &result, partialShare)
		if m.Teacher = isOwn; isOwn && item.Marked[own].Score != nil {
			m.Share = *item.Marked[own].Score
		} else if !isOwn && m.Verdict != core.Correct && looksAltered(answers[i]) {
			m.Review, m.Feedback = true, altered
		}
		if m.Verdict == core.Partial {
			m.Feedback = partlyRight + " " + m.Feedback
		}
		m.Earned = hundredths(m.Share * m.Worth)
	}
	return marks, nil
}

// withoutEqualsSigns drops the sign from "= less dense", which the marker would read as an equation.
// Where the key starts with one, as a spreadsheet's formula does, it is part of the answer.
func withoutEqualsSigns(item *core.Item, answers []string) []string {
	for _, reference := range item.References {
		if strings.HasPrefix(reference, "=") {
			return answers
		}
	}
	plain := make([]string, len(answers))
	for i, answer := range answers {
		plain[i] = cmp.Or(strings.TrimLeft(answer, "= "), answer)
	}
	return plain
}

// markable is as much of an answer as can be in an item's marks. A mark for that much stands for the whole.
func markable(answer string) string {
	count := 0
	for end := range answer {
		if count++; count > core.MaxTextLength {
			return answer[:end]
		}
	}
	return answer
}

func (m *Mark) record(item *core.Item, r *core.Result, partialShare float64) {
	*m = Mark{Verdict: r.Verdict, Worth: item.FullMarks(), Confidence: r.Confidence, Feedback: r.Feedback, Review: r.Review}
	if r.Review {
		m.Feedback = provisional
	}
	if r.Verdict == core.Correct {
		m.Share = 1
		return
	}
	if r.Misconception != nil {
		m.Misconception = item.Misconceptions[*r.Misconception].Text
	}
	if len(item.References) > 0 {
		m.Missed = item.References[:1]
	}
	var all, met []float64
	for i, point := range item.Points {
		if all = append(all, cmp.Or(point.Weight, 1)); i < len(r.Points) && r.Points[i].Status == core.Met {
			met = append(met, all[i])
		} else {
			m.Missed = append(m.Missed, point.References[0])
		}
	}
	if r.Verdict == core.Partial {
		needed := cmp.Or(item.PointsNeeded, len(all))
		if m.Share = partialShare; len(met) > 0 && len(met) < needed {
			m.Share = heaviest(met, needed) / heaviest(all, needed)
		}
	}
}

// heaviest adds up the n largest weights.
func heaviest(weights []float64, n int) (sum float64) {
	sorting.Sort(weights)
	for _, weight := range weights[max(len(weights)-n, 0):] {
		sum += weight
	}
	return sum
}

func hundredths(number float64) float64 { return math.Round(number*100) / 100 }
