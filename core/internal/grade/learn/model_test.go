package learn

import (
	"math"
	"slices"
	"testing"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// A class makes sketches of answers to one item. Each test gives their priors, so that none hangs on the scorer's weights.
type class struct {
	*key.Key
	scorer *scorer.Scorer
}

func newClass(t *testing.T, question, reference string) class {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	s, err := scorer.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	return class{key.New(reading.New(table), meaning.NewDictionary(table), key.Source{Question: question, Points: [][]string{{reference}}}), s}
}

func newPuddle(t *testing.T) class {
	return newClass(t, "Why did the puddle disappear?", "The water evaporated.")
}

func (c class) sketch(text string, chance float64) *Sketch {
	j := c.scorer.Judge(c.Key, text, 1)
	prior := Prior{Verdict: verdict.Incorrect, Correct: chance, Plain: j.Plain(1)}
	if chance >= 0.5 {
		prior.Verdict = verdict.Correct
	}
	return NewSketch(j, prior)
}

func (c class) marked(v verdict.Verdict, chance float64, texts ...string) (examples []Example) {
	for _, text := range texts {
		examples = append(examples, Example{c.sketch(text, chance), v})
	}
	return examples
}

func (c class) judge(text string, chance float64, examples ...[]Example) Opinion {
	return Fit(slices.Concat(examples...)).newJudge(&comparer{key: c.Key}).Judge(c.sketch(text, chance))
}

var oddOnes = []string{"cheese", "a footballer", "purple socks", "violins", "he painted", "elephants", "the moon", "magic"}

func TestTheIndexGivesEachProduct(t *testing.T) {
	c := newPuddle(t)
	var sketches []*Sketch
	for _, text := range []string{"the sun dried it", "the hot sun dried the water", "it did not evaporate", "", "6 dogs drank it"} {
		sketches = append(sketches, c.sketch(text, 0.3))
	}
	x, row := newIndex(sketches), make([]products, len(sketches))
	for i, a := range sketches {
		x.multiply(row, a)
		for j, b := range sketches {
			var want products
			for _, f := range a.features {
				for _, g := range b.features {
					for space := range want {
						if f.id == g.id {
							want[space] += int32(f.weights[space]) * int32(g.weights[space])
						}
					}
				}
			}
			if row[j] != want {
				t.Errorf("%q by %q is %v, want %v", a.text, b.text, row[j], want)
			}
		}
		if self := likeness(&row[i]); self < 0.97 {
			t.Errorf("%q has the likeness %v with itself", a.text, self)
		}
	}
}

// At the posterior's mode, each example's pull is its mark less its fitted chance.
func TestTheFitReachesItsMode(t *testing.T) {
	c := newPuddle(t)
	m := Fit(slices.Concat(c.marked(verdict.Correct, 0.1, "the sun dried it", "the hot sun dried it", "heat"),
		c.marked(verdict.Partial, 0.9, "the sun has dried it"), c.marked(verdict.Incorrect, 0.4, oddOnes...)))
	for i, row := range m.covariances() {
		fitted, mark := m.sketches[i].logit, float64(side(m.marks[i] == verdict.Correct))
		for j, covariance := range row {
			fitted += float64(float64(covariance) * m.pulls[j])
		}
		if want := mark - logistic.Sigmoid(fitted); math.Abs(m.pulls[i]-want) > 0.01 {
			t.Errorf("%q pulls by %v, want %v", m.sketches[i].text, m.pulls[i], want)
		}
	}
}

func TestWithNoMarksThePriorStands(t *testing.T) {
	c := newPuddle(t)
	for chance, want := range map[float64]verdict.Verdict{0.2: verdict.Incorrect, 0.7: verdict.Correct} {
		if o := c.judge("the sun dried it", chance); o != (Opinion{Verdict: want, Correct: chance, Like: -1}) {
			t.Errorf("a prior of %v gives %+v", chance, o)
		}
	}
}

func TestALikeMarkTurnsAVerdictEitherWay(t *testing.T) {
	c := newPuddle(t)
	const mark, like = "the hot sun shone on it all day", "the hot sun shone on it all day and warmed the ground"
	if o := c.judge(like, 0.3, c.marked(verdict.Correct, 0.3, mark)); o.Verdict != verdict.Correct || o.Like != 0 || o.Same {
		t.Errorf("upwards: %+v", o)
	}
	if o := c.judge(mark, 0.6, c.marked(verdict.Contradictory, 0.6, like)); o.Verdict != verdict.Contradictory || o.Like != 0 || o.Same {
		t.Errorf("downwards: %+v", o)
	}
}

func TestRestraints(t *testing.T) {
	c := newPuddle(t)
	many := c.marked(verdict.Incorrect, 0.9, oddOnes...)
	for name, r := range map[string]struct {
		opinion     Opinion
		least, most float64
	}{
		"nothing is made correct with no backer": {c.judge("a big brown dog drank it", 0.49, c.marked(verdict.Correct, 0.01, oddOnes...)), 0, 0.49},
		"a few unlike marks take nothing away":   {c.judge("heat", 0.55, many[:manyMarks-1]), 0.55, 1},
		"many show that the teacher is strict":   {c.judge("heat", 0.55, many), 0, 0.49},
		"the key's words outlast them":           {c.judge("water evaporated", 0.8, many, c.marked(verdict.Incorrect, 0.9, "the water has evaporated")), 0.8, 1},
		"a clashing mark outweighs a far backer": {c.judge("the hot summer sun did not dry the muddy water", 0.45,
			c.marked(verdict.Correct, 0.01, "the hot summer sun dried the muddy water", "muddy water soaks into gravel")), 0, heldAt},
		"a clashing mark takes nothing away": {c.judge("the hot sun dried it", 0.55, many, c.marked(verdict.Incorrect, 0.9, "the hot sun did not dry it")), 0.55, 1},
		"another word in its place":          {c.judge("the sun ate it", 0.45, c.marked(verdict.Correct, 0.01, "the sun dried it")), 0, heldAt},
		"a word more is for review": {c.judge("the sun dried it later", 0.45,
			c.marked(verdict.Correct, 0.01, "the sun dried it", "it was dried by the sun", "the sun has dried it")), 0.5, unsureAt},
	} {
		if r.opinion.Correct < r.least || r.opinion.Correct > r.most {
			t.Errorf("%s: %+v, want from %v to %v", name, r.opinion, r.least, r.most)
		}
	}
}

func TestDoubtAboutAPartLastsUntilALikeAnswerIsMarked(t *testing.T) {
	c := newPuddle(t)
	s := c.sketch("the hot sun shone on it all day", 0.1)
	s.prior.Torn = true
	for mark, want := range map[string]bool{"a dog drank it": true, "the hot sun shone on it all day and warmed the ground": false} {
		if o := Fit(c.marked(verdict.Partial, 0.1, mark)).newJudge(&comparer{key: c.Key}).Judge(s); o.Torn != want {
			t.Errorf("after a mark on %q: %+v", mark, o)
		}
	}
}

func TestTwinsThatDisagreeAreCounted(t *testing.T) {
	c := newPuddle(t)
	o := c.judge("it was dried by the sun", 0.4, c.marked(verdict.Incorrect, 0.4, "The sun has dried it"), c.marked(verdict.Correct, 0.4, "the sun dried it", "sun dried it"))
	if o.Verdict != verdict.Correct || !o.Same || o.Like == 0 {
		t.Errorf("%+v", o)
	}
}

func TestBearingsAreRemembered(t *testing.T) {
	c := newPuddle(t)
	s, marked := c.sketch("the sun dried it", 0.3), c.sketch("it was dried by the sun", 0.3)
	if first, again := s.bearingOn(marked, &comparer{key: c.Key}), s.bearingOn(marked, nil); first != scorer.Same || again != first {
		t.Errorf("%v, and then %v", first, again)
	}
}

func TestBearings(t *testing.T) {
	c := &comparer{key: newPuddle(t).Key}
	for want, pairs := range map[scorer.Bearing][][2]string{
		scorer.Same: {
			{"the sun dried it", "the puddle was dried by the sun"}, {"idk", "I have no idea"}, {"2 hours", "120 minutes"},
			{"iron is heavier than wood", "wood is lighter than iron"}, {"the car is big", "the automobile is large"},
		},
		scorer.Clashing: {
			{"the sun dried it", "the sun did not dry it"}, {"it gets hotter", "it gets colder"}, {"2 hours", "3 hours"}, {"2 hours", "over 2 hours"},
			{"the fox eats the hen", "the hen eats the fox"}, {"for the king", "against the king"}, {"Bb", "BB"}, {"it rusts", "it resists rusting"},
		},
		scorer.Replaced: {{"the sun dried it", "the sun ate it"}, {"the cell makes oxygen", "the cell uses oxygen"}},
		scorer.Altered:  {{"5", "5 metres per second"}, {"it melts", "it melts quickly"}},
		scorer.Akin:     {{"the hot sun shone", "the hot sun shone on the muddy road all day long"}},
		scorer.Apart:    {{"the puddle disappeared by black magic", "the puddle disappeared in thirsty gravel"}, {"👍", "👎"}},
	} {
		for _, pair := range pairs {
			if there, back := c.compare(pair[0], pair[1]), c.compare(pair[1], pair[0]); there != want || back != want {
				t.Errorf("%q: %v and %v, want %v", pair, there, back, want)
			}
		}
	}
}

func TestGroupIsStrict(t *testing.T) {
	k, always := newPuddle(t).Key, func(int, int) bool { return true }
	for _, pair := range [][2]string{
		{"he blinded her", "she blinded him"}, {"it must melt", "it may melt"}, {"it rises by 5", "it rises to 5"}, {"2(x + 3)", "(2x) + 3"},
		{"if it rains it rusts", "unless it rains it rusts"}, {"a red car and a blue bus", "a blue car and a red bus"}, {"house boat", "boat house"},
		{"5", "5 m"}, {"third", "three"}, {"the dog bit the postman", "the postman bit the dog"}, {"it is not wet", "it is not not wet"},
	} {
		if firsts := firstOfGroups(k, pair[:], always); firsts[1] != 1 {
			t.Errorf("%q are joined", pair)
		}
	}
	answers := []string{"the sun dried it", "a dog", "it was dried by the sun", "the dog", "sun dried it"}
	if firsts := firstOfGroups(k, answers, func(i, j int) bool { return i != 2 }); !slices.Equal(firsts, []int{0, 1, 0, 1, 4}) {
		t.Errorf("the groups are %v", firsts)
	}
}

func TestNextTakesTheDoubtThatMostAnswersShare(t *testing.T) {
	c := newPuddle(t)
	sketches := []*Sketch{c.sketch("the water evaporated", 0.99), c.sketch("a dog drank it", 0.5), c.sketch("the sun dried it", 0.5), c.sketch("the hot sun dried it", 0.5)}
	answers := Answers{Counts: []int{1, 1, 1, 1}, Sketch: func(i int) *Sketch { return sketches[i] }}
	if next := Fit(nil).newJudge(&comparer{key: c.Key}).Next(answers); next < 2 {
		t.Errorf("at first, answer %d", next)
	}
	if next := Fit(c.marked(verdict.Correct, 0.5, "it was dried by the sun", "it was dried by the hot sun")).newJudge(&comparer{key: c.Key}).Next(answers); next != 1 {
		t.Errorf("once the sun is settled, answer %d", next)
	}
}

func TestCanonical(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"It’s  WET !", "it's wet"}: true, {"a+b", "a + b"}: true, {"?", " ? "}: true,
		{"Bb", "bb"}: false, {"1.5", "15"}: false, {"a b", "ab"}: false, {"?", "!"}: false,
	} {
		if got := Canonical(pair[0]) == Canonical(pair[1]); got != want {
			t.Errorf("%q are one answer: %v", pair, got)
		}
	}
}

func TestAReserveFindsTheLikestText(t *testing.T) {
	r := NewReserve([]string{"the fox ate 3 rabbits", "the fox ate 4 rabbits", "water evaporates"})
	for answer, want := range map[string]int{"The fox ate 4 rabbit": 1, "water evaporated": 2, "the dog": -1} {
		if got := r.Likest(answer); got != want {
			t.Errorf("%q finds %d, want %d", answer, got, want)
		}
	}
}
