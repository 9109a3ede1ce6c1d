package bank_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/bank"
	"github.com/gistmark/gistmark/core/sheet/xlsx"
)

var update = flag.Bool("update", false, "rewrite the golden files")

var samples = []string{"science.gift", "moodle.xml", "canvas.xml", "sheet.csv"}

func sample(t testing.TB, name string) bank.File {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	if name != "canvas.xml" {
		return bank.File{Name: name, Text: string(data)}
	}
	return bank.File{
		Name:     "export.zip",
		Parts:    map[string]string{"imsmanifest.xml": "<manifest/>", "a/a.xml": string(data), "a/assessment_meta.xml": "<quiz><title/></quiz>"},
		Pictures: map[string]string{"web_resources/Uploaded Media/shape.png": "BBBB"},
	}
}

func read(t *testing.T, file bank.File, choices bool) *bank.Import {
	t.Helper()
	imported, err := bank.Read(file, choices)
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

// listed has a line for each item and each note.
func listed(imported *bank.Import) string {
	var out strings.Builder
	fmt.Fprintln(&out, imported.Lesson.Title)
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for _, item := range imported.Lesson.Items {
		_ = encoder.Encode(item)
	}
	for _, note := range imported.LeftOut {
		fmt.Fprintf(&out, "left out: %s | %s | %s\n", note.Place, note.Question, note.Reason)
	}
	for _, note := range imported.Changed {
		fmt.Fprintf(&out, "changed: %s | %s | %s\n", note.Place, note.Question, note.Reason)
	}
	return out.String()
}

func TestEachFormatGivesItsGoldenLesson(t *testing.T) {
	for _, name := range samples {
		got, golden := listed(read(t, sample(t, name), true)), "testdata/"+name+".golden"
		if *update {
			if err := os.WriteFile(golden, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile(golden); got != string(want) {
			t.Errorf("%s gives\n%s", name, got)
		}
		if file := sample(t, name); file.Parts == nil {
			file.Text = "\uFEFF" + strings.ReplaceAll(file.Text, "\n", "\r\n")
			if listed(read(t, file, true)) != got {
				t.Errorf("%s reads otherwise as Notepad saves it", name)
			}
		}
	}
}

func TestImportedKeysMarkAsTheirBanksDid(t *testing.T) {
	grader, err := core.New(core.Options{NoModel: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ gift, right, wrong string }{
		{"When did it start?{#1913..1915}", "1914|1915|1913", "1916|1912"},
		{"Give pi to 3 decimal places.{#3.141..3.142}", "3.142|3.141", "3.143|3.14"},
		{"About how many?{#200}", "200", "201"},
		{"Solve it.{#=2:0.5 =-7:0.1}", "2.4|-7.05", "2.6|-7.3|7"},
		{"How small?{#1.5e-3:1e-4}", "0.0015|0.00155", "0.0017"},
		{"How far?{#2,5:0,1}", "2.55", "25"},
		{"Give a unit of speed.{=km/h}", "km/h", "km|h"},
		{"State the law.{=F = ma}", "F = ma", "F|m"},
		{"Grass is {=green =lime} and snow is {=white}.", "green, white|lime, white", "white, green|green"},
		{"It freezes into {=ice} and boils at {#100:1} degrees.", "ice, 100|ice, 101", "ice, 90"},
		{"Which organ?{=heart =%50%a muscle}", "the heart", "a muscle"},
	} {
		item := &read(t, bank.File{Text: c.gift}, false).Lesson.Items[0]
		for want, answers := range map[bool]string{true: c.right, false: c.wrong} {
			for answer := range strings.SplitSeq(answers, "|") {
				if result, err := grader.Grade(item, answer); err != nil || (result.Verdict == core.Correct) != want {
					t.Errorf("%s, as %q: %q is %s (%v)", c.gift, item.References, answer, result.Verdict, err)
				}
			}
		}
	}
}

func TestMultipleChoiceComesOnlyOnRequest(t *testing.T) {
	imported := read(t, bank.File{Text: "Which planet is red?{~Venus =Mars}"}, false)
	if len(imported.Lesson.Items) != 0 || imported.Choices != 1 || !strings.Contains(imported.LeftOut[0].Reason, "multiple choice") {
		t.Error(listed(imported))
	}
}

func TestFeedbackForAnyWrongAnswerIsAHintOnlyIfItHelps(t *testing.T) {
	for feedback, want := range map[string]string{"Completely wrong!": "|", "No, sorry. It hops.": "It hops.|", "Wrong: a frog hops.": "|a frog hops."} {
		item := read(t, bank.File{Text: "Which animal?{=frog =%0%*#" + feedback + "}"}, false).Lesson.Items[0]
		if got := strings.Join(item.Hints, "") + "|" + item.Explanation; got != want {
			t.Errorf("%q gives %q", feedback, got)
		}
	}
}

func TestColumnsAsPeopleHaveThem(t *testing.T) {
	workbook, err := xlsx.New([][]string{{"Question", "Model answer"}, {"Why, then?", "Heat"}, {"How?", "Fast"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []bank.File{
		{Text: "Why, then?\tHeat\nHow?\tFast\n"},
		{Text: "1.\tWhy, then?\tHeat\n2.\tHow?\tFast"},
		{Text: "\"Why, then?\",Heat\nHow?,Fast\n", Name: "a.csv"},
		{Text: "Answer;Question\nHeat;Why, then?\nFast;How?\n"},
		{Text: "Question,A,B,Answer\n\"Why, then?\",Cold,Heat,B\nHow?,Fast,Slow,fast\n"},
		{Text: "Why, then? {=Heat}\nHow? {Fast}"},
		{Text: "Q1\tWhy, then?\tHeat\nQ2\tHow?\tFast"},
		{Parts: workbook},
	} {
		got := ""
		for _, item := range read(t, file, true).Lesson.Items {
			got += item.Question + "=" + strings.Join(item.References, "|") + ";"
		}
		if got != "Why, then?=Heat;How?=Fast;" {
			t.Errorf("%q gives %s", file.Text, got)
		}
	}
}

func TestWhatIsNoBankIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "no questions were found",
		"Dear all,\nno homework today.":       "no questions were found",
		"<quiz>\n<question>\n</quiz>":         "line 3: the XML is broken",
		"No.,Answer,Hint\n1,Heat,Sun\n":       "not both of Question and Answer",
		"<assessmentItem/>":                   "QTI 2",
		"<html><body/></html>":                "starts with <html>",
		"%PDF-1.7":                            "not plain text",
		"Name,Why does it melt?\nAl,Heat\n":   "students' answers",
		"<quiz>" + strings.Repeat("<a>", 200): "nests too deeply",
		strings.Repeat("Q{=a}\n\n", bank.MaxQuestions+1): "limit of 5000 questions",
		strings.Repeat("a", 20<<20+1):                    "limit of 20 MB",
	} {
		if imported, err := bank.Read(bank.File{Text: text}, true); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, %v; want %q", text, imported, err, want)
		}
	}
}

func fuzz(f *testing.F, name string, seeds ...string) {
	for _, seed := range seeds {
		data, err := os.ReadFile("testdata/" + seed)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		imported, err := bank.Read(bank.File{Name: name, Text: text}, true)
		if err != nil || len(imported.Lesson.Items) == 0 {
			return
		}
		data, err := json.Marshal(imported.Lesson)
		if err == nil {
			_, err = core.ParseLesson(data)
		}
		if err != nil {
			t.Errorf("the lesson is unsound: %v", err)
		}
	})
}

func FuzzGIFT(f *testing.F)      { fuzz(f, "bank.gift", "science.gift") }
func FuzzMoodleXML(f *testing.F) { fuzz(f, "bank.xml", "moodle.xml") }
func FuzzQTI(f *testing.F)       { fuzz(f, "bank.xml", "canvas.xml") }
func FuzzColumns(f *testing.F)   { fuzz(f, "bank.csv", "sheet.csv") }
