package marker

import (
	_ "embed"
	"sync"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
)

var (
	//go:embed correct.model
	correctFile string
	//go:embed contradicts.model
	contradictsFile string
	//go:embed begun.model
	begunFile string
)

// Model holds the fitted weights.
type Model struct {
	// Correct gives the chance that an attempt is correct, Contradicts that one which is not correct is contradictory,
	// and Begun that one which is neither is partly correct.
	Correct, Contradicts, Begun *logistic.Model
}

// Shipped returns the embedded model.
var Shipped = sync.OnceValues(func() (*Model, error) {
	correct, err := logistic.Parse(correctFile, FeatureNames)
	if err != nil {
		return nil, err
	}
	contradicts, err := logistic.Parse(contradictsFile, FeatureNames)
	if err != nil {
		return nil, err
	}
	begun, err := logistic.Parse(begunFile, FeatureNames)
	return &Model{correct, contradicts, begun}, err
})

// PointJudgement is the judgement on one point.
type PointJudgement struct {
	// Best is the attempt that is likeliest to be correct, and Clashing the one that the answer takes up most closely.
	Best, Clashing *Attempt
	// Correct is the chance that the point is met, Contradicts that it is contradicted if it is not,
	// and Begun that the answer has a part of it if neither.
	Correct, Contradicts, Begun float64
}

const (
	certain = 0.99 // the chance given to a reference's own words
	// NearlyCertain is the most that any other words are given.
	NearlyCertain = certain - 0.001
	vetoed        = 0.3 // the most that is given after a plain fault: about the share of such real answers that were correct
	sureClash     = 0.6 // from which an answer that is not correct is contradictory, as its evidence will say
)

// Doubt is the log-odds that an attempt loses for being at one reference of many. It is no part of Chance.
func (m *Model) Doubt(at *Attempt) float64 {
	return m.Correct.Logit(at.alone[:]) - m.Correct.Logit(at.Features[:])
}

// Chance is the chance that an attempt is correct, were its reference the only one.
func (m *Model) Chance(at *Attempt) float64 {
	switch correct := m.Correct.Probability(at.alone[:]); {
	case at.Verbatim:
		return certain
	case at.Vetoed:
		return min(correct, vetoed)
	default:
		return min(correct, NearlyCertain)
	}
}

// JudgePoint judges the attempts at references of which any one will do. There is at least one.
func (m *Model) JudgePoint(attempts []Attempt) PointJudgement {
	var p PointJudgement
	for i := range attempts {
		at := &attempts[i]
		correct := m.Chance(at)
		if p.Best == nil || correct > p.Correct {
			p.Best, p.Correct = at, correct
		}
		if p.Clashing == nil || at.Features.Engagement() > p.Clashing.Features.Engagement() {
			p.Clashing = at
		}
	}
	p.Begun = m.Begun.Probability(p.Best.Features[:])
	p.Contradicts = m.Contradicts.Probability(p.Clashing.Features[:])
	if p.Clashing.Features[clash] >= sureClash && !p.Clashing.IsGaming() {
		p.Contradicts = max(p.Contradicts, 0.5)
	}
	return p
}
