package sheetfile

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
)

// Format is a kind of file to write, named by its extension.
type Format string

// The formats.
const (
	CSV  Format = ".csv"
	TSV  Format = ".tsv"
	XLSX Format = ".xlsx"
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	switch format := Format(strings.ToLower(filepath.Ext(path))); format {
	case CSV, TSV, XLSX:
		return format, nil
	}
	return "", fmt.Errorf("cannot tell what to write from the name %q: end it in .csv, .tsv or .xlsx", path)
}

// Write writes rows that sheet.Annotate made from the file's, and may change them.
// CSV keeps the semicolons of a file that had them, since that is what its owner's Excel expects.
func (f *File) Write(w io.Writer, format Format, rows [][]string) error {
	switch {
	case format == XLSX:
		return f.writeWorkbook(w, rows)
	case format == TSV:
		return writeText(w, rows, '\t')
	case f.separator == ';':
		return writeText(w, rows, ';')
	}
	return writeText(w, rows, ',')
}
