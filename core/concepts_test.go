package core_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func (c comparer) concepts(item *core.Item, answer string, options core.ConceptOptions) core.ConceptResult {
	c.Helper()
	result, err := c.grader.Concepts(item, answer, options)
	if err != nil {
		c.Fatal(err)
	}
	return result
}

// conceptFigure writes concepts' words and links.
func conceptFigure(concepts ...core.Concept) string {
	var figure strings.Builder
	for _, c := range concepts {
		figure.WriteString("\n" + c.ID)
		for _, w := range c.Words {
			figure.WriteString(" " + w.Text)
		}
		fmt.Fprint(&figure, " ", slices.Sorted(slices.Values(c.Links)))
	}
	return figure.String()
}

var rocketItem = &core.Item{
	Context:    "A rocket is pushing a meteor with constant force. At one moment the rocket runs out of fuel and stops pushing the meteor.",
	Question:   "How will the meteor move after the rocket stops pushing?",
	References: []string{"When the rocket stops pushing, no forces are acting on the meteor anymore and therefore will move with constant velocity in a straight line"},
}

func TestConceptsOfFigure1(t *testing.T) {
	r := newComparer(t).concepts(rocketItem, "it will move at a constant speed", core.ConceptOptions{UseContext: new(false)})
	const want = `
a1 move [q2 r7]
a2 constant speed [r8]
q1 meteor [r6]
q2 move [a1 r7]
q3 rocket [r1]
q4 stops [r2]
q5 pushing [r3]
r1 rocket [q3]
r2 stops [q4]
r3 pushing [q5]
r4 zero forces []
r5 acting []
r6 meteor [q1]
r7 move [a1 q2]
r8 constant velocity [a2]
r9 straight line []`
	// These are the paper's concepts and links; it prints the link of q2 and a1 under a1 alone. Kinds are not
	// compared, since our tagger may take the gerund "pushing" for a noun where the paper has a verb.
	if got := conceptFigure(slices.Concat(r.Answer, r.Question, r.Context, r.Reference)...); got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
	// r4, r8 and r9 remain, and a2 covers r8. Unlike in the paper r5 is given, as WordNet has "act" for a synonym of "move".
	if got := [4]float64{r.ECC, r.PCC, r.UCRA, r.UCSR}; math.Abs(got[0]-1.0/3)+got[1]+math.Abs(got[2]-2.0/3)+got[3] > 1e-9 {
		t.Errorf("features %v", got)
	}
}

func TestConceptRules(t *testing.T) {
	c := newComparer(t)
	rope := &core.Item{
		Question:   "How does the amount of tension in the rope compare to the downward force of gravity acting on the child?",
		References: []string{"The child moves at a constant speed.", "The amount of tension in the rope is equal to the downward force of gravity."},
	}
	for _, answer := range []string{"They are equal.", "Equal", "they are eqaul", "The tension is equal to the force of gravity"} {
		with, without := c.concepts(rope, answer, core.ConceptOptions{}), c.concepts(rope, answer, core.ConceptOptions{Implicit: new(false)})
		if with.ECC != 1 || with.ReferenceIndex != 1 || with.Probability < 0.5 || without.ECC > 0.7 {
			t.Errorf("%q: ECC %v and probability %v, and without the rules ECC %v", answer, with.ECC, with.Probability, without.ECC)
		}
	}
	for _, answer := range []string{rope.Question, "", "🙂"} {
		if r := c.concepts(rope, answer, core.ConceptOptions{}); r.ECC != 0 || r.UCRA != 1 || r.Probability > 0.5 {
			t.Errorf("%q earns ECC %v and probability %v", answer, r.ECC, r.Probability)
		}
	}
	with, without := c.concepts(rocketItem, "constant force", core.ConceptOptions{}), c.concepts(rocketItem, "constant force", core.ConceptOptions{UseContext: new(false)})
	if with.ECC != 0 || !with.Answer[0].Given || !slices.Contains(with.Answer[0].Links, "c4") || without.ECC == 0 {
		t.Errorf("words of the context earn %v as%s, and %v when it is not used", with.ECC, conceptFigure(with.Answer...), without.ECC)
	}
}

