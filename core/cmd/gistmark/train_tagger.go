package main

import (
	"fmt"
	"os"

	"github.com/gistmark/gistmark/core/internal/eval/treebank"
	"github.com/gistmark/gistmark/core/internal/train/tagger"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/spf13/cobra"
)

func init() {
	var output string
	var perFile int
	command := &cobra.Command{
		Use:   "tagger TREEBANK [PROSE...]",
		Short: "Fit the part-of-speech tagger to a CoNLL-U file and, optionally, plain text",
		Example: "  gistmark train tagger data/treebank/en_ewt-ud-train.conllu data/corpus/*.txt \\\n" +
			"    -o core/internal/text/tag/weights.bin",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if perFile < 1 {
				return fmt.Errorf("--sentences must be at least 1, not %d", perFile)
			}
			weights, err := fitTagger(paths[0], paths[1:], perFile)
			if err != nil {
				return err
			}
			if err := os.WriteFile(output, weights, 0o644); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "wrote %d bytes to %s\n", len(weights), output)
			return nil
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "weights.bin", "where to write the weights")
	command.Flags().IntVar(&perFile, "sentences", 2000, "the most sentences to take from each prose file")
	trainCommand.AddCommand(command)
}

func fitTagger(treebankPath string, prosePaths []string, perFile int) ([]byte, error) {
	gold, err := treebank.Read(treebankPath)
	if err != nil {
		return nil, err
	}
	var prose []treebank.Sentence
	for _, path := range prosePaths {
		sentences, err := tagger.ReadProse(path, perFile)
		if err != nil {
			return nil, err
		}
		prose = append(prose, sentences...)
	}
	table, err := lexdata.Default()
	if err != nil {
		return nil, err
	}
	bar := newProgress("training", tagger.Steps)
	return tagger.Fit(table, gold, prose, func() { _ = bar.Add(1) }), nil
}
