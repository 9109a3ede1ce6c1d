package core_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/lexdata"
)

var measureNames = []string{"lsa", "path", "lch", "wup", "res", "jcn", "lin"}

// comparer fails the test on any error.
type comparer struct {
	testing.TB
	grader *core.Grader
}

func newComparer(t testing.TB) comparer {
	grader, err := core.New(core.Options{NoModel: true})
	if err != nil {
		t.Fatal(err)
	}
	return comparer{t, grader}
}

func (c comparer) words(a, b string, options core.WordOptions) float64 {
	c.Helper()
	value, err := c.grader.WordSimilarity(a, b, options)
	if err != nil {
		c.Fatal(err)
	}
	return value
}

func (c comparer) texts(a, b string, options core.SimilarityOptions) core.Similarity {
	c.Helper()
	similarity, err := c.grader.Similarity(a, b, options)
	if err != nil {
		c.Fatal(err)
	}
	return similarity
}

func (c comparer) refused(err error, code, mention string) {
	c.Helper()
	if coded, ok := errors.AsType[*core.Error](err); !ok || coded.Code != code || !strings.Contains(coded.Message, mention) {
		c.Errorf("got %v, want %s about %s", err, code, mention)
	}
}

func ExampleGrader_Similarity() {
	grader, _ := core.New(core.Options{NoModel: true})
	similarity, _ := grader.Similarity("The speed of a free fall", "its velocity", core.SimilarityOptions{Measure: "wup"})
	fmt.Println(similarity.Score, similarity.Pairs[0].A.Text, similarity.Pairs[0].B.Text)
	// Output: 0.75 speed velocity
}

func TestWordScales(t *testing.T) {
	c := newComparer(t)
	// The raw values are WordNet::Similarity's for the nouns motion and speed.
	for measure, want := range map[string]float64{
		"path": 0.5, "lch": 2.99573227355 / 3.68887945411, "wup": 0.947368421053, "res": 5.95461885567 / 11.7657598486,
		"jcn": 1 / (1 + 1/0.248794495892), "lin": 0.747662903832,
	} {
		if got := c.words("Motions", " speed ", core.WordOptions{Measure: measure, POS: "noun"}); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: %v, want %v", measure, got, want)
		}
	}
	if near, far := c.words("planets", "orbit", core.WordOptions{}), c.words("planets", "sugar", core.WordOptions{}); near < far+0.3 {
		t.Errorf("LSA puts orbit at %v from planets, and sugar at %v", near, far)
	}
}

func TestWordsOutsideTheTaxonomy(t *testing.T) {
	c := newComparer(t)
	for _, measure := range measureNames {
		options := core.WordOptions{Measure: measure}
		alike := [][2]string{{"free fall", "free_fall"}, {"Free-Fall", "free falls"}, {"mice", "mouse"}, {"zorblat", "Zorblats"}, {"café", "cafe"}, {"42", "42"}}
		if measure != "lsa" {
			alike = append(alike, [2]string{"big", "large"}, [2]string{"quickly", "rapidly"})
		}
		for _, pair := range alike {
			if got := c.words(pair[0], pair[1], options); got != 1 {
				t.Errorf("%s of %q: %v, want 1", measure, pair, got)
			}
		}
		for _, pair := range [][2]string{{"zorblat", "dog"}, {"zorblat", "quux"}, {"", ""}, {"?", "!"}} {
			if got := c.words(pair[0], pair[1], options); got != 0 {
				t.Errorf("%s of %q: %v, want 0", measure, pair, got)
			}
		}
	}
	if got := c.words("free fall", "free fall", core.WordOptions{Measure: "lin", Senses: "first", POS: "noun", Raw: true}); got != 0 {
		t.Errorf("raw LIN of an uncounted word with itself: %v, want 0", got)
	}
}

