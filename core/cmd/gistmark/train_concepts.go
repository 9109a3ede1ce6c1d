package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/eval/papers"
	"github.com/gistmark/gistmark/core/internal/papers/concept"
)

func init() {
	var output string
	var implicit bool
	command := &cobra.Command{
		Use:   "concepts FILE...",
		Short: "Fit the logistic model over ECC, PCC, UCRA and UCSR",
		Example: "  gistmark train concepts data/graded/*-train.jsonl -o core/internal/papers/concept/with-rules.txt\n" +
			"  gistmark train concepts data/graded/*-train.jsonl --implicit=false -o core/internal/papers/concept/without-rules.txt",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error { return trainConcepts(cmd, paths, implicit, output) },
	}
	command.Flags().StringVarP(&output, "output", "o", "concepts.txt", "where to write the model")
	command.Flags().BoolVar(&implicit, "implicit", true, "apply the rules for implicit coreference and ellipsis")
	trainCommand.AddCommand(command)
}

func trainConcepts(cmd *cobra.Command, paths []string, implicit bool, output string) error {
	reader, rows, err := readExperiment(paths...)
	if err != nil {
		return err
	}
	given := concept.Nothing
	if implicit {
		given = concept.QuestionAndContext
	}
	bar := newProgress("aligning", len(rows))
	model, held, err := papers.FitConcepts(reader, rows, given, func() { _ = bar.Add(1) })
	if err != nil {
		return err
	}
	var names []string
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	origin := fmt.Sprintf("Written by: gistmark train concepts --implicit=%t %s", implicit, strings.Join(names, " "))
	if err := os.WriteFile(output, []byte(model.Format(origin)), 0o644); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "wrote %s, fitted on %d rows\n", output, len(rows))
	if held != nil {
		fmt.Fprintf(cmd.OutOrStdout(), "cross-validated by group: accuracy %s, kappa %s, majority %s\n",
			eval.Figure(held.Accuracy), eval.Figure(held.Kappa), eval.Figure(held.Majority))
	}
	return nil
}
