package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEvalReportsSoundRowsAndNamesTheBadOne(t *testing.T) {
	const item = `{"item": {"references": ["It pumps blood."]}, `
	rows := item + `"answer": "It pumps blood.", "verdict": "correct", "kind": "copy"}` + "\n" +
		item + `"answer": "it digests food", "accept": true, "kind": "mislabelled"}` + "\n" +
		item + `"answer": "unmarked"}` + "\n"
	path := filepath.Join(t.TempDir(), "rows.jsonl")
	if err := os.WriteFile(path, []byte(rows), 0o644); err != nil {
		t.Fatal(err)
	}
	var output strings.Builder
	root.SetOut(&output)
	defer root.SetOut(nil)
	root.SetArgs([]string{"eval", "--json", "--by", "kind", "--errors", path})
	if err := root.Execute(); err == nil || !strings.Contains(err.Error(), "rows.jsonl:3") {
		t.Errorf("error %v, want one that names line 3", err)
	}
	var got evaluation
	if err := json.Unmarshal([]byte(output.String()), &got); err != nil {
		t.Fatal(err)
	}
	if got.Rows != 2 || got.TwoWay.Accuracy != 0.5 || got.By["copy"].TwoWay.Accuracy != 1 || len(got.Errors) != 1 || got.Errors[0].Kind != "mislabelled" {
		t.Error(&output)
	}
}
