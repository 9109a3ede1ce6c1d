package learn_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

// A teacher is a Grader that fails the test on an error.
type teacher struct {
	*core.Grader
	t testing.TB
}

func newTeacher(t testing.TB) teacher {
	g, err := core.New(core.Options{NoModel: true})
	if err != nil {
		t.Fatal(err)
	}
	return teacher{g, t}
}

func (g teacher) grade(item *core.Item, answer string) core.Result {
	r, err := g.Grade(item, answer)
	if err != nil {
		g.t.Error(err)
	}
	return r
}

func marked(item core.Item, marks ...core.Mark) *core.Item {
	item.Marked = marks
	return &item
}

func right(answer string) core.Mark { return core.Mark{Answer: answer, Verdict: core.Correct} }
func wrong(answer string) core.Mark { return core.Mark{Answer: answer, Verdict: core.Incorrect} }

var (
	puddle = core.Item{Question: "Why did the puddle disappear?", References: []string{"The water evaporated."}}
	// offTopic has a reference that none of the pairs below is like, so that only a mark can make one of them correct.
	offTopic = core.Item{References: []string{"Mozart composed operas."}}
)

var samePairs = [][2]string{
	{"The sun dried it", "it was dried by the sun"},
	{"the metal expands", "Metal expanded"},
	{"the metal expands", "I think the metal expannds"},
	{"the car is big", "the automobile is large"},
	{"it needs light and water", "It needs water and light"},
	{"it does not conduct", "it doesn't conduct"},
	{"it has 12 ribs", "It has twelve ribs"},
	{"Yes, it floats", "yeah it floats"},
	{"seals cannot see it", "it cannot be seen by seals"},
	{"over 40 volts", "above forty volts"},
	{"ice is more dense than oil", "ice is denser than oil"},
}

var clashingPairs = [][2]string{
	{"the bulb lights up", "the bulb does not light up"},
	{"there is a gap in the wire", "there is no gap in the wire"},
	{"the air pressure inside the can increases", "the air pressure inside the can decreases"},
	{"increases", "decreases"},
	{"the ice is more dense than the oil", "the ice is less dense than the oil"},
	{"the wood is soluble in acid", "the wood is insoluble in acid"},
	{"the rope is 6 metres long", "the rope is 7 metres long"},
	{"the journey takes 6 hours", "the journey takes 6 minutes"},
	{"6", "7"},
	{"-6", "6"},
	{"1.5", "15"},
	{"3 - 2", "2 - 3"},
	{"bulb A is in a closed path", "bulb B is in a closed path"},
	{"terminal 1 touches terminal 2", "terminal 1 touches terminal 3"},
	{"bulb A is bright and bulb B is dim", "bulb B is bright and bulb A is dim"},
	{"12 protons and 11 neutrons", "11 protons and 12 neutrons"},
	{"the fox eats the rabbit", "the rabbit eats the fox"},
	{"the fox eats the rabbit", "the fox is eaten by the rabbit"},
	{"heat flows from the tea to the spoon", "heat flows from the spoon to the tea"},
	{"iron is heavier than wood", "wood is heavier than iron"},
	{"the flood caused the famine", "the famine caused the flood"},
	{"the leaf gives off oxygen at night", "the leaf gives off nitrogen at night"},
	{"Yes, it floats", "No, it floats"},
	{"Bb", "bb"},
	{"in 1918", "before 1918"},
	{"after 1918", "before 1918"},
	{"6 hours", "more than 6 hours"},
	{"6 hours", "at least 6 hours"},
	{"6 hours", "6 or 8 hours"},
	{"it makes trade easy", "it makes trade less easy"},
	{"the planet spins", "the planet stops spinning"},
	{"the oil floats on the water", "the oil floats under the water"},
	{"they fought for the king", "they fought against the king"},
	{"it happens during mitosis", "it happens after mitosis"},
	{"behind the line", "in front of the line"},
	{"all the seeds grew", "some of the seeds grew"},
	{"the metal rusts", "the metal resists rusting"},
	{"the metal rusts", "it is false that the metal rusts"},
	{"tin is lighter than gold", "gold is less heavy than tin"},
	{"the poor farmers had food", "the poor farmers lacked food"},
	{"his wife persuaded him", "he persuaded his wife"},
	{
		"The particles inside the balloon lose energy when cold, so they hit the rubber walls less often, which lowers the pressure",
		"When cold the tiny particles gain energy, so they race about and bump the rubber walls harder, which raises the air pressure",
	},
}

