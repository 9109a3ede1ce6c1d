package sheet

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func classOf(t *testing.T, rows [][]string) *Class {
	t.Helper()
	class, err := ReadClass(rows, Detect(rows, nil))
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func TestStudents(t *testing.T) {
	for sheet, want := range map[string]string{
		"Timestamp|Username|What is your name?|Why so?\n1/1|a@x.invalid|Pupil A|so":                 "Pupil A,a@x.invalid,,,,1",
		"ID|Email|Name|Name2|Why so?\n1|anonymous||Pupil A|so":                                      "Pupil A,,,,,1",
		"Surname|First name|ID number|Email address|Response 1\nA|Pupil|77|a@x.invalid|so":          "Pupil A,a@x.invalid,77,,,1",
		"name|id|sis_id|section|attempt|1: Why so?|1.0\nA|5|S5|9A|2|so|1\nA|5|S5|9A|1|no|0":         "A,,S5,5,9A,1;A,,S5,5,9A,1",
		"Name|Question|Answer\nA|Why one?|x\nB|Why one?|x\nA|Why two?|x\nA|Why one?|y\n|Why two?|z": "A,,,,,2;B,,,,,1;A,,,,,1;Row 6,,,,,1",
		"Pupil A|it reacts with oxygen\nPupil B|it gets wet":                                        "Pupil A,,,,,1;Pupil B,,,,,1",
	} {
		var got []string
		for _, s := range classOf(t, table(sheet)).Students {
			got = append(got, fmt.Sprintf("%s,%s,%s,%s,%s,%d", s.Name, s.Email, s.Number, s.CanvasID, s.Section, len(s.Responses)))
		}
		if strings.Join(got, ";") != want {
			t.Errorf("%q: got %q, want %s", sheet, got, want)
		}
	}
}

func TestAllThatIsLeftOutIsNamed(t *testing.T) {
	class := classOf(t, table("Rust quiz\nName|Why so?|Erosion|Unused\nAnswer key|so\nA|no|wear||stray\nName|Why so?\nTotal|1"))
	columns, rows := []string{"A (Name)", "C (Erosion)", "E (no heading)"}, []string{"1 (above the headings)", "5 (the headings again)", "6 (a summary)", "3 (the key)"}
	if !slices.Equal(class.OtherColumns, columns) || !slices.Equal(class.OtherRows, rows) {
		t.Errorf("got %q and %q", class.OtherColumns, class.OtherRows)
	}
}

func TestTwoKeys(t *testing.T) {
	class := classOf(t, table("Name|Why so?\nKEY|cold\nA|wet\nAnswer key|light"))
	if len(class.Warnings) != 1 || !strings.Contains(class.Warnings[0], "two keys, in rows 2 and 4") || class.Questions[0].Key != "" || len(class.Students) != 3 {
		t.Errorf("got %q, with the key %q", class.Warnings, class.Questions[0].Key)
	}
	if class = classOf(t, table("Name|Why so?\nKEY|Light.\nA|wet\nAnswer key|light")); len(class.Warnings) > 0 || len(class.Students) != 1 {
		t.Errorf("two keys that agree: %q", class.Warnings)
	}
	if class = classOf(t, table("Name|Answer|Model answer\nKEY|cold|\nA|wet|light")); len(class.Warnings) != 1 {
		t.Errorf("a row and a column: %q", class.Warnings)
	}
}

func TestShuffledOptionsAreOneQuestion(t *testing.T) {
	class := classOf(t, [][]string{
		{"Surname", "Question 1", "Response 1", "Right answer 1"},
		{"A", "Which is a gas?\n: neon\n; tin", "neon", "neon"},
		{"B", "Which is a gas?\n: tin\n; neon", "tin", "neon"},
	})
	if len(class.Questions) != 1 || class.Questions[0].Text != "Which is a gas?" {
		t.Errorf("got %+v", class.Questions)
	}
}

func TestTheSheetSaysWhatAQuestionIsWorth(t *testing.T) {
	for sheet, want := range map[string]float64{
		"Name|Why so? (3 marks)\nA|so":                3,
		"name|1: Why so?|2.5\nA|so|0":                 2.5,
		"Name|Why so?|Why so? [Score]\nA|so|0.00 / 4": 4,
		"Name|Why so?|Why so? [Score]\nA|so|-- / 0":   0,
		"Name|Why so?|Points - Why so?\nA|so|1":       0,
	} {
		if got := classOf(t, table(sheet)).Questions[0].Worth; got != want {
			t.Errorf("%q: worth %g, want %g", sheet, got, want)
		}
	}
}
