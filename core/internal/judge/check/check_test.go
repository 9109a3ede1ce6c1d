package check

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// firesFrom is the strength from which a finding is shown as a reason.
const firesFrom = 0.5

// Each check has a file of its own, and beside it a file of examples: "fires" or "quiet" | question | reference | answer.
func TestExamples(t *testing.T) {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	reader, dictionary := reading.New(table), meaning.NewDictionary(table)
	written, _ := filepath.Glob("*.examples")
	files := map[string]bool{}
	for _, c := range checks {
		entry := reflect.ValueOf(c).Pointer()
		source, _ := runtime.FuncForPC(entry).FileLine(entry)
		name := strings.TrimSuffix(filepath.Base(source), ".go")
		if files[name] {
			t.Errorf("%s.go has two checks", name)
		}
		files[name] = true
		t.Run(name, func(t *testing.T) {
			examples, err := os.ReadFile(name + ".examples")
			if err != nil {
				t.Fatal(err)
			}
			kinds := map[string]bool{}
			for line := range strings.Lines(string(examples)) {
				row := strings.Split(strings.TrimSpace(line), " | ")
				if len(row) != 4 || row[0] != "fires" && row[0] != "quiet" {
					t.Fatalf("%q is not an example", line)
				}
				kinds[row[0]] = true
				k := key.New(reader, dictionary, key.Source{Question: row[1], Points: [][]string{{row[2]}}, Literal: true})
				strength := 0.0
				c(new(align.Aligner).Align(k, k.Points[0][0], k.Read(row[3])), func(f Finding) { strength = max(strength, f.Strength) })
				if strength >= firesFrom != (row[0] == "fires") {
					t.Errorf("the strength is %.2f for %s", strength, line)
				}
			}
			if len(kinds) < 2 {
				t.Error("it needs an example on which it fires, and one on which it is quiet")
			}
		})
	}
	if len(written) > len(files) {
		t.Errorf("some of %v have no check", written)
	}
}
