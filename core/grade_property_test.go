package core_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

// A class is an item with the answers that were given to it.
type class struct {
	// wrong has the answers whose label is not correct.
	wrong   map[string]bool
	grader  *core.Grader
	item    *core.Item
	answers []string
	results []core.Result
}

func gradeClass(t *testing.T, grader *core.Grader, item *core.Item, answers []string) class {
	t.Helper()
	outcomes, err := grader.GradeAll(item, answers)
	if err != nil {
		t.Fatal(err)
	}
	c := class{grader: grader, item: item, answers: answers}
	for _, outcome := range outcomes {
		if outcome.Err != nil {
			t.Fatal(outcome.Err)
		}
		c.results = append(c.results, outcome.Result)
	}
	return c
}

// reportOnly matches the files whose answers a failing test must not show, lest a rule be written for them.
var reportOnly = regexp.MustCompile(`^fresh-|-unseen-`)

func readClasses(t *testing.T, folder string) []class {
	paths, _ := filepath.Glob(filepath.Join(folder, "*.jsonl"))
	paths = slices.DeleteFunc(paths, func(path string) bool { return reportOnly.MatchString(filepath.Base(path)) })
	rows, err := eval.ReadFiles(paths...)
	if err != nil {
		t.Fatal(folder, err)
	}
	var items []*core.Item
	answers, wrong := map[*core.Item][]string{}, map[string]bool{}
	for _, row := range rows {
		if answers[row.Item] == nil {
			items = append(items, row.Item)
		}
		answers[row.Item] = append(answers[row.Item], row.Answer)
		wrong[row.Answer] = !row.Correct() && (row.Score == nil || *row.Score < 0.8)
	}
	classes := make([]class, len(items))
	for i, item := range items {
		classes[i] = gradeClass(t, defaultGrader(), item, answers[item])
		classes[i].wrong = wrong
	}
	return classes
}

var properties = map[string]func(*testing.T, class){
	"results are sound":        resultsAreSound,
	"a reference is correct":   referencesAreCorrect,
	"spacing is idle":          unchangedBy(respace),
	"case is idle":             caseIsIdle,
	"reference order is idle":  referenceOrderIsIdle,
	"references only add":      aMarkOutlastsMoreReferences,
	"marks keep results sound": marksKeepResultsSound,
}

func checkProperties(t *testing.T, folder string) {
	classes := readClasses(t, folder)
	for name, property := range properties {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, c := range classes {
				property(t, c)
			}
		})
	}
}

func TestPropertiesOfTheCases(t *testing.T)      { checkProperties(t, "testdata/cases") }
func TestPropertiesOfGradedAnswers(t *testing.T) { checkProperties(t, datadir.Path(t, "graded")) }

func resultsAreSound(t *testing.T, c class) {
	for i, answer := range c.answers {
		if flaw := flaw(c.item, answer, c.results[i]); flaw != "" {
			t.Errorf("%q: %s", answer, flaw)
		}
	}
	if flaw := orderFlaw(c.results); flaw != "" {
		t.Errorf("%q: %s", c.item.Question, flaw)
	}
}

// marksKeepResultsSound marks a few answers with their neighbours' verdicts, as an erratic teacher might.
func marksKeepResultsSound(t *testing.T, c class) {
	item, answers := *c.item, c.answers[:min(len(c.answers), 12)]
	for i := 1; i < len(answers); i += 3 {
		item.Marked = append(item.Marked, core.Mark{Answer: answers[i], Verdict: c.results[i-1].Verdict})
	}
	resultsAreSound(t, gradeClass(t, c.grader, &item, answers))
}

func referencesAreCorrect(t *testing.T, c class) {
	answers := c.item.References
	if len(c.item.Points) > 0 {
		var sentences []string
		for _, point := range c.item.Points {
			sentences = append(sentences, strings.TrimSuffix(point.References[0], ".")+".")
		}
		answers = []string{strings.Join(sentences, " ")}
	}
	for i, r := range gradeClass(t, c.grader, c.item, answers).results {
		if r.Verdict != core.Correct || r.Review && len(c.item.Points) == 0 {
			t.Errorf("%q: %s for the reference %q", c.item.Question, markOf(r), answers[i])
		}
	}
}

// markOf is all of a result that does not point into a text.
func markOf(r core.Result) string {
	misconception, _ := json.Marshal(r.Misconception)
	return fmt.Sprint(r.Verdict, " ", r.Score, r.Confidence, r.Review, r.Points, string(misconception))
}

