package tutor_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/tutor"
)

func midway(t *testing.T) *session {
	return start(t, lessonOf(puddle, parcel)).say(dontKnow).say("The water evaporates").say("The vertical velocity increases").say(dontKnow)
}

// A state that any release wrote must be read by every later one.
func TestAStoredStateIsStillRead(t *testing.T) {
	for _, stored := range []string{
		`{"version":1,"lesson":"cd49f7020b80856e","finished":[{"score":0.75,"hints":1}],"points":[{"prompted":true,"hints":1},{"status":"met"}],"check":"32e119a6f126bca1"}`,
		`{"version":2,"lesson":"06qn6oqd9veuvyib","finished":[{"score":0.75,"hints":1}],"items":["jwar06qn6oqd","6bjt9veuvyib"],"points":[{"prompted":true,"hints":1},{"status":"met"}],"check":"ad84eb0eacfa061f"}`,
	} {
		s := start(t, lessonOf(puddle, parcel))
		s.lesson.Items[1].Explanation, s.State = "Release 0.1 had no such field.", []byte(stored)
		s.say("The horizontal velocity stays constant").expectScore(0.8438)
	}
}

func TestAStateSurvivesReformatting(t *testing.T) {
	s := midway(t)
	var fields map[string]any
	if err := json.Unmarshal(s.State, &fields); err != nil {
		t.Fatal(err)
	}
	s.State, _ = json.MarshalIndent(fields, "", "  ")
	s.say("It stays constant").expect("right summary")
}

func TestAnEditedLessonKeepsTheStudentsPlace(t *testing.T) {
	for name, edit := range map[string]func(*core.Lesson){
		"the title":            func(l *core.Lesson) { l.Title = "Another" },
		"a later question":     func(l *core.Lesson) { l.Items[2].Question += " Why?" },
		"a finished key":       func(l *core.Lesson) { l.Items[0].References = []string{"It dries."} },
		"the question in hand": func(l *core.Lesson) { l.Items[1].Question += " Say both." },
		"its hints": func(l *core.Lesson) {
			l.Items[1].Points = []core.Point{{References: parcel.Points[0].References}, parcel.Points[1]}
		},
		"the order":             func(l *core.Lesson) { slices.Reverse(l.Items) },
		"the ids and the order": func(l *core.Lesson) { *l = *lessonOf(heart, parcel, puddle) },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, lessonOf(puddle, parcel, heart)).say(dontKnow).say("The water evaporates").say("The vertical velocity increases")
			edit(s.lesson)
			if s.say("The horizontal velocity stays constant").expect("right question", heart.Question); s.Finished != 2 || s.Score != 0.5833 {
				t.Errorf("the turn is %+v", s.Turn)
			}
		})
	}
}

func TestAnAnswerIsNotMarkedAgainstAQuestionThatWasNeverShown(t *testing.T) {
	s := midway(t)
	s.lesson = lessonOf(puddle, heart)
	if s.say("It stays constant").expect("note question", heart.Question); s.Mark != nil || s.Finished != 1 {
		t.Errorf("the turn is %+v", s.Turn)
	}
}

func TestAnItemThatIsAddedIsAskedEvenAfterTheEnd(t *testing.T) {
	s := start(t, lessonOf(puddle)).say("The water evaporates")
	s.lesson = lessonOf(heart, puddle)
	s.step(nil)
	s.expect("question", heart.Question).say(heart.References[0]).expectScore(1)
}

func TestAnotherLessonOfTheSameTitleRefusesTheState(t *testing.T) {
	if err := refusal(t, lessonOf(heart), midway(t).State, "x"); err.Code != "lesson_changed" {
		t.Errorf("got %v", err)
	}
}

