package quantity

import (
	"math"
	"testing"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

func first(t *testing.T, text string) (*Quantity, bool) {
	t.Helper()
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	words := reading.New(table).Read(text).Words
	for i := range words {
		if q, n := Parse(words, i); n > 0 {
			return &q, true
		}
	}
	return nil, false
}

func TestValues(t *testing.T) {
	for text, want := range map[string]float64{
		"06": 6, "25,000": 25000, "25 000": 25000, "x = -7": -7, "minus four": -4, "5-3": 5, ".5": 0.5,
		"3/4": 0.75, "1 1/2": 1.5, "2½": 2.5, "two and a half": 2.5, "two thirds": 2.0 / 3, "a quarter of it": 0.25, "1 in 4": 0.25,
		"three out of five": 0.6, "twenty-one": 21, "one hundred and eighty": 180, "two thousand five hundred": 2500, "one two": 1,
		"nine point eight one": 9.81, "4.5 billion": 4.5e9, "3 × 10⁸": 3e8, "3x10^8": 3e8, "6.02e23": 6.02e23, "1.6e-19": 1.6e-19,
		"10^-3": 1e-3, "the twenty-first": 21, "14th": 14, "Henry VIII": 8, "£15k": 15000, "-$20": -20, "14/7/1789": 14,
	} {
		if q, ok := first(t, text); !ok || math.Abs(q.Value-want) > 1e-12*math.Abs(want) {
			t.Errorf("%q gave %+v, want %v", text, q, want)
		}
	}
}

func TestWordsThatAreNoNumbers(t *testing.T) {
	for _, text := range []string{"the big one", "one another", "its half-life", "beats per second", "I think"} {
		if q, ok := first(t, text); ok {
			t.Errorf("%q gave %+v", text, q)
		}
	}
}

func TestAgreement(t *testing.T) {
	for _, c := range []struct {
		key, answer string
		agrees      bool
	}{
		{"1000 m", "1 km", true}, {"1000 m", "1000 km", false}, {"1000 m", "1000", true},
		{"9.8 m/s^2", "9.8 metres per second squared", true}, {"9.8 m/s^2", "9.8 ms-2", true}, {"3 m/s²", "3 m/s", false},
		{"10 m/s", "36 km/h", true}, {"2 hours", "120 minutes", true}, {"1 litre", "1000 cm3", true}, {"42 cm2", "42 square centimetres", true},
		{"100 °C", "212 degrees Fahrenheit", true}, {"100 °C", "100 degrees", true}, {"100 °C", "100 °F", false}, {"0 °C", "273.15 K", true},
		{"6 N", "6 kg m/s2", true}, {"6 N", "6 J", false}, {"£1.50", "150p", true}, {"$5", "£5", false},
		{"25%", "0.25", true}, {"25 percent", "25", true}, {"0.5", "50 per cent", true}, {"0.5", "-0.5", false},
		{"9.81", "9.8", true}, {"9.8", "9.81", true}, {"9.8", "9.9", false}, {"9.8", "10", false}, {"about 9.8", "10", true},
		{"1/3", "0.33", true}, {"1/3", "0.3", false}, {"3 × 10^8", "299,792,458", true},
		{"206", "210", false}, {"7", "7.2", false}, {"1789", "1790", false}, {"third", "3rd", true},
	} {
		key, _ := first(t, c.key)
		answer, _ := first(t, c.answer)
		if got := Agreement(key, answer); got > 0 != c.agrees {
			t.Errorf("%q for %q agrees by %v", c.answer, c.key, got)
		}
	}
}
