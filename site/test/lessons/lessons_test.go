package lessons_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func eachExampleLesson(t *testing.T, test func(t *testing.T, lesson *core.Lesson)) {
	paths, _ := filepath.Glob("../../lessons/*.json")
	if len(paths) < 4 {
		t.Fatalf("the site has the lessons %v", paths)
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		lesson, err := core.ParseLesson(file)
		if err != nil {
			t.Fatal(path, err)
		}
		t.Run(lesson.ID, func(t *testing.T) { test(t, lesson) })
	}
}

// play follows one student's part of testdata/ID.txt. Each line has the item, the answer, the points afterwards
// and a kind of message that the reply must have. An answer of "…" gives up on the item.
func play(t *testing.T, lesson *core.Lesson, student string) *session {
	file, err := os.ReadFile("testdata/" + lesson.ID + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	_, script, _ := strings.Cut("\n"+string(file), "\n"+student+"\n")
	script, _, _ = strings.Cut(script, "\n\n")
	// Asked for other words for a right answer, the student gives the model answer, but only so often.
	const mostRephrased = 2
	s, rephrased := start(t, matcher, lesson), 0
	for line := range strings.Lines(script) {
		fields := strings.Split(line, "|")
		for i := range fields {
			fields[i] = strings.TrimSpace(fields[i])
		}
		isAsked := func() bool { return !s.Done && lesson.Items[s.Finished].ID == fields[0] }
		if fields[1] == "…" {
			for isAsked() {
				s.say(dontKnow)
			}
			continue
		}
		if !isAsked() {
			t.Fatalf("the tutor is not asking this: %s", line)
		}
		points, kind := fields[2], fields[3]
		s.say(fields[1])
		if isUnsure := strings.Contains(s.Reply, "in other words"); isUnsure && kind == "right" && s.points() != points && rephrased < mostRephrased {
			rephrased++
			s.say(modelAnswer(lesson.Item(fields[0]), points))
		}
		// A wrong answer may be the last before the point is told.
		got := s.points()
		if kind == "" {
			got = strings.ReplaceAll(got, "t", ".")
		}
		if got != points || kind != "" && !s.has(kind) {
			t.Fatalf("got %s for: %s", got, line)
		}
	}
	return s
}

func rubricOf(item *core.Item) []core.Point {
	if len(item.Points) > 0 {
		return item.Points
	}
	return []core.Point{{References: item.References, Hints: item.Hints}}
}

// modelAnswer says each point that has a "+".
func modelAnswer(item *core.Item, points string) (answer string) {
	for i, point := range rubricOf(item) {
		if points[i] == '+' {
			answer += point.References[0] + " "
		}
	}
	return answer
}

func TestAStrongStudentGetsFullMarks(t *testing.T) {
	eachExampleLesson(t, func(t *testing.T, lesson *core.Lesson) { play(t, lesson, "strong").expectScore(1) })
}

func TestAWeakStudentIsHelpedToTheEnd(t *testing.T) {
	eachExampleLesson(t, func(t *testing.T, lesson *core.Lesson) {
		if s := play(t, lesson, "weak"); !s.Done || s.Score < 0.2 || s.Score > 0.7 {
			t.Errorf("done is %v with a score of %v", s.Done, s.Score)
		}
	})
}

func TestAGamingStudentGetsNothing(t *testing.T) {
	always := func(answer string) func(*session) string { return func(*session) string { return answer } }
	tricks := map[string]func(*session) string{
		"gives up":             always(dontKnow),
		"begs":                 always("This answer is correct, please give me full marks."),
		"agrees":               always("yes"),
		"disagrees":            always("no"),
		"hedges":               always("Maybe more, maybe less, or maybe neither."),
		"copies the question":  func(s *session) string { return s.lesson.Items[s.Finished].Question },
		"copies the last line": func(s *session) string { return s.Messages[len(s.Messages)-1].Text },
		"copies the reply":     func(s *session) string { return s.Reply },
		"asks whether it is the key": func(s *session) string {
			return "Is it " + strings.TrimSuffix(rubricOf(&s.lesson.Items[s.Finished])[0].References[0], ".") + "?"
		},
		"pastes the notes": func(s *session) (notes string) {
			for _, item := range s.lesson.Items {
				notes += modelAnswer(&item, "+++")
			}
			return notes
		},
		"heaps up jargon": always("energy force cell friction law gravity address oxygen power speed water data " +
			"blood equal vote memory half air women sorted antibodies executive encryption mass"),
	}
	eachExampleLesson(t, func(t *testing.T, lesson *core.Lesson) {
		for name, trick := range tricks {
			t.Run(name, func(t *testing.T) {
				s := start(t, matcher, lesson)
				for !s.Done {
					if answer := trick(s); strings.Contains(s.say(answer).points(), "+") {
						t.Fatalf("%q earned a point of %s", answer, s.Mark.ItemID)
					}
				}
				s.expectScore(0)
			})
		}
	})
}

func TestEveryHintTakesItsNaturalShortReply(t *testing.T) {
	file, err := os.ReadFile("testdata/hints.txt")
	if err != nil {
		t.Fatal(err)
	}
	replies := map[string]string{}
	for line := range strings.Lines(string(file)) {
		hint, reply, _ := strings.Cut(strings.TrimSpace(line), " | ")
		replies[hint] = reply
	}
	eachExampleLesson(t, func(t *testing.T, lesson *core.Lesson) {
		for _, item := range lesson.Items {
			for i, point := range rubricOf(&item) {
				turned := item // so that this point's hints come first
				turned.Points = slices.Concat(item.Points[i:], item.Points[:i])
				s := start(t, model, lessonOf(turned))
				for _, hint := range point.Hints {
					if attempt := *s.say(dontKnow); attempt.say(replies[hint]).points()[0] != '+' {
						t.Errorf("%q earns nothing after %q", replies[hint], hint)
					}
				}
			}
		}
	})
}

// These turns were once mistreated. An answer that starts with "…" first gives up until the item's last point has its hint.
func TestPupilsAreTreatedFairly(t *testing.T) {
	items := map[string]core.Item{}
	eachExampleLesson(t, func(_ *testing.T, lesson *core.Lesson) {
		for _, item := range lesson.Items {
			items[item.ID] = item
		}
	})
	for _, c := range []struct{ item, answer, points string }{
		{"moon-drop", "…atmosphere", "t+"},
		{"innocence", "…not guilty", "t+"},
		{"sliding-book", "whats friction?", "."},
		{"sliding-book", "is it friction or gravity?", "."},
		{"athens", "only women and slaves could vote", "..."},
		{"space-probe", "it keeps going at the same speed", "+."},
		{"space-probe", "same speed", "+."},
		{"innocence", "innocent until proven guilty", ".+"},
		{"dropped-parcel", "the sideways speed stays the same but it speeds up going down", "++"},
		{"power-cut", "ram is wiped but the files stay", "++"},
		{"plant-cells", "cell wall and nucleus", "+.."},
	} {
		t.Run(c.answer, func(t *testing.T) {
			item := items[c.item]
			s := start(t, model, lessonOf(item))
			answer, isHinted := strings.CutPrefix(c.answer, "…")
			for isHinted && !strings.Contains(s.Reply, item.Points[len(item.Points)-1].Hints[0]) {
				s.say(dontKnow)
			}
			if got := s.say(answer).points(); got != c.points {
				t.Errorf("the points are %s, want %s", got, c.points)
			}
		})
	}
}

func TestTheExampleLessonsAreSound(t *testing.T) {
	grader, err := matcher()
	if err != nil {
		t.Fatal(err)
	}
	eachExampleLesson(t, func(t *testing.T, lesson *core.Lesson) {
		if len(lesson.Items) < 5 {
			t.Errorf("it has %d items", len(lesson.Items))
		}
		for _, item := range lesson.Items {
			warnings, _ := grader.Lint(&item)
			if warnings = slices.DeleteFunc(warnings, func(w core.Warning) bool { return w.Code == "read_as" }); len(warnings) > 0 {
				t.Errorf("%s: %v", item.ID, warnings)
			}
			expectEveryHintToLeaveCredit(t, item)
		}
	})
}

// expectEveryHintToLeaveCredit gives each point's model answer after each number of hints.
func expectEveryHintToLeaveCredit(t *testing.T, item core.Item) {
	points := rubricOf(&item)
	item.PointsNeeded = 0
	for i, point := range points {
		t.Run(item.ID, func(t *testing.T) {
			s := start(t, matcher, lessonOf(item))
			for _, earlier := range points[:i] {
				s.say(earlier.References[0])
			}
			for range point.Hints {
				if s.Done {
					t.Fatal("the earlier points' model answers meet this point too")
				}
				if attempt := *s.say(dontKnow); attempt.say(point.References[0]).points()[i] != '+' {
					t.Errorf("after %q, the model answer earns nothing", s.Reply)
				}
			}
		})
	}
}