func TestReferenceWithNothingLeft(t *testing.T) {
	c := newComparer(t)
	for _, test := range []struct {
		question, context, reference, right, wrong string
		pcc                                        float64
	}{
		{"Is a whale a fish or a mammal?", "", "A mammal", "it is a mammal", "it is a fish", 0},
		{"Does the speed increase or decrease?", "", "The speed increases.", "the speed increases", "the speed decreases", 1},
		{"What did Ada buy?", "Ada bought a kite.", "Ada bought a kite.", "a kite", "Ada bought something", 0},
		{"Is it alive?", "", "No.", "no it is not", "yes", 1},
		{"Which one falls?", "", "Both", "both", "neither", 0},
	} {
		item := &core.Item{Question: test.question, Context: test.context, References: []string{test.reference}}
		right, wrong := c.concepts(item, test.right, core.ConceptOptions{}), c.concepts(item, test.wrong, core.ConceptOptions{})
		if right.ECC != 1 || right.PCC != 0 || wrong.ECC > 0.5 || wrong.PCC != test.pcc || wrong.Probability >= right.Probability {
			t.Errorf("%s\nright: %+v\nwrong: %+v", test.question, right, wrong)
		}
	}
}

func TestConceptProperties(t *testing.T) {
	c := newComparer(t)
	words := strings.Fields("the net force speed velocity is not no increases decreases large small and , . of rope pulls quickly é🚀 42")
	text := randomTexts(rand.New(rand.NewPCG(1, 2)), "A", words, 13)
	for range 300 {
		item, answer := &core.Item{Question: text(), Context: text(), References: []string{text(), text()}}, text()
		r := c.concepts(item, answer, core.ConceptOptions{})
		for _, value := range []float64{r.ECC, r.PCC, r.UCRA, r.UCSR, r.Probability, 1 - r.UCRA - r.ECC + 1e-9} {
			if value < 0 || value > 1+1e-9 || math.IsNaN(value) {
				t.Fatalf("%+v, %q: %+v", item, answer, r)
			}
		}
		links := map[[2]string]int{}
		for _, concept := range slices.Concat(r.Answer, r.Question, r.Context, r.Reference) {
			for _, other := range concept.Links {
				links[[2]string{concept.ID, other}]++
				if links[[2]string{concept.ID, other[:1]}]++; links[[2]string{concept.ID, other[:1]}] > 1 {
					t.Fatalf("%+v, %q: %s has two partners in one text", item, answer, concept.ID)
				}
			}
		}
		for link := range links {
			if len(link[1]) > 1 && links[[2]string{link[1], link[0]}] != 1 {
				t.Fatalf("%+v, %q: the link %v runs one way", item, answer, link)
			}
		}
		if itself := c.concepts(item, item.References[1], core.ConceptOptions{}); itself.ECC != 1 {
			t.Fatalf("%+v: a reference covers %v of itself", item, itself.ECC)
		}
	}
}

func TestConceptOffsetsAndRefusals(t *testing.T) {
	c := newComparer(t)
	item, answer := &core.Item{References: []string{"salt", "é the net force"}}, "🚀 a net force"
	r := c.concepts(item, answer, core.ConceptOptions{}).UTF16(item, answer)
	if a, reference := r.Answer[0].Excerpt, r.Reference[len(r.Reference)-1]; a != (core.Excerpt{Text: "net force", Start: 5, End: 14}) || reference.End != 15 {
		t.Errorf("%+v and %+v", a, reference)
	}
	_, err := c.grader.Concepts(&core.Item{Points: []core.Point{{References: []string{"salt"}}}}, "salt", core.ConceptOptions{})
	c.refused(err, "invalid_item", "one point's references")
	_, err = c.grader.Concepts(nil, "salt", core.ConceptOptions{})
	c.refused(err, "invalid_item", "missing")
	_, err = c.grader.Concepts(item, strings.Repeat("a", core.MaxTextLength+1), core.ConceptOptions{})
	c.refused(err, "answer_too_long", "10000")
}

func BenchmarkConcepts(b *testing.B) {
	c := newComparer(b)
	fill := func(format string) string {
		var text strings.Builder
		for i := 0; text.Len() < core.MaxTextLength; i++ {
			fmt.Fprintf(&text, format, 'b'+i%24, i/24)
		}
		return text.String()[:core.MaxTextLength]
	}
	for name, text := range map[string]string{
		"sentence": "it will move at a constant speed", "different": fill("%c%d,"), "overlapping": fill("x %c%d,"),
		"twice-overlapping": fill("x y %c%d,"), "repeated": strings.Repeat("b,", core.MaxTextLength/2),
	} {
		item := rocketItem
		if len(text) == core.MaxTextLength {
			item = &core.Item{Question: text, Context: text, References: slices.Repeat([]string{text[:core.MaxReferenceLength]}, 4)}
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				c.concepts(item, text, core.ConceptOptions{})
			}
		})
	}
}
