package quantity_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// amountChecker returns a check of every quantity that starts at any word of a text, alone and against the others.
func amountChecker(t testing.TB) func(*testing.T, string) {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	reader := reading.New(table)
	return func(t *testing.T, text string) {
		var found []quantity.Quantity
		words := reader.Read(text).Words
		for at := range words {
			q, length := quantity.Parse(words, at)
			if length == 0 {
				continue
			}
			if length < 0 || at+length > len(words) || math.IsNaN(q.Value) || math.IsInf(q.Value, 0) || quantity.Agreement(&q, &q) != 1 {
				t.Errorf("%q, at word %d: %+v in %d words is unsound, or does not agree with itself", text, at, q, length)
			}
			found = append(found, q)
		}
		for _, key := range found {
			for _, answer := range found {
				if agreement := quantity.Agreement(&key, &answer); !(agreement >= 0 && agreement <= 1) {
					t.Errorf("%q: %+v and %+v agree by %v, which is out of range", text, key, answer, agreement)
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"about 9.8 m/s^2, 9.81, 980 cm/s/s", "-40 °C, -40 °F, 233.15 K", "two and a half thousand; 2 1/2; £2.5k",
		"0e400 1e-400 1e400 0.0 x 10^127", "1e308 km, 1e308 mm, 2e308 m", "minus", "-$", "1 1/1 1/1 1/0",
	} {
		f.Add(seed)
	}
	f.Fuzz(amountChecker(f))
}

func TestRandomAmounts(t *testing.T) {
	numbers := strings.Fields(`0 1 2 3 10 32 100 273 373.15 1000 1,000 000 0.5 .5 9.8 9.81 1e3 1e308 1e-323 e400 ½ one twenty hundred million half third`)
	rest := strings.Fields(`- + / ^ * x ( ) , ~ % $ £ k about minus point and a in out of per square cubed m km mm s ms h kg g N J kJ °C °F K degrees th`)
	check, random := amountChecker(t), rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		var text strings.Builder
		for range 12 {
			from := [][]string{numbers, rest}[random.IntN(2)]
			text.WriteString(from[random.IntN(len(from))] + "  "[:min(random.IntN(4), 1)])
		}
		check(t, text.String())
	}
}
