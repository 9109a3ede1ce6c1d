package sheetfile

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"github.com/gistmark/gistmark/core/sheet"
)

var (
	errDamaged          = unreadable("the workbook is damaged or cut short")
	errUnpackedTooLarge = refusal("unpacked_too_large", "the workbook unpacks to over the limit of %d MB: split it", sheet.MaxUnpackedSize>>20)
	errTooComplex       = refusal("workbook_too_complex", "the workbook is over the limit of %d parts, or of %d XML tags beside its cells: save the sheet with the answers as CSV UTF-8", sheet.MaxParts, sheet.MaxOtherTags)
)

// openWorkbook keeps everything in memory, so that no answer is left in a temporary file.
func openWorkbook(data []byte) (*excelize.File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	if err := checkParts(archive.File); err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: sheet.MaxUnpackedSize, UnzipXMLSizeLimit: sheet.MaxUnpackedSize,
	})
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, unreadable("the file is not an XLSX workbook, or is damaged")
	}
	return book, nil
}

var (
	xmlPart  = regexp.MustCompile(`\.(xml|rels)$`)
	cellPart = regexp.MustCompile(`(?i)worksheets/[^/]+$|sharedStrings`)
)

func checkParts(parts []*zip.File) error {
	if len(parts) > sheet.MaxParts {
		return errTooComplex
	}
	// The zip reader holds each part to the size that it declares.
	room := uint64(sheet.MaxUnpackedSize)
	for _, part := range parts {
		if part.UncompressedSize64 > room {
			return errUnpackedTooLarge
		}
		room -= part.UncompressedSize64
	}
	var otherTags tagCount
	for _, part := range parts {
		sink := io.Discard
		if xmlPart.MatchString(part.Name) && !cellPart.MatchString(part.Name) {
			sink = &otherTags
		}
		if unpack(sink, part) != nil {
			return errDamaged
		}
		if otherTags > sheet.MaxOtherTags {
			return errTooComplex
		}
	}
	return nil
}

// unpack checks a part's size and checksum. excelize does not, and would lose the rows after the damage without a word.
func unpack(w io.Writer, part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	_, err = io.Copy(w, content)
	return err
}

// tagCount counts the tags of the XML that is written to it.
type tagCount int

func (n *tagCount) Write(xml []byte) (int, error) {
	*n += tagCount(bytes.Count(xml, []byte("<")))
	return len(xml), nil
}

func readWorkbook(data []byte, options Options) (*File, error) {
	book, err := openWorkbook(data)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	names := book.GetSheetList()
	if options.Sheet != "" {
		index := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, options.Sheet) })
		if index < 0 {
			return nil, fmt.Errorf("the workbook has no sheet %q: choose one of %q", options.Sheet, names)
		}
		names = names[index : index+1]
	}
	sheets, used := make([][][]string, len(names)), new(usage)
	for i, name := range names {
		if sheets[i], err = readSheet(book, name, used); err != nil {
			return nil, err
		}
	}
	found := sheet.WithAnswers(sheets, options.Expected)
	if len(found) > 1 {
		var rivals []string
		for _, i := range found {
			rivals = append(rivals, names[i])
		}
		return nil, fmt.Errorf("several sheets hold answers, %q: choose one with --sheet", rivals)
	}
	chosen := append(found, 0)[0]
	return &File{Rows: sheets[chosen], workbook: data, sheetName: names[chosen]}, nil
}

// usage adds up the sheets read so far. A small file can hold much: it stores a repeated text once, and no empty cell.
type usage struct{ bytes, cells int }

func readSheet(book *excelize.File, name string, used *usage) (rows [][]string, err error) {
	damaged := unreadable(fmt.Sprintf("the sheet %q is damaged", name))
	source, err := book.Rows(name)
	if err != nil {
		return nil, damaged
	}
	defer source.Close()
	width, earlierCells := 0, used.cells
	for index := 0; source.Next(); index++ {
		row, err := source.Columns()
		if err != nil {
			return nil, damaged
		}
		if len(row) == 0 {
			continue
		}
		width = max(width, len(row))
		if err := sheet.CheckSize(index+1, width); err != nil {
			return nil, err
		}
		if used.cells = earlierCells + (index+1)*width; used.cells > sheet.MaxCells {
			return nil, refusal("too_many_cells", "the sheets together span over the limit of %d cells: choose one with --sheet", sheet.MaxCells)
		}
		for _, cell := range row {
			used.bytes += len(cell)
		}
		if used.bytes > sheet.MaxUnpackedSize {
			return nil, errUnpackedTooLarge
		}
		rows = append(append(rows, make([][]string, index-len(rows))...), row)
	}
	if source.Error() != nil {
		return nil, damaged
	}
	return rows, nil
}

// writeWorkbook adds the new cells to the original workbook, so that its formats and other sheets stay.
// The rows of a text file go into a new one.
func (f *File) writeWorkbook(w io.Writer, rows [][]string) (err error) {
	book, name, kept := excelize.NewFile(), "Sheet1", 0
	if f.workbook != nil {
		if book, err = openWorkbook(f.workbook); err != nil {
			return err
		}
		name, kept = f.sheetName, sheet.Width(f.Rows)
		if added := len(rows) - len(f.Rows); added > 0 {
			if err := book.InsertRows(name, 1, added); err != nil {
				return err
			}
		}
	}
	defer book.Close()
	for r, row := range rows {
		for c := kept; c < len(row); c++ {
			if err := setCell(book, name, sheet.ColumnLetter(c)+strconv.Itoa(r+1), row[c]); err != nil {
				return err
			}
		}
	}
	return book.Write(w)
}

// longestNumber is how many characters of a number Excel shows unchanged.
const longestNumber = 11

// needsEscape matches the control characters that XML cannot hold, and text that looks like XLSX's escape for them.
var needsEscape = regexp.MustCompile(`[\x00-\x08\x0B\x0C\x0E-\x1F]|_x[[:xdigit:]]{4}_`)

// setCell stores a number as one if it will read the same, which "007" and "1.50" will not, and all else as text.
func setCell(book *excelize.File, sheetName, cell, text string) error {
	if text == "" {
		return nil
	}
	text = needsEscape.ReplaceAllStringFunc(text, func(found string) string { return fmt.Sprintf("_x%04X_", found[0]) + found[1:] })
	if len(text) > excelize.TotalCellChars && len(utf16.Encode([]rune(text))) > excelize.TotalCellChars {
		return fmt.Errorf("cell %s has more than the %d characters that XLSX allows: write CSV instead", cell, excelize.TotalCellChars)
	}
	if len(text) <= longestNumber && strings.Trim(text, "-.0123456789") == "" {
		if number, err := strconv.ParseFloat(text, 64); err == nil && strconv.FormatFloat(number, 'f', -1, 64) == text {
			return book.SetCellFloat(sheetName, cell, number, -1, 64)
		}
	}
	return book.SetCellStr(sheetName, cell, text)
}
