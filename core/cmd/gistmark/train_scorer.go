package main

import (
	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/judge/encoder"
	"github.com/gistmark/gistmark/core/internal/judge/entail"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/train/language"
	"github.com/gistmark/gistmark/lexdata"
)

func init() {
	var folder string
	command := &cobra.Command{
		Use:   "scorer DATA",
		Short: "Fit the weights that join the language model and the matcher",
		Long: `Fit the scorer's weights on the questions that the built-in model was not trained on.
Run it in a checkout. It writes three .model files, which the next build embeds.`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return trainScorer(args[0], folder) },
	}
	command.Flags().StringVarP(&folder, "output", "o", "core/internal/judge/scorer", "`folder` to write the files into")
	trainCommand.AddCommand(command)
}

func trainScorer(data, folder string) error {
	table, err := lexdata.Default()
	if err != nil {
		return err
	}
	sources, err := language.ReadSources(data, ".")
	if err != nil {
		return err
	}
	e, err := encoder.Open(nil, nil)
	if err != nil {
		return err
	}
	weights, err := language.FitScorer(table, entail.New(e), sources)
	if err != nil {
		return err
	}
	models := map[string]*logistic.Model{}
	for question, name := range scorer.WeightFiles {
		models[name] = weights[question]
	}
	return writeModels(folder, "Written by `gistmark train scorer`.", models)
}
