package homework_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base32"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/homework"
	"github.com/gistmark/gistmark/core/sheet"
)

func lessonOf(questions ...string) *core.Lesson {
	lesson := &core.Lesson{Version: 1, Title: "Cells"}
	for _, question := range questions {
		lesson.Items = append(lesson.Items, core.Item{ID: "secret " + question, Question: question, References: []string{"secret"}})
	}
	return lesson
}

var cells = lessonOf("Why?", "How?", "When?")

func pack(data []byte) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	w.Write(data)
	w.Close()
	return "GISTMARK-1-" + base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes()) + "-END"
}

// workOf cuts each answer into tries at "|".
func workOf(lesson *core.Lesson, name string, answers ...string) []byte {
	questions, _ := homework.Questions(lesson)
	var given []any
	for i, answer := range answers {
		given = append(given, map[string]any{"tag": questions[i].Tag, "tries": strings.Split(answer, "|")})
	}
	data, _ := json.Marshal(map[string]any{"name": name, "title": lesson.Title, "kind": "quiz", "answers": given, "score": 100})
	return data
}

func codeOf(lesson *core.Lesson, name string, answers ...string) string {
	return pack(workOf(lesson, name, answers...))
}

func add(t *testing.T, register *homework.Register, texts ...string) *homework.Report {
	t.Helper()
	var sources []homework.Source
	for i, text := range texts {
		sources = append(sources, homework.Source{Name: string(rune('a' + i)), Text: text})
	}
	pile, err := homework.Open(sources)
	if err != nil {
		t.Fatal(err)
	}
	report, err := register.Add(pile)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestAQuizHasNothingOfTheKey(t *testing.T) {
	lesson := lessonOf("Why?")
	item := &lesson.Items[0]
	item.Hints, item.Explanation, item.Meta = []string{"secret"}, "secret", []byte(`"secret"`)
	item.Misconceptions, item.Glosses = []core.Misconception{{Text: "secret"}}, []core.Gloss{{Term: "secret", Meaning: "secret"}}
	questions, err := homework.Questions(lesson)
	// Hand-ins that are out there hold this tag.
	if data, _ := json.Marshal(questions); err != nil || string(data) != `[{"tag":"f8i7pv","text":"Why?","worth":1}]` {
		t.Errorf("%s, %v", data, err)
	}
}

func TestEachBadHandInIsNamedAndSkipsNoOther(t *testing.T) {
	good := codeOf(cells, "One", "a", " b\n=1+1 ", "c|d")
	register := homework.NewRegister(cells)
	report := add(t, register, good, good, "Two: "+good[:60]+"\n"+codeOf(cells, "Three", "", "", ""), "a photo",
		codeOf(lessonOf("Who?"), "Four", "x"), "GISTMARK-2-AAAA-END", codeOf(cells, "one", "z", "", ""),
		pack(bytes.Repeat([]byte(" "), homework.MaxHandInSize+1)), codeOf(cells, strings.Repeat("n", 101), "", "", ""))
	want := []string{
		"c, line 1 (“Two”): it is damaged or cut short: ask for it again.",
		"d: it holds no hand-in.",
		"f: it is from a newer gistmark: update this one.",
		"h: it is over the limit of 1 MB.",
		"i: it is damaged or cut short: ask for it again.",
		"b (“One”): it is a copy of one that is already here.",
		"e (“Four”): it answers other questions, those of “Cells”.",
	}
	if report.Added != 3 || !slices.Equal(report.LeftOut, want) || len(report.Doubts) != 1 {
		t.Errorf("%#v", report)
	}
	if want := []string{"One", "quiz", "", "", "Q3: d", "a", " b\n=1+1 ", "c"}; !slices.Equal(register.Rows[1], want) {
		t.Errorf("%q", register.Rows[1])
	}
	if late := add(t, register, good, codeOf(cells, "Five", "e", "f", "g")); late.Added != 1 || len(register.Rows) != 5 {
		t.Errorf("late: %#v", late)
	}
}

func TestNoChangedLetterChangesAnAnswer(t *testing.T) {
	code := codeOf(cells, "One", "a", "b", "c")
	for i := range len(code) {
		for _, damaged := range []string{code[:i], code[:i] + code[i+1:], code[:i] + "Q" + code[i+1:]} {
			register := homework.NewRegister(cells)
			if report := add(t, register, damaged); report.Added == 1 && strings.Join(register.Rows[1], "") != "Onequizabc" || report.Added+len(report.LeftOut) != 1 {
				t.Fatalf("%s gives %q, %#v", damaged, register.Rows, report)
			}
		}
	}
}

func TestACodeSurvivesMailAndWebEditors(t *testing.T) {
	code := codeOf(cells, "One", "a", "b", "c")
	for _, joint := range []string{"\r\n", "\n> ", "=\n", "<wbr>", "</p><p dir=\"ltr\">", "\u200b", "&nbsp;"} {
		if report := add(t, homework.NewRegister(cells), "Hello,\n"+code[:40]+joint+code[40:]+". Bye"); report.Added != 1 {
			t.Errorf("%q: %#v", joint, report)
		}
	}
}

func TestALessonMayBeEditedAfterItIsSet(t *testing.T) {
	code := codeOf(cells, "One", "a", "b", "c")
	for _, c := range []struct {
		lesson *core.Lesson
		row    string
		doubts int
	}{
		{lessonOf("When?", "Why?", "How?"), "|c|a|b", 0},
		{lessonOf("Why?", "How so?", "When?"), "|a|b|c", 1},
		{lessonOf("Why?", "When?"), "Q2: b|a|c", 1},
		{lessonOf("Why?", "How?", "Who?", "When?"), "|a|b||c", 1},
	} {
		register := homework.NewRegister(c.lesson)
		if report := add(t, register, code); strings.Join(register.Rows[1][4:], "|") != c.row || len(report.Doubts) != c.doubts {
			t.Errorf("%q, %#v", register.Rows, report)
		}
	}
	pile, _ := homework.Open([]homework.Source{{Text: code}})
	if got := pile.Choose([]*core.Lesson{lessonOf("Who?"), lessonOf("Why?", "How?"), cells, cells}); got != 2 {
		t.Errorf("chose lesson %d", got)
	}
}

func TestQuestionsOfOneWordingKeepTheirOwnAnswers(t *testing.T) {
	pictures := lessonOf("What is this?", "What is this?", "Name")
	register := homework.NewRegister(pictures)
	add(t, register, codeOf(pictures, "One", "a", "b", "c"))
	class, err := sheet.ReadClass(register.Rows, register.Layout())
	if err != nil || len(class.Questions) != 3 || class.Questions[1].Answers[0] != "b" || class.Students[0].Name != "One" {
		t.Errorf("%+v, %v", class, err)
	}
}

func TestNoNameMakesItsRowTheKey(t *testing.T) {
	register := homework.NewRegister(cells)
	names := []string{"KEY", "Answer key", "Total", "-", "anonymous", "Name", "\x1b[2J"}
	for _, name := range names {
		add(t, register, codeOf(cells, name, "1", "2", "3"))
	}
	class, err := sheet.ReadClass(register.Rows, register.Layout())
	if err != nil || len(class.Students) != len(names) || class.Questions[0].Key != "" || class.Students[6].Name != "[2J" {
		t.Errorf("%+v, %v", class, err)
	}
}

func TestTooManyHandInsAreRefused(t *testing.T) {
	bomb := homework.Source{Text: pack(bytes.Repeat([]byte(" "), 2*homework.MaxHandInSize))}
	for _, sources := range [][]homework.Source{
		slices.Repeat([]homework.Source{bomb}, 60),
		slices.Repeat([]homework.Source{{Text: codeOf(cells, "One", "a")}}, homework.MaxHandIns+1),
	} {
		if _, err := homework.Open(sources); err != homework.ErrTooMuch {
			t.Errorf("%d sources give %v", len(sources), err)
		}
	}
}

func FuzzHandIn(f *testing.F) {
	f.Add(codeOf(cells, "One", "a", "b|c", "d"), workOf(cells, "Two", "a", "b|c", "d"))
	f.Fuzz(func(t *testing.T, text string, work []byte) {
		register := homework.NewRegister(cells)
		report := add(t, register, text, pack(work))
		class, err := sheet.ReadClass(register.Rows, register.Layout())
		if err != nil || len(class.Students) != report.Added || report.Added+len(report.LeftOut) < 2 {
			t.Errorf("%#v, %v", report, err)
		}
	})
}
