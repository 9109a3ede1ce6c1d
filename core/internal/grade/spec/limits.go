package spec

import (
	"strconv"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/fault"
)

// The limits, which package core repeats for its documentation. A test holds the two together.
const (
	MaxTextLength      = 10_000
	MaxReferenceLength = 5_000
	MaxKeyLength       = 20_000
	MaxKeyEntries      = 200
	MaxMarks           = 1_000
	MaxMarksLength     = 500_000
	MaxPictureLength   = 500_000
	MinWorth, MaxWorth = 0.01, 1_000
	LessonVersion      = 1
)

// CheckAnswer refuses an answer that is over its limit.
func CheckAnswer(answer string) *fault.Error {
	return CheckLength("answer_too_long", "answer", answer, MaxTextLength)
}

// CheckBatch refuses a call with n answers where at most limit are allowed.
func CheckBatch(n, limit int) *fault.Error {
	if n <= limit {
		return nil
	}
	return fault.New("too_many_answers", OverLimit("the call", n, "answers", limit)+": send them in smaller batches")
}

// CheckLength refuses a field of more than limit characters.
func CheckLength(code, field, text string, limit int) *fault.Error {
	if !longerThan(text, limit) {
		return nil
	}
	return fault.New(code, field+" is over the limit of "+strconv.Itoa(limit)+" characters: shorten it")
}

func longerThan(text string, limit int) bool {
	return len(text) > limit && utf8.RuneCountInString(text) > limit
}

// OverLimit begins the message of a refusal.
func OverLimit(subject string, n int, unit string, limit int) string {
	return subject + " has " + strconv.Itoa(n) + " " + unit + ", over the limit of " + strconv.Itoa(limit)
}
