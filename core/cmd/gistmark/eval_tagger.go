package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"text/tabwriter"

	"github.com/gistmark/gistmark/core/internal/tag"
	"github.com/gistmark/gistmark/core/internal/tag/treebank"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/spf13/cobra"
)

func init() {
	var asJSON bool
	command := &cobra.Command{
		Use:     "tagger TREEBANK...",
		Short:   "Measure the tagger and the chunker on CoNLL-U files, in lower case",
		Example: "  gistmark eval tagger data/treebank/*-test.conllu",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			lexicon, err := lexdata.Default()
			if err != nil {
				return err
			}
			tagger := tag.New(lexicon)
			reports := map[string]treebank.Report{}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "file\ttokens\taccuracy\tunpunctuated\tword class\tchunk F1\tfrom gold tags")
			for _, path := range paths {
				sentences, err := treebank.Read(path)
				if err != nil {
					return err
				}
				r := treebank.Measure(tagger, sentences)
				reports[path] = r
				fmt.Fprintf(table, "%s\t%d\t%.4f\t%.4f\t%.4f\t%.4f\t%.4f\n",
					filepath.Base(path), r.Tokens, r.Accuracy, r.Unpunctuated, r.WordClass, r.ChunkF1, r.ChunkF1Gold)
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(reports)
			}
			return table.Flush()
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	evalCommand.AddCommand(command)
}
