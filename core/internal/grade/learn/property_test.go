package learn_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
)

// randomlyMarked yields the items of the behaviour cases, each with its answers and with marks given at random to some of them.
func randomlyMarked(t *testing.T, yield func(item *core.Item, answers []string)) {
	rows, err := eval.ReadFiles("../../../testdata/cases/rubric.jsonl", "../../../testdata/cases/mixed.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(7, 7))
	scores := map[core.Verdict]float64{core.Correct: 0.7, core.Partial: 0.35, core.Contradictory: 0.3, core.Incorrect: 0.1, core.NonAnswer: 0}
	verdicts := []core.Verdict{core.Correct, core.Correct, core.Partial, core.Contradictory, core.Incorrect, core.NonAnswer}
	for _, question := range eval.Questions(rows) {
		for round := range 4 {
			item, answers := *question[0].Item, []string{"", "idk"}
			for i, row := range question {
				if answers = append(answers, row.Answer, "Um, "+row.Answer); i == 0 || random.IntN(2) == 0 {
					mark := core.Mark{Answer: row.Answer, Verdict: verdicts[random.IntN(len(verdicts))]}
					if random.IntN(3) == 0 {
						mark.Score = new(scores[mark.Verdict])
					}
					item.Marked = append(item.Marked, mark)
				}
			}
			if round == 0 {
				item.References, item.Points, item.PointsNeeded = nil, nil, 0
			}
			yield(&item, answers)
		}
	}
}

func TestLearntResultsHangTogether(t *testing.T) {
	g := newTeacher(t)
	rank := map[core.Verdict]int{core.Partial: 1, core.Correct: 2}
	randomlyMarked(t, func(item *core.Item, answers []string) {
		var results []core.Result
		for _, answer := range answers {
			r := g.grade(item, answer)
			if fault := inconsistency(item, answer, r); fault != "" {
				t.Errorf("%s: %q gives %+v", fault, answer, r)
			}
			for _, other := range results {
				if order := rank[r.Verdict] - rank[other.Verdict]; order != 0 && float64(order)*(r.Score-other.Score) <= 0 {
					t.Errorf("%q is %s with %v, and another answer %s with %v", answer, r.Verdict, r.Score, other.Verdict, other.Score)
				}
			}
			results = append(results, r)
		}
	})
}

func inconsistency(item *core.Item, answer string, r core.Result) string {
	count := map[core.PointStatus]int{}
	for _, p := range r.Points {
		count[p.Status]++
	}
	needed := item.PointsNeeded
	if needed == 0 {
		needed = max(1, len(item.Points))
	}
	switch {
	case !(r.Score >= 0 && r.Score <= 1 && r.Confidence >= 0.5 && r.Confidence <= 1), len(r.Points) != max(1, len(item.Points)):
		return "out of range"
	case r.Verdict == core.Correct && count[core.Met] < needed, r.Verdict != core.Correct && r.Verdict != core.Contradictory && count[core.Met] >= needed:
		return "points met"
	case r.Misconception == nil && (r.Verdict == core.Contradictory) != (count[core.Contradicted] > 0):
		return "points contradicted"
	case strings.HasPrefix(r.Feedback, "Correct") != (r.Verdict == core.Correct && !r.Review):
		return "praise"
	}
	for _, quoted := range strings.Split(r.Feedback, "“")[1:] {
		if words, _, _ := strings.Cut(quoted, "”"); !strings.Contains(answer, words) {
			return "the feedback quotes another text"
		}
	}
	for _, e := range r.Evidence {
		for _, span := range e.Spans {
			if span.Source == core.InMarked && span.End > len(item.Marked[*span.Index].Answer) ||
				span.Source == core.InReference && len(item.References)+len(item.Points) == 0 {
				return "a span outside its text"
			}
		}
	}
	return ""
}

// A Grader that has seen other marks, whose results were changed and that is used from several goroutines answers as a new one does.
func TestWhatIsCachedChangesNoResult(t *testing.T) {
	used, count := newTeacher(t), 0
	randomlyMarked(t, func(item *core.Item, answers []string) {
		var group sync.WaitGroup
		for n := range item.Marked {
			group.Go(func() {
				for _, answer := range answers {
					r := used.grade(marked(*item, item.Marked[n:]...), answer)
					clear(r.Points)
					for _, e := range r.Evidence {
						clear(e.Spans)
					}
				}
			})
		}
		group.Wait()
		if count++; count%5 != 0 {
			return
		}
		fresh := newTeacher(t)
		for _, answer := range slices.Backward(answers) {
			if got, want := used.grade(item, answer), fresh.grade(item, answer); !reflect.DeepEqual(got, want) {
				t.Errorf("%q gives %+v, and at first %+v", answer, got, want)
			}
		}
	})
}
