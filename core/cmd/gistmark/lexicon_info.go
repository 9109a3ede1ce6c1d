package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/gistmark/gistmark/lexdata"
	"github.com/spf13/cobra"
)

func newLexiconInfoCommand() *cobra.Command {
	var asJSON bool
	var word string
	command := &cobra.Command{
		Use:   "info [FILE]",
		Short: "Show what a word table holds; by default the built-in one",
		Example: "  gistmark lexicon info\n" +
			"  gistmark lexicon info course.lex --word qubit",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			table, err := openTable(cmd, strings.Join(paths, ""))
			if err != nil {
				return err
			}
			var report interface{ print(io.Writer) } = tableReport(table.Info())
			if word != "" {
				if report, err = describeWord(table, word); err != nil {
					return err
				}
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
			}
			columns := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			report.print(columns)
			return columns.Flush()
		},
	}
	command.Flags().StringVar(&word, "word", "", "show one `WORD`, with its nearest neighbours")
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

type tableReport lexdata.Info

func (r tableReport) print(w io.Writer) {
	fmt.Fprintf(w, "format\t%d\nbytes\t%d\nwords\t%d\nsynsets\t%d\n", r.Version, r.Bytes, r.Words, r.Synsets)
	fmt.Fprintf(w, "vectors\t%d of %d dimensions\ncourse terms\t%d\n\n", r.Vectors, r.Dimensions, r.CourseTerms)
	fmt.Fprintln(w, "section\tstored\tunpacked")
	for _, section := range r.Sections {
		fmt.Fprintf(w, "%s\t%d\t%d\n", section.Name, section.Stored, section.Unpacked)
	}
	fmt.Fprintln(w)
	for _, source := range r.Sources {
		fmt.Fprintln(w, printable(source))
	}
}

// printable drops what a terminal would act on: a table may come from anyone.
func printable(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }), "")
}
