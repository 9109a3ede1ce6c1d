// Package sheetfile unzips and decodes a class's file for core/sheet, and writes the marked rows back.
// site/src/mark/files does the same in the browser.
package sheetfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gistmark/gistmark/core/sheet"
	"github.com/gistmark/gistmark/core/sheet/xlsx"
)

// File is one sheet of a file, with what it takes to write it back in kind.
type File struct {
	Rows [][]string

	separator string   // of a text file
	workbook  *archive // of an XLSX file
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
	if err != nil {
		return nil, err
	}
	if err := sheet.CheckFile(int64(len(data)), 0, 0); err != nil {
		return nil, err
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")):
		return nil, sheet.Unreadable("the file is an old .xls workbook, or has a password")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		zipped, err := unzip(data)
		if err != nil {
			return nil, err
		}
		if data = zipped.text; data == nil {
			return readWorkbook(zipped, options)
		}
	}
	if options.Sheet != "" {
		return nil, errors.New("--sheet is for a workbook, and this is a text file: leave it out")
	}
	return readText(data, options.Expected)
}

// Decode takes the encodings that spreadsheets save: Unicode, and else Windows-1252.
func Decode(data []byte) (string, error) {
	unmarked := encoding.Encoding(charmap.Windows1252)
	if utf8.Valid(data) {
		unmarked = unicode.UTF8
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return string(decoded), err
}

func readText(data []byte, expected []string) (*File, error) {
	decoded, err := Decode(data)
	if err != nil {
		return nil, err
	}
	text, err := sheet.ReadText(decoded, expected)
	if err != nil {
		return nil, err
	}
	return &File{Rows: text.Rows, separator: text.Separator}, nil
}

func readWorkbook(workbook *archive, options Options) (*File, error) {
	sheets, err := xlsx.ReadAnswers(workbook.parts, options.Sheet, options.Expected)
	if err != nil {
		return nil, err
	}
	if len(sheets) > 1 {
		var names []string
		for _, s := range sheets {
			names = append(names, s.Name)
		}
		return nil, fmt.Errorf("several sheets may hold the answers, %q: choose one with --sheet", names)
	}
	return &File{Rows: sheets[0].Rows, workbook: workbook, sheetName: sheets[0].Name}, nil
}
