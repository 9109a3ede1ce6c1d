package sheet

import (
	"cmp"
	_ "embed"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

//go:embed students.txt
var studentsFile string

// Student is one student's attempt. Only Name is never empty: without one, it is another detail, or the row's number.
type Student struct {
	Name     string `json:"name"`
	Email    string `json:"email,omitempty"`
	Username string `json:"username,omitempty"`
	// Number is the school's own for the student, and CanvasID is Canvas's.
	Number    string     `json:"number,omitempty"`
	CanvasID  string     `json:"canvasId,omitempty"`
	Section   string     `json:"section,omitempty"`
	Attempt   string     `json:"attempt,omitempty"`
	Responses []Response `json:"responses"`
}

// roll tells whose each row is.
type roll struct {
	// details has the class of students.txt for each column, "?" for one that is not known, and "" for one to pass over.
	details  []string
	isCanvas bool
	// answerARow is true where a student's answers lie in several rows.
	answerARow bool
	latest     map[string]*Student
	answered   map[string]*Student // by who and question
}

func newRoll(header []string, layout Layout, isRead []bool) *roll {
	r := &roll{details: make([]string, len(isRead)), latest: map[string]*Student{}, answered: map[string]*Student{}}
	classes := wordlist.Classes(studentsFile)
	for column, read := range isRead {
		text := cell(header, column)
		r.isCanvas = r.isCanvas || withoutCanvasID(text) != text && isNumber(cell(header, column+1))
		if read {
			continue
		}
		var name []string
		for _, word := range words(withoutBrackets(withoutCanvasID(text))) {
			if !isA("ask", word) && !isA("you", word) && word != "of" && word != "the" && word != "in" {
				name = append(name, strings.TrimRight(word, "0123456789"))
			}
		}
		r.details[column] = classes[strings.Join(name, "_")]
		r.isCanvas = r.isCanvas || r.details[column] == "canvas"
		if note, _ := splitNote(text); r.details[column] == "" && note == "" && (known{}).read(text).role == unknownRole {
			r.details[column] = "?"
		}
	}
	if len(layout.Columns) == 1 {
		only := layout.Columns[0]
		r.answerARow = only.Question != None && readLabel(cell(header, only.Answer)).number == ""
	}
	return r
}

// detail returns what a row first gives for one of the classes of details.
func (r *roll) detail(row []string, class string) string {
	for column := range row {
		if r.details[column] != class {
			continue
		}
		if text := singleSpaced(answerIn(row, column)); text != "" && text != "anonymous" && (class != "?" || !isDatum(text)) {
			return text
		}
	}
	return ""
}

// enter adds a row's responses to its student. A second answer to one question starts another attempt.
func (r *roll) enter(class *Class, row []string, responses []Response) {
	s := &Student{
		Email: r.detail(row, "email"), Username: r.detail(row, "login"), Number: r.detail(row, "number"),
		Section: r.detail(row, "section"), Attempt: r.detail(row, "attempt"),
	}
	id := r.detail(row, "id")
	if r.isCanvas {
		s.CanvasID = id
	}
	if s.Email == "" && strings.Contains(s.Username, "@") {
		s.Email, s.Username = s.Username, "" // as Google Forms heads it
	}
	inParts := strings.TrimSpace(r.detail(row, "first") + " " + r.detail(row, "last"))
	name := r.detail(row, "name")
	if last := r.detail(row, "last"); name != "" && inParts == last && !strings.Contains(name, last) {
		name += " " + last
	}
	s.Name = cmp.Or(name, inParts, s.Email, s.Username, s.Number, r.detail(row, "?"), id)
	if r.answerARow && s.Name != "" {
		who := strings.ToLower(strings.Join([]string{s.Name, s.Email, s.Username, s.Number, s.CanvasID, s.Section, s.Attempt}, "\n"))
		answer := who + "\n" + strconv.Itoa(responses[0].Question)
		if earlier := r.latest[who]; earlier != nil && r.answered[answer] != earlier {
			s = earlier
		}
		r.latest[who], r.answered[answer] = s, s
	}
	if s.Responses == nil {
		s.Name = cmp.Or(s.Name, "Row "+strconv.Itoa(responses[0].Row+1))
		class.Students = append(class.Students, s)
	}
	s.Responses = append(s.Responses, responses...)
}
