// Package xlsx reads the sheets of a workbook as they were typed, and adds cells to one while leaving all else as it
// was. The caller unzips and zips. It is small enough for the browser, so the page and the command both use it.
//
// The package is exported for gistmark's own front ends, and is no part of the stable API.
package xlsx

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/sheet"
)

// Parts holds a workbook's .xml and .rels files, by their names in the archive.
type Parts map[string]string

// Worksheet is one sheet of a workbook. Its longest row reaches the last column that is in use, if only by a formula
// without a value or by a merged cell.
type Worksheet struct {
	Name string     `json:"name"`
	Rows [][]string `json:"rows"`
}

// ReadAnswers returns the sheet of a name or, given none, the sheets that may hold answers: at least one.
func ReadAnswers(parts Parts, name string, expected []string) (found []Worksheet, err error) {
	sheets, err := read(parts, name)
	if err != nil {
		return nil, err
	}
	rows := make([][][]string, len(sheets))
	for i, s := range sheets {
		rows[i] = s.Rows
	}
	indexes, err := sheet.WithAnswers(rows, expected)
	for _, i := range indexes {
		found = append(found, sheets[i])
	}
	return found, err
}

// ReadAll returns every sheet.
func ReadAll(parts Parts) ([]Worksheet, error) { return read(parts, "") }

// read returns the workbook's sheets or, given a name, that one.
func read(parts Parts, only string) (sheets []Worksheet, err error) {
	defer catchMalformed(&err)
	book, err := open(parts)
	if err != nil {
		return nil, err
	}
	r := reader{workbook: book, formats: readFormats(parts[book.styles])}
	for text := within(root(parts[book.texts]).content); text.find("si"); {
		r.texts = append(r.texts, richText(text.content))
	}
	var names []string
	for _, s := range book.sheets {
		if names = append(names, strconv.Quote(s.name)); only != "" && !strings.EqualFold(only, s.name) {
			continue
		}
		rows, err := r.readSheet(root(parts[s.part]).content)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, Worksheet{s.name, rows})
	}
	if sheets == nil {
		return nil, fault.New("invalid_argument", "the workbook has no sheet "+strconv.Quote(only)+": choose one of "+strings.Join(names, ", "))
	}
	return sheets, nil
}

func catchMalformed(err *error) {
	switch cause := recover(); cause {
	case nil:
	case malformed{}:
		*err = sheet.Unreadable("the workbook is damaged or cut short")
	default:
		panic(cause)
	}
}

type reader struct {
	*workbook
	texts   []string
	formats []*format // by style
	// bytes and cells add up the sheets read so far. A small file can hold much: it stores a repeated text once, and no empty cell.
	bytes, cells int
}

func (r *reader) readSheet(xml string) ([][]string, error) {
	rows, width := [][]string{}, 0
	// grow makes room for a cell.
	grow := func(row, column int) error {
		height := max(len(rows), row+1)
		width = max(width, column+1)
		if err := sheet.CheckSize(height, width); err != nil {
			return err
		}
		if r.cells+height*width > sheet.MaxCells {
			return fault.New("too_many_cells", "the sheets together span over the limit of "+strconv.Itoa(sheet.MaxCells)+" cells: save the one with the answers alone")
		}
		for len(rows) < height {
			rows = append(rows, []string{})
		}
		rows[row] = append(rows[row], make([]string, max(0, column+1-len(rows[row])))...)
		return nil
	}
	data := first(xml, "sheetData")
	for row, index := within(data.content), -1; row.find("row"); {
		index = row.rowAfter(index)
		for cell, column := within(row.content), -1; cell.find("c"); {
			column = cell.columnAfter(column)
			text, used := r.readCell(cell)
			if !used {
				continue
			}
			if r.bytes += len(text); r.bytes > sheet.MaxUnpackedSize {
				return nil, sheet.ErrUnpackedTooLarge
			}
			if err := grow(index, column); err != nil {
				return nil, err
			}
			rows[index][column] = text
		}
	}
	for merged := within(first(data.rest, "mergeCells").content); merged.find("mergeCell"); {
		// A merge of whole rows is a title, and leaves no column to go to.
		if _, _, _, right := merged.area(); right >= width && right < sheet.MaxColumns-1 && len(rows) > 0 {
			if err := grow(0, right); err != nil {
				return nil, err
			}
		}
	}
	r.cells += len(rows) * width
	return rows, nil
}

// rowAfter and columnAfter place a row or a cell, which follows the one before unless it says otherwise.
func (e *element) rowAfter(previous int) int {
	index := e.number("r", previous+2) - 1
	if index <= previous {
		panic(malformed{})
	}
	return index
}

func (e *element) columnAfter(previous int) int {
	name := e.attribute("r")
	if name == "" {
		return previous + 1
	}
	_, column := parseCellName(name)
	if column < 0 {
		panic(malformed{})
	}
	return column
}

// area reads a range such as "B2:C3".
func (e *element) area() (top, left, bottom, right int) {
	from, to, _ := strings.Cut(e.attribute("ref"), ":")
	top, left = parseCellName(from)
	bottom, right = parseCellName(cmp.Or(to, from))
	return top, left, bottom, right
}

func parseCellName(name string) (row, column int) {
	letters := strings.TrimRight(name, "0123456789")
	for _, letter := range strings.ToUpper(letters) {
		if letter < 'A' || letter > 'Z' || len(letters) > len("XFD") {
			panic(malformed{})
		}
		column = column*26 + int(letter-'A') + 1
	}
	row, _ = strconv.Atoi(name[len(letters):])
	return row - 1, column - 1
}

// readCell returns a cell's text, and whether it holds anything but a format.
func (r *reader) readCell(cell *element) (text string, used bool) {
	formula, value := first(cell.content, "f"), first(cell.content, "v").text()
	switch kind := cell.attribute("t"); {
	case kind == "inlineStr":
		text = richText(first(cell.content, "is").content)
	case value == "":
	case kind == "s":
		index, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || index < 0 || index >= len(r.texts) {
			panic(malformed{})
		}
		text = r.texts[index]
	case kind == "b" && value == "0":
		text = "FALSE"
	case kind == "b":
		text = "TRUE"
	case (value == "#NAME?" || value == "#ERROR!") && formula.content != "":
		text = "=" + formula.text() // words that were typed after an equals sign
	case kind == "" || kind == "n":
		shape := general
		if style := cell.number("s", 0); style < len(r.formats) {
			shape = r.formats[style]
		}
		text = shape.asTyped(value, formula.whole != "", r.from1904)
	default:
		text = unescape(value)
	}
	return text, text != "" || formula.whole != ""
}

// richText joins a text's runs, and leaves out its guide to pronunciation.
func richText(xml string) string {
	var text strings.Builder
	for run := within(xml); run.next(); {
		switch run.name {
		case "t":
			text.WriteString(run.text())
		case "r":
			text.WriteString(first(run.content, "t").text())
		}
	}
	return unescape(text.String())
}

// escapeLength is that of XLSX's escape for a character that XML cannot hold.
const escapeLength = len("_x000D_")

func leadingEscape(text string) (rune, bool) {
	if len(text) < escapeLength || text[:2] != "_x" || text[escapeLength-1] != '_' {
		return 0, false
	}
	code, err := strconv.ParseUint(text[2:escapeLength-1], 16, 16)
	return rune(code), err == nil
}

func unescape(text string) string {
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		if character, ok := leadingEscape(text[i:]); ok {
			out.WriteRune(character)
			i += escapeLength - 1
		} else {
			out.WriteByte(text[i])
		}
	}
	return sheet.PlainLineEnds(out.String())
}
