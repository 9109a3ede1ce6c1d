package sheet

import (
	"fmt"
	"strings"
	"testing"
)

// table reads rows from lines with "|" between the cells.
func table(text string) (rows [][]string) {
	for _, line := range strings.Split(text, "\n") {
		rows = append(rows, strings.Split(strings.TrimLeft(line, "\t"), "|"))
	}
	return rows
}

// found describes a sheet's questions: column, name, key and answers.
func found(t *testing.T, rows [][]string, expected ...string) string {
	t.Helper()
	class, err := ReadClass(rows, Detect(rows, expected))
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, q := range class.Questions {
		lines = append(lines, fmt.Sprintf("%s %s [%s] %s", ColumnLetter(q.Column), q.Name, q.Key, strings.Join(q.Answers, "|")))
	}
	return strings.Join(lines, "\n")
}

func TestLayouts(t *testing.T) {
	for _, c := range []struct{ name, sheet, want string }{
		{"Google Forms quiz", `Timestamp|Username|Total score|What is your name?|What is your name? [Score]|Which class are you in?|Why is the sky blue?|Why is the sky blue? [Score]|Why is the sky blue? [Feedback]
			2026/01/05|a@example.invalid|1 / 1|Pupil A|0 / 0|9A|scattering|1 / 1|`,
			"G Why is the sky blue? [] scattering"},
		{"Google Forms in German", `Zeitstempel|Gesamtpunktzahl|What is a class?|What is a class? [Punktzahl]
			2026/01/05|1 / 1|a blueprint|1 / 1`,
			"C What is a class? [] a blueprint"},
		{"Microsoft Forms", `ID|Start time|Email|Name|Total points|Name2|Points - Name|Capital of Peru|Points - Capital of Peru|Feedback - Capital of Peru|What is time?|Punkte – What is time?
			1|1/5/26|anonymous||1|Pupil A||Lima|1||a dimension|0`,
			"H Capital of Peru [] Lima\nK What is time? [] a dimension"},
		{"Moodle, shuffled, with an attempt never begun and an average", `Last name|State|Grade/2.00|Question 1|Response 1|Right answer 1|Question 2|Response 2|Right answer 2
			A|Finished|2|What is 2 + 2?|4|four|Why wear a coat?|cold|warmth
			B|Finished|1|Why wear a coat?|-|warmth|What is 2 + 2?|5|four
			C|-|-|-|-|-|-|-|-
			Overall average||1.5`,
			"E What is 2 + 2? [four] 4|5\nE Why wear a coat? [warmth] |cold"},
		{"Moodle, shuffled, with keys alone", `Surname|Response 1|Right answer 1|Response 2|Right answer 2
			A|4|four|cold|warmth
			B|rain|warmth|5|four`,
			"B Response 1 [four] 4\nB Response 1 [warmth] rain\nD Response 2 [warmth] cold\nD Response 2 [four] 5"},
		{"Canvas", `name|id|section|attempt|71: Plants need ____|2.0|72: Your name|0.0|n correct|score
			Pupil A|5|9A|1|light|2.0|A|0.0|1|2.0`,
			"E Plants need ____ [] light"},
		{"Canvas New Quizzes", `Name|ID|SISID|SectionNames|ElapsedTime|ItemID|ItemType|Define mass.|EarnedPoints|Status
			Pupil A|5|S5|Science group nine|00:10|88|essay|amount of matter|1|Graded`,
			"H Define mass. [] amount of matter"},
		{"Blackboard", `Username|Question ID 1|Question 1|Answer 1|Possible Points 1|Auto Score 1
			a|Question ID 1|What is rust?|iron oxide|1|`,
			"D What is rust? [] iron oxide"},
		{"one answer a row, with question and key written once", `student_id|question_id|Question|Student's answer|Model answer
			1|q1|What is rust?|iron oxide|oxidised iron
			2|||dirt|
			1|q2|What is ice?|water|frozen water
			2|q1|WHAT IS RUST?|iron oxide|`,
			"D What is rust? [oxidised iron] iron oxide|dirt\nD What is ice? [frozen water] water"},
		{"numbered questions and a key row", `Name|Q1|Q2|Total
			Answer key|Lima|four|
			Key|Cusco|4|1
			Name|Q1|Q2|Total
			Total|||1`,
			"B Q1 [Lima] Cusco\nC Q2 [four] 4"},
		{"titles and remarks", `Rust quiz|
			Class:|9A
			Date:|5 January
			|
			NAME|ANSWER
			Pupil A|time
			|
			Pupil B|why not?`,
			"B ANSWER [] time|why not?"},
		{"the question as a title", "What is rust?\n\nName|Answer\nPupil A|dirt", "B What is rust? [] dirt"},
		{"group names above the header", "Details||Marks\nName|Why is it so?|Score\nPupil A|no|1", "B Why is it so? [] no"},
		{"unfamiliar headings above numbers", "Nr|Text der Lösung\n1|iron oxide\n2|dirt", "B Text der Lösung [] iron oxide|dirt"},
		{"questions in the words of records", "Name of the student|State the period|Osmosis|Osmosis [Score]\nA|two|water|1",
			"B State the period [] two\nC Osmosis [] water"},
		{"a repeated heading", "Name|Explain your answer|Explain your answer\nA|one|two",
			"B Explain your answer [] one\nC Explain your answer [] two"},
		{"a list", "when it is cold\nwhy not?\n\nidk", "A Column A [] when it is cold|why not?|idk"},
		{"a list under its question", "Why does iron rust?\noxygen\nwater", "A Why does iron rust? [] oxygen|water"},
		{"a list under remarks", "```csv\n# Exported today\nWhy does iron rust?\noxygen\n```", "A Why does iron rust? [] oxygen"},
		{"a list under a title and a label", "Class nine\n\nAnswers\noxygen", "A Answers [] oxygen"},
		{"no header", "Pupil A|it reacts with oxygen\nPupil B|it gets wet", "B Column B [] it reacts with oxygen|it gets wet"},
		{"no header, and no telling names from answers", "Pupil A|oxygen\nPupil B|water", ""},
		{"Moodle with the teacher's own numbers", `Surname|Response time|Question A1|Response A1|Right answer A1|Question 2a|Response 2a|Right answer 2a|Question 1(a)|Response 1(a)|Question iv|Response iv
			A|soon|What is ice?|water|frozen|What is rust?|dirt|oxide|What is air?|gas|What is fog?|cloud`,
			"D What is ice? [frozen] water\nG What is rust? [oxide] dirt\nJ What is air? [] gas\nL What is fog? [] cloud"},
		{"a short title among questions", "Name|Date of birth|Define mass|Erosion|What is rust?|House\nA|5 May|matter|wear|dirt|red\nB|1 June|stuff|rain|oxide|blue",
			"C Define mass [] matter|stuff\nD Erosion [] wear|rain\nE What is rust? [] dirt|oxide"},
		{"Canvas with a question group and its editor's markup", `name|id|7: <p>What is &lt;b&gt;?</p>|1.0|8: What is rust?|1.0
			A|1|<p>it is <b>bold</b>&nbsp;&amp; dark</p>|0.0||
			B|2|<b>|0.0||0.0
			C|3|||dirt|0.0`,
			"C What is <b>? [] it is bold & dark|<b>\nE What is rust? [] |dirt"},
		{"a list that starts with an unsure answer", "because its lighter?\nair", "A Column A [] because its lighter?|air"},
		{"a list that starts with a guess", "Is it air?\nwater", "A Column A [] Is it air?|water"},
		{"a list that starts with a record's word", "no\nyes", "A Column A [] no|yes"},
		{"a list under a question with a lead", "Iron rusts. What does it need?\nair", "A Iron rusts. What does it need? [] air"},
		{"no answers", "Name|Score\nPupil A|1", ""},
	} {
		if got := found(t, table(c.sheet)); got != c.want {
			t.Errorf("%s:\n%s\nwant\n%s", c.name, got, c.want)
		}
	}
}

func TestExpectedQuestionsAreHeadings(t *testing.T) {
	if got := found(t, table("Osmosis\nwater moves"), "osmosis:"); got != "A Osmosis [] water moves" {
		t.Errorf("got %s", got)
	}
}

func TestColumnLetter(t *testing.T) {
	for column, want := range map[int]string{0: "A", 25: "Z", 26: "AA", 701: "ZZ", 702: "AAA", 16383: "XFD"} {
		if got := ColumnLetter(column); got != want {
			t.Errorf("column %d is %s, want %s", column, got, want)
		}
	}
}
