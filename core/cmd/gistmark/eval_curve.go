package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
)

var curveCommand = &cobra.Command{
	Use:   "curve FILE...",
	Short: "Draw the learning curve: agreement as a teacher marks more answers",
	Long: `Plays a teacher who marks, for each question, the answer that gistmark asks for next, with its human
mark. At each number of marks it measures agreement on the answers that are left unmarked.

With --taught, the marks are all the answers to the same questions in other files.
Files are those of "gistmark eval", and need verdicts.`,
	Example: `  gistmark eval curve marked.jsonl
  gistmark eval curve --marks 0,10,20 --random marked.jsonl
  gistmark eval curve --taught last-year.jsonl this-year.jsonl`,
	Args: cobra.MinimumNArgs(1),
	RunE: runCurve,
}

var curveFlags struct {
	json, random, keyless bool
	marks                 []int
	taught                []string
}

func init() {
	flags := curveCommand.Flags()
	flags.BoolVar(&curveFlags.json, "json", false, "print the figures as JSON")
	flags.IntSliceVar(&curveFlags.marks, "marks", []int{0, 1, 2, 5, 10, 20}, "the numbers of marks a question at which to measure")
	flags.BoolVar(&curveFlags.random, "random", false, "mark answers at random, for comparison")
	flags.BoolVar(&curveFlags.keyless, "keyless", false, "drop each key, and start from one correct answer as a mark")
	flags.StringArrayVar(&curveFlags.taught, "taught", nil, "take the marks from this `FILE`; may be repeated")
	curveCommand.MarkFlagsMutuallyExclusive("taught", "marks")
	curveCommand.MarkFlagsMutuallyExclusive("taught", "random")
	curveCommand.MarkFlagsMutuallyExclusive("taught", "keyless")
	addMarkerFlags(curveCommand)
	evalCommand.AddCommand(curveCommand)
}

func runCurve(cmd *cobra.Command, paths []string) error {
	teaching := eval.Teaching{Stages: slices.Compact(slices.Sorted(slices.Values(curveFlags.marks)))}
	if slices.ContainsFunc(teaching.Stages, func(n int) bool { return n < 0 || n > core.MaxMarks }) {
		return fmt.Errorf("--marks must be from 0 to %d", core.MaxMarks)
	}
	if curveFlags.random {
		teaching.Seed = 1
	}
	rows, unread := eval.ReadFiles(paths...)
	if _, err := eval.Labels(rows); err != nil || len(rows) == 0 {
		return errors.Join(err, unread)
	}
	grader, err := newGrader()
	if err != nil {
		return err
	}
	questions := eval.Questions(rows)
	if curveFlags.keyless {
		if questions = eval.WithoutKeys(questions); len(questions) == 0 {
			return errors.New("--keyless needs a question with a correct answer and at least one other")
		}
	}
	bar := newProgress("teaching", len(questions))
	step := func() { _ = bar.Add(1) }
	var curve eval.Curve
	if len(curveFlags.taught) == 0 {
		curve, err = eval.DrawCurve(questions, grader, teaching, step)
	} else {
		marked, unreadMarks := eval.ReadFiles(curveFlags.taught...)
		unread = errors.Join(unread, unreadMarks)
		curve, err = eval.Taught(questions, marked, grader, step)
	}
	if err != nil {
		return errors.Join(err, unread)
	}
	return errors.Join(printFigures(cmd, curve, curveFlags.json), unread)
}
