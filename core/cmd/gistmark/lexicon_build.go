package main

import (
	"os"

	"github.com/gistmark/gistmark/lexdata/build"
	"github.com/spf13/cobra"
)

func newLexiconBuildCommand() *cobra.Command {
	var wordNet, corpus, frequencies, output string
	var sources build.Sources
	command := &cobra.Command{
		Use:   "build --corpus DIR -o FILE",
		Short: "Build a word table from WordNet 3.0 and a corpus",
		Long: "Build a word table from WordNet 3.0 and a corpus. The same sources give the same bytes.\n" +
			"To add one course's terms, use `gistmark lexicon extend`, which needs neither.",
		Example: "  gistmark lexicon build --corpus data/corpus --frequencies data/words/frequencies.tsv -o english.lex",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if err := checkTableOutput(cmd, output, frequencies); err != nil {
				return err
			}
			for _, folder := range []string{wordNet, corpus} {
				if _, err := os.ReadDir(folder); err != nil && folder != defaultWordNet {
					return err
				}
			}
			if frequencies != "" {
				if sources.Frequencies, err = os.ReadFile(frequencies); err != nil {
					return err
				}
			}
			sources.WordNet, sources.Corpus = os.DirFS(wordNet), os.DirFS(corpus)
			file, err := build.Table(sources, showStage)
			if err != nil {
				return err
			}
			return writeTable(cmd, output, file)
		},
	}
	flags := command.Flags()
	flags.StringVar(&wordNet, "wordnet", defaultWordNet, "the `DIR` of WordNet's database files, with index.sense")
	flags.StringVar(&corpus, "corpus", "", "a `DIR` of .txt files with one paragraph a line")
	flags.StringVar(&frequencies, "frequencies", "", "a `FILE` with a word and its count in general text on each line")
	flags.IntVar(&sources.Vectors, "vectors", build.DefaultVectors, "how many words get a vector")
	flags.IntVar(&sources.Dimensions, "dimensions", build.DefaultDimensions, "the length of a vector, a multiple of 8")
	flags.StringVarP(&output, "output", "o", "", "the `FILE` to write")
	_ = command.MarkFlagRequired("corpus")
	return command
}

// defaultWordNet is where Debian puts it. If it is absent, the builder's error names the packages.
const defaultWordNet = "/usr/share/wordnet"
