package main

import (
	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core/internal/eval"
)

func init() {
	var asJSON bool
	command := &cobra.Command{
		Use:   "yardstick DATA",
		Short: "Score the marker on the corpora that it was not fitted on",
		Long: `Marks five corpora of the data folder that people marked and no weight is fitted on, and prints each one's figures
and their mean. Choose between designs by it. Give a candidate model with --model.`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			yardstick, err := measureYardstick(args[0])
			if err != nil {
				return err
			}
			return printFigures(cmd, yardstick, asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the figures as JSON")
	addMarkerFlags(command)
	evalCommand.AddCommand(command)
}

func measureYardstick(data string) (eval.Yardstick, error) {
	corpora, err := eval.ReadYardstick(data)
	if err != nil {
		return nil, err
	}
	grader, err := newGrader()
	if err != nil {
		return nil, err
	}
	var yardstick eval.Yardstick
	for _, corpus := range corpora {
		bar := newProgress(corpus.Name, len(corpus.Rows))
		graded, err := eval.Grade(corpus.Rows, grader, func() { _ = bar.Add(1) })
		if err != nil {
			return nil, err
		}
		yardstick = append(yardstick, eval.NewGauge(corpus.Name, graded))
	}
	return yardstick.WithMean(), nil
}
