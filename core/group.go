package core

import (
	"cmp"
	"sort"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/learn"
)

// Group gathers the answers that say the same thing. Each index is in exactly one group, in rising order,
// and the largest group comes first. Answers that the item's marks tell apart are never in one group,
// and an answer that is over its limit stands alone.
func (g *Grader) Group(item *Item, answers []string) ([][]int, error) {
	if err := cmp.Or(item.check(), checkBatch(len(answers), MaxComparedAnswers)); err != nil {
		return nil, err
	}
	l, groups := g.newLearner(item), [][]int{}
	var sound [][]int
	var texts []string
	var marks []Verdict
	for _, copies := range l.distinct(answers) {
		text := answers[copies[0]]
		if checkAnswer(text) != nil {
			groups = append(groups, copies)
			continue
		}
		sound, texts, marks = append(sound, copies), append(texts, text), append(marks, "")
		if i, ok := l.markOf(text); ok {
			marks[len(marks)-1] = item.Marked[i].Verdict
		}
	}
	mayJoin := func(i, j int) bool { return marks[i] == marks[j] || marks[i] == "" || marks[j] == "" }
	for i, first := range learn.Group(l.key, texts, mayJoin) {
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
	return groups, nil
}
