package lexdata

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/lexdata/internal/format"
)

const (
	// Magic begins every table's file.
	Magic = format.Magic
	// MaxSize is the most bytes that a table may take, as a file and when open.
	MaxSize = format.MaxSize
)

// Section names a part of the table, with its Stored and Unpacked sizes in bytes.
type Section = format.Size

// Info describes a table.
type Info struct {
	Version     int       `json:"version"` // Of the file format.
	Bytes       int       `json:"bytes"`
	Words       int       `json:"words"`
	Synsets     int       `json:"synsets"`
	Vectors     int       `json:"vectors"`
	Dimensions  int       `json:"dimensions"`
	CourseTerms int       `json:"courseTerms"`
	Sections    []Section `json:"sections"`
	Sources     []string  `json:"sources"` // Each with its checksum.
}

// Info returns what the table holds and where it came from.
func (t *Table) Info() Info {
	f := t.file
	return Info{
		Version: format.Version, Bytes: len(t.source), Words: f.Words.Count(), Synsets: len(f.Kinds) - 1,
		Vectors: f.Vectors.Len(), Dimensions: 8 * f.Vectors.Width, CourseTerms: f.CourseTerms.Len(),
		Sections: slices.Clone(f.Sizes), Sources: strings.Split(strings.TrimSpace(string(f.Sources)), "\n"),
	}
}

// Bytes returns a copy of the table's file.
func (t *Table) Bytes() []byte { return slices.Clone(t.source) }
