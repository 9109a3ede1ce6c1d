package main

import (
	"encoding/json"
	"errors"
	"io"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gistmark/gistmark/core"
)

func init() { root.AddCommand(newSimilarityCommand()) }

func newSimilarityCommand() *cobra.Command {
	var options core.SimilarityOptions
	command := &cobra.Command{
		Use:   "similarity A B",
		Short: "Say how alike two texts are, from 0 to 1",
		Long: `Pairs the words of the texts A and B, and prints the score and the pairs as JSON.
One of the two may be -, for standard input.`,
		Example: `  gistmark similarity "The puck keeps its speed" "Its velocity stays constant"
  gistmark similarity --measure wup --matching greedy "free fall" "a drop"`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, texts []string) error { return runSimilarity(cmd, texts, options) },
	}
	flags := command.Flags()
	flags.StringVar(&options.Measure, "measure", "lsa", "lsa, path, lch, wup, res, jcn or lin")
	flags.StringVar(&options.Matching, "matching", "optimal", "optimal, greedy or optgreedy")
	flags.StringVar(&options.Senses, "senses", "all", "all or first")
	flags.StringVar(&options.Weights, "weights", "uniform", "uniform or idf")
	flags.StringVar(&options.Normalize, "normalize", "symmetric", "symmetric, longest or mean")
	flags.BoolVar(&options.Matrix, "matrix", false, "add the similarity of every pair of words")
	addLexiconFlag(command)
	return command
}

func runSimilarity(cmd *cobra.Command, texts []string, options core.SimilarityOptions) error {
	if texts[0] == "-" && texts[1] == "-" {
		return errors.New("only one of the texts can come from standard input")
	}
	for i, text := range texts {
		if text == "-" {
			input := transform.NewReader(cmd.InOrStdin(), unicode.BOMOverride(transform.Nop))
			// Whatever is longer than this is refused as too long.
			read, err := io.ReadAll(io.LimitReader(input, 4*core.MaxTextLength+1))
			if err != nil {
				return err
			}
			texts[i] = string(read)
		}
	}
	noModel = true // no measure uses it
	grader, err := newGrader()
	if err != nil {
		return err
	}
	similarity, err := grader.Similarity(texts[0], texts[1], options)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(similarity.UTF16(texts[0], texts[1]))
}
