package main

import (
	"fmt"

	"github.com/gistmark/gistmark/core/internal/eval/treebank"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/spf13/cobra"
)

func init() {
	addReadingEval(&cobra.Command{
		Use:     "tagger TREEBANK...",
		Short:   "Measure the tagger and the chunker on CoNLL-U files, in lower case",
		Example: "  gistmark eval tagger data/treebank/*-test.conllu",
	}, "tokens\taccuracy\tunpunctuated\tword class\tchunk F1\tfrom gold tags", measureTagger)
}

func measureTagger(lexicon *lexdata.Table, path string) (any, string, error) {
	sentences, err := treebank.Read(path)
	if err != nil {
		return nil, "", err
	}
	r := treebank.Measure(tag.New(lexicon), sentences)
	return r, fmt.Sprintf("%d\t%.4f\t%.4f\t%.4f\t%.4f\t%.4f",
		r.Tokens, r.Accuracy, r.Unpunctuated, r.WordClass, r.ChunkF1, r.ChunkF1Gold), nil
}
