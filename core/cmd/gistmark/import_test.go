package main

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

func runImport(args ...string) (string, error) {
	var report bytes.Buffer
	command := newImportCommand()
	command.SilenceUsage, command.SilenceErrors = true, true
	command.SetErr(&report)
	command.SetArgs(args)
	err := command.Execute()
	return report.String(), err
}

func TestImportWritesALessonAndNamesWhatItLeavesOut(t *testing.T) {
	t.Chdir(t.TempDir())
	// In Windows-1252, as old Notepad saves it.
	if err := os.WriteFile("french.txt", []byte("Coffee?{=caf\xe9}\r\n\r\nTea is a drink.{T}\r\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	report, err := runImport("french.txt", "-o", "lesson.json")
	if err != nil || !strings.Contains(report, `Left out line 3, "Tea is a drink.": it is true or false`) {
		t.Fatalf("%s, %v", report, err)
	}
	if lesson, err := readLesson("lesson.json"); err != nil || lesson.Title != "french" || lesson.Items[0].References[0] != "café" {
		t.Errorf("%+v, %v", lesson, err)
	}
	if _, err := runImport("french.txt", "-o", "./french.txt"); err == nil || !strings.Contains(err.Error(), "never overwritten") {
		t.Errorf("writing over the bank: %v", err)
	}
	if _, err := runImport("lesson.json", "-o", "other.json"); err == nil {
		t.Error("a lesson was taken for a bank")
	}
}
