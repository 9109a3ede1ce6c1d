package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core"
)

func init() { root.Version = core.Version }

var (
	lexiconPath, modelPath string
	noModel                bool
)

// addLexiconFlag gives a command --lexicon, for newGrader.
func addLexiconFlag(command *cobra.Command) {
	command.Flags().StringVar(&lexiconPath, "lexicon", "", "use the table in `FILE`, from gistmark lexicon, in place of the built-in one")
}

// addMarkerFlags gives a command that marks all the flags of newGrader.
func addMarkerFlags(command *cobra.Command) {
	addLexiconFlag(command)
	command.Flags().StringVar(&modelPath, "model", "", "use the language model in `FILE`, in place of the built-in one")
	command.Flags().BoolVar(&noModel, "no-model", false, "mark with the matcher alone: much faster, and less often right")
	command.MarkFlagsMutuallyExclusive("model", "no-model")
}

// batchSize is how many answers a core takes at a time: enough to spread a call's own cost, and so few that the cores
// finish together.
func batchSize() int {
	if noModel {
		return 64
	}
	return 2
}

// newGrader returns a grader with the table and the model that the flags name, or else the built-in ones.
func newGrader() (*core.Grader, error) {
	options := core.Options{NoModel: noModel}
	if lexiconPath != "" {
		var err error
		if options.Lexicon, err = os.ReadFile(lexiconPath); err != nil {
			return nil, err
		} else if len(options.Lexicon) == 0 {
			return nil, fmt.Errorf("%s is empty: give a table from gistmark lexicon", lexiconPath)
		}
	}
	if modelPath != "" {
		file, err := os.Open(modelPath)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		options.Model = file
	}
	grader, err := core.New(options)
	if refusal, ok := errors.AsType[*core.Error](err); ok && strings.Contains(refusal.Code, "lexicon") {
		return nil, fmt.Errorf("%s: %w", lexiconPath, err)
	} else if ok && modelPath != "" {
		return nil, fmt.Errorf("%s: %w", modelPath, err)
	}
	return grader, err
}
