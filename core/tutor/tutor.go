// Package tutor leads a student through a lesson, one answer at a time. docs/tutor.md describes the dialogue.
//
// It gives the points away in the end, and a state can be replayed, so its scores are for practice only.
package tutor

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/base/fault"
)

// Turn is what the tutor says next.
type Turn struct {
	// State goes into the next Step. It is small, and holds no text of the lesson or of the student.
	State json.RawMessage `json:"state"`
	// Reply is the text of Messages, with a blank line between them.
	Reply    string    `json:"reply"`
	Messages []Message `json:"messages"`
	Done     bool      `json:"done"`
	Title    string    `json:"title"`
	// Finished counts the items that are over, of Total.
	Finished int `json:"finished"`
	Total    int `json:"total"`
	// Score, from 0 to 1, is the share of the whole lesson's credit that the finished items have earned.
	Score float64 `json:"score"`
	// Mark is nil unless an answer was marked.
	Mark *Mark `json:"mark,omitempty"`
	// Summary has an entry for each item, once Done.
	Summary []ItemSummary `json:"summary,omitempty"`
}

// Message is one part of a reply.
type Message struct {
	// Kind is "context", "picture", "question", "right", "partial", "wrong", "note", "prompt", "hint", "gloss", "answer",
	// "explanation" or "summary"; more may come.
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Src is the data URL of a "picture", whose Text is its alternative text.
	Src string `json:"src,omitempty"`
}

// Mark is the tutor's judgement on one answer.
type Mark struct {
	ItemID string `json:"itemId"`
	// Intent is what the student was doing: "answer", "help", "word", "guess", "give_up" or "chat".
	Intent string `json:"intent"`
	// Verdict is Correct for a faultless answer that supplies the last point needed, and NonAnswer for a turn that is no try.
	Verdict core.Verdict `json:"verdict"`
	// Review says that the tutor was unsure, and neither praised nor blamed.
	Review bool `json:"review"`
	// Misconception is the index of the item's misconception that the answer states, if any.
	Misconception *int `json:"misconception,omitempty"`
	// Points are the item's points after all its turns so far; one in all for an item with references.
	Points []PointProgress `json:"points"`
}

// PointProgress says how far one point has come.
type PointProgress struct {
	ID string `json:"id,omitempty"`
	// Status is "missing", "met" by the student or "told" by the tutor.
	Status string `json:"status"`
}

// ItemSummary says how one item went.
type ItemSummary struct {
	ItemID   string  `json:"itemId"`
	Question string  `json:"question"`
	Score    float64 `json:"score"`
	// Hints counts the hints given, and Told the points that the tutor had to state.
	Hints int `json:"hints"`
	Told  int `json:"told"`
}

// Step takes a dialogue one turn on. An empty or null state starts the lesson.
// Without an answer, or once the lesson is done, it repeats where things stand. An error is a *core.Error.
func Step(grader *core.Grader, lesson *core.Lesson, state json.RawMessage, answer *string) (Turn, error) {
	if err := checkLesson(lesson); err != nil {
		return Turn{}, err
	}
	d := &dialogue{grader: grader, lesson: lesson}
	isInPlace, err := d.readState(state)
	if err != nil {
		return Turn{}, err
	}
	var mark *Mark
	switch {
	case answer == nil || d.done():
		d.resume()
	case !isInPlace:
		d.say("edited")
		d.resume()
	case utf8.RuneCountInString(*answer) > core.MaxTextLength:
		d.grade(d.item(), *answer) // which refuses it
	default:
		mark = d.respond(*answer)
	}
	if d.err != nil {
		return Turn{}, d.err
	}
	return d.turn(mark), nil
}

func checkLesson(lesson *core.Lesson) error {
	if err := lesson.Validate(); err != nil {
		return err
	}
	if lesson.Mode == core.ModeTest {
		return fault.New("test_lesson", `the tutor gives the answers away, so it refuses a lesson whose mode is "test": use a practice lesson`)
	}
	isCorrect := func(m core.Mark) bool { return m.Verdict == core.Correct && strings.TrimSpace(m.Answer) != "" }
	for i := range lesson.Items {
		if item := &lesson.Items[i]; len(pointsOf(item)[0].References) == 0 && !slices.ContainsFunc(item.Marked, isCorrect) {
			return fault.New("invalid_lesson", "item "+strconv.Itoa(i+1)+" ("+strconv.Quote(item.ID)+
				"): references is missing, and no marked answer is correct: give the tutor an answer to teach")
		}
	}
	return checkPhrases(lesson.Phrases)
}

// pointsOf sees every item as a rubric. One that has only marks has no reference: those answers are other students'.
func pointsOf(item *core.Item) []core.Point {
	if len(item.Points) > 0 {
		return item.Points
	}
	return []core.Point{{References: item.References, Hints: item.Hints}}
}

func (d *dialogue) turn(mark *Mark) Turn {
	texts := make([]string, len(d.messages))
	for i, message := range d.messages {
		texts[i] = message.Text
	}
	turn := Turn{
		State: d.writeState(), Reply: strings.Join(texts, "\n\n"), Messages: d.messages, Done: d.done(),
		Title: d.lesson.Title, Finished: len(d.Finished), Total: len(d.lesson.Items), Score: d.score(), Mark: mark,
	}
	if turn.Done {
		for i, result := range d.Finished {
			item := &d.lesson.Items[i]
			turn.Summary = append(turn.Summary, ItemSummary{item.ID, d.questionOf(item), result.Score, result.Hints, result.Told})
		}
	}
	return turn
}
