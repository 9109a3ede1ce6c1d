package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/train/turns"
)

func init() {
	var output string
	command := &cobra.Command{
		Use:   "intent FILE...",
		Short: "Fit the model that tells answers from questions and chat",
		Long: `Fit the model that tells what a pupil is doing, on the built-in written turns and on the files' real answers.
Answers marked incorrect are left out, since some sets file "I don't know" there. The next build embeds the result.`,
		Example: "  gistmark train intent scientsbank-train.jsonl films.jsonl -o core/internal/judge/intent/intent.model",
		Args:    cobra.MinimumNArgs(1),
		RunE:    func(_ *cobra.Command, files []string) error { return trainIntent(files, output) },
	}
	command.Flags().StringVarP(&output, "output", "o", "intent.model", "`file` to write")
	trainCommand.AddCommand(command)
}

func trainIntent(files []string, output string) error {
	rows, err := eval.ReadFiles(files...)
	if err != nil {
		return err
	}
	var answers, names []string
	for _, row := range rows {
		if row.Verdict == core.Correct || row.Verdict == core.Partial || row.Verdict == core.Contradictory {
			answers = append(answers, row.Answer)
		}
	}
	model, err := turns.Fit(answers)
	if err != nil {
		return err
	}
	for _, file := range files {
		names = append(names, filepath.Base(file))
	}
	origin := fmt.Sprintf("Written by `gistmark train intent` from %s.", strings.Join(names, ", "))
	return os.WriteFile(output, []byte(turns.Format(model, origin)), 0o644)
}
