package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/cmd/gistmark/internal/sheetfile"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

const classLesson = `{"version": 1, "title": "Class", "items": [
	{"id": "plants", "question": "Name the two products of photosynthesis, in any order.", "references": ["glucose and oxygen"]},
	{"id": "ice", "question": "Why does ice float on water?", "references": ["Ice is less dense than liquid water."]}]}`

// inClassFolder moves to a new folder that holds lesson.json and class.csv.
func inClassFolder(t *testing.T, class string) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{"lesson.json": classLesson, "class.csv": class} {
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// runMark returns the rows on standard output, and the report.
func runMark(args ...string) ([][]string, string, error) {
	var out, report bytes.Buffer
	command := newMarkCommand()
	command.SilenceUsage, command.SilenceErrors = true, true
	command.SetOut(&out)
	command.SetErr(&report)
	command.SetArgs(append(args, "--no-model"))
	err := command.Execute()
	rows, _ := csv.NewReader(strings.NewReader(strings.TrimPrefix(out.String(), "\uFEFF"))).ReadAll()
	return rows, report.String(), err
}

func sheetRows(t *testing.T, path string) [][]string {
	t.Helper()
	file, err := readSheetFile(nil, path, sheetfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file.Rows
}

func TestMarkOpensEveryExport(t *testing.T) {
	exports, _ := filepath.Glob(filepath.Join(datadir.Path(t, "exports"), "*"))
	if len(exports) == 0 {
		t.Fatal("no exports")
	}
	inClassFolder(t, "")
	for _, export := range exports {
		for _, output := range []string{"out.csv", "out.xlsx"} {
			_, report, err := runMark(export, "--lesson", "lesson.json", "-o", output)
			if err != nil || strings.Count(report, " to review") != 2 {
				t.Fatalf("%s: %v\n%s", export, err, report)
			}
			before, after := sheetRows(t, export), sheetRows(t, output)
			width := len(before[0])
			if len(after) != len(before) || len(after[0]) != width+15 || after[0][width] != "Verdict - Why does ice float on water?" {
				t.Fatalf("%s: %d rows under %q", export, len(after), after[0])
			}
			for i, row := range before {
				if formula := slices.Index(row, "= less dense"); formula >= 0 && output == "out.csv" {
					row[formula] = "'= less dense"
				}
				if !slices.Equal(after[i][:len(row)], row) {
					t.Errorf("%s: %q became %q", export, row, after[i])
				}
				if slices.Contains(row, "idk") && after[i][width] != "non_answer" ||
					slices.Contains(row, "ice is more dense 🤷") && after[i][width+5] != "correct" {
					t.Errorf("%s: wrong marks in %q", export, after[i])
				}
			}
		}
	}
}

func TestMarkGivesTheSameOnAnyNumberOfCores(t *testing.T) {
	class := "Name,Why does ice float on water?,\"Name the two products of photosynthesis, in any order.\"\n"
	for i := range 300 {
		ice, plants := []string{"less dense", "more dense", "cold"}[i%3], []string{"glucose and oxygen", "soil"}[i%2]
		class += fmt.Sprintf("Pupil %d,ice is %s%s,%s%[3]s\n", i, ice, strings.Repeat("!", i), plants)
	}
	inClassFolder(t, class)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var marked [2][][]string
	for i, cores := range []int{1, 8} {
		runtime.GOMAXPROCS(cores)
		rows, report, err := runMark("class.csv", "--lesson", "lesson.json", "-o", "-")
		if marked[i] = rows; err != nil || len(rows) != 301 {
			t.Fatalf("on %d cores: %d rows, %v\n%s", cores, len(rows), err, report)
		}
	}
	if !slices.EqualFunc(marked[0], marked[1], slices.Equal) {
		t.Error("the marks differ")
	}
	for i, row := range marked[1][1:] {
		if isCorrect := row[3] == marked[1][1][3]; isCorrect != (i%3 == 0) {
			t.Errorf("%q has the verdict %q", row[1], row[3])
		}
	}
}

func TestMarkTakesTheSheetsKey(t *testing.T) {
	inClassFolder(t, "Name,Question,Answer,Model answer\nA,What do plants make?,glucose,glucose\nB,,"+strings.Repeat("a ", 5001)+",\nC,,stones,\n")
	rows, _, err := runMark("class.csv", "-o", "-")
	if err == nil || !strings.Contains(err.Error(), "C3: Not marked") {
		t.Fatalf("the long answer's cell is not named: %v", err)
	}
	if rows[1][4] != "correct" || rows[1][7] != "gistmark" || rows[2][4] != "" || rows[2][8] != "yes" ||
		!slices.Contains([]string{"incorrect", "contradictory"}, rows[3][4]) {
		t.Errorf("got %.20q", rows)
	}
}

func TestMarkTakesCorrections(t *testing.T) {
	inClassFolder(t, "Name,Response 1,Response 2,Notes\nA,stones,x,glucose and oxygen\n")
	if _, _, err := runMark("class.csv", "--lesson", "lesson.json", "-o", "-"); err == nil || !strings.Contains(err.Error(), "--pair") {
		t.Errorf("columns without questions: %v", err)
	}
	rows, report, err := runMark("class.csv", "--lesson", "lesson.json", "-o", "-", "--pair", "response 1=ice", "--pair", "D=plants")
	if err != nil || len(rows[1]) != 19 || rows[1][4] == "correct" || rows[1][9] != "correct" || !strings.Contains(report, `Left out "Response 2"`) {
		t.Errorf("got %q, %s, %v", rows, report, err)
	}
	rows, _, err = runMark("class.csv", "-o", "-", "--header-row", "0", "--answers", "D", "--key", "D")
	if err != nil || len(rows) != 3 || rows[0][4] != "Verdict - Column D" || rows[2][4] != "correct" {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestMarkNeverHarmsAFile(t *testing.T) {
	const class = "Why does ice float on water?\nit is less dense\n"
	inClassFolder(t, class)
	if err := os.Link("class.csv", "link.csv"); err != nil {
		t.Fatal(err)
	}
	for _, output := range []string{"class.csv", "./class.csv", "link.csv", "lesson.json", "out.pdf", "missing/out.csv"} {
		if _, _, err := runMark("class.csv", "--lesson", "lesson.json", "-o", output); err == nil {
			t.Errorf("wrote to %s", output)
		}
	}
	if _, _, err := runMark("class.csv", "-o", "out.csv"); err == nil || !strings.Contains(err.Error(), "--lesson") {
		t.Errorf("without a key: %v", err)
	}
	left, _ := filepath.Glob("*")
	if content, _ := os.ReadFile("class.csv"); string(content) != class || len(left) != 3 {
		t.Errorf("the folder holds %q, and the input %q", left, content)
	}
}

func TestMarkGivesPointsAndTotals(t *testing.T) {
	inClassFolder(t, "Name,What do plants make?,What is ice? (2 marks)\nA,glucose and oxygen,frozen water\nB,oxygen,cold\nC,,\n")
	lesson := `{"version": 1, "title": "T", "items": [
		{"id": "a", "question": "What do plants make?", "worth": 3, "points": [{"references": ["glucose"]}, {"references": ["oxygen"]}]},
		{"id": "b", "question": "What is ice?", "references": ["frozen water"], "marked": [{"answer": "cold", "verdict": "partial"}]}]}`
	if err := os.WriteFile("lesson.json", []byte(lesson), 0o644); err != nil {
		t.Fatal(err)
	}
	rows, report, err := runMark("class.csv", "--lesson", "lesson.json", "-o", "-", "--partial", "0.25")
	if err != nil || !strings.Contains(report, "A (Name)") {
		t.Fatal(report, err)
	}
	for i, want := range []string{"3 2 5 5", "1.5 0.5 2 5", "0 0 0 5"} {
		if got := strings.Join(rows[i+1][13:17], " "); got != want {
			t.Errorf("%s has %s, want %s", rows[i+1][0], got, want)
		}
	}
	if _, _, err := runMark("class.csv", "--lesson", "lesson.json", "-o", "-", "--partial", "50"); err == nil {
		t.Error("a share of 50 was accepted")
	}
}
