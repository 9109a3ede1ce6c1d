package main

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func TestCommandsUseAnExtendedTable(t *testing.T) {
	defer func() { lexiconPath = "" }()
	table := filepath.Join(t.TempDir(), "course.lex")
	if _, err := runLexicon("", "extend", courseNotes, "-o", table); err != nil {
		t.Fatal(err)
	}
	// "Vacule" is a term of the course, and to the built-in table a slip for "vacuole".
	const question, reference, answer = "What stores water in a plant cell?", "The vacuole.", "the vacule"
	inClassFolder(t, "Name,"+question+"\nAl,"+answer+"\nKEY,"+reference+"\n")

	for _, flags := range [][]string{{"--lexicon", table}, nil} {
		extended := flags != nil

		replies, err := runGrade(t, "", append(flags, "--question", question, "--reference", reference, "--answer", answer)...)
		if err != nil || (replies[0].Verdict == core.Correct) == extended {
			t.Errorf("grade %v: %+v, %v", flags, replies, err)
		}

		rows, _, err := runMark(append(flags, "class.csv", "-o", "-")...)
		if err != nil || slices.Contains(rows[1], "correct") == extended {
			t.Errorf("mark %v: %q, %v", flags, rows, err)
		}

		var output strings.Builder
		var similarity core.Similarity
		command := newSimilarityCommand()
		command.SetOut(&output)
		command.SetArgs(append(flags, "sporvex", "fungus"))
		if err := command.Execute(); err != nil || json.Unmarshal([]byte(output.String()), &similarity) != nil || (similarity.Score > 0.3) != extended {
			t.Errorf("similarity %v: %s, %v", flags, &output, err)
		}
	}
}
