//go:build !js || sheets

package bridge

import (
	"maps"
	"slices"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/bank"
	"github.com/gistmark/gistmark/core/homework"
	"github.com/gistmark/gistmark/core/scorm"
	"github.com/gistmark/gistmark/core/sheet"
)

// Like the spreadsheets' calls, these are only in the site's module.
func init() {
	maps.Copy(calls, map[string]call{
		"bank.read":          {answer: readBank},
		"homework.questions": {answer: lessonCall(homework.Questions)},
		"homework.collect":   {answer: collectHandIns},
		"scorm.manifest":     {answer: lessonCall(scorm.Manifest)},
	})
}

func lessonCall[Value any](answer func(*core.Lesson) (Value, error)) func(request) (any, error) {
	return func(r request) (any, error) {
		lesson, err := core.ParseLesson(r.input)
		if err != nil {
			return nil, err
		}
		return answer(lesson)
	}
}

func readBank(r request) (any, error) {
	var in struct {
		File    bank.File `json:"file"`
		Choices bool      `json:"choices"`
	}
	if err := r.decode(&in); err != nil {
		return nil, err
	}
	return bank.Read(in.File, in.Choices)
}

// collection lacks a register if none was given and none of the lessons fits.
type collection struct {
	*homework.Report
	Title    string             `json:"title"`
	Lesson   int                `json:"lesson"`
	Register *homework.Register `json:"register,omitempty"`
	Layout   sheet.Layout       `json:"layout"`
}

// collectHandIns adds hand-ins to a register, or starts one for whichever lesson they answer.
func collectHandIns(r request) (any, error) {
	var in struct {
		Sources  []homework.Source  `json:"sources"`
		Lessons  []*core.Lesson     `json:"lessons"`
		Register *homework.Register `json:"register"`
	}
	if err := r.decode(&in); err != nil {
		return nil, err
	}
	if slices.Contains(in.Lessons, nil) {
		return nil, &core.Error{Code: "invalid_argument", Message: "each of lessons must be an object"}
	}
	pile, err := homework.Open(in.Sources)
	if err != nil {
		return nil, err
	}
	out := collection{Title: pile.Title(), Lesson: pile.Choose(in.Lessons), Register: in.Register}
	if out.Lesson != sheet.None {
		out.Register = homework.NewRegister(in.Lessons[out.Lesson])
	}
	if out.Register == nil {
		out.Report = &homework.Report{LeftOut: pile.Refused, Doubts: []string{}}
		return out, nil
	}
	out.Layout = out.Register.Layout()
	out.Report, err = out.Register.Add(pile)
	return out, err
}
