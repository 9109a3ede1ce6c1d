package core_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

// scraps are what random texts are made of: words that the grammar turns on, content, numbers, signs and rubbish.
var scraps = [][]string{
	strings.Split(`the|a|A|I|it|they|is|are|was|does|not|no|n't|never|none|nothing|non|without|and|or|nor|but|because|so|if|when|`+
		`while|then|first|after|than|as|more|less|same|both|either|from|to|by|of|in|on|off|up|with|per|that|which|yes|true|false|`+
		`maybe|no wait|I mean|idk|I don't know|instead of|rather than|causes|due to|why|who|what|name two|in order|formula|one|at least`, "|"),
	strings.Split(`heart|pumps|blood|bulb|terminal|gap|closed|open|increases|decreases|faster|slower|heavier|lighter|stays|prevents|`+
		`eats|owl|mouse|carbon dioxide|carbon|oxygen|proton|electron|small intestine|switch|equal|Paris|Henry|VIII|CO2|ADT|`+
		`evaporashun|thebulb|photo synthesis|asdfgh|der|und|ist|la|est|please|help`, "|"),
	strings.Split(`0|1|2|3.5|-4|10|1,000|25 000|1/2|1e400|1e-400|99999999999999999999|½|²|3rd|half|zero|twenty|hundred|point|`+
		`x|times|plus|minus|km|m|s|N|°C|degrees|%|$|£|k`, "|"),
	strings.Split(`.|.|,|,|;|:|?|!|(|)|-|/|=|+|*|^|<|>|<=|"|'|“|”|…|→|•|_|\`, "|"),
	{"", " ", "\n", "\n- ", "\r\n1. ", "\x00", "\xff", "\xe2\x82", "\xed\xa0\x80", "\ufeff", "\u200d", "\u202e", "e\u0301", "İ", "ß", "ﬁ", "ǅ",
		"🫀", "👩‍⚕️", "𝒙", "水", "вода", "ماء", "<b>", "</p>", "<br>", "<script>", "<sup>", "<!--", "&amp;", "&#x1F600;", "&#0;", "&nbsp;", "$$", "**"},
}

// An author writes random items and answers. It reuses its own words, so that the texts have something to do with each other.
type author struct {
	*rand.Rand
	said [][]string
}

func (a *author) text() string {
	words := make([]string, a.IntN(oneOf(a.Rand, 3, 8, 20)))
	for i := range words {
		words[i] = oneOf(a.Rand, scraps[oneOf(a.Rand, 0, 0, 0, 1, 1, 1, 2, 3, 3, 4)]...)
	}
	if len(a.said) > 0 && a.IntN(3) > 0 {
		words = append(words[:min(len(words), a.IntN(3))], oneOf(a.Rand, a.said...)...)
		for range a.IntN(3) * min(len(words), 1) {
			i, j := a.IntN(len(words)), a.IntN(len(words))
			words[i], words[j] = words[j], words[i]
		}
	}
	a.said = append(a.said, words)
	return strings.Join(words, oneOf(a.Rand, " ", " ", " ", " ", " ", ""))
}

// texts returns from least to least+2 texts, none blank.
func (a *author) texts(least int) (list []string) {
	for n := least + a.IntN(3); len(list) < n; {
		if text := a.text(); strings.TrimSpace(text) != "" {
			list = append(list, text)
		}
	}
	return list
}

func (a *author) item() *core.Item {
	item := &core.Item{Question: a.text(), Context: oneOf(a.Rand, "", a.text()), ExactSpelling: a.IntN(8) == 0}
	kind := oneOf(a.Rand, "references", "references", "points", "marks")
	switch kind {
	case "references":
		item.References = a.texts(1)
	case "points":
		for range 1 + a.IntN(4) {
			item.Points = append(item.Points, core.Point{References: a.texts(1), Weight: oneOf(a.Rand, 0, 0, 0.5, 3, 1e-300, 1e300)})
		}
		item.PointsNeeded = a.IntN(len(item.Points) + 1)
	}
	for _, text := range a.texts(0) {
		item.Misconceptions = append(item.Misconceptions, core.Misconception{Text: text, Feedback: oneOf(a.Rand, "", "Look again.")})
	}
	for range a.IntN(3) {
		item.Synonyms = append(item.Synonyms, oneOf(a.Rand, a.texts(2), []string{oneOf(a.Rand, scraps[1]...), oneOf(a.Rand, scraps[a.IntN(4)]...)}))
	}
	if kind == "marks" || a.IntN(4) == 0 {
		for range 1 + a.IntN(5) {
			verdict := oneOf(a.Rand, core.Correct, core.Correct, core.Partial, core.Contradictory, core.Incorrect, core.NonAnswer)
			item.Marked = append(item.Marked, core.Mark{Answer: a.text(), Verdict: verdict})
		}
	}
	return item
}

// FuzzGrade has the fuzzer's own text among an item's words, and as one of the answers to it.
func FuzzGrade(f *testing.F) {
	f.Add(uint64(0), "The heart pumps blood.")
	f.Fuzz(func(t *testing.T, seed uint64, text string) { checkRandomItem(t, defaultGrader(), seed, text) })
}

func TestRandomItems(t *testing.T) {
	for seed := range uint64(1000) {
		checkRandomItem(t, defaultGrader(), seed, "")
	}
}

func checkRandomItem(t *testing.T, grader *core.Grader, seed uint64, text string) {
	if len(text) > 500 {
		t.Skip()
	}
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0)), said: [][]string{{text}}}
	item := a.item()
	answers := append([]string{text, item.Question, a.text(), a.text(), a.text()}, referencesOf(item)...)
	fail := func(answer, flaw string) {
		if t.Helper(); flaw != "" {
			shown, _ := json.Marshal(item)
			t.Errorf("seed %d, answer %q: %s\n%s", seed, answer, flaw, shown)
		}
	}
	c := gradeClass(t, grader, item, answers)
	fail("", orderFlaw(c.results))
	for i, answer := range answers {
		fail(answer, flaw(item, answer, c.results[i]))
		if again, _ := grader.Grade(item, answer); !reflect.DeepEqual(again, c.results[i]) {
			fail(answer, "Grade differs from GradeAll")
		}
	}
	for i, reference := range item.References {
		if r := c.results[len(answers)-len(item.References)+i]; len(item.Marked) == 0 && r.Verdict != core.Correct {
			fail(reference, "a reference is "+string(r.Verdict))
		}
	}
	referenceOrderIsIdle(t, c)
	fail("", otherCallsFlaw(item, answers))
}

func otherCallsFlaw(item *core.Item, answers []string) string {
	grader := defaultGrader()
	warnings, err := grader.Lint(item)
	if err != nil {
		return err.Error()
	}
	for _, w := range warnings {
		if flaw := spansFlaw(item, "", w.Spans, w.UTF16(item).Spans); flaw != "" {
			return w.Message + " " + flaw
		}
	}
	groups, _ := grader.Group(item, answers)
	grouped := 0
	for _, group := range groups {
		grouped += len(group)
	}
	if next, err := grader.NextToMark(item, answers); err != nil || next >= len(answers) || grouped != len(answers) {
		return "NextToMark or Group lost an answer"
	}
	if len(item.References) > 0 {
		concepts, err := grader.Concepts(item, answers[2], core.ConceptOptions{})
		if err != nil || !(concepts.Probability >= 0 && concepts.Probability <= 1) {
			return "Concepts failed, or its probability is out of range"
		}
	}
	return ""
}
