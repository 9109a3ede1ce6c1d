package main

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval/dialogue"
)

func init() {
	var asJSON, listErrors, oneReference bool
	command := &cobra.Command{
		Use:   "tutor DIALOGUES LESSON...",
		Short: "Measure how the tutor treats recorded pupils' turns",
		Long: `Plays each dialogue of a file to the tutor, and counts the right replies accepted and the wrong ones praised.

A line "# LESSON/ITEM" or "## HINT" says what is being asked. Each line below it is a dialogue, whose turns are
"LABEL: TEXT" parted by " | ". The labels are right, wrong, half, asks, stuck and chat, and notes under "# LESSON".`,
		Example: "  gistmark eval tutor dialogues.txt site/lessons/*.json",
		Args:    cobra.MinimumNArgs(2),
		RunE: func(cmd *cobra.Command, paths []string) error {
			lessons, err := lessonsByID(paths[1:], oneReference)
			if err != nil {
				return err
			}
			dialogues, err := dialogue.Read(paths[0], lessons)
			if err != nil {
				return err
			}
			grader, err := newGrader()
			if err != nil {
				return err
			}
			report, err := dialogue.Play(grader, dialogues)
			if err != nil {
				return err
			}
			if !listErrors {
				report.Errors = nil
			}
			return printFigures(cmd, report, asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the figures as JSON")
	command.Flags().BoolVar(&listErrors, "errors", false, "list the turns that were mistreated")
	command.Flags().BoolVar(&oneReference, "one-reference", false, "keep only the first reference of each point, and no synonyms")
	addMarkerFlags(command)
	evalCommand.AddCommand(command)
}

// lessonsByID knows a lesson without an id by its file's name.
func lessonsByID(paths []string, oneReference bool) (map[string]*core.Lesson, error) {
	lessons := map[string]*core.Lesson{}
	for _, path := range paths {
		lesson, err := readLesson(path)
		if err != nil {
			return nil, err
		}
		if lesson.ID == "" {
			lesson.ID = strings.TrimSuffix(filepath.Base(path), ".json")
		}
		for i := 0; oneReference && i < len(lesson.Items); i++ {
			item := &lesson.Items[i]
			item.References, item.Synonyms = item.References[:min(len(item.References), 1)], nil
			for p := range item.Points {
				item.Points[p].References = item.Points[p].References[:1]
			}
		}
		lessons[lesson.ID] = lesson
	}
	return lessons, nil
}
