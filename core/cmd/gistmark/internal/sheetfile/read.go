// Package sheetfile turns CSV, TSV and XLSX files into rows of cells, and back.
package sheetfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/sheet"
)

// File is one sheet of a file, with what it takes to write it back in kind.
type File struct {
	Rows [][]string

	separator rune   // of a text file
	workbook  []byte // of an XLSX file
	sheetName string
}

// Options say which part of a file to read.
type Options struct {
	// Sheet names a workbook's sheet. Default: the one with answers.
	Sheet string
	// Expected are the questions that the sheet is likely to ask.
	Expected []string
}

// Read reads a file, whose content tells its format.
func Read(source io.Reader, options Options) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(source, sheet.MaxFileSize+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > sheet.MaxFileSize:
		return nil, refusal("file_too_large", "the file is over the limit of %d MB: split it", sheet.MaxFileSize>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data, options)
	case bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")):
		return nil, unreadable("the file is an old .xls workbook, or has a password")
	case options.Sheet != "":
		return nil, errors.New("--sheet is for a workbook, and this is a text file: leave it out")
	}
	return readText(data, options.Expected)
}

func unreadable(reason string) error {
	return refusal("unreadable_file", "%s: save it as XLSX or as CSV UTF-8", reason)
}

func refusal(code, format string, args ...any) error {
	return &core.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
