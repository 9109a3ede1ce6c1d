package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gistmark/gistmark/lexdata"
	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"
)

func init() { root.AddCommand(newLexiconCommand()) }

func newLexiconCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "lexicon",
		Short: "Build a word table, add a course's terms to one, or show what one holds",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	command.AddCommand(newLexiconBuildCommand(), newLexiconExtendCommand(), newLexiconInfoCommand())
	return command
}

// readUpTo reads a file, or standard input for "-", and stops one byte past the limit.
func readUpTo(cmd *cobra.Command, path string, limit int) ([]byte, error) {
	input := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		input = file
	}
	return io.ReadAll(io.LimitReader(input, int64(limit)+1))
}

// openTable opens the table in a file, or the built-in one for "".
func openTable(cmd *cobra.Command, path string) (*lexdata.Table, error) {
	if path == "" {
		return lexdata.Default()
	}
	file, err := readUpTo(cmd, path, lexdata.MaxSize)
	if err != nil {
		return nil, err
	}
	table, err := lexdata.Open(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return table, nil
}

// checkTableOutput refuses, before any long work, a path that cannot take a table or where one would replace
// an input or a file of another kind. The latter catches `-o notes/*.txt`.
func checkTableOutput(cmd *cobra.Command, path string, inputs ...string) error {
	if path == "" || path == "-" {
		return fmt.Errorf("name the file to write, as in -o course.lex")
	}
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	existing, err := os.Stat(path)
	if err != nil {
		return nil
	}
	for _, input := range inputs {
		if info, err := os.Stat(input); err == nil && os.SameFile(info, existing) {
			return fmt.Errorf("%s is also an input: give -o another name", path)
		}
	}
	if existing.Mode().IsRegular() {
		start, err := readUpTo(cmd, path, len(lexdata.Magic)-1)
		if err != nil || len(start) == 0 || string(start) == lexdata.Magic {
			return err
		}
	}
	return fmt.Errorf("%s exists and is not a word table: give -o another name", path)
}

// writeTable replaces path with the whole table, or leaves it as it was.
func writeTable(cmd *cobra.Command, path string, file []byte) error {
	if err := atomic.WriteFile(path, bytes.NewReader(file)); err != nil {
		return err
	}
	// A new file is its owner's alone, and a web server must be able to read a table. Not every file system has modes.
	_ = os.Chmod(path, 0o644)
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "wrote %d bytes to %s\n", len(file), path)
	return err
}

// showStage is a build.Progress.
func showStage(stage string, steps int) func() {
	bar := newProgress(stage, steps)
	_ = bar.RenderBlank()
	return func() { _ = bar.Add(1) }
}
