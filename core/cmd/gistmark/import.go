package main

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/bank"
	"github.com/gistmark/gistmark/core/cmd/gistmark/internal/sheetfile"
)

func init() { root.AddCommand(newImportCommand()) }

func newImportCommand() *cobra.Command {
	var output, title string
	var choices bool
	command := &cobra.Command{
		Use:   "import FILE -o LESSON",
		Short: "Make a lesson of a question bank",
		Long: `Make a lesson of a Moodle GIFT or XML file, a Canvas QTI 1.2 zip, or a CSV, TSV or XLSX sheet
of questions and answers. Each question that is left out or changed is named on standard error.
The exit status is 1 if no question could be taken.`,
		Example: `  gistmark import bank.gift -o lesson.json
  gistmark import canvas-quiz.zip --choices --title "Cells" -o lesson.json`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if err := checkNotInput(output, args[0]); err != nil {
				return err
			}
			imported, err := importBank(command.InOrStdin(), args[0], choices)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			reportImport(command.ErrOrStderr(), imported, choices)
			if title != "" {
				imported.Lesson.Title = title
			}
			return writeLesson(command.OutOrStdout(), output, &imported.Lesson)
		},
	}
	flags := command.Flags()
	flags.StringVarP(&output, "output", "o", "-", "the lesson `FILE` to write; - is standard output")
	flags.StringVar(&title, "title", "", "the lesson's `TITLE` (default: the bank's, or its file's name)")
	flags.BoolVar(&choices, "choices", false, "turn multiple choice into free-text questions, with the distractors as misconceptions")
	return command
}

func checkNotInput(output string, inputs ...string) error {
	existing, _ := os.Stat(output)
	for _, input := range inputs {
		if source, _ := os.Stat(input); os.SameFile(existing, source) {
			return fmt.Errorf("%s is an input, and is never overwritten: give -o another name", output)
		}
	}
	return nil
}

func contentsOf(stdin io.Reader, path string) (data []byte, files map[string][]byte, err error) {
	if path == "-" && stdin != nil {
		return sheetfile.Contents(stdin)
	}
	source, err := os.Open(path)
	if err != nil {
		return nil, nil, errors.Unwrap(err) // the caller names the file
	}
	defer source.Close()
	return sheetfile.Contents(source)
}

// textPart is as in site/src/bank/read.ts.
var textPart = regexp.MustCompile(`(?i)\.(xml|rels|qti|gift|txt|csv|tsv)$`)

func importBank(stdin io.Reader, path string, choices bool) (*bank.Import, error) {
	data, files, err := contentsOf(stdin, path)
	if err != nil {
		return nil, err
	}
	var file bank.File
	if path != "-" {
		file.Name = filepath.Base(path)
	}
	if file.Text, err = sheetfile.Decode(data); err != nil {
		return nil, err
	}
	if files != nil {
		file.Parts, file.Pictures = map[string]string{}, map[string]string{}
	}
	for name, content := range files {
		if bank.IsPicture(name) && len(content) < core.MaxPictureLength {
			file.Pictures[name] = base64.StdEncoding.EncodeToString(content)
		} else if textPart.MatchString(name) {
			if file.Parts[name], err = sheetfile.Decode(content); err != nil {
				return nil, err
			}
		}
	}
	return bank.Read(file, choices)
}

func reportImport(w io.Writer, imported *bank.Import, choices bool) {
	for _, note := range imported.LeftOut {
		fmt.Fprintf(w, "Left out %s, %q: %s\n", note.Place, note.Question, note.Reason)
	}
	for _, note := range imported.Changed {
		fmt.Fprintf(w, "Check %s, %q: %s\n", note.Place, note.Question, note.Reason)
	}
	taken := len(imported.Lesson.Items)
	fmt.Fprintf(w, "Questions imported: %d of %d\n", taken, taken+len(imported.LeftOut))
	if imported.Choices > 0 && !choices {
		fmt.Fprintln(w, "Add --choices to take multiple choice as free text")
	}
}

func writeLesson(stdout io.Writer, path string, lesson *core.Lesson) error {
	if len(lesson.Items) == 0 {
		return errors.New("no question could be taken, so nothing was written")
	}
	if err := lesson.Validate(); err != nil {
		return err
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(lesson); err != nil {
		return err
	}
	if path == "-" {
		_, err := text.WriteTo(stdout)
		return err
	}
	return writeWhole(path, &text)
}