func TestNormalizersAndDirections(t *testing.T) {
	c := newComparer(t)
	const a, b = "the zorb, a zorb, the quux and a blick", "zorb or frell"
	for _, test := range []struct {
		matching, normalize string
		want                [3]float64
	}{
		{"optimal", "", [3]float64{3.0 / 8, 1.0 / 4, 1.0 / 2}},
		{"optGreedy", "longest", [3]float64{1.0 / 4, 1.0 / 4, 1.0 / 2}},
		{"optimal", "mean", [3]float64{0.333333333333, 1.0 / 4, 1.0 / 2}},
		{"greedy", "", [3]float64{1.0 / 2, 2.0 / 4, 1.0 / 2}},
		{"greedy", "longest", [3]float64{1.5 / 4, 2.0 / 4, 1.0 / 2}},
	} {
		s := c.texts(a, b, core.SimilarityOptions{Matching: test.matching, Normalize: test.normalize})
		if got := [3]float64{s.Score, s.Forward, s.Backward}; got != test.want {
			t.Errorf("%s, %s: %v, want %v", test.matching, test.normalize, got, test.want)
		}
	}
	idf := core.SimilarityOptions{Weights: "idf"}
	if rare, common := c.texts("use zorb", "zorb", idf).Score, c.texts("use zorb", "use", idf).Score; rare <= 0.75 || common >= 0.75 {
		t.Errorf("by IDF the rare word earns %v and the common one %v; uniformly each earns .75", rare, common)
	}
}

// randomTexts returns a source of texts: the first word, then up to most of the others.
func randomTexts(random *rand.Rand, first string, others []string, most int) func() string {
	return func() string {
		picked := []string{first}
		for range random.IntN(most + 1) {
			picked = append(picked, others[random.IntN(len(others))])
		}
		return strings.Join(picked, " ")
	}
}

func TestTextProperties(t *testing.T) {
	c := newComparer(t)
	words := strings.Fields("motion speed velocity acceleration force forces gravity free fall fell big large the not moves pushes zorb 9.8 , rope")
	random := rand.New(rand.NewPCG(1, 2))
	text := randomTexts(random, "mass", words, 8)
	for round := range 420 {
		a, b, last := text(), text(), 1.0
		options := core.SimilarityOptions{
			Measure: measureNames[round%7], Weights: []string{"uniform", "idf"}[round%2],
			Normalize: []string{"symmetric", "longest", "mean"}[round%3], Senses: []string{"all", "first"}[random.IntN(2)],
		}
		for _, options.Matching = range []string{"greedy", "optimal", "optgreedy"} {
			score := c.texts(a, b, options).Score
			if turned, itself := c.texts(b, a, options).Score, c.texts(a, a, options).Score; math.Abs(score-turned) > 1e-11 || itself != 1 {
				t.Fatalf("%q, %q, %+v: %v, but %v turned round and %v with itself", a, b, options, score, turned, itself)
			}
			if score < 0 || score > last+1e-11 {
				t.Fatalf("%q, %q, %+v: %v after %v, want 1 ≥ greedy ≥ optimal ≥ optgreedy ≥ 0", a, b, options, score, last)
			}
			last = score
		}
	}
}

func TestPairsAndMatrixPointIntoTheTexts(t *testing.T) {
	c := newComparer(t)
	const a, b = "🚀 Speed and velocity in free fall", "é velocity, speed, free-fall"
	inBytes := c.texts(a, b, core.SimilarityOptions{Measure: "path", Matrix: true})
	s := inBytes.UTF16(a, b)
	want := []core.WordPair{
		{A: core.Excerpt{Text: "Speed", Start: 3, End: 8}, B: core.Excerpt{Text: "speed", Start: 12, End: 17}, Similarity: 1},
		{A: core.Excerpt{Text: "velocity", Start: 13, End: 21}, B: core.Excerpt{Text: "velocity", Start: 2, End: 10}, Similarity: 1},
		{A: core.Excerpt{Text: "free fall", Start: 25, End: 34}, B: core.Excerpt{Text: "free-fall", Start: 19, End: 28}, Similarity: 1},
	}
	if !slices.Equal(s.Pairs, want) || inBytes.Pairs[0].A.Start != 5 || inBytes.Matrix.A[0].Start != 5 {
		t.Errorf("pairs %v, and in bytes %v", s.Pairs, inBytes.Pairs)
	}
	if s.Matrix.A[2] != want[2].A || s.Matrix.B[3] != want[2].B {
		t.Errorf("the matrix has the words %v and %v", s.Matrix.A, s.Matrix.B)
	}
	for i, row := range s.Matrix.Values {
		for j, got := range row {
			if want := c.words(s.Matrix.A[i].Text, s.Matrix.B[j].Text, core.WordOptions{Measure: "path"}); got != want {
				t.Errorf("cell %d, %d: %v, want %v", i, j, got, want)
			}
		}
	}
}

