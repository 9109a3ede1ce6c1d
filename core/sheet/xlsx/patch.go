package xlsx

import (
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/sheet"
)

// Patch returns the one part that must change for a sheet's rows, which were read as before, to read as after. Only
// the cells that differ are written, and their columns are made visible.
//
// If after has one row more, its first is a new row of headings. The others move down for it, unless something in the
// workbook may refer to them by number: the headings then go beneath.
func Patch(parts Parts, sheetName string, before, after [][]string) (changed Parts, err error) {
	defer catchMalformed(&err)
	book, err := open(parts)
	if err != nil {
		return nil, err
	}
	part := ""
	for _, s := range book.sheets {
		if s.name == sheetName {
			part = s.part
		}
	}
	worksheet := root(parts[part])
	data := first(worksheet.content, "sheetData")
	if data.whole == "" {
		panic(malformed{})
	}
	p := patch{prefix: data.prefix, before: before, after: after, left: sheet.Width(before)}
	if len(before) > 0 && len(after) == len(before)+1 {
		if book.isOnlyCells(parts, data.rest) {
			p.shift = 1
		} else {
			p.after = append(after[1:len(after):len(after)], after[0])
		}
	}
	head := worksheet.content[:len(worksheet.content)-len(data.whole)-len(data.rest)]
	data.content = p.rows(data.content)
	p.checkMerges(data.rest)
	if p.err != nil {
		return nil, p.err
	}
	worksheet.content = p.head(head) + data.String() + data.rest
	return Parts{part: worksheet.before + worksheet.String() + worksheet.rest}, nil
}

// isOnlyCells reports whether there are no formulas, names or charts, and nothing follows a sheet's cells but its page set-up.
func (book *workbook) isOnlyCells(parts Parts, afterCells string) bool {
	for e := within(afterCells); e.next(); {
		if !strings.Contains(" pageMargins pageSetup printOptions headerFooter phoneticPr ", " "+e.name+" ") {
			return false
		}
	}
	for _, xml := range parts {
		if strings.Contains(xml, "</f>") || strings.Contains(xml, ":f>") {
			return false
		}
	}
	return !book.hasNames
}

type patch struct {
	prefix        string
	before, after [][]string
	// left is the first new column, and shift how far the rows move down.
	left, shift int
	err         error
}

// differs reports whether a cell of after is to be written.
func (p *patch) differs(row, column int) bool {
	return cellAt(p.after, row, column) != cellAt(p.before, row-p.shift, column)
}

func cellAt(rows [][]string, row, column int) string {
	if row < 0 || row >= len(rows) || column >= len(rows[row]) {
		return ""
	}
	return rows[row][column]
}

func (p *patch) rows(xml string) string {
	var out strings.Builder
	next := 0
	addUpTo := func(end int) {
		for ; next < min(end, len(p.after)); next++ {
			if cells := p.cells(next, ""); cells != "" {
				out.WriteString(tag(p.prefix+"row", ` r="`+strconv.Itoa(next+1)+`"`, cells))
			}
		}
	}
	for row, index := within(xml), -1; row.find("row"); {
		index = row.rowAfter(index)
		at := index + p.shift
		if at >= sheet.MaxRows {
			break // it holds only a format
		}
		addUpTo(at)
		next = at + 1
		row.set("r", strconv.Itoa(at+1))
		row.set("spans", "")
		row.content = p.cells(at, row.content)
		out.WriteString(row.String())
	}
	addUpTo(len(p.after))
	return out.String()
}

// cells merges a row's new cells with those that it has.
func (p *patch) cells(row int, xml string) string {
	var out strings.Builder
	next, width := 0, 0
	if row < len(p.after) {
		width = len(p.after[row])
	}
	addUpTo := func(end int) {
		for ; next < min(end, width); next++ {
			if p.differs(row, next) {
				out.WriteString(p.cell(row, next, ""))
			}
		}
	}
	for cell, column := within(xml), -1; cell.next(); {
		if cell.name != "c" {
			addUpTo(width)
			out.WriteString(cell.whole)
			continue
		}
		column = cell.columnAfter(column)
		addUpTo(column)
		next = max(next, column+1)
		switch isFormula := first(cell.content, "f").whole != ""; {
		case isFormula || !p.differs(row, column): // a formula in place of an earlier mark is the teacher's
			cell.set("r", sheet.CellName(row, column))
			out.WriteString(cell.String())
		case column < p.left && cell.number("s", 0) > 0:
			out.WriteString(p.cell(row, column, ` s="`+strconv.Itoa(cell.number("s", 0))+`"`))
		default:
			out.WriteString(p.cell(row, column, ""))
		}
	}
	addUpTo(width)
	return out.String()
}

