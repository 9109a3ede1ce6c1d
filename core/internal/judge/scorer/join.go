package scorer

import (
	"embed"
	"sync"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
)

// Question is one of the three things that the scorer settles about a point.
type Question int

// Each question is asked only if the one before it has the answer no.
const (
	IsMet Question = iota
	IsContradicted
	IsBegun
	Questions = iota
)

// WeightFiles names each question's file, and OpinionNames the one number that it weighs.
var (
	WeightFiles  = [Questions]string{"met.model", "contradicted.model", "begun.model"}
	OpinionNames = []string{"mean"}
)

// Weights has a logistic model for each question.
type Weights [Questions]*logistic.Model

//go:embed *.model
var weightFiles embed.FS

var shipped = sync.OnceValues(func() (*Weights, error) {
	var w Weights
	for question, name := range WeightFiles {
		file, err := weightFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		if w[question], err = logistic.Parse(string(file), OpinionNames); err != nil {
			return nil, err
		}
	}
	return &w, nil
})

// Opinions has, for each question, a weighted mean of the model's and the matcher's log-odds.
type Opinions [Questions]float64

// modelShare is the model's weight in those means. A short reference is often met in other words, and a long one
// missed in part, which the matcher sees better. It was chosen on the yardstick: see docs/accuracy.md.
func modelShare(units int) float64 {
	const least, most, halfwayAt = 0.3, 0.7, 4
	return least + (most-least)*halfwayAt/float64(halfwayAt+units)
}

// weighOpinions is for a point that has been read and not yet joined.
func (p *Point) weighOpinions() Opinions {
	c, share := p.reading.Chances, modelShare(len(p.best.Reference.Units))
	mean := func(read, matched float64) float64 {
		return float64(share*logistic.Logit(read)) + float64((1-share)*logistic.Logit(matched))
	}
	return Opinions{
		mean(c.Correct, p.Correct),
		mean(c.Contradictory/(c.Contradictory+c.Partial+c.Incorrect), p.Contradicts),
		mean(c.Partial/(c.Partial+c.Incorrect), p.Begun),
	}
}

// Opinions returns what Weights are fitted on, for a key of one point. It reports false if the model had no say.
func (s *Scorer) Opinions(k *key.Key, text string) (Opinions, bool) {
	j := s.match(k, text)
	if j.NonAnswer || j.Answer.Text.Foreign {
		return Opinions{}, false
	}
	if s.read(j, s.model.Begin()); !j.Points[0].reading.Whole {
		return Opinions{}, false
	}
	return j.Points[0].opinions, true
}

// Where the model alone sees a part of the point, people give part marks to about half of the answers.
const hardlyBegun, doubtfulPart = 0.2, 0.55

// join replaces the matcher's chances for a point by those of the two together.
func (w *Weights) join(p *Point) {
	p.opinions = p.weighOpinions()
	matched, seemsBegun := p.Correct, p.Begun >= 0.5 && p.coverage() >= hardlyBegun
	chance := func(q Question) float64 { return w[q].Probability(p.opinions[q : q+1]) }
	p.Correct = min(chance(IsMet), marker.NearlyCertain)
	if p.best.Vetoed || p.best.Key.ExactSpelling || p.best.Reference.Inflects {
		p.Correct = min(p.Correct, matched) // a plain fault stands, and the model reads through a misspelling or a wrong form
	}
	p.Contradicts = chance(IsContradicted)
	if len(p.best.Reference.Units) > 1 {
		p.Begun = chance(IsBegun)
	} else {
		p.Begun = min(p.Begun, chance(IsBegun)) // one word has no parts for the model to find
	}
	if !seemsBegun && p.reading.Correct < 0.5 {
		p.Begun = min(p.Begun, doubtfulPart)
	}
}
