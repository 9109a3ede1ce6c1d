package sheet

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/fault"
)

// Text is a CSV or TSV file, or a list.
type Text struct {
	Rows [][]string `json:"rows"`
	// Separator is what to write its CSV with: a semicolon if it had them, as its owner's Excel expects, and else a comma.
	Separator string `json:"separator"`
}

// separators start with the tab, which leaves a plain list of answers whole. One that ends in a space stands for one
// with spaces after it.
var separators = []string{"\t", ",", ";", ", ", "; "}

// PlainLineEnds ends every line with "\n" alone.
func PlainLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// ReadText cuts a file's text into cells. The expected questions help to tell its separator.
func ReadText(text string, expected []string) (*Text, error) {
	if reason := whatElse(text); reason != "" {
		return nil, Unreadable(reason)
	}
	text = PlainLineEnds(text)
	// A line such as "sep=;" is for Excel, and no part of the sheet.
	if line, rest, _ := strings.Cut(text, "\n"); len(strings.Trim(line, `"`)) == len("sep=;") && strings.Contains(strings.ToLower(line), "sep=") {
		text = rest
	}
	k, best, bestMerit := knowing(expected), "", []int(nil)
	for _, separator := range separators {
		rows, _ := split(text, separator, sampleRows) // a wrong separator may well break the quoting
		if merit := k.merit(rows, separator); slices.Compare(merit, bestMerit) > 0 {
			best, bestMerit = separator, merit
		}
	}
	file, err := readSplit(text, best)
	if err != nil {
		return nil, err
	}
	return file, k.checkLongRows(file.Rows)
}

// ReadPasted cuts pasted text into cells. Spreadsheets copy cells with tabs between them, so a comma is part of an answer.
func ReadPasted(text string) (*Text, error) { return readSplit(PlainLineEnds(text), "\t") }

func readSplit(text, separator string) (*Text, error) {
	rows, err := split(text, separator, math.MaxInt)
	if errors.Is(err, csv.ErrQuote) {
		if Width(rows) > 1 {
			return nil, fault.New("unreadable_file", "row "+strconv.Itoa(len(rows)+1)+" has a quotation mark that does not close its cell: "+
				"correct it, or save the file again from a spreadsheet program")
		}
		// The quotation marks in a typed list belong to the answers.
		rows, err = nil, CheckSize(strings.Count(text, "\n"), 1)
		for line := ""; text != "" && err == nil; rows = append(rows, []string{line}) {
			line, text, _ = strings.Cut(text, "\n")
		}
	}
	if err != nil {
		return nil, err
	}
	if len(sample(rows, None)) == 0 {
		return nil, errEmpty
	}
	if separator[0] == ';' && Width(rows) > 1 {
		return &Text{rows, ";"}, nil
	}
	return &Text{rows, ","}, nil
}

// whatElse says what a file is, if its start shows that it is no table.
func whatElse(text string) string {
	start := strings.ToLower(strings.TrimSpace(text[:min(len(text), 4096)]))
	startsWith := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.HasPrefix(start, mark) })
	}
	switch {
	case startsWith("%pdf-"):
		return "the file is a PDF, and not a spreadsheet"
	case startsWith("<!doctype", "<html", "<head", "<meta", "<table", "<!--", "<?xml", "mime-version:", "from: <saved by"):
		return "the file is a web page or XML, and not a spreadsheet"
	case startsWith(`{\rtf`):
		return "the file is a word processor's document, and not a spreadsheet"
	case startsWith("{") && strings.Contains(start, `"version"`):
		return "the file is a lesson or other JSON, and not the class's answers"
	case strings.Count(start, "\x00") >= 3:
		return "the file is neither a workbook nor text in a known encoding"
	}
	return ""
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
		if err := CheckSize(len(rows)+skipped+1, width); err != nil {
			return append(rows, row[:min(len(row), MaxColumns)]), err
		}
		for range skipped {
			rows = append(rows, []string{})
		}
		if err != nil {
			return rows, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// checkLongRows refuses a row with more cells than the header, in which an answer has been cut at a comma.
// Where several rows all have the same number more, a column has merely no heading.
func (k known) checkLongRows(rows [][]string) error {
	header, _ := k.findHeader(rows)
	width := len(rowAt(rows, header))
	long, count, even := None, 0, true
	for i := header + 1; i < len(rows) && width > 1; i++ {
		if cells, _ := filled(rows[i]); cells <= 1 {
			continue
		}
		if extra, _ := filled(rows[i][min(width, len(rows[i])):]); extra > 0 && long == None {
			long = i
		}
		count++
		even = even && long != None && len(rows[i]) == len(rows[long])
	}
	if long == None || even && count > 2 {
		return nil
	}
	return fault.New("long_row", "row "+strconv.Itoa(long+1)+" has "+strconv.Itoa(len(rows[long]))+" cells under "+strconv.Itoa(width)+
		" headings, so an answer may have been cut at a comma: put that answer in quotation marks, or give the extra column a heading")
}
