package main

import "github.com/spf13/cobra"

// trainCommand gains one subcommand for each trained part.
var trainCommand = &cobra.Command{
	Use:   "train",
	Short: "Fit the tagger and the models",
	Args:  cobra.NoArgs,
	RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
}

func init() { root.AddCommand(trainCommand) }
