package sheet

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// Mark is what a sheet records of one answer's result.
type Mark struct {
	// Verdict is empty if the answer was refused, and Feedback then says why.
	Verdict    core.Verdict `json:"verdict"`
	Score      float64      `json:"score"`
	Confidence float64      `json:"confidence"`
	Feedback   string       `json:"feedback"`
	Review     bool         `json:"review"`
	// Teacher says that the teacher marked this very answer.
	Teacher bool `json:"teacher"`
	// Missed are the rubric's points that the answer lacks or, without a rubric, the parts of the model answer.
	Missed []string `json:"missed,omitempty"`
}

// MarkAnswers marks up to core.MaxAnswers answers. A bad item is an error; a bad answer is a Mark without a verdict.
func MarkAnswers(grader *core.Grader, item *core.Item, answers []string) ([]Mark, error) {
	outcomes, err := grader.GradeAll(item, answers)
	if err != nil {
		return nil, err
	}
	taught := make(map[string]core.Verdict, len(item.Marked))
	for _, mark := range item.Marked {
		taught[plainAnswer(mark.Answer)] = mark.Verdict
	}
	marks := make([]Mark, len(answers))
	for i, outcome := range outcomes {
		if outcome.Err != nil {
			marks[i] = Mark{Feedback: "Not marked: " + outcome.Err.Message, Review: true}
			continue
		}
		r := outcome.Result
		marks[i] = Mark{
			Verdict: r.Verdict, Score: r.Score, Confidence: r.Confidence, Feedback: r.Feedback, Review: r.Review,
			Teacher: len(taught) > 0 && taught[plainAnswer(answers[i])] == r.Verdict,
			Missed:  missed(item, r),
		}
	}
	return marks, nil
}

func plainAnswer(answer string) string { return strings.ToLower(singleSpaced(answer)) }

func missed(item *core.Item, result core.Result) (parts []string) {
	if result.Verdict == core.Correct || result.Verdict == core.NonAnswer {
		return nil
	}
	if len(item.Points) > 0 {
		for i, point := range result.Points {
			if point.Status != core.Met {
				parts = append(parts, item.Points[i].References[0])
			}
		}
		return parts
	}
	for _, evidence := range result.Evidence {
		for _, span := range evidence.Spans {
			if evidence.Kind != "missing" || span.Source != core.InReference {
				continue
			}
			reference := item.References[0]
			if span.Index != nil {
				reference = item.References[*span.Index]
			}
			if part := reference[span.Start:span.End]; !slices.Contains(parts, part) {
				parts = append(parts, part)
			}
		}
	}
	return parts
}
