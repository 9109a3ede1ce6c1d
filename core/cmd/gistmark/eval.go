package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core/internal/eval"
)

// evalCommand scores the marker itself, and gains a subcommand for each other measurement.
var evalCommand = &cobra.Command{
	Use:   "eval FILE...",
	Short: "Measure agreement with human marks",
	Long: `Marks every answer in the files and compares the result with its human mark.

A file is SemEval-2013 XML, or JSON Lines of {item, answer} with "verdict", "score" (0 to 1) or
"accept", and optionally "id", "group" and "kind". A folder stands for the files in it, and - for
standard input. The files are scored as one set. Bad rows are left out and named at the end.`,
	Example: `  gistmark eval marked.jsonl
  gistmark eval --by file --json physics.jsonl biology.jsonl
  gistmark eval --errors semeval/beetle/train/Core`,
	Args: cobra.MinimumNArgs(1),
	RunE: runEval,
}

var evalFlags struct {
	json   bool
	by     string
	errors int
}

func init() {
	flags := evalCommand.Flags()
	flags.BoolVar(&evalFlags.json, "json", false, "print the figures as JSON")
	flags.StringVar(&evalFlags.by, "by", "", "add figures for each group, kind, item or file")
	flags.IntVar(&evalFlags.errors, "errors", 0, "list the rows marked wrongly: two-way, or as --errors=3 or --errors=5")
	flags.Lookup("errors").NoOptDefVal = "2"
	addMarkerFlags(evalCommand)
	root.AddCommand(evalCommand)
}

var rowNames = map[string]func(eval.Row) string{
	"group": func(row eval.Row) string { return row.Group },
	"kind":  func(row eval.Row) string { return row.Kind },
	"item":  func(row eval.Row) string { return row.Item.ID },
	"file":  func(row eval.Row) string { return row.File },
}

type evaluation struct {
	*eval.Report
	By     eval.Breakdown `json:"by,omitzero"`
	Errors []eval.Mistake `json:"errors,omitzero"`
}

func (e evaluation) String() string {
	var parts []string
	for _, mistake := range e.Errors {
		parts = append(parts, mistake.String())
	}
	parts = append(parts, e.Report.String())
	if e.By != nil {
		parts = append(parts, e.By.String())
	}
	return strings.Join(parts, "\n")
}

func runEval(cmd *cobra.Command, paths []string) error {
	if evalFlags.by != "" && rowNames[evalFlags.by] == nil {
		return fmt.Errorf("--by is %q: use group, kind, item or file", evalFlags.by)
	}
	if ways := evalFlags.errors; ways != 0 && ways != 2 && ways != 3 && ways != 5 {
		return fmt.Errorf("--errors is %d: use 2, 3 or 5", ways)
	}
	rows, unread := eval.ReadFiles(paths...)
	if len(rows) == 0 {
		return unread
	}
	grader, err := newGrader()
	if err != nil {
		return err
	}
	bar := newProgress("marking", len(rows))
	graded, refused := eval.Grade(rows, grader, func() { _ = bar.Add(1) })
	result := evaluation{Report: eval.Summarize(graded)}
	if evalFlags.by != "" {
		result.By = eval.SummarizeBy(graded, rowNames[evalFlags.by])
	}
	if evalFlags.errors != 0 {
		result.Errors = eval.Mistakes(graded, evalFlags.errors)
	}
	return errors.Join(printFigures(cmd, result, evalFlags.json), unread, refused)
}

// printFigures writes figures as JSON, or as they lay themselves out for a person.
func printFigures(cmd *cobra.Command, figures fmt.Stringer, asJSON bool) error {
	if !asJSON {
		_, err := fmt.Fprint(cmd.OutOrStdout(), figures)
		return err
	}
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(figures)
}
