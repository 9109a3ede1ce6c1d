package main

import (
	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/eval/forge"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

func init() {
	var asJSON bool
	command := &cobra.Command{
		Use:   "forged FILE...",
		Short: "Measure how often wrong answers made from the keys pass",
		Long: `Makes six wrong answers from the key of each item in the files, and marks them: a denial, a misspelt denial,
"It is false that…", the key beside its own denial, a heap of the topic's words, and the topic's keys pasted together.`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			tallies, err := markForged(paths)
			if err != nil {
				return err
			}
			return printFigures(cmd, tallies, asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the figures as JSON")
	addMarkerFlags(command)
	evalCommand.AddCommand(command)
}

func markForged(paths []string) (forge.Tallies, error) {
	rows, err := eval.ReadFiles(paths...)
	if err != nil {
		return nil, err
	}
	table, err := lexdata.Default()
	if err != nil {
		return nil, err
	}
	grader, err := newGrader()
	if err != nil {
		return nil, err
	}
	forged := forge.Answers(reading.New(table), rows, 0) // training uses the seeds from 1
	bar := newProgress("marking", len(forged))
	graded, err := eval.Grade(forged, grader, func() { _ = bar.Add(1) })
	return forge.Count(graded), err
}