func TestAMarkStandsForItsAnswer(t *testing.T) {
	g := newTeacher(t)
	for _, verdict := range []core.Verdict{core.Correct, core.Partial, core.Contradictory, core.Incorrect, core.NonAnswer} {
		for _, text := range []string{"The water evaporated", "It didn't go", "idk", "", "👍", "el agua se fue con el sol"} {
			item := marked(puddle, right(text), wrong("a dog drank it"), core.Mark{Answer: strings.ToUpper(text), Verdict: verdict, Score: new(0.4)})
			variants := []string{text, "\t" + strings.NewReplacer(" ", "\u00a0 ", "'", "’").Replace(text) + " \n"}
			if text != "" {
				variants = append(variants, strings.ToLower(text)+" !")
			}
			for _, answer := range variants {
				r := g.grade(item, answer)
				if r.Verdict != verdict || r.Score != 0.4 || r.Confidence != 1 || r.Review || *r.Evidence[0].Spans[1].Index != 2 {
					t.Errorf("%q marked %s gives %+v", answer, verdict, r)
				}
			}
		}
	}
}

func TestAMarkCarriesToWhatSaysTheSame(t *testing.T) {
	g := newTeacher(t)
	for _, pair := range samePairs {
		for _, item := range []core.Item{offTopic, {}} {
			r := g.grade(marked(item, wrong("no idea"), core.Mark{Answer: " " + pair[0], Verdict: core.Correct, Score: new(0.9)}), pair[1])
			if r.Verdict != core.Correct || r.Review || r.Score != 0.9 {
				t.Errorf("%q marked correct does not carry to %q: %+v", pair[0], pair[1], r)
			} else if span := r.Evidence[0].Spans[1]; span.Source != core.InMarked || *span.Index != 1 || span.Start != 1 || span.End != len(pair[0])+1 {
				t.Errorf("%q: the evidence points to %+v", pair[1], span)
			}
		}
		strict := marked(core.Item{References: []string{pair[0] + " today"}}, core.Mark{Answer: pair[0], Verdict: core.Partial})
		if r := g.grade(strict, pair[1]); r.Verdict != core.Partial {
			t.Errorf("%q marked partial does not carry to %q: %+v", pair[0], pair[1], r)
		}
	}
	if r := g.grade(marked(offTopic, right("6 hours"), right("I think 6 hours"), wrong("7 hours")), "360 minutes"); r.Verdict != core.Correct || r.Review {
		t.Errorf("a mark does not carry to the same amount in another unit: %+v", r)
	}
	own := core.Item{References: offTopic.References, Synonyms: [][]string{{"cell", "power pack"}}}
	if r := g.grade(marked(own, right("the cell is flat")), "the power pack is flat"); r.Verdict != core.Correct {
		t.Errorf("a mark does not carry across the item's synonyms: %+v", r)
	}
}

func TestAMarkNeverCarriesAcrossAClash(t *testing.T) {
	g := newTeacher(t)
	many := []core.Mark{
		right("violins"), right("he wrote music"), right("symphonies in Vienna"), right("a child prodigy"),
		wrong("cheese"), wrong("he painted"), wrong("purple socks"), wrong("a footballer"), wrong("idk"),
	}
	for _, pair := range clashingPairs {
		for range 2 {
			for _, others := range [][]core.Mark{nil, many} {
				for _, item := range []core.Item{offTopic, {}} {
					if r := g.grade(marked(item, append([]core.Mark{right(pair[0])}, others...)...), pair[1]); r.Verdict == core.Correct {
						t.Errorf("%q marked correct carries to %q, with references %q and %d other marks", pair[0], pair[1], item.References, len(others))
					}
				}
				keyed := core.Item{References: []string{pair[0]}, Prose: true}
				if r := g.grade(marked(keyed, append([]core.Mark{wrong(pair[1])}, others...)...), "I think "+pair[0]); r.Verdict != core.Correct {
					t.Errorf("%q marked wrong carries to %q, with %d other marks", pair[1], pair[0], len(others))
				}
			}
			pair[0], pair[1] = pair[1], pair[0]
		}
	}
}

