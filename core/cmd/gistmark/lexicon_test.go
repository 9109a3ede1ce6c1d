package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/text/spell"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/build"
	"golang.org/x/text/encoding/unicode"
)

const courseNotes = "testdata/notes.txt"

func runLexicon(input string, args ...string) (string, error) {
	var output bytes.Buffer
	command := newLexiconCommand()
	command.SetArgs(args)
	command.SetIn(strings.NewReader(input))
	command.SetOut(&output)
	command.SetErr(io.Discard)
	err := command.Execute()
	return output.String(), err
}

func TestLexiconExtend(t *testing.T) {
	path := filepath.Join(t.TempDir(), "course.lex")
	output, err := runLexicon("", "extend", courseNotes, "-o", path)
	if err != nil || !strings.Contains(output, "6 (sporvex, voltrim, vacule, cremage, drachmet, handout)") || !strings.Contains(output, "1 (recieve)") {
		t.Fatal(output, err)
	}
	if file, err := os.Stat(path); err != nil || file.Mode()&0o044 != 0o044 {
		t.Errorf("a web server could not read the table: %v, %v", file, err)
	}
	for term, near := range map[string]string{"Sporvexes": "fungus", "voltrim": "resistor", "drachmet": "bank", "crêmage": "cake"} {
		var report wordReport
		output, _ := runLexicon("", "info", path, "--word", term, "--json")
		if err := json.Unmarshal([]byte(output), &report); err != nil || !report.CourseTerm ||
			!slices.ContainsFunc(report.Neighbours, func(n neighbour) bool { return n.Word == near }) {
			t.Errorf("%s is not near %s: %s", term, near, output)
		}
	}

	builtIn, _ := lexdata.Default()
	course, err := openTable(newLexiconCommand(), path)
	if err != nil {
		t.Fatal(err)
	}
	if cosine, ok := course.Cosine(course.Lookup("sporvex"), course.Lookup("voltrim")); !ok || cosine > 0.3 {
		t.Errorf("unrelated terms have cosine %v", cosine)
	}
	if mended := spell.New(builtIn).Mend("vacule", nil); mended == nil {
		t.Error("the built-in table leaves the term alone too, so this shows nothing")
	}
	speller := spell.New(course)
	for typed, want := range map[string][]string{"vacule": nil, "vacules": nil, "sporvexes": nil, "voltrimm": {"voltrim"}, "recieve": {"receive"}} {
		if got := speller.Mend(typed, nil); !slices.Equal(got, want) {
			t.Errorf("%s is respelled as %v, want %v", typed, got, want)
		}
	}
}

func TestLexiconExtendRefusesAndChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	files := map[string]string{
		"a.txt": "A sporvex.", "b.txt": "A voltrim.", "empty.txt": " \n", "latin.txt": "Cr\xeamage", "notes.docx": "PK\x03\x04\x00",
		"old.lex": lexdata.Magic + "\x01\x00", "huge.txt": strings.Repeat("a", maxNotes+1),
	}
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for args, want := range map[string]string{
		"a.txt":                              "-o course.lex",
		"a.txt -o ./a.txt":                   "also an input",
		"a.txt --lexicon old.lex -o old.lex": "also an input",
		"-o a.txt b.txt":                     "not a word table",
		"a.txt -o .":                         "not a word table",
		"a.txt -o none/new.lex":              "no folder none",
		"a.txt none.txt -o old.lex":          "none.txt",
		"a.txt --lexicon old.lex -o new.lex": "old.lex: the word table is cut short",
		"a.txt latin.txt -o old.lex":         "latin.txt: this is not plain text in UTF-8",
		"notes.docx -o new.lex":              "not plain text",
		"empty.txt - -o new.lex":             "no words",
		"huge.txt -o new.lex":                "limit of 20 MB",
	} {
		if _, err := runLexicon("", strings.Fields("extend "+args)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
	entries, _ := os.ReadDir(".")
	for _, entry := range entries {
		if data, _ := os.ReadFile(entry.Name()); string(data) != files[entry.Name()] || len(entries) != len(files) {
			t.Errorf("%s was written", entry.Name())
		}
	}
}

func TestNotesReadTheSameHoweverSaved(t *testing.T) {
	const clean = "Terms\nThe café's sporvex\ngrows. Mail me@example.org a photo-\ngraph\n- voltrim\n"
	want := []build.Sentence{{"terms"}, {"the", "cafe", "'s", "sporvex", "grows"}, {"mail", "a"}, {"voltrim"}}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, saved := range []string{
		clean, "\ufeff" + clean, utf16,
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, "\n", " \n\n"),
		strings.NewReplacer("é'", "e\u0301’", " ", "\u00a0", "sporvex", "**spor\u00advex**").Replace(clean),
	} {
		command := newLexiconCommand()
		command.SetIn(strings.NewReader(saved))
		if notes, err := readNotes(command, []string{"-"}); err != nil || !reflect.DeepEqual(notes[0], want) {
			t.Errorf("%q: %q, %v", saved, notes, err)
		}
	}
}

func TestLexiconBuildAndInfo(t *testing.T) {
	const sources = "../../../lexdata/build/testdata/"
	path := filepath.Join(t.TempDir(), "small.lex")
	if _, err := runLexicon("", "build", "--wordnet", sources+"wordnet", "--corpus", sources+"corpus", "--dimensions", "8", "-o", path); err != nil {
		t.Fatal(err)
	}
	file, _ := os.ReadFile(path)
	var info lexdata.Info
	output, _ := runLexicon(string(file), "info", "-", "--json")
	if err := json.Unmarshal([]byte(output), &info); err != nil || info.Synsets != 12 || info.Dimensions != 8 || info.Bytes != len(file) {
		t.Error(output, err)
	}
	if output, err := runLexicon("", "info"); err != nil || !strings.Contains(output, "20000 of 304 dimensions") {
		t.Error(output, err)
	}
	if _, err := runLexicon("", "info", "--word", "sporvex"); err == nil {
		t.Error("an unknown word was described")
	}
}
