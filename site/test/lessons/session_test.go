// Package lessons_test plays the example lessons, through the public Go API.
package lessons_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/tutor"
)

var (
	matcher = sync.OnceValues(func() (*core.Grader, error) { return core.New(core.Options{NoModel: true}) })
	model   = sync.OnceValues(func() (*core.Grader, error) { return core.New(core.Options{}) })
)

const dontKnow = "I don't know"

// A session is a student at a lesson. `go test -v` prints it.
type session struct {
	*testing.T
	grader *core.Grader
	lesson *core.Lesson
	tutor.Turn
}

func start(t *testing.T, marker func() (*core.Grader, error), lesson *core.Lesson) *session {
	grader, err := marker()
	if err != nil {
		t.Fatal(err)
	}
	return (&session{T: t, grader: grader, lesson: lesson}).step(nil)
}

func lessonOf(item core.Item) *core.Lesson {
	return &core.Lesson{Version: 1, Title: "Lesson", Items: []core.Item{item}}
}

func (s *session) step(answer *string) *session {
	var err error
	if s.Turn, err = tutor.Step(s.grader, s.lesson, s.State, answer); err != nil {
		s.Fatal(err)
	}
	return s
}

func (s *session) say(answer string) *session {
	s.Logf("> %.200s\n%s", answer, s.step(&answer).Reply)
	return s
}

func (s *session) has(kind string) bool {
	return slices.ContainsFunc(s.Messages, func(m tutor.Message) bool { return m.Kind == kind })
}

// points spells the last mark's points: "+" for met, "t" for told and "." for missing.
func (s *session) points() string {
	var signs strings.Builder
	for _, point := range s.Mark.Points {
		signs.WriteString(map[string]string{"met": "+", "told": "t", "missing": "."}[point.Status])
	}
	return signs.String()
}

func (s *session) expectScore(score float64) {
	s.Helper()
	if !s.Done || s.Score != score {
		s.Fatalf("done is %v with a score of %v, want %v", s.Done, s.Score, score)
	}
}
