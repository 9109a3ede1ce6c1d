package main

import (
	"encoding/json"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core"
)

func init() { root.AddCommand(newGradeCommand()) }

func newGradeCommand() *cobra.Command {
	var item core.Item
	var answer string
	command := &cobra.Command{
		Use:   "grade [FILE]",
		Short: "Mark answers in JSON Lines, or one answer",
		Long: `Mark answers in JSON Lines, or one answer.

Each line of FILE is {"id", "item", "answer"}; the id is optional and other keys are ignored. A FILE of - is standard
input. Each row gives one line, in order: its result, or {"error"} if it could not be marked, with its id. The exit
status is 1 if any row could not be marked.`,
		Example: `  gistmark grade answers.jsonl > marks.jsonl
  echo '{"item": {"references": ["It pumps blood."]}, "answer": "pumps the blood"}' | gistmark grade -
  gistmark grade --question "What does the heart do?" --reference "It pumps blood." --answer "pumps the blood"`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			given := command.Flags().Changed
			switch {
			case len(paths) == 1 && (given("question") || given("reference") || given("answer")):
				return errors.New("give either FILE or --reference and --answer, not both")
			case len(paths) == 0 && !(given("reference") && given("answer")):
				return errors.New("give a FILE, - for standard input, or --reference and --answer: see gistmark grade --help")
			}
			grader, err := newGrader()
			if err != nil {
				return err
			}
			if len(paths) == 1 {
				return gradeFile(command, grader, paths[0])
			}
			return gradeOne(command, grader, &item, answer)
		},
	}
	command.Flags().StringVar(&item.Question, "question", "", "the question, for one answer")
	command.Flags().StringArrayVar(&item.References, "reference", nil, "a model answer; repeat it for several")
	command.Flags().StringVar(&answer, "answer", "", "the one answer to mark")
	addMarkerFlags(command)
	return command
}

func gradeOne(command *cobra.Command, grader *core.Grader, item *core.Item, answer string) error {
	result, err := grader.Grade(item, answer)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(command.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result.UTF16(item, answer))
}

func gradeFile(command *cobra.Command, grader *core.Grader, path string) error {
	input := command.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		input = file
	}
	return gradeRows(grader, input, command.OutOrStdout())
}
