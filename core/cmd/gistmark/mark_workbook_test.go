package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/gistmark/gistmark/core/sheet"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

// markWorkbook marks a workbook's first sheet, and has excelize, which gistmark neither reads nor writes with, check that
// every sheet, cell, formula, format, merge and note is as it was, and that the marks can be seen.
func markWorkbook(t *testing.T, input string, flags ...string) {
	t.Helper()
	if _, report, err := runMark(append([]string{input, "-o", "out.xlsx"}, flags...)...); err != nil {
		t.Fatalf("%s: %v\n%s", input, err, report)
	}
	before, after := must(excelize.OpenFile(input)), must(excelize.OpenFile("out.xlsx"))
	describe := func(book *excelize.File) (facts []any) {
		for _, name := range book.GetSheetList() {
			facts = append(facts, name, must(book.GetComments(name)), must(book.GetMergeCells(name)), must(book.GetTables(name)))
			rows := must(before.GetRows(name))
			for row := range rows {
				for column := range sheet.Width(rows) {
					cell := sheet.CellName(row, column)
					facts = append(facts, fmt.Sprint(cell, must(book.GetCellValue(name, cell)), must(book.GetCellValue(name, cell, excelize.Options{RawCellValue: true})),
						must(book.GetCellFormula(name, cell)), must(book.GetCellType(name, cell)), must(book.GetCellStyle(name, cell))))
				}
			}
		}
		return facts
	}
	if was, is := describe(before), describe(after); !reflect.DeepEqual(was, is) {
		t.Errorf("%s was\n%v\nand is\n%v", input, was, is)
	}
	name := after.GetSheetName(0)
	total := slices.Index(must(after.GetRows(name))[0], "Total earned")
	if total < 0 || !must(after.GetColVisible(name, sheet.ColumnLetter(total))) {
		t.Errorf("%s has no totals to be seen", input)
	}
}

func TestAWorkbookComesBackWhole(t *testing.T) {
	inClassFolder(t, "")
	book := excelize.NewFile()
	for i, row := range [][]any{{"Name", "Share", "Why does ice float on water?"}, {"A", 0.5, "it is less dense"}, {"B", true, "it is cold"}} {
		book.SetSheetRow("Sheet1", sheet.CellName(i, 0), &row)
		book.MergeCell("Sheet1", sheet.CellName(i, 2), sheet.CellName(i, 3))
	}
	book.SetCellStyle("Sheet1", "B2", "B2", must(book.NewStyle(&excelize.Style{NumFmt: 9, Font: &excelize.Font{Bold: true}})))
	book.SetColVisible("Sheet1", "E:Z", false)
	book.AddComment("Sheet1", excelize.Comment{Cell: "A2", Author: "T", Text: "Absent"})
	book.NewSheet("Term")
	book.SetCellFormula("Term", "A1", "Sheet1!B2*2")
	book.SetCellValue("Term", "B1", 7)
	book.SaveAs("class.xlsx")
	markWorkbook(t, "class.xlsx", "--lesson", "lesson.json")

	if err := os.Rename("out.xlsx", "marked.xlsx"); err != nil {
		t.Fatal(err)
	}
	markWorkbook(t, "marked.xlsx", "--lesson", "lesson.json")
	if once, twice := sheetRows(t, "marked.xlsx"), sheetRows(t, "out.xlsx"); !reflect.DeepEqual(once, twice) {
		t.Errorf("marking it again turned %q into %q", once, twice)
	}
}

func TestTheSampleWorkbooksComeBackWhole(t *testing.T) {
	folder := datadir.Path(t, "faults/sheets")
	inputs := append(must(filepath.Glob(filepath.Join(folder, "*.xlsx"))), datadir.Path(t, "exports/microsoft-forms-quiz.xlsx"))
	inClassFolder(t, "")
	for _, input := range inputs {
		markWorkbook(t, input, "--lesson", filepath.Join(folder, "lesson.json"))
	}
}
