package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/gistmark/gistmark/core"
)

// Sizes are in bytes of JSON without its spaces.
const (
	maxBundle, maxLesson = 4 << 20, 2 << 20
	// mostKept bounds the lessons that are parsed at start-up, which spares their requests on the free plan.
	mostKept = 256 << 10
)

// A Bundle has a Worker's own lessons. Its file is a JSON list of entries, and then their lessons one after another.
// The file stays outside Go's memory, where a lesson takes five times the room.
type Bundle struct {
	files map[string]*io.SectionReader
	kept  map[string]*core.Lesson
	// latest is the one other lesson that is held.
	latest   *core.Lesson
	latestID string
}

type entry struct {
	ID   string `json:"id"`
	Size int64  `json:"size"`
}

// Pack returns the file of a Bundle, given each lesson's JSON by its id.
func Pack(lessons map[string]json.RawMessage) ([]byte, error) {
	var files bytes.Buffer
	entries := []entry{}
	for _, id := range slices.Sorted(maps.Keys(lessons)) {
		start := files.Len()
		if err := json.Compact(&files, lessons[id]); err != nil {
			return nil, err
		}
		if files.Len()-start > maxLesson {
			return nil, fmt.Errorf("the lesson %q is over the Worker's limit of %d MB: split it, or use smaller pictures", id, maxLesson>>20)
		}
		entries = append(entries, entry{id, int64(files.Len() - start)})
	}
	if files.Len() > maxBundle {
		return nil, fmt.Errorf("the lessons together are over the Worker's limit of %d MB: use smaller pictures, or two Workers", maxBundle>>20)
	}
	index, err := json.Marshal(entries)
	return append(index, files.Bytes()...), err
}

// OpenBundle reads what Pack returned.
func OpenBundle(file *io.SectionReader) (*Bundle, error) {
	var entries []entry
	index := json.NewDecoder(file)
	if err := index.Decode(&entries); err != nil {
		return nil, err
	}
	b := &Bundle{files: map[string]*io.SectionReader{}, kept: map[string]*core.Lesson{}}
	offset, room := index.InputOffset(), int64(mostKept)
	for _, e := range entries {
		b.files[e.ID], offset = io.NewSectionReader(file, offset, e.Size), offset+e.Size
		if e.Size > room {
			continue
		}
		lesson, _, err := b.lesson(e.ID)
		if err != nil {
			return nil, fmt.Errorf("lesson %s: %w", e.ID, err)
		}
		b.kept[e.ID], room = lesson, room-e.Size
	}
	return b, nil
}

// lesson returns nil if there is none of that id. It also says how many bytes it had to parse.
func (b *Bundle) lesson(id string) (lesson *core.Lesson, parsed int, err error) {
	file := b.files[id]
	switch {
	case file == nil || b.kept[id] != nil:
		return b.kept[id], 0, nil
	case b.latest != nil && b.latestID == id:
		return b.latest, 0, nil
	}
	b.latest = nil
	data := make([]byte, file.Size())
	if _, err := file.ReadAt(data, 0); err != nil {
		return nil, 0, err
	}
	b.latestID = id
	b.latest, err = core.ParseLesson(data)
	return b.latest, len(data), err
}
