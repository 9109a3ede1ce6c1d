// Package sheet finds the questions and answers in a class's spreadsheet, and adds the marks to it.
// It works on rows of cells and knows no file format. Rows and columns count from zero.
//
// The steps are Detect, Questions, Pair, MarkAnswers and Annotate. The package is exported
// for gistmark's own front ends, and is no part of the stable API.
package sheet

import (
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/fault"
)

// The limits on a spreadsheet.
const (
	// MaxFileSize and MaxUnpackedSize, in bytes, are for the file readers to enforce.
	MaxFileSize     = 20 << 20
	MaxUnpackedSize = 200 << 20
	// MaxParts and MaxOtherTags bound a workbook's parts, and the XML tags of those that hold neither cells nor their
	// texts. A format takes a hundred times more memory than file.
	MaxParts     = 10_000
	MaxOtherTags = 2_000_000
	// MaxRows and MaxColumns are Excel's own.
	MaxRows    = 1 << 20
	MaxColumns = 1 << 14
	// MaxCells bounds rows times columns, which one stray cell can make enormous.
	MaxCells = 20 << 20
)

// None stands for a row, column or item that there is not.
const None = -1

// Layout says where a sheet keeps its answers.
type Layout struct {
	// Header is the row of column headings, or None. Rows above it are titles.
	Header  int      `json:"header"`
	Columns []Column `json:"columns"`
}

// Column is a column of answers. Its question is its heading, unless another column gives one for each row.
type Column struct {
	Answer int `json:"answer"`
	// Question and Key are the columns that hold each row's question and model answer, or None.
	Question int `json:"question"`
	Key      int `json:"key"`
}

// CheckSize refuses a sheet that is over MaxRows, MaxColumns or MaxCells.
func CheckSize(rows, columns int) error {
	if rows <= MaxRows && columns <= MaxColumns && rows <= MaxCells/max(columns, 1) {
		return nil
	}
	return fault.New("too_many_cells", "the sheet spans "+strconv.Itoa(rows)+" rows by "+strconv.Itoa(columns)+
		" columns, over the limit of "+strconv.Itoa(MaxRows)+" rows, "+strconv.Itoa(MaxColumns)+" columns or "+
		strconv.Itoa(MaxCells)+" cells: delete any stray cells far from the answers, or split it")
}

func (layout Layout) check(rows [][]string) error {
	width := Width(rows)
	if err := CheckSize(len(rows), width); err != nil {
		return err
	}
	if layout.Header < None || layout.Header >= len(rows) {
		return fault.New("invalid_layout", "the header row must be one of the sheet's "+strconv.Itoa(len(rows))+" rows")
	}
	taken := map[int]bool{}
	for _, c := range layout.Columns {
		if c.Answer < 0 || min(c.Question, c.Key) < None || max(c.Answer, c.Question, c.Key) >= width || taken[c.Answer] {
			return fault.New("invalid_layout", "each column of answers must be a different one of the sheet's "+strconv.Itoa(width)+" columns")
		}
		taken[c.Answer] = true
	}
	return nil
}

// Width returns the length of the longest row.
func Width(rows [][]string) int {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	return width
}

// ColumnLetter names a column as spreadsheets do: A to Z, then AA.
func ColumnLetter(column int) string {
	if column < 26 {
		return string(rune('A' + column))
	}
	return ColumnLetter(column/26-1) + ColumnLetter(column%26)
}

// cell returns a cell without the space around it, or "" where the row has no such cell.
func cell(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return strings.TrimSpace(row[column])
}

// filled returns how many of a row's cells hold something, and the first of those.
func filled(row []string) (count int, first string) {
	for column := range row {
		if text := cell(row, column); text != "" {
			if count++; count == 1 {
				first = text
			}
		}
	}
	return count, first
}

func rowAt(rows [][]string, index int) []string {
	if index < 0 || index >= len(rows) {
		return nil
	}
	return rows[index]
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
