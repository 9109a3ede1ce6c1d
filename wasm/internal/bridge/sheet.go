//go:build !js || sheets

package bridge

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/sheet"
	"github.com/gistmark/gistmark/core/sheet/xlsx"
)

// Only the site's module has these calls. They would add 100 kB to the package's, which students download.
func init() {
	maps.Copy(calls, map[string]call{
		"sheet.checkFile":    {answer: sheetCall(sheetCheckFile)},
		"sheet.readText":     {answer: sheetReadText},
		"sheet.readPasted":   {answer: sheetReadPasted},
		"sheet.readWorkbook": {answer: sheetCall(sheetReadWorkbook)},
		"sheet.detect":       {answer: sheetCall(sheetDetect)},
		"sheet.class":        {answer: sheetCall(sheetClass)},
		"sheet.pair":         {answer: sheetCall(sheetPair)},
		"sheet.mark":         withItem(sheetCall(sheetMark)),
		"sheet.remember":     {answer: sheetCall(sheetRemember)},
		"sheet.markedRows":   {answer: sheetCall(sheetMarkedRows)},
		"sheet.markedParts":  {answer: sheetCall(sheetMarkedParts)},
	})
}

// sheetInput holds the arguments of every sheet call; each uses a few.
type sheetInput struct {
	Size         int64             `json:"size"`
	Unpacked     int64             `json:"unpacked"`
	Files        int               `json:"files"`
	SheetName    string            `json:"sheetName"`
	Rows         [][]string        `json:"rows"`
	Header       *int              `json:"header"`
	Expected     []string          `json:"expected"`
	Layout       sheet.Layout      `json:"layout"`
	Questions    []*sheet.Question `json:"questions"`
	Items        []core.Item       `json:"items"`
	Answers      []string          `json:"answers"`
	PartialShare float64           `json:"partialShare"`
	Marks        [][]sheet.Mark    `json:"marks"`
	Readings     [][]byte          `json:"readings"`

	parts xlsx.Parts
}

// sheetCall reads JSON, which a workbook's parts may follow unescaped: a NUL and a name, a NUL and its XML, and so on.
func sheetCall(answer func(request, *sheetInput) (any, error)) func(request) (any, error) {
	return func(r request) (any, error) {
		in := sheetInput{parts: xlsx.Parts{}}
		var attached []byte
		r.input, attached, _ = bytes.Cut(r.input, []byte{0})
		if err := r.decode(&in); err != nil {
			return nil, err
		}
		for rest, name := string(attached), ""; rest != ""; {
			name, rest, _ = strings.Cut(rest, "\x00")
			in.parts[name], rest, _ = strings.Cut(rest, "\x00")
		}
		return answer(r, &in)
	}
}

func sheetCheckFile(_ request, in *sheetInput) (any, error) {
	return nil, sheet.CheckFile(in.Size, in.Unpacked, in.Files)
}

func sheetReadText(r request) (any, error) { return sheet.ReadText(string(r.input), nil) }

func sheetReadPasted(r request) (any, error) { return sheet.ReadPasted(string(r.input)) }

func sheetReadWorkbook(_ request, in *sheetInput) (any, error) {
	return xlsx.ReadAnswers(in.parts, "", nil)
}

func sheetDetect(_ request, in *sheetInput) (any, error) {
	if in.Header != nil {
		return sheet.DetectBelow(in.Rows, *in.Header, in.Expected), nil
	}
	return sheet.Detect(in.Rows, in.Expected), nil
}

func sheetClass(_ request, in *sheetInput) (any, error) {
	return sheet.ReadClass(in.Rows, in.Layout)
}

func sheetPair(_ request, in *sheetInput) (any, error) {
	if slices.Contains(in.Questions, nil) {
		return nil, &core.Error{Code: "invalid_argument", Message: "each of questions must be an object"}
	}
	return sheet.Pair(in.Questions, in.Items), nil
}

func sheetMark(r request, in *sheetInput) (_ any, err error) {
	var marks []sheet.Mark
	readings := r.grader.RecordModelRuns(func() { marks, err = sheet.MarkAnswers(r.grader, r.item, in.Answers, in.PartialShare) })
	return map[string]any{"marks": marks, "readings": append([][]byte{}, readings...)}, err
}

func sheetRemember(r request, in *sheetInput) (any, error) {
	return nil, r.grader.RememberModelRuns(in.Readings)
}

func sheetMarkedRows(_ request, in *sheetInput) (any, error) {
	rows, err := sheet.Annotate(in.Rows, in.Layout, in.Marks)
	sheet.Defuse(rows)
	return rows, err
}

func sheetMarkedParts(_ request, in *sheetInput) (any, error) {
	rows, err := sheet.Annotate(in.Rows, in.Layout, in.Marks)
	if err != nil {
		return nil, err
	}
	if len(in.parts) == 0 {
		return xlsx.New(rows)
	}
	return xlsx.Patch(in.parts, in.SheetName, in.Rows, rows)
}
