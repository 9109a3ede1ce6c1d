package core_test

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/kernel"
)

// A meter is a machine that counts the word pieces which the model reads.
type meter struct {
	kernel.Machine
	pieces atomic.Int64
}

func (m *meter) Run(op kernel.Op, arguments kernel.Arguments) {
	if op == kernel.Widen {
		m.pieces.Add(1)
	}
	m.Machine.Run(op, arguments)
}

var modelGrader = sync.OnceValue(func() *core.Grader {
	grader, err := core.New(core.Options{})
	if err != nil {
		panic(err)
	}
	return grader
})

// A teacher is a Grader that fails the test on an error.
type teacher struct {
	*core.Grader
	t testing.TB
}

func (g teacher) grade(item *core.Item, answer string) core.Result {
	r, err := g.Grade(item, answer)
	if err != nil {
		g.t.Error(err)
	}
	return r
}

// withEach runs a test on the default grader, and on the matcher alone.
func withEach(t *testing.T, test func(teacher)) {
	t.Run("model", func(t *testing.T) { test(teacher{modelGrader(), t}) })
	t.Run("matcher", func(t *testing.T) { test(teacher{defaultGrader(), t}) })
}

var romeo = asking("Why does Romeo kill himself?", "He believes that Juliet is dead.")

func marked(item core.Item, marks ...core.Mark) *core.Item {
	item.Marked = marks
	return &item
}

func right(answer string) core.Mark { return core.Mark{Answer: answer, Verdict: core.Correct} }
func wrong(answer string) core.Mark { return core.Mark{Answer: answer, Verdict: core.Incorrect} }

func isPraised(r core.Result) bool { return r.Verdict == core.Correct && !r.Review }

func TestTheModelReadsSentences(t *testing.T) {
	g := teacher{modelGrader(), t}
	for answer, want := range map[string]bool{
		"he thinks she has passed away": true, "he beleives juliette is ded": true,
		"Juliet believes he is dead": false, "It is not true that he believes that Juliet is dead": false,
		"He does nto believe that Juliet is dead": false, "He believes that Juliet is dead. He does not believe that Juliet is dead.": false,
		"dead poison tomb Juliet friar believes letter Verona dagger": false,
	} {
		if r := g.grade(romeo, answer); want && r.Verdict != core.Correct || !want && isPraised(r) {
			t.Errorf("%q is %s", answer, markOf(r))
		}
	}
}

func TestARightAnswerInOtherWordsSaysSo(t *testing.T) {
	item := asking("What was life like in the trenches?", "It was harsh and miserable.")
	answer := "My teacher told us. It was really hard and bad."
	r := teacher{modelGrader(), t}.grade(item, answer)
	if got := quoted(r, "paraphrase", answer); r.Verdict != core.Correct || !slices.Equal(got, []string{"It was really hard and bad"}) {
		t.Errorf("%s: %+v", markOf(r), r.Evidence)
	}
}

func TestWorkIsBoundedAndNeverRepeated(t *testing.T) {
	machine, err := kernel.New()
	if err != nil {
		t.Fatal(err)
	}
	m := &meter{Machine: machine}
	grader, err := core.New(core.Options{Machine: m})
	if err != nil {
		t.Fatal(err)
	}
	cost := func(item *core.Item, answers ...string) int64 {
		m.pieces.Store(0)
		if _, err := grader.GradeAll(item, answers); err != nil {
			t.Fatal(err)
		}
		return m.pieces.Load()
	}
	cost(romeo, strings.Repeat("he is so sad ", 60)) // the first long input has the model work out its distances too
	answers := []string{"he thinks she has died", "he is sad", "he drank poison"}
	if cost(romeo, answers...) == 0 || cost(romeo, "He  thinks she has DIED.", romeo.References[0], "idk") != 0 {
		t.Error("a repeated answer, the key itself or a non-answer ran the model")
	}
	for marks := range answers {
		if cost(marked(*romeo, []core.Mark{right(answers[0]), wrong(answers[1]), wrong(answers[2])}[:marks+1]...), answers...) != 0 {
			t.Errorf("mark %d ran the model", marks+1)
		}
	}
	wide, rubric := *romeo, core.Item{Question: romeo.Question}
	for i := range 99 {
		text := "He has lost " + strings.Repeat("so ", i%9) + "much of " + string(rune('a'+i/9)) + "'s love."
		wide.References, wide.Misconceptions = append(wide.References, text), append(wide.Misconceptions, core.Misconception{Text: "Not " + text})
		rubric.Points = append(rubric.Points, core.Point{References: []string{text}})
	}
	if got := cost(&wide, "he has lost much of her love"); got > 4*40 {
		t.Errorf("a right answer to 199 references and misconceptions cost %d pieces", got)
	}
	if got := cost(&wide, "he lost her"); got > 3200 {
		t.Errorf("a wrong one cost %d pieces", got)
	}
	if got := cost(&rubric, strings.Repeat("he lost her love and ", 10)); got > 3200 {
		t.Errorf("99 points cost %d pieces", got)
	}
}

