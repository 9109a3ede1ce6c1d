package marker

import (
	"cmp"
	_ "embed"
	"slices"
	"sync"

	"github.com/gistmark/gistmark/core/internal/logistic"
	"github.com/gistmark/gistmark/core/internal/sorting"
)

var (
	//go:embed correct.model
	correctFile string
	//go:embed contradicts.model
	contradictsFile string
)

// Model holds the fitted weights.
type Model struct {
	// Correct gives the chance that an attempt is correct, and Contradicts that one which is not correct is contradictory.
	Correct, Contradicts *logistic.Model
}

// Shipped returns the embedded model.
var Shipped = sync.OnceValues(func() (*Model, error) {
	correct, err := logistic.Parse(correctFile, FeatureNames)
	if err != nil {
		return nil, err
	}
	contradicts, err := logistic.Parse(contradictsFile, FeatureNames)
	return &Model{correct, contradicts}, err
})

// PointJudgement is the judgement on one point.
type PointJudgement struct {
	// Best is the attempt that is likeliest to be correct, and Clashing the one that the answer takes up most closely.
	Best, Clashing *Attempt
	// Correct is the chance that the point is met, and Contradicts that it is contradicted if it is not.
	Correct, Contradicts float64
}

// Met reports whether the point is more likely met than not.
func (p *PointJudgement) Met() bool { return p.Correct >= 0.5 }

// Contradicted reports whether the point is not met, and more likely contradicted than missing.
func (p *PointJudgement) Contradicted() bool { return !p.Met() && p.Contradicts >= 0.5 }

// Judgement is what the model makes of an examination.
type Judgement struct {
	*Examination
	Points []PointJudgement
	// Correct is the chance that a teacher would call the whole answer correct.
	Correct float64
	// Misconception is the one that the answer states, or nil.
	Misconception *Attempt
}

const (
	certain        = 0.99 // the chance given to a reference's own words
	vetoed         = 0.3  // the most that is given after a plain fault: about the share of such real answers that were correct
	sureClash      = 0.6  // from which an answer that is not correct is contradictory, as its evidence will say
	statedFrom     = 0.5
	misconceivedBy = 0.1 // how much less likely than the best reference a misconception may be, and still count
)

// Judge judges an answer that needs so many of its points.
func (m *Model) Judge(e *Examination, needed int) *Judgement {
	j := &Judgement{Examination: e, Points: make([]PointJudgement, len(e.Points))}
	for point, attempts := range e.Points {
		j.Points[point] = m.JudgePoint(attempts)
	}
	j.Correct = j.weakestNeeded(needed)
	if len(e.Misconceptions) == 0 {
		return j
	}
	mistaken := m.JudgePoint(e.Misconceptions)
	if mistaken.Correct >= statedFrom && !j.verbatim() && (j.Correct < 0.5 || mistaken.Best.IsOnTopic()) &&
		(mistaken.Best.Features[Coverage] >= 0.75 || mistaken.Correct > j.Correct-misconceivedBy) {
		j.Misconception = mistaken.Best
		j.Correct = min(j.Correct, 1-mistaken.Correct)
	}
	return j
}

func (j *Judgement) verbatim() bool {
	return len(j.Points) == 1 && j.Points[0].Best.Verbatim
}

// JudgePoint judges the attempts at references of which any one will do. There is at least one.
func (m *Model) JudgePoint(attempts []Attempt) PointJudgement {
	var p PointJudgement
	for i := range attempts {
		at := &attempts[i]
		correct := min(m.Correct.Probability(at.Features[:]), certain-0.001)
		if at.Vetoed {
			correct = min(correct, vetoed)
		}
		if at.Verbatim {
			correct = certain
		}
		if p.Best == nil || correct > p.Correct {
			p.Best, p.Correct = at, correct
		}
		if p.Clashing == nil || at.Features.Engagement() > p.Clashing.Features.Engagement() {
			p.Clashing = at
		}
	}
	p.Contradicts = m.Contradicts.Probability(p.Clashing.Features[:])
	if p.Clashing.Features[clash] >= sureClash && !p.Clashing.IsGaming() {
		p.Contradicts = max(p.Contradicts, 0.5)
	}
	return p
}

// weakestNeeded is the chance of the least likely of the points that are needed. A contradicted point is never spare.
func (j *Judgement) weakestNeeded(needed int) float64 {
	if len(j.Points) == 0 {
		return 0
	}
	ranked := slices.Clone(j.Points)
	sorting.SortFunc(ranked, func(a, b PointJudgement) int { return cmp.Compare(b.Correct, a.Correct) })
	chance := ranked[needed-1].Correct
	for _, spare := range ranked[needed:] {
		if spare.Contradicted() && spare.Clashing.DeniesOutright() {
			chance = min(chance, 1-spare.Contradicts)
		}
	}
	return chance
}
