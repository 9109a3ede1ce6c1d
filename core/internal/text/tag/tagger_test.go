package tag_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/eval/treebank"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

func table(t testing.TB) *lexdata.Table {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func lookUp(tagger *tag.Tagger, texts []string) (words []*tag.Word) {
	for _, text := range texts {
		words = append(words, new(tagger.Word(text)))
	}
	return words
}

// answers are model-written and model-labelled: words, and under them their tags.
var answers = [][2]string{
	{"the force of gravity pulls the ball down", "DT NN IN NN VBZ DT NN RB"},
	{"they force the air into a smaller space", "PRP VBP DT NN IN DT JJR NN"},
	{"plants use light to make glucose", "NNS VBP NN TO VB NN"},
	{"the bulb will not light because the circuit is open", "DT NN MD RB VB IN DT NN VBZ JJ"},
	{"it does n't move since the forces are balanced", "PRP VBZ RB VB IN DT NNS VBP VBN"},
	{"the leaves lose water when it is hot", "DT NNS VBP NN WRB PRP VBZ JJ"},
	{"the gas leaves the flask very quickly", "DT NN VBZ DT NN RB RB"},
	{"there is a gap between the two terminals", "EX VBZ DT NN IN DT CD NNS"},
	{"mitochondria release energy which the cell needs", "NNS VBP NN WDT DT NN VBZ"},
	{"the earth 's orbit takes 365.25 days .", "DT NN POS NN VBZ CD NNS ."},
	{"enzymes are denatured by high temperatures", "NNS VBP VBN IN JJ NNS"},
	{"prices rose and people bought less food", "NNS VBD CC NNS VBD JJR NN"},
	{"a stack removes the newest item first", "DT NN VBZ DT JJS NN RB"},
	{"water is evaporating from its surface", "NN VBZ VBG IN PRP$ NN"},
	{"germany invaded poland in 1939", "NNP VBD NNP IN CD"},
	{"the blorfs are glimming snarkily", "DT NNS VBP VBG RB"},
}

// This also fails when the features or the table change and the weights are not trained again.
func TestTagsAnswers(t *testing.T) {
	tagger := tag.New(table(t))
	var wrong []string
	total := 0
	for _, answer := range answers {
		texts, want := strings.Fields(answer[0]), strings.Fields(answer[1])
		for i, got := range tagger.Tag(nil, lookUp(tagger, texts)) {
			if total++; got.String() != want[i] {
				wrong = append(wrong, fmt.Sprintf("%s/%v in %q", texts[i], got, answer[0]))
			}
		}
	}
	if 100*len(wrong) > 7*total {
		t.Errorf("%d of %d tags are wrong:\n%s", len(wrong), total, strings.Join(wrong, "\n"))
	}
}

func TestContextDecidesBetweenNounAndVerb(t *testing.T) {
	tagger := tag.New(table(t))
	for word := range strings.FieldsSeq("force light heat charge change increase bond filter") {
		noun := tagger.Tag(nil, lookUp(tagger, []string{"the", word, "is", "small"}))[1]
		verb := tagger.Tag(nil, lookUp(tagger, []string{"they", word, "the", "water"}))[1]
		if !noun.IsNoun() || !verb.IsVerb() {
			t.Errorf("%s: %v after \"the\", %v after \"they\"", word, noun, verb)
		}
	}
}

func TestFindsTheVerbOfAQuestion(t *testing.T) {
	tagger := tag.New(table(t))
	if got := tagger.Tag(nil, lookUp(tagger, strings.Fields("how will the meteor move after the rocket stops pushing ?")))[4]; got != tag.VB {
		t.Errorf("move is %v", got)
	}
	var missed []string
	total := 0
	for _, start := range []string{"how does the", "why will the", "did the", "can a"} {
		for _, clause := range []string{"ball move", "bulb light", "current flow", "ice melt", "price change", "heart pump", "cell divide", "metal rust"} {
			for _, end := range []string{"?", "in the winter ?", "when it is hot"} {
				texts := strings.Fields(start + " " + clause + " " + end)
				tags := tagger.Tag(nil, lookUp(tagger, texts))[len(strings.Fields(start)):]
				if total++; tags[0].IsVerb() || !tags[1].IsVerb() {
					missed = append(missed, strings.Join(texts, " "))
				}
			}
		}
	}
	// Some stay wrong: "does the current flow in the winter" could go on "...rise".
	t.Logf("%d of %d missed", len(missed), total)
	if 5*len(missed) > total {
		t.Error(strings.Join(missed, "\n"))
	}
}

func TestAnyWordsGetOneTagEach(t *testing.T) {
	tagger := tag.New(table(t))
	pieces := []string{"", "the", "run", "s", "_", "'", "’", ".", "7", "é", "水", "\xff", "\x00", strings.Repeat("ab", 200)}
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		texts := make([]string, random.IntN(100))
		for i := range texts {
			texts[i] = pieces[random.IntN(len(pieces))] + pieces[random.IntN(len(pieces))]
		}
		tags := tagger.Tag([]tag.Tag{tag.UH}, lookUp(tagger, texts))
		if len(tags) != 1+len(texts) || tags[0] != tag.UH || int(slices.Max(tags)) >= tag.Count {
			t.Fatalf("%q: %d", texts, tags)
		}
	}
}

func TestParseReadsWhatStringWrites(t *testing.T) {
	for g := range tag.Tag(tag.Count) {
		if got := tag.Parse(g.String()); got != g {
			t.Errorf("%v came back as %v", g, got)
		}
	}
}

func TestAccuracyOnTheTreebank(t *testing.T) {
	sentences, err := treebank.Read(datadir.Path(t, "treebank/en_ewt-ud-test.conllu"))
	if err != nil {
		t.Fatal(err)
	}
	r := treebank.Measure(tag.New(table(t)), sentences)
	if r.Accuracy < 0.94 || r.Unpunctuated < 0.935 || r.ChunkF1 < 0.885 || r.ChunkF1Gold < 0.925 {
		t.Errorf("below the recorded floors: %+v", r)
	}
}

func answerWords() (texts []string) {
	for _, answer := range answers {
		texts = append(texts, strings.Fields(answer[0])...)
	}
	return texts
}

func BenchmarkTag(b *testing.B) {
	tagger := tag.New(table(b))
	words := lookUp(tagger, answerWords())
	tags := make([]tag.Tag, 0, len(words))
	for b.Loop() {
		tagger.Tag(tags, words)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(words)), "ns/token")
}

func BenchmarkWord(b *testing.B) {
	tagger, texts := tag.New(table(b)), answerWords()
	for i := 0; b.Loop(); i++ {
		tagger.Word(texts[i%len(texts)])
	}
}