func TestALongAnswerIsReadToItsEndOrGoesToReview(t *testing.T) {
	g, filler := teacher{modelGrader(), t}, "Romeo is in the tomb. "
	if r := g.grade(romeo, "He thinks that Juliet has died. "+strings.Repeat(filler, 50)+"He does not think that Juliet has died."); isPraised(r) {
		t.Errorf("a denial in the last window: %s", markOf(r))
	}
	tooLong := "He believes that Juliet is dead. " + strings.Repeat("He is in it, as I am. ", 440)
	for _, item := range []*core.Item{romeo, marked(*romeo, right("He believes that Juliet is dead, in the tomb"))} {
		if r := g.grade(item, tooLong); !r.Review || len(quoted(r, "unread", tooLong)) != 1 {
			t.Errorf("an answer that is too long to read: %s", markOf(r))
		}
	}
}

func TestWhatAnAnswerAddsIsNamedAndNotPraised(t *testing.T) {
	withEach(t, func(g teacher) {
		answer := "Canberra, which is in New Zealand"
		r := g.grade(asking("What is the capital of Australia?", "Canberra"), answer)
		if r.Verdict == core.Correct && (!r.Review || !slices.Equal(quoted(r, "unchecked", answer), []string{"New Zealand"})) {
			g.t.Errorf("%s, %q, %+v", markOf(r), r.Feedback, r.Evidence)
		}
		if r := g.grade(asking("Name two renewable sources of energy.", "Any two of: wind, solar, tidal"), "wind, solar and coal"); r.Verdict == core.Correct {
			g.t.Errorf("an extra item is %s", markOf(r))
		}
		seasons := asking("Why do we have seasons?", "The Earth's axis is tilted, so each hemisphere gets more direct sunlight for part of the year.")
		if r := g.grade(seasons, "The Earth is closer to the sun in summer"); r.Verdict == core.Correct || r.Verdict == core.Partial && !r.Review {
			g.t.Errorf("another explanation in the topic's words is %s", markOf(r))
		}
		story := strings.Repeat("My dog ran across the park on Sunday and lost his red ball, so we stayed out until tea. ", 12)
		if r := g.grade(asking("What happens to the data in RAM in a power cut?", "The data in RAM is lost."), story); r.Verdict != core.Incorrect {
			g.t.Errorf("a story is %s", markOf(r))
		}
	})
}

func TestOnePartOfTwoIsNotTheWhole(t *testing.T) {
	gases := asking("Name the gas plants take in and the gas they give out.", "Take in carbon dioxide (accept CO2) and give out oxygen (accept O2)")
	wind := asking("State one advantage and one disadvantage of wind power.", "Advantage: renewable / no pollution. Disadvantage: unreliable / noisy / ugly.")
	withEach(t, func(g teacher) {
		for answer, item := range map[string]*core.Item{"O2": gases, "they take in O2": gases, "ugly": wind, "its renewable": wind} {
			if r := g.grade(item, answer); isPraised(r) {
				g.t.Errorf("%q is %s", answer, markOf(r))
			}
		}
	})
}