func expectSameMarks(t *testing.T, before, after class) {
	for i := range before.answers {
		if was, is := markOf(before.results[i]), markOf(after.results[i]); was != is {
			t.Errorf("%q\n  against %q was %s\n  as %q\n  against %q is %s",
				before.answers[i], referencesOf(before.item), was, after.answers[i], referencesOf(after.item), is)
			return
		}
	}
}

// rewritten returns a copy of an item with each list of texts passed through change.
func rewritten(item *core.Item, change func([]string) []string) *core.Item {
	c := *item
	c.Question, c.Context = change([]string{c.Question})[0], change([]string{c.Context})[0]
	c.References, c.Points, c.Misconceptions = change(c.References), slices.Clone(c.Points), slices.Clone(c.Misconceptions)
	for i := range c.Points {
		c.Points[i].References = change(c.Points[i].References)
	}
	for i := range c.Misconceptions {
		c.Misconceptions[i].Text = change([]string{c.Misconceptions[i].Text})[0]
	}
	return &c
}

func referenceOrderIsIdle(t *testing.T, c class) {
	if len(referencesOf(c.item)) > max(len(c.item.Points), 1) {
		expectSameMarks(t, c, gradeClass(t, c.grader, rewritten(c.item, func(texts []string) []string {
			texts = slices.Clone(texts)
			slices.Reverse(texts)
			return texts
		}), c.answers))
	}
}

// aMarkOutlastsMoreReferences gives the item its references one at a time, and then some of its right answers too.
func aMarkOutlastsMoreReferences(t *testing.T, c class) {
	const most = 5
	all := slices.Clone(c.item.References)
	for i, answer := range c.answers {
		if len(all) > 0 && c.results[i].Verdict == core.Correct && !slices.Contains(all, answer) {
			all = append(all, answer)
		}
	}
	var before []core.Result
	for count := range min(len(all), most) {
		item := *c.item
		item.References = all[:count+1]
		after := gradeClass(t, c.grader, &item, c.answers).results
		for i := range before {
			if before[i].Verdict == core.Correct && after[i].Verdict != core.Correct && !c.wrong[c.answers[i]] {
				t.Errorf("%q was %s against %q, and is %s with %q too", c.answers[i], markOf(before[i]), all[:count], markOf(after[i]), all[count])
			}
		}
		before = after
	}
}

// unchangedBy is the property that retyping the item's texts and the answers changes no mark.
func unchangedBy(retype func(*rand.Rand, string) string) func(*testing.T, class) {
	return func(t *testing.T, c class) {
		random := rand.New(rand.NewPCG(1, uint64(len(c.item.Question))))
		retypeAll := func(texts []string) (retyped []string) {
			for _, text := range texts {
				retyped = append(retyped, retype(random, text))
			}
			return retyped
		}
		expectSameMarks(t, c, gradeClass(t, c.grader, rewritten(c.item, retypeAll), retypeAll(c.answers)))
	}
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func respace(random *rand.Rand, text string) string {
	spaced := oneOf(random, "", " ", "\n", "\ufeff")
	for i, word := range strings.Split(text, " ") {
		if i > 0 {
			spaced += oneOf(random, " ", "  ", "\t", "\u00a0", " \u2009 ")
		}
		spaced += word
	}
	return spaced + oneOf(random, "", " ", "\r\n")
}

var (
	plainWord = regexp.MustCompile(`^[A-Za-z']{2,}[.,;:?!]?$`)
	// bearsOnCase is a number, a formula or a possible label, next to which case tells "mW" from "MW" and "A" from "a".
	bearsOnCase = regexp.MustCompile(`[0-9=/*^]|^\W*[AIi]\W*$`)
)

var asksForSymbols = regexp.MustCompile(`(?i)symbol|formula`)

func caseIsIdle(t *testing.T, c class) {
	if !asksForSymbols.MatchString(c.item.Question) { // "Co" is not "CO"
		unchangedBy(recase)(t, c)
	}
}

func recase(random *rand.Rand, text string) string {
	title := func(word string) string { return strings.ToUpper(word[:1]) + strings.ToLower(word[1:]) }
	words, style := strings.Split(text, " "), oneOf(random, strings.ToUpper, strings.ToLower, title)
	for i, word := range words {
		if plainWord.MatchString(word) && !slices.ContainsFunc(words[max(i-1, 0):min(i+2, len(words))], bearsOnCase.MatchString) {
			words[i] = style(word)
		}
	}
	return strings.Join(words, " ")
}
