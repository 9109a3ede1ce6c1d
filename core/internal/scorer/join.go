package scorer

import (
	"embed"
	"sync"

	"github.com/gistmark/gistmark/core/internal/key"
	"github.com/gistmark/gistmark/core/internal/logistic"
	"github.com/gistmark/gistmark/core/internal/marker"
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

// WeightFiles names each question's file, and OpinionNames the two numbers that it weighs.
var (
	WeightFiles  = [Questions]string{"met.model", "contradicted.model", "begun.model"}
	OpinionNames = []string{"model", "matcher"}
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

// Opinions has the model's and the matcher's log-odds on each question.
type Opinions [Questions][2]float64

// opinions is for a point that has been read and not yet joined.
func (p *Point) opinions() Opinions {
	c := p.reading.Chances
	return Opinions{
		{logistic.Logit(c.Correct), logistic.Logit(p.Correct)},
		{logistic.Logit(c.Contradictory / (c.Contradictory + c.Partial + c.Incorrect)), logistic.Logit(p.Contradicts)},
		{logistic.Logit(c.Partial / (c.Partial + c.Incorrect)), logistic.Logit(p.Begun)},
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
	return j.Points[0].opinions(), true
}

// join replaces the matcher's chances for a point by those of the two together.
func (w *Weights) join(p *Point) {
	if !p.reading.Whole {
		return
	}
	o, matched := p.opinions(), p.Correct
	p.Correct = min(w[IsMet].Probability(o[IsMet][:]), marker.NearlyCertain)
	if p.best.Vetoed || p.best.Key.ExactSpelling {
		p.Correct = min(p.Correct, matched) // a plain fault stands, and the model reads through a misspelling
	}
	p.Contradicts = w[IsContradicted].Probability(o[IsContradicted][:])
	p.Begun = w[IsBegun].Probability(o[IsBegun][:])
}
