package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func TestSimilarityReadsFlagsAndStandardInput(t *testing.T) {
	var output strings.Builder
	command := newSimilarityCommand()
	command.SetIn(strings.NewReader("\uFEFFé speed\n"))
	command.SetOut(&output)
	command.SetArgs([]string{"--measure", "path", "--normalize", "longest", "-", "velocity"})
	if err := command.Execute(); err != nil {
		t.Fatal(err)
	}
	var got core.Similarity
	if err := json.Unmarshal([]byte(output.String()), &got); err != nil || got.Score != 0.5 || got.Pairs[0].A.Start != 2 {
		t.Errorf("%v: %s", err, &output)
	}
}
