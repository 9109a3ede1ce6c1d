package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"text/tabwriter"

	"github.com/gistmark/gistmark/core/internal/spell"
	"github.com/gistmark/gistmark/core/internal/spell/misspellings"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/spf13/cobra"
)

func init() {
	var asJSON bool
	command := &cobra.Command{
		Use:     "spelling LIST...",
		Short:   "Measure the speller on lists with a misspelling, a tab and the right word on each line",
		Example: "  gistmark eval spelling data/words/misspellings-*.tsv",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			lexicon, err := lexdata.Default()
			if err != nil {
				return err
			}
			speller := spell.New(lexicon)
			reports := map[string]misspellings.Report{}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "file\tpairs\tright\twrong\tleft\tright, held-out half\tright, with item")
			for _, path := range paths {
				pairs, err := misspellings.Read(path)
				if err != nil {
					return err
				}
				r := misspellings.Measure(speller, pairs)
				reports[path] = r
				fmt.Fprintf(table, "%s\t%d\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f\n",
					filepath.Base(path), r.Pairs, r.Right, r.Wrong, r.Left, r.HeldOut, r.WithItem)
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
