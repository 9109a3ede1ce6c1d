package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/cmd/gistmark/internal/sheetfile"
	"github.com/gistmark/gistmark/core/sheet"
)

func init() { root.AddCommand(newMarkCommand()) }

type markOptions struct {
	lesson, output, sheet string
	partialShare          float64
	layoutOptions
}

func newMarkCommand() *cobra.Command {
	var options markOptions
	command := &cobra.Command{
		Use:   "mark SHEET --lesson FILE -o OUT",
		Short: "Mark a class's spreadsheet, or its hand-ins",
		Long: `Mark a class's CSV, TSV or XLSX file, and write the same sheet with a verdict, a score,
feedback, who decided, a review flag and the points earned for each answer, and each student's total.

Exports from Google Forms, Microsoft Forms, Moodle and Canvas open as they are, and so does
a plain sheet or list. Columns are paired with the lesson's items by their question text.
A question that the lesson lacks is marked against the sheet's own key, if it has one.
A COLUMN is a heading or a letter. If an answer is refused, the rest are still written,
and the exit status is 1.

In place of a sheet, give a folder or a zip of homework hand-ins, or a text file of their codes.`,
		Example: `  gistmark mark class.csv --lesson lesson.json -o marked.xlsx
  gistmark mark moodle-responses.csv -o marked.csv
  gistmark mark hand-ins/ --lesson lesson.json -o marked.xlsx
  gistmark mark class.xlsx --lesson lesson.json --sheet 9A --pair F=ice -o marked.xlsx`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			options.hasHeaderRow = command.Flags().Changed("header-row")
			return markSheet(command, args[0], options)
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.lesson, "lesson", "", "the lesson `FILE` with the model answers")
	flags.StringVarP(&options.output, "output", "o", "", "the .csv, .tsv or .xlsx `FILE` to write; - writes CSV to standard output")
	flags.StringVar(&options.sheet, "sheet", "", "the `NAME` of the workbook's sheet (default: the one with answers)")
	flags.IntVar(&options.headerRow, "header-row", 0, "the `ROW` of the headings, from 1; 0 if there is none (default: found)")
	flags.StringArrayVar(&options.answers, "answers", nil, "a `COLUMN` of answers, in place of those found; may be repeated")
	flags.StringVar(&options.questions, "questions", "", "the `COLUMN` that gives each row's question")
	flags.StringVar(&options.key, "key", "", "the `COLUMN` that gives each row's model answer")
	flags.StringArrayVar(&options.pairs, "pair", nil, "`QUESTION=ID` marks a question or COLUMN with the lesson's item of that id; may be repeated")
	flags.Float64Var(&options.partialShare, "partial", sheet.DefaultPartialShare, "the `SHARE` of a question's worth, from 0 to 1, that a partly right answer earns where no rubric says")
	addMarkerFlags(command)
	_ = command.MarkFlagRequired("output") // fails only for a flag that does not exist
	return command
}

func markSheet(command *cobra.Command, input string, options markOptions) error {
	if !(options.partialShare >= 0 && options.partialShare <= 1) {
		return errors.New("--partial must be from 0 to 1, such as 0.5 for half the points")
	}
	format, err := checkMarkOutput(command.InOrStdin(), input, options)
	if err != nil {
		return err
	}
	items, err := lessonItems(options.lesson)
	if err != nil {
		return err
	}
	file, plan, err := planHandIns(command.ErrOrStderr(), input, items)
	if plan == nil && err == nil {
		file, plan, err = planSheet(command.InOrStdin(), input, items, options)
	}
	if err != nil {
		return err
	}
	marks, err := plan.mark(options.partialShare)
	if err != nil {
		return err
	}
	rows, err := sheet.Annotate(file.Rows, plan.layout, marks)
	if err != nil {
		return err
	}
	var marked bytes.Buffer
	if err := file.Write(&marked, format, rows); err != nil {
		return err
	}
	if options.output == "-" {
		_, err = marked.WriteTo(command.OutOrStdout())
	} else {
		err = writeWhole(options.output, &marked)
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", options.output, err)
	}
	return plan.report(command.ErrOrStderr(), marks)
}

func planSheet(stdin io.Reader, input string, items []core.Item, options markOptions) (*sheetfile.File, *markingPlan, error) {
	var expected []string
	for _, item := range items {
		expected = append(expected, item.Question)
	}
	file, err := readSheetFile(stdin, input, sheetfile.Options{Sheet: options.sheet, Expected: expected})
	if err != nil {
		return nil, nil, err
	}
	plan, err := planMarking(file.Rows, items, expected, options.layoutOptions)
	return file, plan, err
}

// checkMarkOutput refuses, before any work, an output that cannot be written or that is one of the inputs by any name.
func checkMarkOutput(stdin io.Reader, input string, options markOptions) (sheetfile.Format, error) {
	if options.output == "-" {
		return sheetfile.CSV, nil
	}
	if existing, err := os.Stat(options.output); err == nil {
		source, _ := os.Stat(input)
		if redirected, ok := stdin.(*os.File); ok && input == "-" {
			source, _ = redirected.Stat()
		}
		lesson, _ := os.Stat(options.lesson)
		if os.SameFile(existing, source) || os.SameFile(existing, lesson) {
			return "", fmt.Errorf("%s is an input, and is never overwritten: give -o another name", options.output)
		}
	}
	if _, err := os.Stat(filepath.Dir(options.output)); err != nil {
		return "", fmt.Errorf("cannot write %s: %w", options.output, err)
	}
	return sheetfile.FormatOf(options.output)
}

func lessonItems(path string) ([]core.Item, error) {
	if path == "" {
		return nil, nil
	}
	lesson, err := readLesson(path)
	if err != nil {
		return nil, err
	}
	return lesson.Items, nil
}

func readLesson(path string) (*core.Lesson, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	lesson, err := core.ParseLesson(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return lesson, nil
}

func readSheetFile(stdin io.Reader, path string, options sheetfile.Options) (*sheetfile.File, error) {
	if path == "-" {
		return sheetfile.Read(stdin, options)
	}
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	file, err := sheetfile.Read(source, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}
