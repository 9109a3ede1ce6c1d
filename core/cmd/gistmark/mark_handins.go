package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/cmd/gistmark/internal/sheetfile"
	"github.com/gistmark/gistmark/core/homework"
	"github.com/gistmark/gistmark/core/sheet"
)

// planHandIns makes a sheet of hand-ins, and reports those that it leaves out. It gives nil for a file without any.
func planHandIns(w io.Writer, input string, items []core.Item) (*sheetfile.File, *markingPlan, error) {
	sources, err := handInSources(input)
	if sources == nil || err != nil {
		return nil, nil, err
	}
	if items == nil {
		return nil, nil, errors.New("hand-ins hold no model answers: name their lesson with --lesson")
	}
	pile, err := homework.Open(sources)
	if err != nil {
		return nil, nil, err
	}
	register := homework.NewRegister(&core.Lesson{Items: items})
	report, err := register.Add(pile)
	if err != nil {
		return nil, nil, err
	}
	for _, line := range report.LeftOut {
		fmt.Fprintln(w, "Left out", line)
	}
	for _, line := range report.Doubts {
		fmt.Fprintln(w, "Check", line)
	}
	if report.Added == 0 {
		return nil, nil, fmt.Errorf("%s has no hand-in for this lesson", input)
	}
	fmt.Fprintln(w, "Hand-ins:", report.Added)
	p := &markingPlan{layout: register.Layout(), lesson: items}
	if p.Class, err = sheet.ReadClass(register.Rows, p.layout); err != nil {
		return nil, nil, err
	}
	for q, question := range p.Questions {
		p.paired, p.items = append(p.paired, q), append(p.items, question.Item(&items[q]))
	}
	p.OtherColumns = nil
	return &sheetfile.File{Rows: register.Rows}, p, nil
}

// handInSources reads a folder, or a file that has a code and is no spreadsheet.
func handInSources(input string) ([]homework.Source, error) {
	info, err := os.Stat(input)
	if err != nil {
		return nil, nil
	}
	if !info.IsDir() {
		if _, err := sheetfile.FormatOf(input); err == nil || !info.Mode().IsRegular() {
			return nil, nil
		}
		sources := sourcesIn(input, filepath.Base(input))
		if !slices.ContainsFunc(sources, func(s homework.Source) bool { return homework.HasCode(s.Text) }) {
			return nil, nil
		}
		return sources, nil
	}
	sources, size := []homework.Source{}, 0
	err = fs.WalkDir(os.DirFS(input), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			sources = append(sources, homework.Source{Name: name, Problem: err.Error()})
		} else if entry.IsDir() && name != "." && isHidden(name) {
			return fs.SkipDir
		} else if entry.Type().IsRegular() && !isHidden(name) {
			for _, source := range sourcesIn(filepath.Join(input, name), name) {
				sources, size = append(sources, source), size+len(source.Text)
			}
		}
		if size > homework.MaxTotalSize || len(sources) > sheet.MaxParts {
			return homework.ErrTooMuch
		}
		return nil
	})
	return sources, err
}

func isHidden(name string) bool { return strings.HasPrefix(path.Base(name), ".") }

// sourcesIn keeps only the texts that have a code, so that a stray photograph counts for no limit.
func sourcesIn(file, name string) (sources []homework.Source) {
	data, files, err := contentsOf(nil, file)
	if err != nil {
		return []homework.Source{{Name: name, Problem: err.Error()}}
	}
	if files == nil {
		files = map[string][]byte{"": data}
	}
	for _, inner := range slices.Sorted(maps.Keys(files)) {
		if inner != "" && isHidden(inner) {
			continue
		}
		source := homework.Source{Name: path.Join(name, inner)}
		if text, err := sheetfile.Decode(files[inner]); err == nil && homework.HasCode(text) {
			source.Text = text
		}
		sources = append(sources, source)
	}
	return sources
}
