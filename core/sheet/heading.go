package sheet

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

var (
	//go:embed labels.txt
	labelsFile string
	//go:embed vocabulary.txt
	vocabularyFile string

	labels     = sync.OnceValue(func() map[string]string { return wordlist.Classes(labelsFile) })
	vocabulary = sync.OnceValue(func() map[string][]string {
		classes := map[string][]string{}
		for row := range wordlist.Rows(vocabularyFile) {
			for _, word := range row[1:] {
				classes[word] = append(classes[word], row[0])
			}
		}
		return classes
	})
)

func isA(class, word string) bool { return slices.Contains(vocabulary()[word], class) }

// role is what a heading says of its column. The first five are the classes of labels.txt.
type role string

const (
	answerRole   role = "answer"
	questionRole role = "question"
	codeRole     role = "code"
	keyRole      role = "key"
	summaryRole  role = "summary"
	askedRole    role = "asked"  // the heading is itself a question
	recordRole   role = "record" // names, times, scores
	unknownRole  role = ""
)

type heading struct {
	role role
	// number ties "Response 2" to "Question 2".
	number string
}

// longestLabel is more bytes than any entry of labels.txt takes, however it is spaced.
const longestLabel = 60

// readLabel looks a cell up in labels.txt.
func readLabel(text string) heading {
	if len(text) > longestLabel {
		return heading{}
	}
	var label heading
	var name []string
	for _, word := range words(text) {
		stem := strings.TrimRight(word, "0123456789.")
		if stem != word {
			label.number = word[len(stem):]
		}
		if stem != "s" && hasLetter(stem) {
			name = append(name, stem)
		}
	}
	if label.role = role(labels()[strings.Join(name, "_")]); label.role == unknownRole {
		return readMoodleLabel(strings.ToLower(text))
	}
	return label
}

// longestNumber is how many characters Moodle allows in a question's number.
const longestNumber = 16

// readMoodleLabel reads a heading whose number is the teacher's own: "Response 2a", "Question 1(a)", "Right answer iv".
func readMoodleLabel(text string) heading {
	for _, label := range [...]heading{{answerRole, "response "}, {questionRole, "question "}, {keyRole, "right answer "}} {
		number, found := strings.CutPrefix(text, label.number)
		if !found || len(number) > longestNumber || strings.ContainsAny(number, "?:") {
			continue
		}
		for _, word := range words(number) {
			if len(word) > 1 && (isA("record", word) || isA("filler", word)) || len(word) > len("part") && strings.Contains(number, " ") {
				return heading{}
			}
		}
		return heading{label.role, number}
	}
	return heading{}
}

// known holds the gist of each question that the sheet is expected to ask.
type known map[string]bool

func knowing(questions []string) known {
	k := known{}
	for _, question := range questions {
		k[gist(question)] = true
	}
	delete(k, "")
	return k
}

func (k known) read(text string) heading {
	if text = singleSpaced(text[:min(len(text), longestHeading)]); text == "" {
		return heading{}
	}
	label := readLabel(text)
	switch {
	case label.role == summaryRole:
		return heading{role: recordRole}
	case label.role != unknownRole:
		return label
	case len(k) > 0 && k[gist(text)]:
		return heading{role: askedRole}
	case isRecord(withoutCanvasID(text)):
		return heading{role: recordRole}
	case asks(text) || withoutCanvasID(text) != text:
		return heading{role: askedRole}
	}
	return heading{}
}

// isRecord reports whether a heading is about the student or the submission.
func isRecord(text string) bool {
	var record, ask, you bool
	for i, word := range words(withoutBrackets(text)) {
		switch word = strings.TrimRight(word, "0123456789"); {
		case i == 1 && word == "the": // "Name the group"
			return false
		case isA("record", word):
			record = true
		case isA("ask", word):
			ask = true
		case isA("you", word):
			you = true
		case hasLetter(word) && !isA("filler", word):
			return false
		}
	}
	return record && (you || !ask)
}

// asks reports whether a text reads as a question.
func asks(text string) bool {
	w := questionWords(text)
	return len(w) >= 2 && (strings.ContainsAny(text, "?？") || isA("command", w[0]))
}

// withoutCanvasID drops the "9001: " before a question.
func withoutCanvasID(text string) string {
	id, question, found := strings.Cut(text, ": ")
	if found && id != "" && strings.Trim(id, "0123456789") == "" {
		return strings.TrimSpace(question)
	}
	return text
}

// withoutBrackets drops a closing remark, as in "Name (first and last)".
func withoutBrackets(text string) string {
	if open := strings.IndexAny(text, "(（"); open > 0 && strings.TrimRight(text, ")）") != text {
		return text[:open]
	}
	return text
}

// longestHeading is how many bytes of a cell are read to tell what it is.
const longestHeading = 4000

// words returns a text's words, numbers and symbols, folded to plain lower case.
func words(text string) []string {
	var found []string
	text = text[:min(len(text), longestHeading)]
	for _, t := range token.Split(strings.ReplaceAll(text, "_", " ")) {
		if t.Kind != token.Punctuation {
			found = append(found, strings.TrimLeft(t.Text, "'"))
		}
	}
	return found
}

// questionWords is words without the question's own number and its worth: "Q3. Why? (2 marks)" is "why".
func questionWords(text string) []string {
	text = strings.TrimRight(text, "* ")
	if end := strings.IndexAny(text, ".:)"); end > 0 && strings.HasPrefix(text[end+1:], " ") {
		if label := readLabel(text[:end]); label.role == questionRole || strings.Trim(text[:end], "(0123456789") == "" {
			text = text[end+1:]
		}
	}
	text, _ = cutWorth(text)
	return words(text)
}

// cutWorth parts "Why? (2 marks)" into "Why? " and "2".
func cutWorth(text string) (question, worth string) {
	if open := strings.LastIndexAny(text, "(["); open > 0 {
		if note := words(text[open:]); len(note) == 2 && !hasLetter(note[0]) && isA("worth", note[1]) {
			return text[:open], note[0]
		}
	}
	return text, ""
}

// gist is equal for two spellings of one question.
func gist(question string) string { return strings.Join(questionWords(question), " ") }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// isDatum reports whether a cell is a number, a date, a code or an email address.
func isDatum(text string) bool {
	letters, digits := 0, 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		} else if unicode.IsDigit(r) {
			digits++
		}
	}
	return digits > letters || strings.Contains(text, "@") && !strings.Contains(text, " ")
}
