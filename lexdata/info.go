package lexdata

import (
	"slices"

	"github.com/gistmark/gistmark/lexdata/internal/format"
)

// Section names a part of the table, with its Stored and Unpacked sizes in bytes.
type Section = format.Size

// Info describes a table.
type Info struct {
	Version                                   int    // Of the file format.
	Sources                                   string // One a line, each with its checksum.
	Synsets, Vectors, Dimensions, CourseTerms int
	Sections                                  []Section
}

// Info returns what the table holds and where it came from.
func (t *Table) Info() Info {
	f := t.file
	return Info{format.Version, string(f.Sources), len(f.Kinds) - 1, f.Vectors.Len(), 8 * f.Vectors.Width,
		f.CourseTerms.Len(), slices.Clone(f.Sizes)}
}

// Bytes returns a copy of the table's file.
func (t *Table) Bytes() []byte { return slices.Clone(t.source) }
