package xlsx

import (
	"reflect"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/sheet"
)

const sheetPath = "xl/worksheets/sheet1.xml"

func withSheet(content string) Parts {
	parts := blank()
	parts[sheetPath] = content
	return parts
}

func withRows(rows, after string) Parts {
	return withSheet("<worksheet><sheetData>" + rows + "</sheetData>" + after + "</worksheet>")
}

func TestNumbersReadAsTyped(t *testing.T) {
	for _, c := range [][3]string{
		{"General", "0.30000000000000004", "0.3"}, {"General", "1E-3", "0.001"}, {"General", "6.022E+23", "6.022E+23"},
		{"0.00", "0.125", "0.125"}, {"0.00", "2.5", "2.50"}, {"0.00E+00", "6.022E+23", "6.022E+23"}, {"00000", "1", "00001"},
		{"0%", "0.5", "50%"}, {"0%", "0.125", "12.5%"}, {"0.0%", "0.07", "7.0%"}, {"#,##0", "-12000", "-12000"}, {"@", "7", "7"},
		{`"$"#,##0.00_);[Red]\("$"#,##0.00\)`, "2.5", "$2.50"}, {`[$£-809]#,##0.00`, "-3", "-£3.00"}, {`#,##0.00\ €`, "3", "3.00 €"},
		{`_("$"* #,##0.00_);_("$"* \(#,##0.00\)`, "4", "$4.00"}, {`0" days"`, "3", "3 days"},
		{"# ?/?", "0.75", "3/4"}, {"# ??/??", "1.5", "1 1/2"}, {"# ?/?", "2", "2"},
		{"m/d", "46085", "3/4"}, {"d/m", "46085", "4/3"}, {"d-mmm", "46085", "4-Mar"}, {"dddd, mmmm d, yyyy", "46085", "Wednesday, March 4, 2026"},
		{"m/d/yy h:mm:ss", "46083.38200231481", "3/2/26 9:10:05"}, {"h:mm AM/PM", "0.5", "12:00 PM"}, {"mm:ss", "0.000752314814814815", "01:05"},
		{"[h]:mm:ss", "1.25", "30:00:00"}, {"yyyy-mm-dd", "1", "1900-01-01"}, {"m/d", "-1", "-1"},
	} {
		if got := parseFormat(c[0]).asTyped(c[1], false, false); got != c[2] {
			t.Errorf("%s as %s: got %q, want %q", c[1], c[0], got, c[2])
		}
	}
	if got := parseFormat("0%").asTyped("0.6666666666666666", true, false); got != "67%" {
		t.Errorf("a formula's value is %q", got)
	}
	if got := parseFormat("yyyy-mm-dd").asTyped("1", false, true); got != "1904-01-02" {
		t.Errorf("a date from 1904 is %q", got)
	}
}

const unusual = `<?xml version="1.0"?><!-- <x:sheetData> --><x:worksheet xmlns:x="x"><x:cols><x:col min='2' max="16384" hidden="1"/></x:cols>
<x:sheetData><x:row><x:c t="inlineStr"><x:is><x:r><x:t>a &amp;</x:t></x:r><x:r><x:t><![CDATA[ <b>]]>_x000D_&#10;</x:t></x:r><x:rPh><x:t>no</x:t></x:rPh></x:is></x:c>
<x:c t='b'><x:v>1</x:v></x:c ><x:c r="F1" s="3"/></x:row>
<x:row r="3" spans="1:3"><x:c t="e"><x:f>less dense</x:f><x:v>#NAME?</x:v></x:c><x:c t="e"><x:f>NA()</x:f><x:v>#N/A</x:v></x:c><x:c><x:f>A1</x:f></x:c></x:row>
</x:sheetData><x:mergeCells><x:mergeCell ref="C1:D1"/></x:mergeCells><x:unknown a=">"/></x:worksheet>`

