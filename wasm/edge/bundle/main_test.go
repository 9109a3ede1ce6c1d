package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestReadLessons(t *testing.T) {
	const plain = `{"version": 1, "title": "T", "items": [{"id": "a", "references": ["x"]}]}`
	named := `{"id": "cells", ` + plain[1:]
	for want, files := range map[string]map[string]string{
		"[Forces cells]": {"Forces.JSON": "\uFEFF" + plain, "week-2.json": named, "notes.txt": "", "._week-2.json": ""},
		"[]":             {},
		"b.json: the lesson's version is missing": {"a.json": plain, "b.json": "{}"},
		`a.json and cells.json both have the id`:  {"a.json": named, "cells.json": plain},
	} {
		folder, contents := t.TempDir(), fstest.MapFS{}
		for name, text := range files {
			contents[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if err := os.CopyFS(folder, contents); err != nil {
			t.Fatal(err)
		}
		lessons, err := readLessons(folder)
		got := fmt.Sprint(slices.Sorted(maps.Keys(lessons)))
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
