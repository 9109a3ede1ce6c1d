package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core"
)

func init() { root.AddCommand(newLintCommand()) }

func newLintCommand() *cobra.Command {
	var item core.Item
	command := &cobra.Command{
		Use:   "lint [LESSON]",
		Short: "Show how keys are read, and their likely mistakes",
		Example: `  gistmark lint lesson.json
  gistmark lint --question "Where do Jews worship?" --reference "Synagogue. Accept shul."`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			given := command.Flags().Changed
			if (len(paths) == 1) == given("reference") || len(paths) == 1 && given("question") {
				return errors.New("give either a LESSON or --reference: see gistmark lint --help")
			}
			if len(paths) == 0 {
				return lintItems(command.OutOrStdout(), []core.Item{item})
			}
			lesson, err := readLesson(paths[0])
			if err != nil {
				return err
			}
			return lintItems(command.OutOrStdout(), lesson.Items)
		},
	}
	command.Flags().StringVar(&item.Question, "question", "", "the question, for one key")
	command.Flags().StringArrayVar(&item.References, "reference", nil, "a model answer; repeat it for several")
	return command
}

// lintItems prints a line for each warning, after its item's id if that has one.
func lintItems(out io.Writer, items []core.Item) error {
	grader, err := core.New(core.Options{NoModel: true})
	if err != nil {
		return err
	}
	report := ""
	for _, item := range items {
		warnings, err := grader.Lint(&item)
		if err != nil {
			return err
		}
		for _, w := range warnings {
			if item.ID != "" {
				report += item.ID + ": "
			}
			report += w.Code + ": " + w.Message + "\n"
		}
	}
	if report == "" {
		report = "Each key is taken as it stands, and has no likely mistake.\n"
	}
	_, err = fmt.Fprint(out, report)
	return err
}