func TestTextsWithoutContentWords(t *testing.T) {
	c := newComparer(t)
	for pair, want := range map[[2]string]float64{{"", ""}: 0, {"...", "force"}: 0, {"No.", "no"}: 1, {"it", "technology"}: 0} {
		if s := c.texts(pair[0], pair[1], core.SimilarityOptions{Measure: "wup"}); s.Score != want || s.Pairs == nil {
			t.Errorf("%q: %+v, want %v", pair, s, want)
		}
	}
}

func TestSimilarityRefusals(t *testing.T) {
	c := newComparer(t)
	_, err := c.grader.WordSimilarity("a", "b", core.WordOptions{POS: "adjective"})
	c.refused(err, "invalid_option", "noun, verb")
	_, err = c.grader.Similarity("a", "b", core.SimilarityOptions{Matching: "best"})
	c.refused(err, "invalid_option", `matching is "best"`)
	_, err = c.grader.Similarity("a", strings.Repeat("é", core.MaxTextLength+1), core.SimilarityOptions{})
	c.refused(err, "text_too_long", "second")
	repeats, varied := strings.Repeat("b ", core.MaxTextLength/2), shortWords(c, 801, 0)
	_, err = c.grader.Similarity(varied, varied, core.SimilarityOptions{})
	c.refused(err, "too_many_words", "640000")
	_, err = c.grader.Similarity(repeats, repeats, core.SimilarityOptions{Matrix: true})
	c.refused(err, "matrix_too_large", "250000")
	if s := c.texts(repeats, repeats, core.SimilarityOptions{}); s.Score != 1 || len(s.Pairs) != core.MaxTextLength/2 {
		t.Errorf("the longest text of one word scores %v with %d pairs", s.Score, len(s.Pairs))
	}
}

// shortWords returns a list of the short nouns that have most senses, which are the dearest to compare.
func shortWords(t testing.TB, count, skip int) string {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	bySenses := make([][]string, 100)
	table.Scan("", func(w lexdata.Word, text []byte) bool {
		if nouns := table.Senses(nil, w, lexdata.Noun); len(text) >= 4 && len(text) <= 8 && !strings.ContainsAny(string(text), "_-.'") {
			senses := len(table.Senses(nouns, w, lexdata.Verb)) * min(1, len(nouns))
			bySenses[senses] = append(bySenses[senses], string(text))
		}
		return true
	})
	slices.Reverse(bySenses)
	words := slices.DeleteFunc(slices.Concat(bySenses...), func(word string) bool { return word == "have" || word == "will" })
	return strings.Join(words[skip:skip+count], ",")
}

func BenchmarkSimilarity(b *testing.B) {
	c := newComparer(b)
	for _, size := range []struct{ name, a, b string }{
		{"sentence", "The force of the earth's gravity, being vertically down, has no effect on the object's horizontal velocity",
			"The horizontal component of motion is not affected by vertical forces"},
		{"limit", shortWords(b, 800, 0), shortWords(b, 800, 800)},
		{"limit-overlapping", shortWords(b, 800, 0), shortWords(b, 800, 100)},
	} {
		for _, measure := range measureNames {
			b.Run(size.name+"/"+measure, func(b *testing.B) {
				for b.Loop() {
					c.texts(size.a, size.b, core.SimilarityOptions{Measure: measure, Weights: "idf"})
				}
			})
		}
	}
}
