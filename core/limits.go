package core

import (
	"strconv"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/fault"
)

// The limits on one call. Lengths are in characters (Unicode code points).
const (
	// MaxTextLength bounds an answer, a question and a context.
	MaxTextLength = 10_000
	// MaxReferenceLength bounds a reference and a misconception.
	MaxReferenceLength = 5_000
	// MaxKeyLength and MaxKeyEntries bound an item's references, misconceptions, hints and synonyms together.
	MaxKeyLength  = 20_000
	MaxKeyEntries = 200
	// MaxMarks and MaxMarksLength bound an item's marked answers together.
	MaxMarks       = 1_000
	MaxMarksLength = 500_000
	// MinWorth and MaxWorth bound an item's worth. A gradebook keeps two decimals.
	MinWorth = 0.01
	MaxWorth = 1_000
	// MaxAnswers bounds the answers of one GradeAll.
	MaxAnswers = 50_000
	// MaxComparedAnswers bounds the answers of a call that compares them with each other.
	MaxComparedAnswers = 5_000
)

// checkAnswer refuses an answer that is over its limit.
func checkAnswer(answer string) *Error {
	return checkLength("answer_too_long", "answer", answer, MaxTextLength)
}

// checkBatch refuses a call with n answers where at most limit are allowed.
func checkBatch(n, limit int) *Error {
	if n <= limit {
		return nil
	}
	return fault.New("too_many_answers", overLimit("the call", n, "answers", limit)+": send them in smaller batches")
}

func checkLength(code, field, text string, limit int) *Error {
	if !longerThan(text, limit) {
		return nil
	}
	return fault.New(code, field+" is over the limit of "+strconv.Itoa(limit)+" characters: shorten it")
}

func longerThan(text string, limit int) bool {
	return len(text) > limit && utf8.RuneCountInString(text) > limit
}

func overLimit(subject string, n int, unit string, limit int) string {
	return subject + " has " + strconv.Itoa(n) + " " + unit + ", over the limit of " + strconv.Itoa(limit)
}
