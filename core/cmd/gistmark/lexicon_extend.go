package main

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/text/token"
	"github.com/gistmark/gistmark/lexdata/build"
	"github.com/spf13/cobra"
)

// maxNotes bounds the notes of one run, in bytes.
const maxNotes = 20 << 20

func newLexiconExtendCommand() *cobra.Command {
	var basePath, output string
	command := &cobra.Command{
		Use:   "extend NOTES... -o FILE",
		Short: "Add the terms of a course's notes to a word table",
		Long: "Add the terms of a course's notes to a word table, so that they are not respelled and have neighbours\n" +
			"in meaning. Notes are plain text or Markdown, up to 20 MB in all; - is standard input.",
		Example: "  gistmark lexicon extend notes/*.txt -o course.lex\n" +
			"  gistmark lexicon extend week2.txt --lexicon course.lex -o course2.lex",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := checkTableOutput(cmd, output, append(paths, basePath)...); err != nil {
				return err
			}
			base, err := openTable(cmd, basePath)
			if err != nil {
				return err
			}
			notes, err := readNotes(cmd, paths)
			if err != nil {
				return err
			}
			extension, err := build.Extend(base, notes, showStage)
			if err != nil {
				return err
			}
			if err := writeTable(cmd, output, extension.File); err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), "terms added:", someOf(extension.Terms))
			if len(extension.Slips) > 0 {
				fmt.Fprintln(cmd.OutOrStdout(), "left out as likely misspellings:", someOf(extension.Slips))
			}
			return nil
		},
	}
	command.Flags().StringVar(&basePath, "lexicon", "", "start from the table in `FILE`, in place of the built-in one")
	command.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write")
	return command
}

// someOf counts words and shows the first of them.
func someOf(words []string) string {
	const shown = 30
	switch {
	case len(words) == 0:
		return "none"
	case len(words) > shown:
		return fmt.Sprintf("%d (%s, …)", len(words), strings.Join(words[:shown], ", "))
	}
	return fmt.Sprintf("%d (%s)", len(words), strings.Join(words, ", "))
}

func readNotes(cmd *cobra.Command, paths []string) (notes [][]build.Sentence, err error) {
	room := maxNotes
	for _, path := range paths {
		data, err := readUpTo(cmd, path, room)
		if err != nil {
			return nil, err
		}
		if room -= len(data); room < 0 {
			return nil, fmt.Errorf("the notes are over the limit of %d MB: add them in several runs, with --lexicon", maxNotes>>20)
		}
		text, err := build.Text(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		notes = append(notes, sentencesOf(text))
	}
	return notes, nil
}

// notWords matches what would leave pieces of words: addresses, and a word broken at the end of a line.
var notWords = regexp.MustCompile(`(https?://|www\.)[!-~]+|[\w.-]+@[\w.-]+|\pL+-[ \t]*[\r\n]+\pL+`)

// sentencesOf splits notes into words just as answers are split. A line starts a sentence too, as in a list,
// unless it starts in lower case, as in a wrapped paragraph.
func sentencesOf(text string) (sentences []build.Sentence) {
	var sentence build.Sentence
	end := func() {
		if len(sentence) > 0 {
			sentences, sentence = append(sentences, sentence), nil
		}
	}
	isBreak := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range strings.FieldsFuncSeq(notWords.ReplaceAllString(text, " "), isBreak) {
		if first, size := utf8.DecodeRuneInString(strings.TrimSpace(line)); size > 0 && !unicode.IsLower(first) {
			end()
		}
		for _, t := range token.Split(line) {
			if t.Kind == token.Word {
				sentence = append(sentence, t.Text)
			} else if t.Text == "." || t.Text == "!" || t.Text == "?" {
				end()
			}
		}
	}
	end()
	return sentences
}
