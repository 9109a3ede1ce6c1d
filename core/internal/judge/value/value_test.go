package value

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// The cases of each type are in core/testdata/values, where the matcher can judge a list's words.

var reader = sync.OnceValue(func() *reading.Reader {
	table, err := lexdata.Default()
	if err != nil {
		panic(err)
	}
	return reading.New(table)
})

func itemFor(question, key string) *Item {
	asked := reader().Read(question)
	return NewItem(reader(), reading.NewVocabulary(asked, reader().Read(key)), Source{
		Question: asked, Context: reader().Read(""), Means: func(string) func(string) bool { return func(string) bool { return false } },
	})
}

// checkSpellings checks that each spelling, as a key, takes all the others and none of the neighbours.
func checkSpellings(t *testing.T, question string, spellings, neighbours []string) {
	t.Helper()
	for _, key := range spellings {
		item := itemFor(question, key)
		v := item.Read(key)
		if v == nil {
			t.Errorf("%q is no value", key)
			continue
		}
		for i, answer := range append(spellings[:len(spellings):len(spellings)], neighbours...) {
			for _, wrapped := range []string{answer, "I think it is " + answer + "."} {
				if c := v.Compare(item.NewAnswer(wrapped)); (c.Verdict == Right) != (i < len(spellings)) {
					t.Errorf("%q for %q (%s): %+v", wrapped, key, v.Describe(), c)
				}
			}
		}
	}
}

func forEachDraw(draw func(r *rand.Rand)) {
	r := rand.New(rand.NewPCG(13, 1))
	for range 60 {
		draw(r)
	}
}

var f = fmt.Sprintf

func TestNumberEqualsItsSpellings(t *testing.T) {
	forEachDraw(func(r *rand.Rand) {
		whole, cents := 1+r.IntN(98), 1+2*r.IntN(49)
		n := 100*whole + cents
		checkSpellings(t, "What is 1 more than that?",
			[]string{f("%d.%02d", whole, cents), f("%d,%02d", whole, cents), f("%d/100", n), f(`\(\frac{%d}{100}\)`, n), f("%d %d/100", whole, cents), f("%d × 10⁻²", n)},
			[]string{f("%.2f", float64(n+1)/100), f("-%d.%02d", whole, cents), f("%d", n), f("%.1f", float64(n)/100), f("%d.%02d or %d", whole, cents, whole)})
	})
}

func TestAmountEqualsItsConversions(t *testing.T) {
	forEachDraw(func(r *rand.Rand) {
		n := 101 + r.IntN(898)
		checkSpellings(t, "How far is it from gate 2?",
			[]string{f("%d cm", n), f("%.2f metres", float64(n)/100), f("%d0mm", n)},
			[]string{f("%d m", n), f("%d cm²", n), f("%d cm", n+1), f("%d kg", n)})
	})
}

func TestTimeEqualsItsSpellings(t *testing.T) {
	forEachDraw(func(r *rand.Rand) {
		hour, minute := 1+r.IntN(10), 5+5*r.IntN(11)
		checkSpellings(t, "At what time?",
			[]string{f("%d:%02d pm", hour, minute), f("%d.%02d P.M.", hour, minute), f("%d:%02d", hour+12, minute), f("%d minutes to %d in the evening", 60-minute, hour+1)},
			[]string{f("%d:%02d am", hour, minute), f("%d:%02d pm", hour+1, minute), f("%d:%02d", hour+12, minute-1)})
	})
}

func TestDateEqualsItsSpellings(t *testing.T) {
	forEachDraw(func(r *rand.Rand) {
		day := time.Date(1100+r.IntN(900), time.Month(1+r.IntN(12)), 13+r.IntN(15), 0, 0, 0, 0, time.UTC)
		var spellings, neighbours []string
		for _, layout := range []string{"2 January 2006", "Jan 2, 2006", "2006-01-02", "02/01/2006", "1/2/2006", "2.1.2006"} {
			spellings = append(spellings, day.Format(layout))
			neighbours = append(neighbours, day.AddDate(0, 0, 1).Format(layout), day.AddDate(0, 1, 0).Format(layout), day.AddDate(1, 0, 0).Format(layout))
		}
		checkSpellings(t, "On what date?", spellings, neighbours)
	})
}

func TestFormulaEqualsItsRearrangements(t *testing.T) {
	forEachDraw(func(r *rand.Rand) {
		a, b := 2+r.IntN(9), 11+r.IntN(9)
		checkSpellings(t, "Give an expression for the area.",
			[]string{f("(x + %d)(x + %d)", a, b), f("x² + %dx + %d", a+b, a*b), f("$%d + x^{2} + %d x$", a*b, a+b), f("x*(x+%d)+%d", a+b, a*b)},
			[]string{f("(x + %d)(x - %d)", a, b), f("x^2 + %dx + %d", a*b, a+b), f("x^3 + %dx + %d", a+b, a*b)})
		checkSpellings(t, "Give the equation.",
			[]string{f("y = %dx + %d", a, b), f("y - %d = %dx", b, a), f("x = (y - %d)/%d", b, a)},
			[]string{f("y = %dx + %d", b, a), f("y > %dx + %d", a, b), f("x = y - %d/%d", b, a)})
	})
}

