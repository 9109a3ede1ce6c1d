package bridge

// calls lists the calls by name; sheet.go adds more. Those with a dot in the name serve the site and are no part of the package's API.
var calls = map[string]call{
	"grade":        withItem(grade),
	"gradeAll":     withItem(gradeAll),
	"nextToMark":   withItem(nextToMark),
	"group":        withItem(group),
	"lint":         withItem(lint),
	"lesson.parse": {answer: parseLesson},
	"lesson.text":  {answer: lessonText},
	"lesson.draft": {answer: draftText},

	"tutor":         {answer: tutorTurn},
	"tutor.phrases": {answer: tutorPhrases},

	"wordSimilarity": {answer: wordSimilarity},
	"similarity":     {answer: similarity},
	"concepts":       withItem(concepts),
}

// A call's answer becomes the reply's value, with every span in it already converted to UTF-16.
type call struct {
	answer  func(request) (any, error)
	hasItem bool
}

func withItem(answer func(request) (any, error)) call { return call{answer: answer, hasItem: true} }
