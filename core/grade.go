package core

import (
	"cmp"

	"github.com/gistmark/gistmark/core/internal/key"
	"github.com/gistmark/gistmark/core/internal/marker"
)

// Grade marks one answer.
func (g *Grader) Grade(item *Item, answer string) (Result, error) {
	if err := cmp.Or(item.check(), checkAnswer(answer)); err != nil {
		return Result{}, err
	}
	return g.grade(item, g.keyOf(item), answer), nil
}

// GradeAll marks answers to one item, in order. A bad item is an error; a bad answer fails only its own Outcome.
func (g *Grader) GradeAll(item *Item, answers []string) ([]Outcome, error) {
	if err := cmp.Or(item.check(), checkBatch(len(answers), MaxAnswers)); err != nil {
		return nil, err
	}
	k, outcomes := g.keyOf(item), make([]Outcome, len(answers))
	for i, answer := range answers {
		if outcomes[i].Err = checkAnswer(answer); outcomes[i].Err == nil {
			outcomes[i].Result = g.grade(item, k, answer)
		}
	}
	return outcomes, nil
}

// grade is the whole pipeline.
func (g *Grader) grade(item *Item, k *key.Key, text string) Result {
	answer := k.Read(text)                                       // tokens, spelling, tags and lemmas, claims
	examination := marker.Examine(k, answer)                     // alignment, checks
	judgement := g.model.Judge(examination, item.pointsNeeded()) // model
	return item.report(item.decide(judgement), judgement)
}

func (item *Item) pointsNeeded() int { return cmp.Or(item.PointsNeeded, len(item.Points), 1) }
