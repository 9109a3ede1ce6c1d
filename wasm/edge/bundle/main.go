// Command bundle checks the lesson files of a folder and prints them as one JSON object, for the Worker.
// A lesson's key in it is its id, or else its file's name.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gistmark/gistmark/core"
)

func main() {
	lessons, err := readLessons(os.Args[1])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(lessons)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func readLessons(folder string) (map[string]json.RawMessage, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	lessons, names := map[string]json.RawMessage{}, map[string]string{}
	for _, entry := range entries {
		name := entry.Name()
		if !strings.EqualFold(filepath.Ext(name), ".json") || strings.HasPrefix(name, ".") {
			continue
		}
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err == nil {
			data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
		}
		if err != nil {
			return nil, err
		}
		lesson, err := core.ParseLesson(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		id := cmp.Or(lesson.ID, strings.TrimSuffix(name, filepath.Ext(name)))
		if earlier, taken := names[id]; taken {
			return nil, fmt.Errorf("%s and %s both have the id %q: give each lesson its own", earlier, name, id)
		}
		lessons[id], names[id] = data, name
	}
	return lessons, nil
}
