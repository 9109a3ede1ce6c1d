package sheetfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/sheet"
)

const clean = "Name,\"Name two gases, in any order.\"\nA,\"oxygen, neon; it’s \"\"air\"\"\nreally\"\n\nB,= café\n"

var cleanRows = [][]string{{"Name", "Name two gases, in any order."}, {"A", "oxygen, neon; it’s \"air\"\nreally"}, {}, {"B", "= café"}}

func encode(e encoding.Encoding, text string) string {
	encoded, _ := e.NewEncoder().String(text)
	return encoded
}

func read(data string) (*File, error) { return Read(strings.NewReader(data), Options{}) }

func codeOf(err error) string {
	if coded, ok := errors.AsType[*core.Error](err); ok {
		return coded.Code
	}
	return ""
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	separated := func(separator string) string {
		return strings.NewReplacer(",\"", separator+"\"", "B,", "B"+separator).Replace(clean)
	}
	for name, data := range map[string]string{
		"clean":        clean,
		"BOM":          "\uFEFF" + clean,
		"UTF-16LE":     encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), separated("\t")),
		"UTF-16BE":     encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"Windows-1252": encode(charmap.Windows1252, clean),
		"CRLF":         strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":           strings.ReplaceAll(clean, "\n", "\r"),
		"semicolons":   separated(";"),
		"hint":         "sep=;\r\n" + separated(";"),
		"zipped":       zipped("Quiz.csv", clean, "__MACOSX/._Quiz.csv", "\x00"),
		"spaces":       separated(", "),
	} {
		if file, err := read(data); err != nil || !reflect.DeepEqual(file.Rows, cleanRows) {
			t.Errorf("%s: got %+v, %v", name, file, err)
		}
	}
}

func TestAnAccentFarDown(t *testing.T) {
	text := "Name,Answer\n" + strings.Repeat("A,plain\n", 2000) + "B,café\n"
	for _, data := range []string{text, encode(charmap.Windows1252, text)} {
		if file, err := read(data); err != nil || file.Rows[2001][1] != "café" {
			t.Errorf("the accent was misread: %v", err)
		}
	}
}

func TestListsStayWhole(t *testing.T) {
	for _, text := range []string{
		"oxygen, glucose\nsugar, air",
		"Answer\noxygen,glucose\nsugar; air\nidk",
		"Name the two products, in any order.\noxygen, glucose\nsugar",
		"it is \"light\"\n\"lighter\" than water\n\"cold\nlast",
	} {
		var lines [][]string
		for line := range strings.SplitSeq(text, "\n") {
			lines = append(lines, []string{line})
		}
		if file, err := read(text); err != nil || !reflect.DeepEqual(file.Rows, lines) {
			t.Errorf("%q: got %+v, %v", text, file, err)
		}
	}
}

func TestAnUnclosedQuoteIsNamed(t *testing.T) {
	_, err := read("Name,Answer\nA,it is \"light\"\nB,\"cold\nC,wet\n")
	if err == nil || !strings.Contains(err.Error(), "row 3 has a quotation mark") {
		t.Errorf("got %v", err)
	}
}

// zipped packs names and their contents.
func zipped(files ...string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := 0; i < len(files); i += 2 {
		file, _ := archive.Create(files[i])
		io.WriteString(file, files[i+1])
	}
	archive.Close()
	return packed.String()
}

