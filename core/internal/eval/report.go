package eval

import (
	"errors"
	"fmt"
	"math"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/gistmark/gistmark/core"
)

// Grader is what is measured; a *core.Grader is one.
type Grader interface {
	Grade(item *core.Item, answer string) (core.Result, error)
}

// Graded is a row with the marker's result for it.
type Graded struct {
	Row
	Result core.Result
}

// Agrees reports whether the marker and the human verdict agree on correct-or-not.
func (g Graded) Agrees() bool { return g.Correct() == (g.Result.Verdict == core.Correct) }

// Report holds every figure for a set of rows. A part is nil where no row is labelled finely enough for it.
type Report struct {
	Rows     int         `json:"rows"`
	TwoWay   *Judged     `json:"twoWay,omitempty"`
	ThreeWay *Judged     `json:"threeWay,omitempty"`
	FiveWay  *Judged     `json:"fiveWay,omitempty"`
	Trust    *Trust      `json:"trust,omitempty"`
	Scores   *ScoreMatch `json:"scores,omitempty"`
}

// Judged is an Agreement with the interval of its accuracy.
type Judged struct {
	Agreement
	Interval Interval `json:"interval"`
}

// Trust says how far the marker's word on correct-or-not can be relied on.
type Trust struct {
	// WrongMarkedCorrect is the share of the answers that are not correct which the marker calls correct.
	WrongMarkedCorrect float64 `json:"wrongMarkedCorrect"`
	CalibrationError   float64 `json:"calibrationError"`
	// UnreviewedShare and UnreviewedAccuracy are of the answers not sent to review.
	UnreviewedShare    float64 `json:"unreviewedShare"`
	UnreviewedAccuracy float64 `json:"unreviewedAccuracy"`
	// PraisePrecision and PraiseRecall are of the "correct" verdicts not sent to review.
	PraisePrecision float64 `json:"praisePrecision"`
	PraiseRecall    float64 `json:"praiseRecall"`
}

// ScoreMatch compares the marker's scores with the human ones.
type ScoreMatch struct {
	Rows    int     `json:"rows"`
	Pearson float64 `json:"pearson"`
	// Interval is that of Pearson.
	Interval Interval `json:"interval"`
	RMSE     float64  `json:"rmse"`
}

// Grade marks the rows on every core, calling step after each. Rows that the grader refuses are left out, and named in the error.
func Grade(rows []Row, grader Grader, step func()) ([]Graded, error) {
	results, refusals := make([]core.Result, len(rows)), make([]error, len(rows))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, row := range rows {
		group.Go(func() error {
			results[i], refusals[i] = grader.Grade(row.Item, row.Answer)
			step()
			return nil
		})
	}
	_ = group.Wait() // the errors are the refusals
	graded := make([]Graded, 0, len(rows))
	var problems []error
	for i, row := range rows {
		if refusals[i] != nil {
			problems = append(problems, fmt.Errorf("%s: %w", row.Position(), refusals[i]))
		} else {
			graded = append(graded, Graded{row, results[i]})
		}
	}
	return graded, joinFirst(problems)
}

// Labels returns whether each row is correct, and refuses rows that have only a score.
func Labels(rows []Row) ([]bool, error) {
	labels := make([]bool, len(rows))
	for i, row := range rows {
		if row.Verdict == "" {
			return nil, errors.New(row.Position() + `: the row has only a score: this needs a "verdict" or "accept"`)
		}
		labels[i] = row.Correct()
	}
	return labels, nil
}

// Summarize computes the report for rows that have been graded.
func Summarize(graded []Graded) *Report {
	return &Report{
		Rows:     len(graded),
		TwoWay:   judge(graded, 2),
		ThreeWay: judge(graded, 3),
		FiveWay:  judge(graded, 5),
		Trust:    trust(graded),
		Scores:   matchScores(graded),
	}
}

func judge(graded []Graded, ways int) *Judged {
	table := newConfusion(ways)
	var right []bool
	for _, g := range graded {
		if g.Ways >= ways {
			table.add(g.Verdict, g.Result.Verdict)
			right = append(right, fold(g.Verdict, ways) == fold(g.Result.Verdict, ways))
		}
	}
	if len(right) == 0 {
		return nil
	}
	return &Judged{*table.agreement(), bootstrap(len(right), func(sample []int) float64 {
		hits := 0
		for _, i := range sample {
			hits += count(right[i])
		}
		return share(hits, len(sample))
	})}
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func trust(graded []Graded) *Trust {
	var confidence []float64
	var right []bool
	var correct, wrongAccepted, unreviewed, unreviewedRight, praised, praisedRight int
	for _, g := range graded {
		if g.Verdict == "" {
			continue
		}
		confidence, right = append(confidence, g.Result.Confidence), append(right, g.Agrees())
		accepted, stands := g.Result.Verdict == core.Correct, !g.Result.Review
		correct += count(g.Correct())
		wrongAccepted += count(accepted && !g.Correct())
		unreviewed += count(stands)
		unreviewedRight += count(stands && g.Agrees())
		praised += count(stands && accepted)
		praisedRight += count(stands && accepted && g.Correct())
	}
	if len(right) == 0 {
		return nil
	}
	return &Trust{
		WrongMarkedCorrect: share(wrongAccepted, len(right)-correct),
		CalibrationError:   CalibrationError(confidence, right),
		UnreviewedShare:    share(unreviewed, len(right)),
		UnreviewedAccuracy: share(unreviewedRight, unreviewed),
		PraisePrecision:    share(praisedRight, praised),
		PraiseRecall:       share(praisedRight, correct),
	}
}

func matchScores(graded []Graded) *ScoreMatch {
	var human, marker []float64
	squares := 0.0
	for _, g := range graded {
		if g.Score != nil {
			human, marker = append(human, *g.Score), append(marker, g.Result.Score)
			squares += (*g.Score - g.Result.Score) * (*g.Score - g.Result.Score)
		}
	}
	n := len(human)
	if n == 0 {
		return nil
	}
	x, y := make([]float64, n), make([]float64, n)
	interval := bootstrap(n, func(sample []int) float64 {
		for at, i := range sample {
			x[at], y[at] = human[i], marker[i]
		}
		return Pearson(x, y)
	})
	return &ScoreMatch{n, Pearson(human, marker), interval, math.Sqrt(squares / float64(n))}
}
