package sheetfile

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gistmark/gistmark/core/sheet"
)

// separators start with the tab, which leaves a plain list of answers whole.
var separators = []string{"\t", ",", ";", ", ", "; "}

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// separatorHint is a line for Excel, and no part of the sheet.
	separatorHint = regexp.MustCompile(`^(?i)"?sep=."?\n`)
	// binary matches what no text file holds: NULs between other characters, or the start of a PDF.
	binary = regexp.MustCompile(`^%PDF-|\x00.?\x00.?\x00`)
)

// decode reads the encodings that spreadsheets save: Unicode, and else Windows-1252.
// Statistical detectors will not do: they take UTF-8 with only a few accents for Latin-1.
func decode(data []byte) (string, error) {
	unmarked := encoding.Encoding(charmap.Windows1252)
	if utf8.Valid(data) {
		unmarked = unicode.UTF8
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return string(text), err
}

func readText(data []byte, expected []string) (*File, error) {
	text, err := decode(data)
	if err != nil || binary.MatchString(text[:min(len(text), 4096)]) {
		return nil, unreadable("the file is neither a workbook nor text in a known encoding")
	}
	text = lineEnds.Replace(text)
	text = text[len(separatorHint.FindString(text)):]

	splits := make([]sheet.Split, len(separators))
	for i, separator := range separators {
		rows, _ := split(text, separator, sheet.SampleRows) // a wrong separator may well break the quoting
		splits[i] = sheet.Split{Separator: separator, Rows: rows}
	}
	best := splits[sheet.BestSplit(splits, expected)]
	rows, err := split(text, best.Separator, math.MaxInt)
	if errors.Is(err, csv.ErrQuote) {
		if sheet.Width(rows) > 1 {
			return nil, refusal("unreadable_file", "row %d has a quotation mark that does not close its cell: "+
				"correct it, or save the file again from a spreadsheet program", len(rows)+1)
		}
		rows, err = lines(text), nil
	}
	if err != nil {
		return nil, err
	}
	if sheet.Width(rows) <= 1 {
		best.Separator = ","
	}
	return &File{Rows: rows, separator: rune(best.Separator[0])}, nil
}

// lines reads a typed list, whose quotation marks belong to the answers.
func lines(text string) (rows [][]string) {
	for line := range strings.Lines(text) {
		rows = append(rows, []string{strings.TrimSuffix(line, "\n")})
	}
	return rows
}

// split returns up to limit filled rows with the empty ones between them, and those before an error.
func split(text, separator string, limit int) (rows [][]string, err error) {
	buffer := bufio.NewReader(nil)
	open := func(lazy bool) *csv.Reader {
		buffer.Reset(strings.NewReader(text))
		reader := csv.NewReader(buffer)
		reader.Comma, reader.TrimLeadingSpace = rune(separator[0]), len(separator) > 1
		reader.FieldsPerRecord, reader.LazyQuotes = -1, lazy
		return reader
	}
	reader, width := open(false), 0
	for ; limit > 0; limit-- {
		rest := text[reader.InputOffset():]
		skipped := len(rest) - len(strings.TrimLeft(rest, "\n")) // the reader passes over empty lines
		row, err := reader.Read()
		if errors.Is(err, csv.ErrBareQuote) {
			// Only this row is read leniently, since leniency lets an unclosed quote swallow the rows after it.
			text = rest
			lenient := open(true)
			row, err = lenient.Read()
			text = text[lenient.InputOffset():]
			reader = open(false)
		}
		if err == io.EOF {
			break
		}
		width = max(width, len(row))
		if err := sheet.CheckSize(len(rows)+skipped+1, width); err != nil {
			return append(rows, row[:min(len(row), sheet.MaxColumns)]), err
		}
		if rows = append(rows, make([][]string, skipped)...); err != nil {
			return rows, err
		}
		rows = append(rows, row)
	}
	return rows, nil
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
