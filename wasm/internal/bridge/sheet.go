package bridge

import (
	"slices"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/sheet"
)

// sheetInput holds the arguments of every sheet call; each uses a few.
type sheetInput struct {
	Splits    []sheet.Split     `json:"splits"`
	Sheets    [][][]string      `json:"sheets"`
	Rows      [][]string        `json:"rows"`
	Header    *int              `json:"header"`
	Expected  []string          `json:"expected"`
	Layout    sheet.Layout      `json:"layout"`
	Questions []*sheet.Question `json:"questions"`
	Items     []core.Item       `json:"items"`
	Answers   []string          `json:"answers"`
	Marks     [][]sheet.Mark    `json:"marks"`
	ForCSV    bool              `json:"forCSV"`
}

func sheetCall(answer func(request, *sheetInput) (any, error)) func(request) (any, error) {
	return func(r request) (any, error) {
		var in sheetInput
		if err := r.decode(&in); err != nil {
			return nil, err
		}
		return answer(r, &in)
	}
}

func sheetBestSplit(_ request, in *sheetInput) (any, error) {
	return sheet.BestSplit(in.Splits, nil), nil
}

func sheetWithAnswers(_ request, in *sheetInput) (any, error) {
	return sheet.WithAnswers(in.Sheets, nil), nil
}

func sheetDetect(_ request, in *sheetInput) (any, error) {
	if in.Header != nil {
		return sheet.DetectBelow(in.Rows, *in.Header, in.Expected), nil
	}
	return sheet.Detect(in.Rows, in.Expected), nil
}

func sheetQuestions(_ request, in *sheetInput) (any, error) {
	return sheet.Questions(in.Rows, in.Layout)
}

func sheetPair(_ request, in *sheetInput) (any, error) {
	if slices.Contains(in.Questions, nil) {
		return nil, &core.Error{Code: "invalid_argument", Message: "each of questions must be an object"}
	}
	return sheet.Pair(in.Questions, in.Items), nil
}

func sheetMark(r request, in *sheetInput) (any, error) {
	return sheet.MarkAnswers(r.grader, r.item, in.Answers)
}

func sheetAnnotate(_ request, in *sheetInput) (any, error) {
	rows, err := sheet.Annotate(in.Rows, in.Layout, in.Marks)
	if in.ForCSV {
		sheet.Defuse(rows)
	}
	return rows, err
}
