package eval

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// Learner is a marker that adapts to a teacher's marks.
type Learner interface {
	GradeAll(item *core.Item, answers []string) ([]core.Outcome, error)
	NextToMark(item *core.Item, answers []string) (int, error)
}

// Curve is agreement on the answers left unmarked, as a teacher marks more of each question's.
type Curve []Stage

// Stage is one point of a Curve.
type Stage struct {
	// Marks is the number of marks a question.
	Marks int `json:"marks"`
	*Report
}

// Teaching says how the teacher of a curve goes about it.
type Teaching struct {
	// Stages are the numbers of marks a question at which to measure, rising.
	Stages []int
	// Seed, unless it is 0, picks the answers at random in place of NextToMark.
	Seed uint64
}

// Questions parts rows by their item, in order of first appearance.
func Questions(rows []Row) [][]Row {
	var questions [][]Row
	places := map[string]int{}
	for _, row := range rows {
		name := itemName(row.Item)
		if _, ok := places[name]; !ok {
			places[name], questions = len(questions), append(questions, nil)
		}
		questions[places[name]] = append(questions[places[name]], row)
	}
	return questions
}

// itemName is the same for equal items, whichever files they came from.
func itemName(item *core.Item) string {
	name, _ := json.Marshal(item) // it was read from JSON or made of strings
	return string(name)
}

// WithoutKeys takes away each question's key, and makes its first correct answer a mark in the key's place.
// A question with no correct answer, or no other answer, is left out.
func WithoutKeys(questions [][]Row) [][]Row {
	var keyless [][]Row
	for _, rows := range questions {
		first := slices.IndexFunc(rows, func(row Row) bool { return row.Verdict == core.Correct })
		if first < 0 || len(rows) == 1 {
			continue
		}
		item := &core.Item{
			Question: rows[0].Item.Question, Context: rows[0].Item.Context,
			Marked: []core.Mark{{Answer: rows[first].Answer, Verdict: core.Correct, Score: rows[first].Score}},
		}
		rest := slices.Concat(rows[:first], rows[first+1:])
		for i := range rest {
			rest[i].Item = item
		}
		keyless = append(keyless, rest)
	}
	return keyless
}

// DrawCurve plays a teacher who gives each question's answers their human marks, one by one. It calls step after each question.
func DrawCurve(questions [][]Row, learner Learner, teaching Teaching, step func()) (Curve, error) {
	graded := make([][]Graded, len(teaching.Stages))
	for n, rows := range questions {
		item, left := *rows[0].Item, slices.Clone(rows)
		item.Marked = slices.Clone(item.Marked)
		random := rand.New(rand.NewPCG(teaching.Seed, uint64(n)))
		for stage, marks := range teaching.Stages {
			for len(rows)-len(left) < marks && len(left) > 0 {
				next, err := random.IntN(len(left)), error(nil)
				if teaching.Seed == 0 {
					next, err = learner.NextToMark(&item, answersOf(left))
				}
				if err != nil {
					return nil, fmt.Errorf("%s: %w", rows[0].Position(), err)
				} else if next < 0 {
					break // all that are left repeat a marked answer
				}
				if err := addMark(&item, left[next]); err != nil {
					return nil, err
				}
				left = slices.Delete(left, next, next+1)
			}
			results, err := gradeWith(learner, &item, left)
			if err != nil {
				return nil, err
			}
			graded[stage] = append(graded[stage], results...)
		}
		step()
	}
	var curve Curve
	for stage, marks := range teaching.Stages {
		if len(graded[stage]) > 0 {
			curve = append(curve, Stage{marks, Summarize(graded[stage])})
		}
	}
	return curve, nil
}

// Taught measures agreement on each question's answers before and after it is given the marks of its rows among marked.
// The second stage's Marks is the mean.
func Taught(questions [][]Row, marked []Row, learner Learner, step func()) (Curve, error) {
	marksOf := map[string][]Row{}
	for _, rows := range Questions(marked) {
		marksOf[itemName(rows[0].Item)] = rows
	}
	var before, after []Graded
	total := 0
	for _, rows := range questions {
		item := *rows[0].Item
		item.Marked = slices.Clone(item.Marked)
		for _, row := range marksOf[itemName(rows[0].Item)] {
			if err := addMark(&item, row); err != nil {
				return nil, err
			}
			total++
		}
		untaught, err := gradeWith(learner, rows[0].Item, rows)
		taught, taughtErr := gradeWith(learner, &item, rows)
		if err = cmp.Or(err, taughtErr); err != nil {
			return nil, err
		}
		before, after = append(before, untaught...), append(after, taught...)
		step()
	}
	if total == 0 {
		return nil, errors.New("no marked answer has the same item as an answer to be marked: give files on the same questions")
	}
	return Curve{{0, Summarize(before)}, {(total + len(questions)/2) / len(questions), Summarize(after)}}, nil
}

func addMark(item *core.Item, row Row) error {
	if row.Verdict == "" {
		return fmt.Errorf(`%s: a mark needs a verdict: give the row "verdict" or "accept"`, row.Position())
	}
	item.Marked = append(item.Marked, core.Mark{Answer: row.Answer, Verdict: row.Verdict, Score: row.Score})
	return nil
}

func answersOf(rows []Row) []string {
	answers := make([]string, len(rows))
	for i, row := range rows {
		answers[i] = row.Answer
	}
	return answers
}

func gradeWith(learner Learner, item *core.Item, rows []Row) ([]Graded, error) {
	if len(rows) == 0 {
		return nil, nil
	}
	outcomes, err := learner.GradeAll(item, answersOf(rows))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", rows[0].Position(), err)
	}
	graded := make([]Graded, len(rows))
	for i, outcome := range outcomes {
		if outcome.Err != nil {
			return nil, fmt.Errorf("%s: %w", rows[i].Position(), outcome.Err)
		}
		graded[i] = Graded{rows[i], outcome.Result}
	}
	return graded, nil
}

// String lays the curve out for a person, with a bar for two-way accuracy from .5 to 1.
func (c Curve) String() string {
	const barWidth = 25
	rows := [][]string{{"marks", "rows", "two-way", "95% interval", "macro F1", "wrong as correct", "calibration", "sure", "right if sure", ""}}
	for _, stage := range c {
		two, trust := stage.TwoWay, stage.Trust
		if two == nil {
			continue
		}
		rows = append(rows, []string{
			strconv.Itoa(stage.Marks), strconv.Itoa(stage.Rows), Figure(two.Accuracy), two.Interval.String(), Figure(two.MacroF1),
			Figure(trust.WrongMarkedCorrect), Figure(trust.CalibrationError), Figure(trust.UnreviewedShare), Figure(trust.UnreviewedAccuracy),
			strings.Repeat("#", max(0, int((2*two.Accuracy-1)*barWidth+0.5))),
		})
	}
	return Table(rows)
}
