package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/gistmark/gistmark/core"
)

type gradeReply struct {
	ID json.RawMessage
	core.Result
	Error *core.Error
}

func runGrade(t *testing.T, input string, args ...string) (replies []gradeReply, err error) {
	t.Helper()
	defer func() { lexiconPath = "" }()
	var output strings.Builder
	command := newGradeCommand()
	command.SilenceErrors, command.SilenceUsage = true, true
	command.SetIn(strings.NewReader(input))
	command.SetOut(&output)
	command.SetArgs(append([]string{}, args...))
	err = command.Execute()
	for line := range strings.Lines(output.String()) {
		var reply gradeReply
		if err := json.Unmarshal([]byte(line), &reply); err != nil {
			t.Fatalf("%v in %q", err, line)
		}
		replies = append(replies, reply)
	}
	return replies, err
}

func heartRow(id any, answer string) string {
	return fmt.Sprintf(`{"id": %v, "note": 1, "item": {"references": ["It pumps blood."]}, "answer": %q}`+"\n", id, answer)
}

func TestGradeKeepsOrderAndIDs(t *testing.T) {
	var input strings.Builder
	answers := []string{"it pumps blood", "it digests food", "it stores fat"}
	for i := range 1000 {
		input.WriteString(heartRow(i, answers[i%3]))
	}
	replies, err := runGrade(t, input.String(), "-")
	if err != nil || len(replies) != 1000 {
		t.Fatalf("%d replies, %v", len(replies), err)
	}
	for i, reply := range replies {
		if string(reply.ID) != fmt.Sprint(i) || (reply.Verdict == core.Correct) != (i%3 == 0) {
			t.Fatalf("reply %d is %s, %s", i, reply.ID, reply.Verdict)
		}
	}
}

func TestGradeReportsBadRowsAndMarksTheRest(t *testing.T) {
	rows := []struct{ text, code, id string }{
		{heartRow(`"a"`, "it pumps blood"), "", `"a"`},
		{"{\"id\": 2,\n", "invalid_json", ""},
		{"[1]\n", "invalid_row", ""},
		{`{"id": 4, "item": {"refs": []}, "answer": ""}` + "\n", "unknown_field", "4"},
		{`{"id": 5, "answer": ""}` + "\n", "invalid_item", "5"},
		{`{"id": 6, "item": {"references": ["a"]}}` + "\n", "invalid_answer", "6"},
		{heartRow(7, strings.Repeat("a", 10_001)), "answer_too_long", "7"},
		{strings.Repeat("a", maxRowBytes) + "\n", "row_too_long", ""},
		{heartRow("12345678901234567890", ""), "", "12345678901234567890"},
	}
	input := ""
	for _, row := range rows {
		input += row.text
	}
	replies, err := runGrade(t, input, "-")
	if len(replies) != len(rows) || err == nil || !strings.HasPrefix(err.Error(), "7 of 9 rows") {
		t.Fatalf("%d replies, %v", len(replies), err)
	}
	for i, reply := range replies {
		failed := reply.Error != nil && reply.Error.Code == rows[i].code && strings.HasPrefix(reply.Error.Message, fmt.Sprintf("line %d: ", i+1))
		if string(reply.ID) != rows[i].id || failed != (rows[i].code != "") || failed != (reply.Verdict == "") {
			t.Errorf("row %d: %s %q %v", i+1, reply.ID, reply.Verdict, reply.Error)
		}
	}
}

func TestGradeReadsFilesAsWindowsSavesThem(t *testing.T) {
	text := "\r\n" + strings.TrimSpace(heartRow(1, "é it pumps blood")) + "\r\n \r\n" + strings.TrimSpace(heartRow(2, "it pumps blood"))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, input := range []string{text, "\uFEFF" + text, wide} {
		if replies, err := runGrade(t, input, "-"); err != nil || len(replies) != 2 || replies[1].Verdict != core.Correct {
			t.Errorf("%.20q: %v, %v", input, replies, err)
		}
	}
}

func TestGradeAnswersARowBeforeTheNextArrives(t *testing.T) {
	input, feed := io.Pipe()
	replies, output := io.Pipe()
	defer feed.Close()
	command := newGradeCommand()
	command.SetIn(input)
	command.SetOut(output)
	command.SetArgs([]string{"-"})
	go func() { output.CloseWithError(command.Execute()) }()
	reader := bufio.NewReader(replies)
	for id := range 3 {
		fmt.Fprint(feed, heartRow(id, "it pumps blood"), "\n")
		if line, err := reader.ReadString('\n'); !strings.HasPrefix(line, fmt.Sprintf(`{"id":%d,"verdict":"correct"`, id)) {
			t.Fatalf("%q, %v", line, err)
		}
	}
}

func TestGradeOneAnswer(t *testing.T) {
	replies, err := runGrade(t, "", "--reference", "It filters, then stores.", "--reference", "It pumps blood.", "--answer", "it pumps blood")
	if err != nil || len(replies) != 1 || replies[0].Verdict != core.Correct {
		t.Errorf("%v, %v", replies, err)
	}
	for _, args := range [][]string{{}, {"--answer", "a"}, {"-", "--answer", "a"}, {"absent.jsonl"}, {"-", "--lexicon", "grade.go"}} {
		if _, err := runGrade(t, "", args...); err == nil {
			t.Errorf("%q was accepted", args)
		}
	}
}
