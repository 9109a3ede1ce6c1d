package core

import "github.com/gistmark/gistmark/core/internal/base/fault"

// Error is the type of every error that this package returns.
type Error = fault.Error

// Verdict is the judgement on a whole answer.
type Verdict string

// The five verdicts.
const (
	Correct       Verdict = "correct"
	Partial       Verdict = "partial"
	Contradictory Verdict = "contradictory"
	Incorrect     Verdict = "incorrect"
	NonAnswer     Verdict = "non_answer"
)

// Result is the mark for one answer, with its reasons.
type Result struct {
	Verdict Verdict `json:"verdict"`
	// Score is the share of the credit, from 0 to 1. Within an item, correct > partial > the rest.
	Score float64 `json:"score"`
	// Confidence, from 0.5 to 1, is the chance that a teacher agrees on whether the answer is correct.
	Confidence float64 `json:"confidence"`
	// Review says that the mark is too unsure to stand without a person: on correct or not, or between partial and wrong.
	Review bool `json:"review"`
	// Feedback is for the student. It never gives away what is missing, and never praises under review.
	Feedback string `json:"feedback"`
	// Points has one entry for each point of the rubric, or one in all for an item with references.
	Points []PointResult `json:"points"`
	// Misconception is the index of the item's misconception that the answer states, if any.
	Misconception *int `json:"misconception,omitempty"`
	// Evidence is for the author: it quotes the key.
	Evidence []Evidence `json:"evidence"`
}

// Outcome is one answer's share of a batch: its Result, or the Err that refused it.
type Outcome struct {
	Result Result
	Err    *Error
}

// PointStatus says what an answer did with one point.
type PointStatus string

// The three statuses of a point.
const (
	Met          PointStatus = "met"
	Missing      PointStatus = "missing"
	Contradicted PointStatus = "contradicted"
)

// PointResult is the status of one point.
type PointResult struct {
	ID     string      `json:"id,omitempty"`
	Status PointStatus `json:"status"`
}

// Evidence is one reason for a mark.
type Evidence struct {
	// Kind is "match", "paraphrase", "implied", "missing", "clash", "respelled", "unchecked", "unread" or "marked"; more may come.
	Kind    string `json:"kind"`
	Message string `json:"message"`
	Spans   []Span `json:"spans"`
}

// Source names the text that a Span lies in.
type Source string

// The texts that evidence can point into.
const (
	InAnswer        Source = "answer"
	InQuestion      Source = "question"
	InContext       Source = "context"
	InReference     Source = "reference"
	InMisconception Source = "misconception"
	InMarked        Source = "marked"
)

// Span is a stretch of an original text: byte offsets in Go, UTF-16 offsets in JSON.
type Span struct {
	Source Source `json:"source"`
	// Point is the index of the point that holds the reference, in an item with Points.
	Point *int `json:"point,omitempty"`
	// Index says which reference, misconception or marked answer is meant.
	Index *int `json:"index,omitempty"`
	Start int  `json:"start"`
	End   int  `json:"end"`
}

// Warning is a likely mistake in an item that does not stop it from being used.
type Warning struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Spans   []Span `json:"spans"`
}
