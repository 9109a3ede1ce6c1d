package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"text/tabwriter"

	"github.com/gistmark/gistmark/lexdata"
	"github.com/spf13/cobra"
)

// addReadingEval adds a command that measures one stage of reading on each of its files.
// measure returns a file's report for JSON, and as a row whose cells match the tab-separated headings.
func addReadingEval(command *cobra.Command, headings string, measure func(*lexdata.Table, string) (report any, row string, err error)) {
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.Args = cobra.MinimumNArgs(1)
	command.RunE = func(cmd *cobra.Command, paths []string) error {
		lexicon, err := lexdata.Default()
		if err != nil {
			return err
		}
		reports := map[string]any{}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		fmt.Fprintf(table, "file\t%s\n", headings)
		for _, path := range paths {
			report, row, err := measure(lexicon, path)
			if err != nil {
				return err
			}
			reports[path] = report
			fmt.Fprintf(table, "%s\t%s\n", filepath.Base(path), row)
		}
		if *asJSON {
			return json.NewEncoder(cmd.OutOrStdout()).Encode(reports)
		}
		return table.Flush()
	}
	evalCommand.AddCommand(command)
}