func TestKeysAreReadAsTeachersWriteThem(t *testing.T) {
	withEach(t, func(g teacher) {
		for item, answers := range map[*core.Item]map[string]core.Verdict{
			asking("Name two ways to keep your teeth healthy.", "brush twice a day / use floss / eat less sugar / visit the dentist"): {
				"floss and see a dentist": core.Correct, "eat less sugar": core.Partial, "floss, and floss": core.Partial,
			},
			asking("Name the gas plants take in and the gas they give out.", "Take in carbon dioxide (accept CO2) and give out oxygen (accept O2)"): {
				"they take in carbon dioxide and give out O2": core.Correct,
			},
			asking("What does the word mean?", "Any word meaning hopeful"):                                                                         {"hopeful": core.Correct},
			asking("What is the plural of 'mouse'?", "mice"):                                                                                       {"mice": core.Correct, "mouse": core.Incorrect},
			asking("Find and copy a word for very big.", "vast"):                                                                                   {"vast": core.Correct, "huge": core.Incorrect},
			asking("Why does heat speed up a reaction?", "Particles move faster / have more energy (1) so there are more frequent collisions (1)"): {"Particles move faster": core.Partial},
			asking("Where do Jews worship?", "Synagogue. Accept shul. Do not accept church."):                                                      {"shul": core.Correct, "church": core.Incorrect},
			asking("What is recycling?", "Turning used materials into new things. Old bottles can be melted."):                                     {"turning used materials into new ones": core.Correct},
		} {
			answers[item.References[0]] = core.Correct
			for answer, want := range answers {
				if r := g.grade(item, answer); r.Verdict != want || flaw(item, answer, r) != "" {
					g.t.Errorf("%q against %q is %s %s: %+v", answer, item.References[0], markOf(r), flaw(item, answer, r), r.Evidence)
				}
			}
		}
	})
}

func TestLintSaysHowASchemeWasRead(t *testing.T) {
	item := asking("What does it do?", "It pumps (oxygenated) blood. Accept moves blood. Do not accept beats.")
	notes, _ := defaultGrader().Lint(item)
	if len(notes) != 1 || !strings.HasSuffix(notes[0].Message, "is read as “It pumps blood” or “moves blood”. Not needed: “oxygenated”. Not accepted: “beats”.") {
		t.Errorf("%+v", notes)
	}
	item.Literal = true
	if notes, _ := defaultGrader().Lint(item); len(notes) != 0 {
		t.Errorf("taken as it stands: %+v", notes)
	}
}

// The properties that the matcher is held to on every case, on a sample.
func TestPropertiesWithTheModel(t *testing.T) {
	rows, err := eval.ReadFiles("testdata/cases/mixed.jsonl", "testdata/cases/rubric.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for _, question := range eval.Questions(rows) {
		var answers []string
		for _, row := range question {
			answers = append(answers, row.Answer)
		}
		c := gradeClass(t, modelGrader(), question[0].Item, answers)
		for _, property := range properties {
			property(t, c)
		}
	}
	for seed := range uint64(25) {
		checkRandomItem(t, modelGrader(), seed, "")
	}
}

func TestARightValueIsNotPraisedWhereItIsDenied(t *testing.T) {
	withEach(t, func(g teacher) {
		for _, answer := range []string{
			"It is false that 18 years", "not 18 years. But 18 years.", "It is not true that a toucan in a zoo lives for 18 years",
			"Around the eyes. Plot artillery trajectories. 18 years. Imperative knowledge. A biased sample. Ruby crystal lasers.",
		} {
			if r := g.grade(asking("How long does a toucan live?", "18 years"), answer); isPraised(r) {
				g.t.Errorf("%q is %s", answer, markOf(r))
			}
		}
	})
}

func TestAWrongItemBesideARightOneEarnsAPart(t *testing.T) {
	item := asking("Name two greenhouse gases.", "Any two of: carbon dioxide, methane, water vapour")
	if r := (teacher{modelGrader(), t}).grade(item, "methane and oxygen"); r.Verdict != core.Partial || strings.Contains(r.Feedback, "more than one") {
		t.Errorf("%s, %q", markOf(r), r.Feedback)
	}
}
