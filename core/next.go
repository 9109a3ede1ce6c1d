package core

import (
	"cmp"

	"github.com/gistmark/gistmark/core/internal/judge/learn"
)

// NextToMark returns the index of the answer whose mark would teach the marker most about the others,
// or -1 if the item has a mark for each. An answer that was given several times counts that often.
// One that is over its limit is passed over.
func (g *Grader) NextToMark(item *Item, answers []string) (int, error) {
	if err := cmp.Or(item.check(), checkBatch(len(answers), MaxComparedAnswers)); err != nil {
		return -1, err
	}
	l := g.newLearner(item)
	var unmarked [][]int
	for _, copies := range l.distinct(answers) {
		if text := answers[copies[0]]; checkAnswer(text) == nil {
			if _, marked := l.markOf(text); !marked {
				unmarked = append(unmarked, copies)
			}
		}
	}
	if len(unmarked) == 0 {
		return -1, nil
	}
	return unmarked[l.fit().fitted.Next(l.class(answers, unmarked))][0], nil
}

// distinct gathers the indexes of each answer's copies, in order of first appearance. One over its limit stands alone.
func (m *marking) distinct(answers []string) [][]int {
	var copies [][]int
	places := make(map[uint64]int, len(answers))
	for i, text := range answers {
		place := len(copies)
		if checkAnswer(text) == nil {
			id := m.hash(text)
			if earlier, ok := places[id]; ok {
				copies[earlier] = append(copies[earlier], i)
				continue
			}
			places[id] = place
		}
		copies = append(copies, []int{i})
	}
	return copies
}

// mostWarmed is the size of a class whose reports the cache is sure to have room for.
const mostWarmed = 1000

// class offers one answer of each set of copies.
func (l *learner) class(answers []string, copies [][]int) learn.Answers {
	counts := make([]int, len(copies))
	for i := range counts {
		counts[i] = len(copies[i])
	}
	return learn.Answers{Counts: counts, Sketch: func(i int) *learn.Sketch {
		a := &attempt{text: answers[copies[i][0]]}
		s := l.sketch(a)
		if a.judgement != nil && len(l.item.Marked) == 0 && len(copies) <= mostWarmed {
			l.report(a, l.item.decide(a.judgement)) // for the cache, so that the first mark is as quick as the others
		}
		return s
	}}
}
