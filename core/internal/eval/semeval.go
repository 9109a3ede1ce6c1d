package eval

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"github.com/gistmark/gistmark/core"
)

// semEvalQuestion is one file of SemEval-2013 Task 7.
type semEvalQuestion struct {
	XMLName    xml.Name        `xml:"question"`
	ID         string          `xml:"id,attr"`
	Module     string          `xml:"module,attr"`
	Type       string          `xml:"qtype,attr"` // only Beetle has it
	Text       string          `xml:"questionText"`
	References []string        `xml:"referenceAnswers>referenceAnswer"`
	Answers    []semEvalAnswer `xml:"studentAnswers>studentAnswer"`
}

type semEvalAnswer struct {
	ID       string `xml:"id,attr"`
	Accuracy string `xml:"accuracy,attr"`
	Text     string `xml:",chardata"`
	line     int
}

// UnmarshalXML keeps the answer's line, for messages.
func (a *semEvalAnswer) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	type plain semEvalAnswer
	a.line, _ = decoder.InputPos()
	return decoder.DecodeElement((*plain)(a), &start)
}

func (s *rowSet) addXML(path string, text []byte) {
	question, err := parseQuestion(text)
	if err != nil {
		s.note(path, err)
		return
	}
	item := &core.Item{ID: question.ID, Question: strings.TrimSpace(question.Text)}
	for _, reference := range question.References {
		item.References = append(item.References, strings.TrimSpace(reference))
	}
	if err := item.Validate(); err != nil {
		s.note(path, err)
		return
	}
	// SciEntsBank's modules are subjects. Beetle is all one subject, so its questions are the groups.
	group := cmp.Or(question.Module, question.ID)
	if question.Type != "" {
		group = question.ID
	}
	for _, answer := range question.Answers {
		row := Row{ID: answer.ID, Item: item, Answer: strings.TrimSpace(answer.Text), Group: group, File: path, Line: answer.line}
		if row.Verdict, err = parseVerdict(answer.Accuracy); err != nil {
			s.note(row.Position(), err)
			continue
		}
		s.fromXML = append(s.fromXML, row)
	}
}

func parseQuestion(text []byte) (question semEvalQuestion, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		if utf8.Valid(text) { // UTF-16 has been decoded already, whatever the declaration says
			return input, nil
		}
		return charset.NewReaderLabel(label, input)
	}
	if err := decoder.Decode(&question); err != nil {
		return question, err
	}
	if decoder.Decode(new(semEvalQuestion)) != io.EOF {
		return question, errors.New("more follows the first <question>: keep one to a file")
	}
	return question, nil
}
