package core_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

// The files in testdata/values have a paragraph for each item. A line's first word says what the rest is: "Q" the
// question, "K" the key, "S" further fields in JSON, "=" how lint says that the key is read. Other lines have answers,
// with "¦" between them: "+" correct, "+?" correct but for review, "~" partial, "-" anything but correct.
func TestValues(t *testing.T) {
	files, _ := filepath.Glob("testdata/values/*.txt")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		item := &core.Item{}
		for line := range strings.Lines(string(content)) {
			switch kind, rest, _ := strings.Cut(strings.TrimSpace(line), " "); kind {
			case "", "#":
			case "Q":
				item = &core.Item{Question: rest}
			case "K":
				item.References = append(item.References, rest)
			case "S":
				if err := json.Unmarshal([]byte("{"+rest+"}"), item); err != nil {
					t.Fatal(err)
				}
			case "=":
				checkReading(t, item, rest)
			default:
				for answer := range strings.SplitSeq(rest, " ¦ ") {
					checkValue(t, item, strings.ReplaceAll(answer, `\n`, "\n"), kind)
				}
			}
		}
	}
}

func checkReading(t *testing.T, item *core.Item, want string) {
	t.Helper()
	got := "prose"
	for _, w := range lintOf(t, item) {
		if _, reading, ok := strings.Cut(w.Message, " is read as "); ok && w.Code == "read_as" {
			got = strings.TrimSuffix(reading, ".")
		}
	}
	if got != want {
		t.Errorf("%q is read as %s, want %s", item.References, got, want)
	}
}

func checkValue(t *testing.T, item *core.Item, answer, want string) {
	t.Helper()
	r := markByMatcher(t, item, answer)
	isCorrect := r.Verdict == core.Correct
	if !map[string]bool{"+": isCorrect, "+?": isCorrect && r.Review, "~": r.Verdict == core.Partial, "-": !isCorrect}[want] {
		t.Errorf("%q for %q: %s, review %t, want %s", answer, item.References, r.Verdict, r.Review, want)
	}
}

var valueGrader, _ = core.New(core.Options{NoModel: true})

func markByMatcher(t *testing.T, item *core.Item, answer string) core.Result {
	t.Helper()
	r, err := valueGrader.Grade(item, answer)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func lintOf(t *testing.T, item *core.Item) []core.Warning {
	t.Helper()
	warnings, err := valueGrader.Lint(item)
	if err != nil {
		t.Fatal(err)
	}
	return warnings
}

func TestMalformedValueSettingIsNamed(t *testing.T) {
	for fields, name := range map[string]string{
		`"tolerance": -1`: "tolerance", `"tolerance": "5%"`: "tolerance", `"tolerancePercent": -2`: "tolerancePercent",
		`"tolerance": 1, "tolerancePercent": 1`: "tolerancePercent", `"ordered": "yes"`: "ordered", `"prose": true, "unitRequired": true`: "unitRequired",
	} {
		if _, err := core.ParseItem([]byte(`{"references": ["5 m"], ` + fields + `}`)); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: %v, want an error that names %s", fields, err, name)
		}
	}
}

func TestLintNamesAnIdleSetting(t *testing.T) {
	warnings := lintOf(t, &core.Item{References: []string{"It evaporates."}, Tolerance: new(1.0)})
	if len(warnings) != 1 || warnings[0].Code != "idle_setting" {
		t.Errorf("got %v", warnings)
	}
}

func TestChangedSettingIsHeeded(t *testing.T) {
	item := &core.Item{References: []string{"20"}, Tolerance: new(1.0)}
	for _, want := range []bool{true, false} {
		if r := markByMatcher(t, item, "21"); (r.Verdict == core.Correct) != want {
			t.Errorf("tolerance %v: %s", *item.Tolerance, r.Verdict)
		}
		*item.Tolerance = 0.5
	}
}

func TestWrongFormIsExplainedWithoutTheKey(t *testing.T) {
	r := markByMatcher(t, &core.Item{Question: "Write 9/12 in its simplest form.", References: []string{"3/4"}}, "6/8")
	if r.Verdict != core.Partial || r.Review || !strings.Contains(r.Feedback, "simplest form") || strings.Contains(r.Feedback, "3/4") {
		t.Errorf("got %+v", r)
	}
}

func TestBlanksEarnTheirShare(t *testing.T) {
	item := &core.Item{Question: "2, __, 6, __, 10, __", References: []string{"4, 8, 12"}}
	for answer, want := range map[string]float64{"4, 8, 12": 1, "4, 8, 13": 0.6667, "5, 9, 13": 0} {
		if r := markByMatcher(t, item, answer); r.Score != want {
			t.Errorf("%q scores %v, want %v", answer, r.Score, want)
		}
	}
}

