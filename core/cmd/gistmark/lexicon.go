package main

import (
	"github.com/spf13/cobra"
)

// lexiconCommand gains one subcommand from each lexicon_ file.
var lexiconCommand = &cobra.Command{
	Use:   "lexicon",
	Short: "Build a word table, add a course's terms to one, or show what one holds",
	Args:  cobra.NoArgs,
	RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
}

func init() { root.AddCommand(lexiconCommand) }
