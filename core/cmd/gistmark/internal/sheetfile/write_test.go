package sheetfile

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func written(t *testing.T, data string, format Format, rows [][]string) *bytes.Buffer {
	t.Helper()
	file, err := read(data)
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := file.Write(&out, format, rows); err != nil {
		t.Fatal(err)
	}
	return &out
}

func TestCSVIsForExcel(t *testing.T) {
	got := written(t, "Name;Answer\n", CSV, [][]string{{"é;", "= less dense", "-5"}}).String()
	if want := "\uFEFF\"é;\";'= less dense;-5\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestXLSXKeepsTextAsText(t *testing.T) {
	row := []string{"= less dense", "007", "1.50", "1/2", "123456789012345678", "a\x1bb\n_x0041_ 🤷", " x ", "0.5"}
	book, err := excelize.OpenReader(written(t, "Answer", XLSX, [][]string{row}))
	if err != nil {
		t.Fatal(err)
	}
	if rows, _ := book.GetRows("Marks"); !reflect.DeepEqual(rows, [][]string{row}) {
		t.Errorf("got %q", rows)
	}
	formula, _ := book.GetCellFormula("Marks", "A1")
	if kind, _ := book.GetCellType("Marks", "H1"); formula != "" || kind == excelize.CellTypeInlineString {
		t.Errorf("A1 has the formula %q, and H1 the type %v", formula, kind)
	}
}

func TestXLSXRefusesToCutACell(t *testing.T) {
	err := (&File{}).Write(&bytes.Buffer{}, XLSX, [][]string{{strings.Repeat("a", 32768)}})
	if err == nil || !strings.Contains(err.Error(), "A1") {
		t.Errorf("got %v", err)
	}
}

func TestAWorkbookKeepsItsOtherSheets(t *testing.T) {
	data := workbook(t, map[string]any{"Sheet1!A1": "it floats", "Sheet1!A2": true, "Other!A1": "Name", "Other!B1": "Score"})
	book, err := excelize.OpenReader(written(t, data, XLSX, [][]string{{"", "Verdict"}, {"it floats", "correct"}, {"TRUE", "partial"}}))
	if err != nil {
		t.Fatal(err)
	}
	rows, _ := book.GetRows("Sheet1")
	kind, _ := book.GetCellType("Sheet1", "A3")
	other, _ := book.GetCellValue("Other", "B1")
	if len(rows) != 3 || !reflect.DeepEqual(rows[1], []string{"it floats", "correct"}) || kind != excelize.CellTypeBool || other != "Score" {
		t.Errorf("got %q, type %v and %q", rows, kind, other)
	}
}