func TestRefusalsNameTheCause(t *testing.T) {
	for data, cause := range map[string]string{
		"%PDF-1.7\n":                            "a PDF",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":   "neither a workbook nor text",
		"N\x00a\x00m\x00e\x00":                  "neither a workbook nor text",
		"\xD0\xCF\x11\xE0":                      "old .xls",
		"PK\x03\x04cut":                         "damaged",
		"\n<!DOCTYPE html>\n<p>Name,Answer":     "a web page",
		`{"version": 1, "items": []}`:           "a lesson",
		" \n,,\n":                               "empty",
		zipped("content.xml", "<a/>"):           ".ods",
		zipped("a.csv", clean, "b.csv", clean):  "just one CSV",
		"Name,Why is it?\nA,cold, and wet\nB,x": "row 2 has 3 cells under 2 headings",
		"Name;Why is it?\nA;x\nB;cold; and wet": "row 3 has 3 cells under 2 headings",
	} {
		if _, err := read(data); codeOf(err) == "" || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %s", data, err, cause)
		}
	}
}

func TestAColumnWithoutAHeadingIsNoLongRow(t *testing.T) {
	for _, text := range []string{"Name,Answer\nA,x,1\nB,y,2\nC,z,3", "Name,Answer\nA,x,,\nB,y"} {
		if _, err := read(text); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestFileSizeLimit(t *testing.T) {
	row := "A," + strings.Repeat("x", 4093) + "\n"
	full := ("Name,Answer\n" + strings.Repeat(row, sheet.MaxFileSize/len(row)))[:sheet.MaxFileSize]
	if file, err := read(full); err != nil || len(file.Rows) != 1+sheet.MaxFileSize/len(row) {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := read(full + "x"); codeOf(err) != "file_too_large" {
		t.Errorf("over the limit: %v", err)
	}
}

// workbook saves a workbook with the given cells, each named as "Sheet1!A1".
func workbook(t testing.TB, cells map[string]any) string {
	book := excelize.NewFile()
	for name, value := range cells {
		sheetName, cell, _ := strings.Cut(name, "!")
		book.NewSheet(sheetName)
		book.SetCellValue(sheetName, cell, value)
	}
	saved, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return saved.String()
}

// padded adds a part of zeros to a workbook, so that it unpacks to the given size.
func padded(data string, size int) string {
	source, _ := zip.NewReader(strings.NewReader(data), int64(len(data)))
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, part := range source.File {
		archive.Copy(part)
		size -= int(part.UncompressedSize64)
	}
	padding, _ := archive.Create("xl/media/padding.bin")
	for zeros := make([]byte, 1<<20); size > 0; size -= len(zeros) {
		padding.Write(zeros[:min(size, len(zeros))])
	}
	archive.Close()
	return packed.String()
}

func TestUnpackedSizeLimit(t *testing.T) {
	data := workbook(t, map[string]any{"Sheet1!A1": "Answer", "Sheet1!A2": "yes"})
	if _, err := read(padded(data, sheet.MaxUnpackedSize)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := read(padded(data, sheet.MaxUnpackedSize+1)); codeOf(err) != "unpacked_too_large" {
		t.Errorf("over the limit: %v", err)
	}
}

func TestTheLimitOnParts(t *testing.T) {
	files := []string{"class.csv", clean}
	for i := 1; i < sheet.MaxParts; i++ {
		files = append(files, fmt.Sprint(i, "/"), "")
	}
	if _, err := read(zipped(files...)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := read(zipped(append(files, "more/", "")...)); codeOf(err) != "workbook_too_complex" {
		t.Errorf("over the limit: %v", err)
	}
}

func TestASmallWorkbookThatHoldsTooMuch(t *testing.T) {
	repeated, text := map[string]any{}, strings.Repeat("a", 32_000)
	for row := range sheet.MaxUnpackedSize/len(text) + 1 {
		repeated[fmt.Sprint("Sheet1!A", row+1)] = text
	}
	if _, err := read(workbook(t, repeated)); codeOf(err) != "unpacked_too_large" {
		t.Errorf("one text in many cells: %v", err)
	}
	wide := workbook(t, map[string]any{"A!XFD1000": "x", "B!XFD1000": "x"})
	if _, err := read(wide); codeOf(err) != "too_many_cells" {
		t.Errorf("two sheets, each within the limit: %v", err)
	}
	if _, err := Read(strings.NewReader(wide), Options{Sheet: "A"}); err != nil {
		t.Errorf("one of them: %v", err)
	}
}

func TestAPartThatIsLargerThanItDeclares(t *testing.T) {
	data := []byte(workbook(t, map[string]any{"Sheet1!A1": "Answer", "Sheet1!A2": "yes"}))
	const sizeBeforeName = 22 // in the zip's directory
	copy(data[bytes.LastIndex(data, []byte("xl/worksheets/sheet1.xml"))-sizeBeforeName:], "\xff\x00\x00\x00")
	if _, err := read(string(data)); codeOf(err) != "unreadable_file" {
		t.Errorf("got %v", err)
	}
}

func TestAStrayCellFarAway(t *testing.T) {
	if _, err := read(workbook(t, map[string]any{"Sheet1!A1": "Answer", "Sheet1!XFD2000": "x"})); codeOf(err) != "too_many_cells" {
		t.Errorf("got %v", err)
	}
}

func TestChoosingASheet(t *testing.T) {
	cells := map[string]any{"Sheet1!A1": "Notes on this export", "9A!A1": "Answer", "9A!A3": "yes"}
	if file, err := read(workbook(t, cells)); err != nil || !reflect.DeepEqual(file.Rows, [][]string{{"Answer"}, {}, {"yes"}}) {
		t.Errorf("got %v", err)
	}
	cells["9B!A1"], cells["9B!A2"] = "Answer", "no"
	if _, err := read(workbook(t, cells)); err == nil || !strings.Contains(err.Error(), "--sheet") {
		t.Errorf("two classes: %v", err)
	}
	if file, err := Read(strings.NewReader(workbook(t, cells)), Options{Sheet: "9b"}); err != nil || file.Rows[1][0] != "no" {
		t.Errorf("a named sheet: %v", err)
	}
}

// FuzzSheet checks that whatever can be read can be annotated, and keeps its cells.
func FuzzSheet(f *testing.F) {
	pieces := []string{",", ",", ",", ";", "\t", "\n", "\n", "\r", "\"", " ", "Name", "Answer", "Question 1", "Response 1", "Right answer 1",
		"Why is it?", "[", "]", "(", ")", " - ", "1: ", "-", "=", "KEY", "Total", "#", ":", "é", "\xff", "it is cold", "3"}
	random := rand.New(rand.NewPCG(1, 2))
	book := workbook(f, map[string]any{"Sheet1!A1": "Answer", "Sheet1!A2": 1})
	for i := range 400 {
		var text strings.Builder
		for range random.IntN(60) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		f.Add([]byte(text.String()))
		if i%10 == 0 {
			damaged := []byte(book)
			damaged[random.IntN(len(damaged))]++
			f.Add(damaged)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Read(bytes.NewReader(data), Options{})
		if err != nil {
			return
		}
		layout := sheet.Detect(file.Rows, []string{"Why is it?"})
		class, err := sheet.ReadClass(file.Rows, layout)
		if err != nil {
			t.Fatal(err)
		}
		sheet.Pair(class.Questions, []core.Item{{Question: "Why is it? Explain."}})
		var marks [][]sheet.Mark
		for _, question := range class.Questions {
			marks = append(marks, make([]sheet.Mark, len(question.Answers)))
		}
		rows, err := sheet.Annotate(file.Rows, layout, marks)
		if err != nil {
			t.Fatal(err)
		}
		for i, row := range file.Rows {
			if kept := rows[len(rows)-len(file.Rows)+i][:len(row)]; strings.Join(kept, "\x00") != strings.Join(row, "\x00") {
				t.Fatalf("row %d was %q and is %q", i, row, kept)
			}
		}
		for _, format := range []Format{XLSX, CSV} {
			if err := file.Write(io.Discard, format, rows); err != nil && codeOf(err) != "cell_too_long" {
				t.Fatal(err)
			}
		}
	})
}