const (
	// longestNumber is how many characters of a number Excel shows unchanged.
	longestNumber = 11
	// longestText is in UTF-16 units.
	longestText = 32_767
)

// cell stores a number as one if it will read the same, which "007" and "1.50" will not, and all else as text.
func (p *patch) cell(row, column int, style string) string {
	text, name := cellAt(p.after, row, column), sheet.CellName(row, column)
	attributes := ` r="` + name + `"` + style
	if text == "" {
		return tag(p.prefix+"c", attributes, "")
	}
	if len(text) <= longestNumber && strings.Trim(text, "-.0123456789") == "" {
		if _, err := strconv.ParseFloat(text, 64); err == nil && general.asTyped(text, false, false) == text && text != "-0" {
			return tag(p.prefix+"c", attributes, tag(p.prefix+"v", "", text))
		}
	}
	escaped, length := escape(text)
	if length > longestText {
		p.err = fault.New("cell_too_long", "cell "+name+" has more than the "+strconv.Itoa(longestText)+" characters that XLSX allows: choose CSV instead")
	}
	return tag(p.prefix+"c", attributes+` t="inlineStr"`, tag(p.prefix+"is", "", tag(p.prefix+"t", ` xml:space="preserve"`, escaped)))
}

// escape also hides text that looks like one of XLSX's escapes. The length is in UTF-16 units.
func escape(text string) (escaped string, length int) {
	var out strings.Builder
	for i, r := range text {
		if length++; r > 0xFFFF {
			length++
		}
		_, looksEscaped := leadingEscape(text[i:])
		switch {
		case r == '&':
			out.WriteString("&amp;")
		case r == '<':
			out.WriteString("&lt;")
		case r == '>':
			out.WriteString("&gt;")
		case looksEscaped, r < ' ' && r != '\t' && r != '\n', r == 0xFFFE, r == 0xFFFF:
			out.WriteString("_x" + padded(strings.ToUpper(strconv.FormatInt(int64(r), 16)), 4) + "_")
		default:
			out.WriteRune(r)
		}
	}
	return out.String(), length
}

// checkMerges refuses to write a cell that a merge would hide. Reading leaves room for all merges but those of whole rows.
func (p *patch) checkMerges(afterCells string) {
	for merged := within(first(afterCells, "mergeCells").content); merged.find("mergeCell"); {
		if top, _, _, right := merged.area(); right >= p.left && p.differs(top, p.left) {
			p.err = fault.New("merged_cells", "the merged cells "+merged.attribute("ref")+" leave no room for the marks: unmerge them, or choose CSV")
		}
	}
}

// head rewrites what comes before the cells: the sheet's extent, and its columns' widths.
func (p *patch) head(xml string) string {
	var out strings.Builder
	columns, width := "", sheet.Width(p.after)
	for e := within(xml); e.next(); {
		switch e.name {
		case "cols":
			columns += e.content
		case "dimension":
			_, _, bottom, right := e.area()
			e.set("ref", "A1:"+sheet.CellName(min(max(bottom+p.shift, len(p.after)-1, 0), sheet.MaxRows-1), max(right, width-1, 0)))
			out.WriteString(e.String())
		default:
			out.WriteString(e.whole)
		}
	}
	if columns = p.columns(columns, p.left+1, width); columns != "" {
		out.WriteString(tag(p.prefix+"cols", "", columns))
	}
	return out.String()
}

// columns gives the columns from one number to another a width of their own, which shows them if they were hidden.
func (p *patch) columns(xml string, from, to int) string {
	if from > to {
		return xml
	}
	var earlier, later strings.Builder
	span := func(out *strings.Builder, column *element, least, most int) {
		if least <= most {
			column.set("min", strconv.Itoa(least))
			column.set("max", strconv.Itoa(most))
			out.WriteString(column.String())
		}
	}
	for column := within(xml); column.find("col"); {
		least, most := column.number("min", 1), column.number("max", 0)
		span(&earlier, column, least, min(most, from-1))
		span(&later, column, max(least, to+1), most)
	}
	span(&earlier, &element{prefix: p.prefix, name: "col", attributes: ` width="20" customWidth="1"`}, from, to)
	return earlier.String() + later.String()
}
