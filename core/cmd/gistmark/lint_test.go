package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLintSaysHowEachKeyIsRead(t *testing.T) {
	lesson := filepath.Join(t.TempDir(), "lesson.json")
	content := `{"version": 1, "title": "Faith", "items": [{"id": "worship", "question": "Where?", "references": ["Synagogue. Do not accept church."]}]}`
	if err := os.WriteFile(lesson, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, arguments := range map[string][]string{
		"worship: read_as: ":    {lesson},
		"“Mean” or “selfish”":   {"--reference", "Mean / selfish"},
		"has no likely mistake": {"--reference", "It pumps blood."},
		"give either":           {lesson, "--reference", "Mean"},
	} {
		var output strings.Builder
		command := newLintCommand()
		command.SetOut(&output)
		command.SetErr(io.Discard)
		command.SetArgs(arguments)
		if err := command.Execute(); err != nil {
			output.WriteString(err.Error())
		}
		if !strings.Contains(output.String(), want) {
			t.Errorf("%q printed %q, without %q", arguments, &output, want)
		}
	}
}
