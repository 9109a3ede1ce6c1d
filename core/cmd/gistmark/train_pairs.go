package main

import (
	"bufio"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core/internal/train/language"
	"github.com/gistmark/gistmark/lexdata"
)

func init() {
	trainCommand.AddCommand(&cobra.Command{
		Use:   "pairs DATA",
		Short: "Print what the language model is trained on",
		Long: `Print the language model's training rows as JSON Lines, with each text as marking would show it to the model.
Run it in a checkout, which has the project's own answers. DATA is the folder of the other ones.`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			table, err := lexdata.Default()
			if err != nil {
				return err
			}
			sources, err := language.ReadSources(args[0], ".")
			if err != nil {
				return err
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			if err := language.WritePairs(out, table, sources); err != nil {
				return err
			}
			return out.Flush()
		},
	})
}