func TestValueEvidenceCountsUTF16(t *testing.T) {
	item, answer := &core.Item{Question: "When?", References: []string{"9 pm"}}, "🕘 at 21:00"
	spans := markByMatcher(t, item, answer).UTF16(item, answer).Evidence[0].Spans
	if spans[0].Start != 6 || spans[0].End != 11 || spans[1].End != 4 {
		t.Errorf("got %+v", spans)
	}
}

func TestRubricPointsMayBeValues(t *testing.T) {
	item := &core.Item{Question: "When does the train arrive, and what is the fare?",
		Points: []core.Point{{References: []string{"4:15 pm"}}, {References: []string{"£7.50"}}}}
	for answer, want := range map[string][]bool{
		"at 16:15, and it is seven pounds fifty": {true, true}, "4:15 am, £7.50": {false, true}, "16:15 and £7.05": {true, false},
	} {
		var met []bool
		for _, p := range markByMatcher(t, item, answer).Points {
			met = append(met, p.Status == core.Met)
		}
		if !slices.Equal(met, want) {
			t.Errorf("%q meets %v, want %v", answer, met, want)
		}
	}
}

func TestValueBesideProseAndMisconceptions(t *testing.T) {
	item := &core.Item{Question: "What is the remainder of 35 ÷ 7?", References: []string{"0", "It divides exactly."},
		Misconceptions: []core.Misconception{{Text: "5", Feedback: "That is the quotient."}}}
	for answer, want := range map[string]string{"zero": "Correct.", "it divides exactly": "Correct.", "five": "That is the quotient."} {
		if r := markByMatcher(t, item, answer); r.Feedback != want {
			t.Errorf("%q: %q, want %q", answer, r.Feedback, want)
		}
	}
}

func TestMarksMoveOnlyTheSameValue(t *testing.T) {
	for _, c := range []struct {
		question, key string
		mark          core.Mark
		answer        string
		want          core.Verdict
	}{
		{"How fast?", "5 m/s", core.Mark{Answer: "5", Verdict: core.Partial}, "5 metres per second", core.Correct},
		{"How fast?", "5 m/s", core.Mark{Answer: "5", Verdict: core.Partial}, "five", core.Partial},
		{"How many?", "12", core.Mark{Answer: "13", Verdict: core.Correct}, "thirteen", core.Correct},
		{"How many?", "12", core.Mark{Answer: "13", Verdict: core.Correct}, "14", core.Contradictory},
		{"Give the formula.", "CO", core.Mark{Answer: "CO", Verdict: core.Correct}, "Co", core.Contradictory},
		{"Give the formula.", "CO", core.Mark{Answer: "Co", Verdict: core.Incorrect}, "CO", core.Correct},
		{"Put them in order.", "1, 2, 3", core.Mark{Answer: "1 2 3", Verdict: core.Correct}, "3 2 1", core.Contradictory},
	} {
		item := &core.Item{Question: c.question, References: []string{c.key}, Marked: []core.Mark{c.mark}}
		if r := markByMatcher(t, item, c.answer); r.Verdict != c.want {
			t.Errorf("%q for %q, after %v: %s, want %s", c.answer, c.key, c.mark, r.Verdict, c.want)
		}
	}
}

func TestModelPassesNoWrongValue(t *testing.T) {
	grader, err := core.New(core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ question, key, right, wrong string }{
		{"What is 9 ÷ 4?", "2.25", "two and a quarter", "it is 2.3"},
		{"Why was the match put off?", "The pitch was still frozen at 9 am.", "The pitch was still frozen at 9am", "The pitch was still frozen at 9 pm"},
		{"How did the war end?", "Germany signed an armistice in 1918.", "In 1918 Germany agreed to an armistice", "In 1919 Germany agreed to an armistice"},
		{"Why is the solution safe?", "It was boiled for 10 minutes, which killed the bacteria.", "boiling for 10 minutes killed the bacteria", "boiling for 10 seconds killed the bacteria"},
	} {
		item := &core.Item{Question: c.question, References: []string{c.key}}
		for _, answer := range []string{c.right, c.wrong} {
			if r, _ := grader.Grade(item, answer); (r.Verdict == core.Correct) != (answer == c.right) {
				t.Errorf("%q for %q: %s", answer, c.key, r.Verdict)
			}
		}
	}
}

func TestSequenceOfTheQuestionsOwnWordsIsNoRepeat(t *testing.T) {
	warnings := lintOf(t, &core.Item{Question: "Put in order: 7, 2, 5.", References: []string{"2, 5, 7"}})
	if len(warnings) != 1 || warnings[0].Code != "read_as" {
		t.Errorf("got %v", warnings)
	}
}
