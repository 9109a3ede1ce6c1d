package main

import (
	"encoding/json"
	"fmt"
	"io"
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

func TestWriteNamesWhatTheWorkerCannotTake(t *testing.T) {
	lesson := func(fields string) json.RawMessage {
		return json.RawMessage(`{"version": 1, "title": "T", "items": [{"id": "a", "references": ["Plants need light."]` + fields + `}]}`)
	}
	padded := func(size int) json.RawMessage { return lesson(`, "meta": "` + strings.Repeat("a", size) + `"`) }
	marked := func(count int) json.RawMessage {
		const mark = `{"answer": "They need the light of the sun to make their own food from water and air", "verdict": "correct"}`
		return lesson(`, "question": "What do green plants need from the sky, and what is it that they do with it?", "marked": [` + strings.Repeat(mark+",", count-1) + mark + `]`)
	}
	for want, files := range map[string]map[string]json.RawMessage{
		``: {"a": padded(2e6), "b": padded(2e6), "c": marked(300)},
		`the lesson "b" is over the Worker's limit of 2 MB`:                  {"a": padded(1), "b": padded(3e6)},
		`the lessons together are over the Worker's limit of 4 MB`:           {"a": padded(2e6), "b": padded(2e6), "c": padded(1e6)},
		`warning: lesson "a", item "a": a Worker with the model will refuse`: {"a": marked(1000)},
	} {
		var got strings.Builder
		if err := write(io.Discard, &got, files); err != nil {
			got.WriteString(err.Error())
		}
		if !strings.HasPrefix(got.String(), want) || want == "" && got.Len() > 0 {
			t.Errorf("got %q, want %q", got.String(), want)
		}
	}
}
