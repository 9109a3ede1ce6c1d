package bridge

// calls lists every call by name. Those with a dot in the name serve the site and are no part of the package's API.
var calls = map[string]call{
	"grade":        withItem(grade),
	"gradeAll":     withItem(gradeAll),
	"nextToMark":   withItem(nextToMark),
	"group":        withItem(group),
	"lint":         withItem(lint),
	"lesson.parse": {answer: parseLesson},
	"lesson.text":  {answer: lessonText},

	"tutor":         {answer: tutorTurn},
	"tutor.phrases": {answer: tutorPhrases},

	"wordSimilarity": {answer: wordSimilarity},
	"similarity":     {answer: similarity},
	"concepts":       withItem(concepts),

	"sheet.bestSplit":   {answer: sheetCall(sheetBestSplit)},
	"sheet.withAnswers": {answer: sheetCall(sheetWithAnswers)},
	"sheet.detect":      {answer: sheetCall(sheetDetect)},
	"sheet.questions":   {answer: sheetCall(sheetQuestions)},
	"sheet.pair":        {answer: sheetCall(sheetPair)},
	"sheet.mark":        withItem(sheetCall(sheetMark)),
	"sheet.annotate":    {answer: sheetCall(sheetAnnotate)},
}

// A call's answer becomes the reply's value, with every span in it already converted to UTF-16.
type call struct {
	answer  func(request) (any, error)
	hasItem bool
}

func withItem(answer func(request) (any, error)) call { return call{answer: answer, hasItem: true} }
