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
	"lesson.draft": {answer: draftText},

	"tutor":         {answer: tutorTurn},
	"tutor.phrases": {answer: tutorPhrases},

	"wordSimilarity": {answer: wordSimilarity},
	"similarity":     {answer: similarity},
	"concepts":       withItem(concepts),

	"sheet.checkFile":    {answer: sheetCall(sheetCheckFile)},
	"sheet.readText":     {answer: sheetReadText},
	"sheet.readPasted":   {answer: sheetReadPasted},
	"sheet.readWorkbook": {answer: sheetCall(sheetReadWorkbook)},
	"sheet.detect":       {answer: sheetCall(sheetDetect)},
	"sheet.class":        {answer: sheetCall(sheetClass)},
	"sheet.pair":         {answer: sheetCall(sheetPair)},
	"sheet.mark":         withItem(sheetCall(sheetMark)),
	"sheet.markedRows":   {answer: sheetCall(sheetMarkedRows)},
	"sheet.markedParts":  {answer: sheetCall(sheetMarkedParts)},
}

// A call's answer becomes the reply's value, with every span in it already converted to UTF-16.
type call struct {
	answer  func(request) (any, error)
	hasItem bool
}

func withItem(answer func(request) (any, error)) call { return call{answer: answer, hasItem: true} }
