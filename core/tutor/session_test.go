package tutor_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/tutor"
)

// grader is the matcher alone, which is enough to test the dialogue. modelGrader has the language model too.
var grader, modelGrader = once(core.Options{NoModel: true}), once(core.Options{})

func once(options core.Options) func() *core.Grader {
	return sync.OnceValue(func() *core.Grader {
		g, err := core.New(options)
		if err != nil {
			panic(err)
		}
		return g
	})
}

const dontKnow = "I don't know"

// A session is a dialogue under test. `go test -v` prints it.
type session struct {
	*testing.T
	lesson *core.Lesson
	tutor.Turn
}

func start(t *testing.T, lesson *core.Lesson) *session {
	t.Helper()
	s := &session{T: t, lesson: lesson}
	s.step(nil)
	return s
}

func lessonOf(items ...core.Item) *core.Lesson {
	for i := range items {
		items[i].ID = string(rune('a' + i))
	}
	return &core.Lesson{Version: 1, Title: "Lesson", Items: items}
}

func (s *session) step(answer *string) {
	s.Helper()
	turn, err := tutor.Step(grader(), s.lesson, s.State, answer)
	if err != nil {
		s.Fatal(err)
	}
	if s.Turn = turn; answer != nil {
		s.Logf("> %.200s", *answer)
	}
	for _, message := range turn.Messages {
		s.Logf("    %-8s %.200s", message.Kind, message.Text)
	}
}

func (s *session) say(answer string) *session {
	s.Helper()
	s.step(&answer)
	return s
}

// kinds lists the kinds of the last reply's messages.
func (s *session) kinds() []string {
	var kinds []string
	for _, message := range s.Messages {
		kinds = append(kinds, message.Kind)
	}
	return kinds
}

// points spells the last mark's points: "+" for met, "t" for told and "." for missing.
func (s *session) points() string {
	var signs strings.Builder
	for _, point := range s.Mark.Points {
		signs.WriteString(map[string]string{"met": "+", "told": "t", "missing": "."}[point.Status])
	}
	return signs.String()
}

// expect checks the kinds of the last reply, and that it has each of the texts.
func (s *session) expect(kinds string, texts ...string) *session {
	s.Helper()
	if !slices.Equal(s.kinds(), strings.Fields(kinds)) {
		s.Fatalf("the reply has %v, want %s", s.kinds(), kinds)
	}
	for _, text := range texts {
		if !strings.Contains(s.Reply, text) {
			s.Fatalf("the reply lacks %q", text)
		}
	}
	return s
}

func (s *session) expectScore(score float64) {
	s.Helper()
	if !s.Done || s.Score != score {
		s.Fatalf("done is %v with a score of %v, want %v", s.Done, s.Score, score)
	}
}

// refusal returns the error of a step that must fail.
func refusal(t *testing.T, lesson *core.Lesson, state json.RawMessage, answer string) *core.Error {
	t.Helper()
	_, err := tutor.Step(grader(), lesson, state, &answer)
	coded, ok := errors.AsType[*core.Error](err)
	if !ok {
		t.Fatalf("the error is %v for the state %s", err, state)
	}
	return coded
}
