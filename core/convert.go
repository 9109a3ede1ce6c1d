package core

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/grade/report"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/judge/value"
)

// The public types are declared here, so that their documentation shows their fields, and the stages under internal/
// cannot import them. This file converts what goes in and what comes out.

// The public names, by the stages' numbers.
var (
	verdicts = [...]Verdict{
		verdict.Correct: Correct, verdict.Partial: Partial, verdict.Contradictory: Contradictory, verdict.Incorrect: Incorrect, verdict.NonAnswer: NonAnswer,
	}
	statuses = [...]PointStatus{scorer.Missing: Missing, scorer.Met: Met, scorer.Contradicted: Contradicted}
	sources  = [...]Source{
		report.InAnswer: InAnswer, report.InQuestion: InQuestion, report.InReference: InReference, report.InMisconception: InMisconception, report.InMarked: InMarked,
	}
)

// spec returns nil for nil.
func (item *Item) spec() *spec.Item {
	if item == nil {
		return nil
	}
	s := &spec.Item{
		Question: item.Question, Context: item.Context, References: item.References, Hints: item.Hints, PointsNeeded: item.PointsNeeded,
		Synonyms: item.Synonyms, Literal: item.Literal, Prose: item.Prose, Worth: item.Worth,
		Settings: value.Settings{
			Tolerance: item.Tolerance, TolerancePercent: item.TolerancePercent, ExactSpelling: item.ExactSpelling,
			UnitRequired: item.UnitRequired, CaseSensitive: item.CaseSensitive, Ordered: item.Ordered,
		},
		Picture: (*spec.Picture)(item.Picture), Explanation: item.Explanation,
		Points: make([]spec.Point, len(item.Points)), Misconceptions: make([]spec.Misconception, len(item.Misconceptions)),
		Marked: make([]spec.Mark, len(item.Marked)), Glosses: make([]spec.Gloss, len(item.Glosses)),
	}
	for i := range s.Points {
		s.Points[i] = spec.Point(item.Points[i])
	}
	for i := range s.Misconceptions {
		s.Misconceptions[i] = spec.Misconception(item.Misconceptions[i])
	}
	for i, mark := range item.Marked {
		s.Marked[i] = spec.Mark{Answer: mark.Answer, Verdict: verdict.Verdict(slices.Index(verdicts[:], mark.Verdict)), Score: mark.Score}
	}
	for i := range s.Glosses {
		s.Glosses[i] = spec.Gloss(item.Glosses[i])
	}
	return s
}

// spec returns nil for nil.
func (lesson *Lesson) spec() *spec.Lesson {
	if lesson == nil {
		return nil
	}
	ids := make([]string, len(lesson.Items))
	for i := range ids {
		ids[i] = lesson.Items[i].ID
	}
	return &spec.Lesson{
		Version: lesson.Version, Title: lesson.Title, Mode: string(lesson.Mode), IDs: ids,
		Item: func(i int) *spec.Item { return lesson.Items[i].spec() },
	}
}

// publish returns a copy of a result that the caller is free to change.
func (item *Item) publish(r report.Result) Result {
	points := make([]PointResult, len(r.Points))
	for i, status := range r.Points {
		if points[i].Status = statuses[status]; len(item.Points) > 0 {
			points[i].ID = item.Points[i].ID
		}
	}
	result := Result{
		Verdict: verdicts[r.Verdict], Score: r.Score, Confidence: r.Confidence, Review: r.Review,
		Feedback: r.Feedback, Points: points, Evidence: publishNotes(r.Evidence),
	}
	if r.Misconception != report.None {
		result.Misconception = new(r.Misconception)
	}
	return result
}

// publishNotes makes three allocations, however many notes there are.
func publishNotes(notes []report.Note) []Evidence {
	count := 0
	for i := range notes {
		count += len(notes[i].Spans)
	}
	evidence, spans, indexes := make([]Evidence, len(notes)), make([]Span, count), make([]int, 2*count)
	optional := func(index int) (p *int) {
		if index != report.None {
			p, indexes = &indexes[0], indexes[1:]
			*p = index
		}
		return p
	}
	for i, note := range notes {
		n := len(note.Spans)
		for at, s := range note.Spans {
			spans[at] = Span{sources[s.Source], optional(s.Point), optional(s.Index), s.Start, s.End}
		}
		evidence[i], spans = Evidence{note.Kind, note.Message, spans[:n:n]}, spans[n:]
	}
	return evidence
}

// orNil keeps a nil *Error from becoming an error that is not nil.
func orNil(err *Error) error {
	if err == nil {
		return nil
	}
	return err
}
