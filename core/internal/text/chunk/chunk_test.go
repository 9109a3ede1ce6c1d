package chunk

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/text/tag"
)

// bracket chunks a text of word/TAG pairs, and shows the phrases around its words.
func bracket(tagged string) string {
	var words []string
	var tags []tag.Tag
	for field := range strings.FieldsSeq(tagged) {
		word, label, _ := strings.Cut(field, "/")
		words, tags = append(words, word), append(tags, tag.Parse(label))
	}
	for _, c := range Split(nil, tags) {
		words[c.Start] = "[" + c.Kind.String() + " " + words[c.Start]
		words[c.End-1] += "]"
	}
	return strings.Join(words, " ")
}

func TestSplit(t *testing.T) {
	for tagged, want := range map[string]string{
		"": "",
		"the/DT net/JJ force/NN is/VBZ very/RB small/JJ ./.":       "[NP the net force] [VP is] [ADJP very small] .",
		"it/PRP is/VBZ not/RB moving/VBG quite/RB slowly/RB":       "[NP it] [VP is not moving] [ADVP quite slowly]",
		"the/DT rocket/NN 's/POS speed/NN will/MD rise/VB":         "[NP the rocket] [NP 's speed] [VP will rise]",
		"they/PRP tend/VBP to/TO speed/VB up/RP":                   "[NP they] [VP tend] [VP to speed up]",
		"all/PDT the/DT red/JJ and/CC white/JJ blood/NN cells/NNS": "[NP all the red and white blood cells]",
		"salt/NN and/CC water/NN":                                  "[NP salt] and [NP water]",
		"a/DT gap/NN at/IN terminal/NN 4/CD":                       "[NP a gap] at [NP terminal 4]",
		"the/DT charge/NN that/WDT electrons/NNS carry/VBP":        "[NP the charge] [NP that] [NP electrons] [VP carry]",
		"the/DT heavier/JJR sinks/VBZ":                             "[NP the heavier] [VP sinks]",
		"in/IN a/DT closed/VBN path/NN":                            "in [NP a closed path]",
		"it/PRP has/VBZ gained/VBN energy/NN":                      "[NP it] [VP has gained] [NP energy]",
		"which/WDT small/JJ bulb/NN glows/VBZ":                     "[NP which small bulb] [VP glows]",
		"there/EX are/VBP two/CD":                                  "[NP there] [VP are] [NP two]",
	} {
		if got := bracket(tagged); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestEveryContentWordIsInExactlyOnePhrase(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		// A few kinds of tag at a time make long runs and rare neighbours likely.
		kinds := random.Perm(tag.Count)[:1+random.IntN(6)]
		tags := make([]tag.Tag, random.IntN(30))
		for i := range tags {
			tags[i] = tag.Tag(kinds[random.IntN(len(kinds))])
		}
		covered, end := make([]bool, len(tags)), 0
		for _, c := range Split(nil, tags) {
			if c.Start < end || c.End <= c.Start || c.End > len(tags) || slices.ContainsFunc(tags[c.Start:c.End], tag.Tag.IsPunctuation) {
				t.Fatalf("%v: bad phrase %v", tags, c)
			}
			for end = c.Start; end < c.End; end++ {
				covered[end] = true
			}
		}
		for i, g := range tags {
			if !covered[i] && (g.IsNoun() || g.IsVerb() || g.IsAdjective() || g.IsAdverb()) {
				t.Fatalf("%v: word %d is in no phrase", tags, i)
			}
		}
	}
}

func TestSplitAppends(t *testing.T) {
	got := Split([]Chunk{{VP, 7, 9}}, []tag.Tag{tag.DT, tag.NN})
	if want := []Chunk{{VP, 7, 9}, {NP, 0, 2}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