func TestOrderMattersOnlyInASequence(t *testing.T) {
	forEachDraw(func(r *rand.Rand) {
		p := r.Perm(90)
		a, b, c, other := p[0]+2, p[1]+2, p[2]+2, p[3]+2
		wrong := []string{f("%d, %d", a, b), f("%d, %d, %d", a, b, other), f("%d, %d, %d, %d", a, b, c, other)}
		inOrder, turned := []string{f("%d, %d, %d", a, b, c), f("%d; %d and %d", a, b, c), f("%d %d %d", a, b, c)}, f("%d, %d, %d", c, a, b)
		checkSpellings(t, "List them all.", append(inOrder, turned), wrong)
		checkSpellings(t, "Give them in order.", inOrder, append(wrong, turned))
	})
}

// checkReads checks that reading a key and its answers does not fail, and that each comparison points into its answer.
func checkReads(t *testing.T, item *Item, key string, answers ...string) {
	t.Helper()
	v, within := item.Read(key), item.ReadWithin(key)
	for _, answer := range answers {
		var c Comparison
		if v != nil {
			c = v.Compare(item.NewAnswer(answer))
		} else if within != nil {
			c, _ = within.Conflicts(item.NewAnswer(answer))
		}
		if c.Start < 0 || c.Start > c.End || c.End > len(answer) || !(c.Credit >= 0 && c.Credit < 1) || v != nil && v.Describe() == "" {
			t.Errorf("%q for %q: %+v", answer, key, c)
		}
	}
}

func fuzzType(fuzz *testing.F, question string, seeds ...string) {
	for i, key := range seeds {
		fuzz.Add(key, seeds[(i+1)%len(seeds)])
	}
	fuzz.Fuzz(func(t *testing.T, key, answer string) { checkReads(t, itemFor(question, key), key, answer, key+" ") })
}

// Bytes at random seldom make a value, so this draws words and signs that do.
func TestNoSoupOfSignsBreaksAReader(t *testing.T) {
	pieces := strings.Fields(`0 1 2 12 30 1066 3.5 1,000 x y e a H2O Na (OH)2 ( ) [ ] { } , ; : . + - * / ^ = < > -> ± √ π % £ $ ' \frac{ \( \) _ ² ½
		and or to of not no part accept within about past half quarter pm BC May m kg hours per r sin red blue then recurring one hundred`)
	questions := []string{"", "When, and at what time?", "Simplify the formula.", "Solve it.", "Name both: ___ and ___.", "Put them in order.",
		"What does print(x) output?", "Give it in binary, with the unit.", "Give the ratio as a fraction."}
	r := rand.New(rand.NewPCG(13, 2))
	soup := func() (text string) {
		for range 1 + r.IntN(6) {
			text += pieces[r.IntN(len(pieces))] + " "[:r.IntN(2)]
		}
		return text
	}
	for range 6000 {
		key := soup()
		checkReads(t, itemFor(questions[r.IntN(len(questions))], key), key, soup(), key+soup(), soup()+key, "")
	}
}

func FuzzNumber(fuzz *testing.F) {
	fuzzType(fuzz, "Give the ratio, with its unit.", "3,5 m/s²", "£5.50 (allow 2% either way)", "60 to 100 bpm", "0.16 recurring", "2:3", `$6 \times 10^{-3}$`, "1 h 30 min or 5 ± 1", "N/kg")
}

func FuzzTimeAndDate(fuzz *testing.F) {
	fuzzType(fuzz, "When?", "quarter to 4 p.m.", "21h30", "nine oh five am", "14/10/1066", "March the 15th, 44 BC", "1914-18")
}

func FuzzFormula(fuzz *testing.F) {
	fuzzType(fuzz, "Simplify the formula.", `\frac{x+1}{2a}`, "dy/dx = e^2x sinx", "-1 < x <= 4", "speed = distance / time", "6√2 cm", "x = 2 ± √3")
}

func FuzzChemical(fuzz *testing.F) {
	fuzzType(fuzz, "Give the formula.", "Ca(OH)2", "SO₄²⁻", "2H2(g) + O2 <=> 2H2O", "CuSO4.5H2O", "glucose + oxygen -> water")
}

func FuzzList(fuzz *testing.F) {
	fuzzType(fuzz, "Put both in order: ___ and ___.", "part 1: a; part 2: 5", "90,180", "1. egg 2. pupa (chrysalis) 3. moth", "(2, -3)", "x = 1, y = 2, z = 3")
}

func FuzzLiteral(fuzz *testing.F) {
	fuzzType(fuzz, `What does print("a", hex(n)) output?`, "[1, 2, 3]", "a 0x2f", "True", "0001 0110")
}

func TestLongestAnswerIsReadQuickly(t *testing.T) {
	for _, key := range []string{"56", "4 pm", "1 May 1900", "2:3", "x + 1 = y", "H2O", "1, 2, 3", "5 to 9"} {
		item := itemFor("Give the formula.", key)
		for _, unit := range []string{"1 ", "1+", "x", "(", "1:", "H2 ", "not 1 or ", "- ", "x = ", "one hundred "} {
			start := time.Now()
			if item.Read(key).Compare(item.NewAnswer(strings.Repeat(unit, longestAnswer/len(unit)))); time.Since(start) > 3*time.Second {
				t.Errorf("%q repeated, for %q: %v", unit, key, time.Since(start))
			}
		}
	}
}
