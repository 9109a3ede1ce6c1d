package core

import (
	"cmp"
	"slices"

	"github.com/gistmark/gistmark/core/internal/grade/lint"
	"github.com/gistmark/gistmark/core/internal/grade/report"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/judge/key"
)

// Grade marks one answer.
func (g *Grader) Grade(item *Item, answer string) (Result, error) {
	s := item.spec()
	if err := cmp.Or(s.Check(), spec.CheckAnswer(answer)); err != nil {
		return Result{}, err
	}
	mark, done := g.markerOf(s)
	defer done()
	return item.publish(mark(answer)), nil
}

// GradeAll marks answers to one item, in order. A bad item is an error; a bad answer fails only its own Outcome.
func (g *Grader) GradeAll(item *Item, answers []string) ([]Outcome, error) {
	s := item.spec()
	if err := cmp.Or(s.Check(), spec.CheckBatch(len(answers), MaxAnswers)); err != nil {
		return nil, err
	}
	mark, done := g.markerOf(s)
	defer done()
	outcomes := make([]Outcome, len(answers))
	for i, answer := range answers {
		if outcomes[i].Err = spec.CheckAnswer(answer); outcomes[i].Err == nil {
			outcomes[i].Result = item.publish(mark(answer))
		}
	}
	return outcomes, nil
}

// markerOf returns the whole pipeline for one item.
func (g *Grader) markerOf(item *spec.Item) (mark func(answer string) report.Result, done func()) {
	if len(item.Marked) > 0 {
		return g.memory.Marker(item) // the same, with the teacher's marks between the decision and the report
	}
	k, rubric := g.keys.Of(item), item.Rubric()
	return func(answer string) report.Result {
		judgement := g.scorer.Judge(k, answer, rubric.Needed)
		return report.New(item, rubric.Decide(judgement), judgement)
	}, func() {}
}

// NextToMark returns the index of the answer whose mark would teach the marker most about the others,
// or -1 if the item has a mark for each. An answer that was given several times counts that often.
// One that is over its limit is passed over.
func (g *Grader) NextToMark(item *Item, answers []string) (int, error) {
	s := item.spec()
	if err := cmp.Or(s.Check(), spec.CheckBatch(len(answers), MaxComparedAnswers)); err != nil {
		return -1, err
	}
	return g.memory.Next(s, answers), nil
}

// Group gathers the answers that say the same thing. Each index is in exactly one group, in rising order,
// and the largest group comes first. Answers that the item's marks tell apart are never in one group,
// and an answer that is over its limit stands alone.
func (g *Grader) Group(item *Item, answers []string) ([][]int, error) {
	s := item.spec()
	if err := cmp.Or(s.Check(), spec.CheckBatch(len(answers), MaxComparedAnswers)); err != nil {
		return nil, err
	}
	return g.memory.Group(s, answers), nil
}

// Lint returns an item's likely mistakes. Their codes are "repeats_question", "matches_misconception", "misspelt",
// "idle_setting" and "mark_conflicts". A "read_as" is no mistake: it says how a reference that is an exact value or a
// mark scheme was read.
func (g *Grader) Lint(item *Item) ([]Warning, error) {
	s := item.spec()
	if err := s.Check(); err != nil {
		return nil, err
	}
	notes := publishNotes(lint.Item(g.reader, g.scorer, s, g.keys.Of(s), g.memory.Taught(s)))
	warnings := make([]Warning, len(notes))
	for i, note := range notes {
		warnings[i] = Warning{note.Kind, note.Message, note.Spans}
	}
	return warnings, nil
}

// HasValue reports whether a point of a valid item has a reference that is an exact value. An item with references has
// the one point 0. How such a point is marked depends on the very wording of its question.
func (g *Grader) HasValue(item *Item, point int) bool {
	s := item.spec()
	if s.Check() != nil {
		return false
	}
	points := g.keys.Of(s).Points
	return point >= 0 && point < len(points) && slices.ContainsFunc(points[point], func(r *key.Reference) bool { return r.Value != nil })
}
