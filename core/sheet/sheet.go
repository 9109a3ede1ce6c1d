// Package sheet finds the questions and answers in a class's spreadsheet, and adds the marks to it.
// It works on rows of cells, which ReadText and package xlsx make. Rows and columns count from zero.
//
// The steps are Detect, ReadClass, Pair, MarkAnswers and Annotate. The package is exported
// for gistmark's own front ends, and is no part of the stable API.
package sheet

import (
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/fault"
)

// The limits on a spreadsheet.
const (
	// MaxFileSize and MaxUnpackedSize are in bytes.
	MaxFileSize     = 20 << 20
	MaxUnpackedSize = 200 << 20
	// MaxParts bounds the files in a zip archive, such as a workbook.
	MaxParts = 10_000
	// MaxRows and MaxColumns are Excel's own.
	MaxRows    = 1 << 20
	MaxColumns = 1 << 14
	// MaxCells bounds rows times columns, which one stray cell can make enormous.
	MaxCells = 20 << 20
)

// The refusals that the file readers share.
var (
	ErrUnpackedTooLarge = fault.New("unpacked_too_large", "the file unpacks to over the limit of "+strconv.Itoa(MaxUnpackedSize>>20)+" MB: split it")
	errEmpty            = fault.New("empty_sheet", "the sheet is empty")
)

// Unreadable refuses a file that is no spreadsheet, or a broken one.
func Unreadable(reason string) error {
	return fault.New("unreadable_file", reason+": save the answers as XLSX or as CSV UTF-8")
}

// CheckFile refuses a file by its size as saved and, if it is an archive, by its size unpacked and its number of parts.
func CheckFile(size, unpacked int64, parts int) error {
	switch {
	case size > MaxFileSize:
		return fault.New("file_too_large", "the file is over the limit of "+strconv.Itoa(MaxFileSize>>20)+" MB: split it")
	case unpacked > MaxUnpackedSize:
		return ErrUnpackedTooLarge
	case parts > MaxParts:
		return fault.New("workbook_too_complex", "the file is over the limit of "+strconv.Itoa(MaxParts)+" parts: save the sheet with the answers as CSV UTF-8")
	}
	return nil
}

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

// CellName names a cell as spreadsheets do: "F12".
func CellName(row, column int) string { return ColumnLetter(column) + strconv.Itoa(row+1) }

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
