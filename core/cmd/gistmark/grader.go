package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core"
)

func init() { root.Version = core.Version }

var lexiconPath string

// addLexiconFlag gives a command --lexicon, for newGrader.
func addLexiconFlag(command *cobra.Command) {
	command.Flags().StringVar(&lexiconPath, "lexicon", "", "use the table in `FILE`, from gistmark lexicon, in place of the built-in one")
}

// newGrader returns a grader with the table that --lexicon names, or else the built-in one.
func newGrader() (*core.Grader, error) {
	path := lexiconPath
	if path == "" {
		return core.New(core.Options{})
	}
	table, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if len(table) == 0 {
		return nil, fmt.Errorf("%s is empty: give a table from gistmark lexicon", path)
	}
	grader, err := core.New(core.Options{Lexicon: table})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return grader, nil
}
