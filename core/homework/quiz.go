// Package homework makes what a teacher sends out, and turns what is handed in into the rows of a class's sheet.
// docs/homework.md has the formats. The package is exported for gistmark's own front ends, and is no part of the stable API.
package homework

import (
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/base/fault"
)

// MaxQuestions bounds the questions of one homework.
const MaxQuestions = 200

// Question is all that a quiz shows of an item. It lacks even the id, which may name the answer.
type Question struct {
	// Tag stands for the wording, so that a hand-in still fits after its key is mended or the questions are moved.
	Tag     string        `json:"tag"`
	Text    string        `json:"text"`
	Context string        `json:"context,omitempty"`
	Picture *core.Picture `json:"picture,omitempty"`
	Worth   float64       `json:"worth"`
}

// Questions returns a sound lesson's questions, without their keys.
func Questions(lesson *core.Lesson) ([]Question, error) {
	if len(lesson.Items) > MaxQuestions {
		return nil, fault.New("too_many_questions", "the lesson is over the limit of "+strconv.Itoa(MaxQuestions)+" questions for one homework: split it")
	}
	questions := make([]Question, len(lesson.Items))
	for i, tag := range tagsOf(lesson) {
		item := &lesson.Items[i]
		if strings.TrimSpace(item.Question+item.Context) == "" && item.Picture == nil {
			return nil, fault.New("invalid_lesson", "item "+strconv.Itoa(i+1)+" ("+strconv.Quote(item.ID)+"): question is blank: write what to ask")
		}
		questions[i] = Question{tag, item.Question, item.Context, item.Picture, item.FullMarks()}
	}
	return questions, nil
}

// tagsOf must never change, since hand-ins hold its tags. Items with one wording are told apart by their order.
func tagsOf(lesson *core.Lesson) []string {
	tags, uses := make([]string, len(lesson.Items)), map[string]int{}
	for i, item := range lesson.Items {
		wording := singleSpaced(item.Context) + "\n" + singleSpaced(item.Question)
		uses[wording]++
		hash := fnv.New32a()
		hash.Write([]byte(wording + "\n" + strconv.Itoa(uses[wording])))
		tags[i] = strconv.FormatUint(uint64(hash.Sum32()), 36)
	}
	return tags
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// quoted makes a student's text fit one line of a report, with no character that a terminal would obey.
func quoted(text string) string {
	const longest = 60
	letters := []rune(printable(text[:min(len(text), 8*longest)]))
	if len(letters) > longest {
		letters = append(letters[:longest], '…')
	}
	return "“" + string(letters) + "”"
}

func printable(text string) string {
	return singleSpaced(strings.Map(func(r rune) rune {
		if r < ' ' || r >= 0x7f && r < 0xa0 || r >= 0x202a && r <= 0x202e || r >= 0x2066 && r <= 0x2069 {
			return ' '
		}
		return r
	}, text))
}