func TestATamperedStateIsRefused(t *testing.T) {
	s := midway(t)
	state := string(s.State)
	tampered := []string{`{}`, `[]`, `7`, `"x"`, `{"version":1}`, `{"version":"2"}`, `{"version":0}`, state + "{}", state[:len(state)/2],
		strings.Replace(state, `0.75`, `1`, 1), strings.Replace(state, `{`, `{"extra":1,`, 1)}
	for i := range state {
		tampered = append(tampered, state[:i]+state[i+1:])
	}
	for _, state := range tampered {
		if err := refusal(t, s.lesson, []byte(state), "x"); err.Code != "invalid_state" {
			t.Errorf("%s gives %v", state, err)
		}
	}
	if err := refusal(t, s.lesson, []byte(`{"version":3,"new":true}`), "x"); err.Code != "unsupported_version" {
		t.Errorf("got %v", err)
	}
}

// longestDialogue is the bound that docs/tutor.md states.
func longestDialogue(lesson *core.Lesson) (answers int) {
	for _, item := range lesson.Items {
		points := item.Points
		if len(points) == 0 {
			points = []core.Point{{Hints: item.Hints}}
		}
		for _, point := range points {
			answers += (4 + len(item.Glosses)) * (3 + max(len(point.Hints), 1))
		}
	}
	return answers
}

// randomAnswer mixes whole and broken texts of the item in hand and of the last reply.
func randomAnswer(random *rand.Rand, s *session) string {
	item := s.lesson.Items[s.Finished]
	texts := slices.Concat([]string{"", dontKnow, offTopic, "is it that?", "hello", "yes", "not", "🙂", "or", item.Question, s.Reply}, item.References, item.Hints)
	for _, point := range item.Points {
		texts = slices.Concat(texts, point.References, point.Hints)
	}
	for _, m := range item.Misconceptions {
		texts = append(texts, m.Text)
	}
	var parts []string
	for range 1 + random.IntN(2) {
		words := strings.Fields(texts[random.IntN(len(texts))])
		if random.IntN(3) > 0 {
			words = slices.DeleteFunc(words, func(string) bool { return random.IntN(2) == 0 })
		}
		parts = append(parts, strings.Join(words, " "))
	}
	return strings.Join(parts, " but ")
}

func TestEveryDialogueEndsWithASmallStateFreeOfText(t *testing.T) {
	wordless := regexp.MustCompile(`^([{}\[\],:.\d]|true|"\w+":|"(met|told|[0-9a-f]{1,16}|([0-9a-z]{4})+)")*$`)
	for _, name := range []string{"circuits", "ecology", "stories"} {
		file, err := os.ReadFile("testdata/lessons/development/" + name + ".json")
		if err != nil {
			t.Fatal(err)
		}
		lesson, err := core.ParseLesson(file)
		if err != nil {
			t.Fatal(err)
		}
		lesson.Items = append(lesson.Items, lessonOf(puddle, heart, parcel, core.Item{References: []string{"No."}}).Items...)
		for seed := range uint64(12) {
			random, s := rand.New(rand.NewPCG(seed, 6)), start(t, lesson)
			for answers := 1; !s.Done; answers++ {
				before, answer := *s, randomAnswer(random, s)
				s.say(answer)
				again, _ := tutor.Step(grader(), lesson, before.State, &answer)
				switch isAsking := slices.Contains([]string{"question", "prompt", "hint"}, s.kinds()[len(s.Messages)-1]); {
				case answers > longestDialogue(lesson):
					t.Fatalf("the dialogue of seed %d does not end", seed)
				case len(s.State) > 1100 || !wordless.Match(s.State):
					t.Fatalf("the state is %s", s.State)
				case s.Score < before.Score || s.Score > 1, isAsking == s.Done:
					t.Fatalf("the turn is %+v", s.Turn)
				case s.Mark.Review && (slices.Contains(s.kinds(), "right") || slices.Contains(s.kinds(), "wrong")):
					t.Fatalf("the tutor is unsure, and says %q", s.Reply)
				case again.Reply != s.Reply || string(again.State) != string(s.State):
					t.Fatalf("the same step gives %q and %q", s.Reply, again.Reply)
				}
			}
		}
	}
}
