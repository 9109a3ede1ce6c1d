// Command bundle checks the lesson files of a folder and prints them as an api.Bundle, for the Worker.
// A lesson's name in it is its id, or else its file's name.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/wasm/internal/api"
)

func main() {
	lessons, err := readLessons(os.Args[1])
	if err == nil {
		err = write(os.Stdout, os.Stderr, lessons)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// write warns of each item that the Worker would refuse to mark.
func write(out, warnings io.Writer, files map[string]json.RawMessage) error {
	bundle, err := api.Pack(files)
	if err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(files)) {
		lesson, err := core.ParseLesson(files[id])
		if err != nil {
			return err
		}
		for _, item := range lesson.Items {
			if err := api.CheckItem(&item); err != nil {
				fmt.Fprintf(warnings, "warning: lesson %q, item %q: %v\n", id, item.ID, err)
			}
		}
	}
	_, err = out.Write(bundle)
	return err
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
