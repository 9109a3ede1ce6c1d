package main

import (
	"fmt"

	"github.com/gistmark/gistmark/core/internal/eval/misspellings"
	"github.com/gistmark/gistmark/core/internal/text/spell"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/spf13/cobra"
)

func init() {
	addReadingEval(&cobra.Command{
		Use:     "spelling LIST...",
		Short:   "Measure the speller on lists with a misspelling, a tab and the right word on each line",
		Example: "  gistmark eval spelling data/words/misspellings-*.tsv",
	}, "pairs\tright\twrong\tleft\tright, held-out half\tright, with item", measureSpeller)
}

func measureSpeller(lexicon *lexdata.Table, path string) (any, string, error) {
	pairs, err := misspellings.Read(path)
	if err != nil {
		return nil, "", err
	}
	r := misspellings.Measure(spell.New(lexicon), pairs)
	return r, fmt.Sprintf("%d\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f", r.Pairs, r.Right, r.Wrong, r.Left, r.HeldOut, r.WithItem), nil
}
