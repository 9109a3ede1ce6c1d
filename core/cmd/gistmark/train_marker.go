package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/train/matcher"
	"github.com/gistmark/gistmark/lexdata"
)

func init() {
	var folder string
	var cases []string
	command := &cobra.Command{
		Use:   "marker FILE...",
		Short: "Fit the marker's model on marked answers",
		Long: `Fit the marker's model on real marked answers, and on written cases, which count for more each.
It writes correct.model, contradicts.model and begun.model, which the next build embeds.`,
		Example: "  gistmark train marker scientsbank-train.jsonl beetle-train.jsonl --cases sciences.jsonl,general.jsonl -o core/internal/judge/marker",
		Args:    cobra.MinimumNArgs(1),
		RunE:    func(_ *cobra.Command, files []string) error { return trainMarker(files, cases, folder) },
	}
	command.Flags().StringSliceVar(&cases, "cases", nil, "`files` of written cases")
	command.Flags().StringVarP(&folder, "output", "o", ".", "`folder` to write the model files into")
	trainCommand.AddCommand(command)
}

func trainMarker(files, cases []string, folder string) error {
	table, err := lexdata.Default()
	if err != nil {
		return err
	}
	answers, err := eval.ReadFiles(files...)
	if err != nil {
		return err
	}
	var written []eval.Row
	if len(cases) > 0 {
		if written, err = eval.ReadFiles(cases...); err != nil {
			return err
		}
	}
	model, err := matcher.Fit(matcher.Examples(table, answers, written))
	if err != nil {
		return err
	}
	var names []string
	for _, file := range append(files, cases...) {
		names = append(names, filepath.Base(file))
	}
	origin := fmt.Sprintf("Written by `gistmark train marker` from %s.", strings.Join(names, ", "))
	return writeModels(folder, origin, map[string]*logistic.Model{
		"correct.model": model.Correct, "contradicts.model": model.Contradicts, "begun.model": model.Begun,
	})
}

func writeModels(folder, origin string, models map[string]*logistic.Model) error {
	for name, model := range models {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(model.Format(origin)), 0o644); err != nil {
			return err
		}
	}
	return nil
}
