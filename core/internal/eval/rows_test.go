package eval

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/gistmark/gistmark/lexdata/datadir"
)

func read(t *testing.T, text string) (string, error) {
	path := filepath.Join(t.TempDir(), "rows")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	rows, err := ReadFiles(path)
	var seen []string
	for _, row := range rows {
		seen = append(seen, fmt.Sprintf("%d %s %s/%d %s", row.Line, row.Answer, row.Verdict, row.Ways, row.Group+row.Kind))
	}
	return strings.Join(seen, "; "), err
}

func line(fields string) string {
	return `{"item": {"references": ["ice"]}, "answer": "café", "note": 1, ` + fields + "}\n"
}

const question = `<?xml version="1.0" encoding="ISO-8859-1"?>
<question id="q" module="EM"><questionText>Why?</questionText>
<referenceAnswers><referenceAnswer>ice</referenceAnswer></referenceAnswers><studentAnswers>
<studentAnswer accuracy="non_domain"> café &amp; tea </studentAnswer>
</studentAnswers></question>`

func TestReading(t *testing.T) {
	for text, want := range map[string]string{
		line(`"verdict": "incorrect", "group": 3`):                               "1 café incorrect/2 3",
		line(`"verdict": "Correct"`) + "\n" + line(`"verdict": "contradictory"`): "1 café correct/3 ; 3 café contradictory/3 ",
		line(`"verdict": "partial"`) + line(`"accept": false, "kind": "roles"`):  "1 café partial/5 ; 2 café incorrect/2 roles",
		line(`"score": 0`): "1 café /0 ",
		question:           "4 café & tea non_answer/5 EM",
	} {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, saved := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"), wide} {
			if got, err := read(t, saved); got != want || err != nil {
				t.Errorf("%q: got %q, %v; want %q", saved, got, err, want)
			}
		}
	}
	if got, err := read(t, strings.ReplaceAll(question, "é", "\xe9")); !strings.Contains(got, "café") {
		t.Errorf("Latin-1: got %q, %v", got, err)
	}
}

func TestBadRowsAreNamedAndTheRestKept(t *testing.T) {
	for bad, want := range map[string]string{
		line(`"verdict": "good"`):  `"good"`,
		line(`"score": 4`):         "full mark",
		line(`"group": "a"`):       "no mark",
		`{"accept": true}`:         `no "answer"`,
		`{"answer":"","score": 1}`: "item is missing",
		`{"answer`:                 "not valid JSON",
	} {
		got, err := read(t, line(`"accept": true`)+bad)
		if got != "1 café correct/2 " || err == nil || !strings.Contains(err.Error(), "rows:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %q, %v; want a mention of %s", bad, got, err, want)
		}
	}
	for bad, want := range map[string]string{"": "no marked answers", "[{}]": "JSON array", "<html/>": "<question>", question + question: "one to a file"} {
		if _, err := read(t, bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a mention of %s", bad, err, want)
		}
	}
}

func TestSemEvalFilesEqualTheirJSONRows(t *testing.T) {
	fromXML, err := ReadFiles(datadir.Path(t, "semeval-xml"))
	if err != nil || len(fromXML) != 229 {
		t.Fatalf("%d rows, %v", len(fromXML), err)
	}
	fromJSON, err := ReadFiles(datadir.Path(t, "graded/beetle-train.jsonl"), datadir.Path(t, "graded/scientsbank-train.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	byID := map[string]Row{}
	for _, row := range fromJSON {
		byID[row.ID] = row
	}
	for _, got := range fromXML {
		want := byID[got.ID]
		if !reflect.DeepEqual(got.Item, want.Item) || got.Answer != strings.TrimSpace(want.Answer) ||
			got.Group != want.Group || got.Ways != 3 || got.Verdict != fold(want.Verdict, 3) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
}
