package main

import "github.com/spf13/cobra"

var evalCommand = &cobra.Command{
	Use:   "eval FILE...",
	Short: "Measure agreement with human marks",
}

func init() { root.AddCommand(evalCommand) }
