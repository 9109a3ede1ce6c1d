package learn

import (
	"cmp"
	"sort"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
)

// Next returns the index of the answer whose mark would teach most about the others, or -1 if each has one.
func (m *Memory) Next(item *spec.Item, answers []string) int {
	l := m.newLearner(item)
	var unmarked [][]int
	for _, copies := range l.distinct(answers) {
		if text := answers[copies[0]]; spec.CheckAnswer(text) == nil {
			if _, marked := l.markOf(text); !marked {
				unmarked = append(unmarked, copies)
			}
		}
	}
	if len(unmarked) == 0 {
		return -1
	}
	defer l.fit().done()
	return unmarked[l.opinions.Next(l.class(answers, unmarked))][0]
}

// Group gathers the indexes of the answers that say the same thing, the largest group first.
func (m *Memory) Group(item *spec.Item, answers []string) [][]int {
	l, groups := m.newLearner(item), [][]int{}
	var sound [][]int
	var texts []string
	const unmarked = -1
	var marks []verdict.Verdict
	for _, copies := range l.distinct(answers) {
		text := answers[copies[0]]
		if spec.CheckAnswer(text) != nil {
			groups = append(groups, copies)
			continue
		}
		sound, texts, marks = append(sound, copies), append(texts, text), append(marks, unmarked)
		if i, ok := l.markOf(text); ok {
			marks[len(marks)-1] = item.Marked[i].Verdict
		}
	}
	mayJoin := func(i, j int) bool { return marks[i] == marks[j] || marks[i] == unmarked || marks[j] == unmarked }
	for i, first := range firstOfGroups(l.key, texts, mayJoin) {
		if first != i {
			sound[first], sound[i] = append(sound[first], sound[i]...), nil
		}
	}
	for _, group := range sound {
		if sorting.Sort(group); group != nil {
			groups = append(groups, group)
		}
	}
	sort.Slice(groups, func(a, b int) bool { return cmp.Or(len(groups[b])-len(groups[a]), groups[a][0]-groups[b][0]) < 0 })
	return groups
}

// distinct gathers the indexes of each answer's copies, in order of first appearance. One over its limit stands alone.
func (m *marking) distinct(answers []string) [][]int {
	var copies [][]int
	places := make(map[uint64]int, len(answers))
	for i, text := range answers {
		place := len(copies)
		if spec.CheckAnswer(text) == nil {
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
func (l *learner) class(answers []string, copies [][]int) Answers {
	counts := make([]int, len(copies))
	for i := range counts {
		counts[i] = len(copies[i])
	}
	return Answers{Counts: counts, Sketch: func(i int) *Sketch {
		a := &attempt{text: answers[copies[i][0]]}
		s := l.sketch(a)
		if a.judgement != nil && len(l.item.Marked) == 0 && len(copies) <= mostWarmed {
			l.result(a, l.rubric.Decide(a.judgement)) // for the cache, so that the first mark is as quick as the others
		}
		return s
	}}
}
