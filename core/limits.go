package core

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
	// MaxPictureLength bounds a picture's data URL. MaxTextLength bounds its Alt, an explanation, and an item's glosses together.
	MaxPictureLength = 500_000
	// MaxAnswers bounds the answers of one GradeAll.
	MaxAnswers = 50_000
	// MaxComparedAnswers bounds the answers of a call that compares them with each other.
	MaxComparedAnswers = 5_000
)
