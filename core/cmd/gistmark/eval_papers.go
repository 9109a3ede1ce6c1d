package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/eval/papers"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

func init() { evalCommand.AddCommand(newEvalSimilarityCommand(), newEvalConceptsCommand()) }

func newEvalSimilarityCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "similarity TRAIN TEST [TRAIN TEST]...",
		Short: "Repeat Rus and Lintean (2012): seven measures by three matchings",
		Long: `Learns a threshold on TRAIN for each measure and matching, over all senses and over the first, and
reports its accuracy and kappa on TEST. Each is a file or a folder, as for gistmark eval.`,
		Example: "  gistmark eval similarity msrp-train.jsonl msrp-test.jsonl",
		Args:    cobra.MinimumNArgs(2),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths)%2 != 0 {
				return errors.New("give the files in pairs: a training set, then its test set")
			}
			var tables similarityTables
			for ; len(paths) > 0; paths = paths[2:] {
				table, err := similarityTable(paths[0], paths[1])
				if err != nil {
					return err
				}
				tables = append(tables, table)
			}
			return printFigures(cmd, tables, asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the figures as JSON")
	return command
}

type similarityTables []*papers.SimilarityTable

func (tables similarityTables) String() string {
	var parts []string
	for _, table := range tables {
		parts = append(parts, table.String())
	}
	return strings.Join(parts, "\n")
}

func similarityTable(trainPath, testPath string) (*papers.SimilarityTable, error) {
	reader, train, trainErr := readExperiment(trainPath)
	test, testErr := eval.ReadFiles(testPath)
	if err := errors.Join(trainErr, testErr); err != nil {
		return nil, err
	}
	bar := newProgress("comparing", len(train)+len(test))
	return papers.Similarity(reader, testPath, train, test, func() { _ = bar.Add(1) })
}

func newEvalConceptsCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "concepts FILE...",
		Short: "Repeat Banjade, Rus and Niraula (2015): with and without the rules",
		Long: `Cross-validates the feature sets F1 (ECC, PCC, UCRA, UCSR), F2 (ECC, PCC) and F3 (ECC) without the rules for
implicit coreference and ellipsis (NoICE), with them (ICE), and with the context given too. It does so in ten
stratified folds, and leaving out one "group" at a time. The files are as for gistmark eval.`,
		Example: "  gistmark eval concepts dtgrade.jsonl",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			reader, rows, err := readExperiment(paths...)
			if err != nil {
				return err
			}
			bar := newProgress("aligning", len(rows))
			table, err := papers.Concepts(reader, rows, func() { _ = bar.Add(1) })
			if err != nil {
				return err
			}
			return printFigures(cmd, table, asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the figures as JSON")
	return command
}

// readExperiment returns a reader on the built-in table and the files' rows, all of which must be sound.
func readExperiment(paths ...string) (*reading.Reader, []eval.Row, error) {
	table, err := lexdata.Default()
	if err != nil {
		return nil, nil, err
	}
	rows, err := eval.ReadFiles(paths...)
	return reading.New(table), rows, err
}
