package sheetfile

import (
	"encoding/csv"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/gistmark/gistmark/core/sheet"
	"github.com/gistmark/gistmark/core/sheet/xlsx"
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
	case f.separator == ";":
		return writeText(w, rows, ';')
	}
	return writeText(w, rows, ',')
}

// writeText starts with a byte order mark, without which Excel misreads UTF-8.
func writeText(w io.Writer, rows [][]string, separator rune) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	sheet.Defuse(rows)
	writer := csv.NewWriter(w)
	writer.Comma, writer.UseCRLF = separator, true
	return writer.WriteAll(rows)
}

// writeWorkbook adds the new cells to the original workbook. The rows of a text file go into a new one.
func (f *File) writeWorkbook(w io.Writer, rows [][]string) error {
	if f.workbook == nil {
		parts, err := xlsx.New(rows)
		if err != nil {
			return err
		}
		return new(archive).write(w, parts)
	}
	changed, err := xlsx.Patch(f.workbook.parts, f.sheetName, f.Rows, rows)
	if err != nil {
		return err
	}
	return f.workbook.write(w, changed)
}
