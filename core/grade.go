package core

import (
	"cmp"

	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// Grade marks one answer.
func (g *Grader) Grade(item *Item, answer string) (Result, error) {
	if err := cmp.Or(item.check(), checkAnswer(answer)); err != nil {
		return Result{}, err
	}
	return g.markerOf(item)(answer), nil
}

// GradeAll marks answers to one item, in order. A bad item is an error; a bad answer fails only its own Outcome.
func (g *Grader) GradeAll(item *Item, answers []string) ([]Outcome, error) {
	if err := cmp.Or(item.check(), checkBatch(len(answers), MaxAnswers)); err != nil {
		return nil, err
	}
	mark, outcomes := g.markerOf(item), make([]Outcome, len(answers))
	for i, answer := range answers {
		if outcomes[i].Err = checkAnswer(answer); outcomes[i].Err == nil {
			outcomes[i].Result = mark(answer)
		}
	}
	return outcomes, nil
}

// markerOf returns the whole pipeline for one item.
func (g *Grader) markerOf(item *Item) func(answer string) Result {
	if len(item.Marked) > 0 {
		return g.newLearner(item).fit().grade // the same, with the teacher's marks between decide and report
	}
	k := g.keyOf(item)
	return func(answer string) Result {
		judgement := g.judge(item, k, answer)
		return item.report(item.decide(judgement), judgement)
	}
}

func (g *Grader) judge(item *Item, k *key.Key, text string) *scorer.Judgement {
	return g.scorer.Judge(k, text, item.pointsNeeded())
}

func (item *Item) pointsNeeded() int { return cmp.Or(item.PointsNeeded, len(item.Points), 1) }