func TestAMarkCarriesAcrossTurnsThatCancelOut(t *testing.T) {
	g := newTeacher(t)
	for _, pair := range [][2]string{
		{"iron is heavier than wood", "wood is lighter than iron"},
		{"ice is less dense than cold water", "cold water is denser than ice"},
		{"light travels faster than sound", "sound travels slower than light"},
		{"friction slows the car", "the car slows because of friction"},
		{"the poor farmers had no food", "the poor farmers lacked food"},
	} {
		for i, answer := range pair {
			for _, item := range []core.Item{offTopic, {}} {
				if r := g.grade(marked(item, right(pair[1-i])), answer); r.Verdict != core.Correct {
					t.Errorf("%q marked correct does not carry to %q, with references %q", pair[1-i], answer, item.References)
				}
			}
		}
	}
}

func TestAFewMarksDoNotCarryToAnUnrelatedWord(t *testing.T) {
	g := newTeacher(t)
	for _, pair := range [][2]string{
		{"it breathes air", "it breathes sand"},
		{"the cell makes oxygen", "the cell uses oxygen"},
		{"the flash reaches us first", "the flash reaches us last"},
		{"the crops were overwatered", "the crops were underwatered"},
		{"the current doubles", "the current triples"},
		{"on the line", "behind the line"},
		{"No, it has lungs", "No, it has sails"},
	} {
		for i, answer := range pair {
			for _, item := range []core.Item{offTopic, {}} {
				if r := g.grade(marked(item, right(pair[1-i]), right("I think "+pair[1-i])), answer); r.Verdict == core.Correct {
					t.Errorf("%q marked correct carries to %q, with references %q", pair[1-i], answer, item.References)
				}
			}
		}
	}
}

func TestAMarkIsNotSureAcrossAChangedWord(t *testing.T) {
	g := newTeacher(t)
	for _, pair := range [][2]string{
		{"it breathes air", "it breathes water"}, {"in 1918", "in 1918 BC"}, {"the planet spins round", "the sun spins round"},
		{"the wire is safe", "the wire is far from safe"},
	} {
		for _, item := range []core.Item{offTopic, {}} {
			if r := g.grade(marked(item, right(pair[0]), right("I think "+pair[0])), pair[1]); r.Verdict == core.Correct && !r.Review {
				t.Errorf("%q marked correct makes %q sure", pair[0], pair[1])
			}
		}
	}
}

func TestAcceptingOneAnswerDoesNotAcceptEveryOther(t *testing.T) {
	g := newTeacher(t)
	for _, item := range []core.Item{puddle, {}} {
		lenient := marked(item, right("the sun dried it"), right("it turned into vapour"), right("heat"), right("it became a gas"))
		for _, answer := range []string{"bananas", "a dog drank everything", "", "I don't know"} {
			if r := g.grade(lenient, answer); r.Verdict == core.Correct {
				t.Errorf("%q is correct", answer)
			}
		}
	}
}

func TestOneSlipDoesNotSpoilTheRest(t *testing.T) {
	g := newTeacher(t)
	item := marked(puddle, right("the sun dried it"), right("the hot sun dried the puddle"), right("the sun dried the water"),
		right("sun dried it quickly"), wrong("a dog drank it"), wrong("The sun has dried it"), right("The dog drank it"), wrong("some dog drank the puddle"),
		wrong("dogs drank the water"))
	for answer, want := range map[string]bool{
		"it was dried by the sun": true, "the warm sun dried it": true, "the water evaporated": true, "The sun has dried it": false,
		"it was drunk by a dog": false, "a big dog drank it": false,
	} {
		if r := g.grade(item, answer); (r.Verdict == core.Correct) != want {
			t.Errorf("%q is %s", answer, r.Verdict)
		}
	}
}

func TestSpellingTestsCarryNoMarkToAnotherSpelling(t *testing.T) {
	item := marked(core.Item{References: []string{"colours"}, ExactSpelling: true}, right("colors"), wrong("colour"))
	if r := newTeacher(t).grade(item, "color"); r.Verdict == core.Correct {
		t.Errorf("%+v", r)
	}
}

func TestEveryMarkOfAFullItemCarries(t *testing.T) {
	item, padding := offTopic, strings.Repeat(".", 450)
	for i := range core.MaxMarks {
		item.Marked = append(item.Marked, core.Mark{Answer: fmt.Sprint("the fox ate ", i, " rabbits", padding), Verdict: []core.Verdict{core.Correct, core.Partial}[i/998]})
	}
	g := newTeacher(t)
	for _, i := range []int{0, 997, 999} {
		r := g.grade(&item, fmt.Sprint("I think the fox ate ", i, " rabbits"))
		if r.Verdict != item.Marked[i].Verdict || *r.Evidence[0].Spans[1].Index != i {
			t.Errorf("mark %d gives %+v", i, r)
		}
	}
}