func TestASheetInUnusualXML(t *testing.T) {
	sheets, err := read(withSheet(unusual), "")
	before := [][]string{{"a & <b>\n", "TRUE", "", ""}, {}, {"=less dense", "#N/A", ""}}
	if err != nil || !reflect.DeepEqual(sheets[0].Rows, before) {
		t.Fatalf("got %q, %v", sheets, err)
	}
	after := [][]string{{"a & <b>\n", "TRUE", "", "", "x", "_x0041_\x1b<"}, {"", "", "", "", "0.5"}, {"=less dense", "#N/A", "", "", "007"}}
	changed, err := Patch(withSheet(unusual), newSheet, before, after)
	if sheets, _ = read(withSheet(changed[sheetPath]), ""); err != nil || !reflect.DeepEqual(sheets[0].Rows, after) {
		t.Errorf("got %q, %v", sheets, err)
	}
	for _, kept := range []string{`<x:unknown a=">"/>`, `<x:f>A1</x:f>`, `<x:col min='2' max="4" hidden="1"/><x:col width="20" customWidth="1" min="5" max="6"/><x:col min="7" max="16384" hidden="1"/>`} {
		if !strings.Contains(changed[sheetPath], kept) {
			t.Errorf("%s is not in %s", kept, changed[sheetPath])
		}
	}
}

func TestNewHeadingsMoveNoRowThatAFormulaNames(t *testing.T) {
	before, after := [][]string{{"1"}}, [][]string{{"", "Verdict"}, {"1", "correct"}}
	for cell, want := range map[string][][]string{"<v>1</v>": after, "<f>Z9</f><v>1</v>": {after[1], after[0]}} {
		changed, err := Patch(withRows(`<row r="1"><c r="A1">`+cell+`</c></row>`, ""), newSheet, before, after)
		if sheets, _ := read(withSheet(changed[sheetPath]), ""); err != nil || !reflect.DeepEqual(sheets[0].Rows, want) {
			t.Errorf("%s: got %q, %v", cell, sheets, err)
		}
	}
}

func TestNoMarkGoesUnderAMerge(t *testing.T) {
	parts := withRows(`<row><c><v>1</v></c></row>`, `<mergeCells><mergeCell ref="A1:XFD1"/></mergeCells>`)
	if _, err := Patch(parts, newSheet, [][]string{{"1"}}, [][]string{{"1", "correct"}}); err == nil || !strings.Contains(err.Error(), "A1:XFD1") {
		t.Errorf("got %v", err)
	}
}

func TestBrokenAndBoundlessSheetsAreRefused(t *testing.T) {
	for rows, cause := range map[string]string{
		`<row><c t="s"><v>0</v></c></row>`:                 "damaged",
		`<row><c><v>1</v></row>`:                           "damaged",
		`<row r="2"/><row r="1"/>`:                         "damaged",
		`<row><c r="A-1"><v>1</v></c></row>`:               "damaged",
		`<row r="900000000"><c><v>1</v></c></row>`:         "900000000 rows",
		`<row r="1048576"><c r="XFD3"><v>1</v></c></row>`:  "1048576 rows by 16384 columns",
		`<row r="1048576"><c r="XFD1048576" s="1"/></row>`: "empty",
	} {
		if _, err := ReadAnswers(withRows(rows, ""), "", nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", rows, err)
		}
	}
	twice := blank()
	twice["xl/workbook.xml"] = strings.Replace(twice["xl/workbook.xml"], "<sheets>", `<sheets><sheet name="B" r:id="rId1"/>`, 1)
	if _, err := read(twice, ""); err == nil {
		t.Error("one part served as two sheets")
	}
}

// FuzzPatch checks that a sheet that can be read keeps its cells when a column is added.
func FuzzPatch(f *testing.F) {
	f.Add(unusual, "m/d h:mm")
	f.Add(`<worksheet><dimension ref="A1"/><sheetData><row><c><v>1.5</v></c></row></sheetData></worksheet>`, `[$£]0.0"m"`)
	f.Fuzz(func(t *testing.T, xml, code string) {
		parseFormat(code).asTyped("46085.5", false, false)
		sheets, err := read(withSheet(xml), "")
		if err != nil || len(sheets[0].Rows) == 0 || len(sheets[0].Rows) > 1000 || sheet.Width(sheets[0].Rows) > 1000 {
			return
		}
		before := sheets[0].Rows
		var after [][]string
		for _, row := range before {
			after = append(after, append(make([]string, sheet.Width(before)), "new"))
			copy(after[len(after)-1], row)
		}
		changed, err := Patch(withSheet(xml), newSheet, before, after)
		if err != nil {
			return
		}
		if sheets, err = read(withSheet(changed[sheetPath]), ""); err != nil || !reflect.DeepEqual(sheets[0].Rows, after) {
			t.Errorf("got %q, %v, want %q", sheets, err, after)
		}
	})
}
