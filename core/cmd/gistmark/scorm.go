package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/scorm"
	"github.com/gistmark/gistmark/core/tutor"
)

func init() { root.AddCommand(newScormCommand()) }

func newScormCommand() *cobra.Command {
	var output, player string
	command := &cobra.Command{
		Use:   "scorm LESSON -o ZIP",
		Short: "Pack a lesson for Moodle, Canvas or Blackboard",
		Long: `Write a lesson as a SCORM 1.2 zip, which plays it in the tutor and reports to the LMS.
The tutor comes from the player: the file that ./build.sh build site writes, or any file from
the site's "Download for the classroom".`,
		Example: `  gistmark scorm lesson.json -o lesson.zip
  gistmark scorm lesson.json --player any-classroom-file.html -o lesson.zip`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if err := checkNotInput(output, args[0], player); err != nil {
				return err
			}
			return packForLMS(args[0], player, output)
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "the zip `FILE` to write")
	command.Flags().StringVar(&player, "player", "dist/gistmark-player.html", "the `FILE` with the tutor")
	_ = command.MarkFlagRequired("output") // fails only for a flag that does not exist
	return command
}

func packForLMS(lessonPath, playerPath, output string) error {
	lesson, err := readLesson(lessonPath)
	if err != nil {
		return err
	}
	manifest, err := scorm.Manifest(lesson)
	if err == nil {
		err = checkPlayable(lesson)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", lessonPath, err)
	}
	player, err := os.ReadFile(playerPath)
	if err != nil {
		return fmt.Errorf("%w: name a player with --player, as --help explains", err)
	}
	page, err := scorm.Page(string(player), lesson)
	if err != nil {
		return fmt.Errorf("%s: %w", playerPath, err)
	}
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, file := range [][2]string{{scorm.ManifestName, manifest}, {scorm.PageName, page}} {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file[0], Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return err
		}
		if _, err := io.WriteString(w, file[1]); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return writeWhole(output, &zipped)
}

// checkPlayable has the tutor open the lesson, so that the teacher meets its refusal before a student does.
func checkPlayable(lesson *core.Lesson) error {
	grader, err := core.New(core.Options{NoModel: true})
	if err != nil {
		return err
	}
	_, err = tutor.Step(grader, lesson, nil, nil)
	return err
}
