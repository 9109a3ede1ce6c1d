package algebra_test

import (
	"testing"

	"github.com/gistmark/gistmark/core/internal/algebra"
	"github.com/gistmark/gistmark/core/internal/reading"
	"github.com/gistmark/gistmark/lexdata"
)

func TestDiffer(t *testing.T) {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	reader := reading.New(table)
	for _, c := range []struct {
		wanted       string
		same, differ []string
	}{
		{"3n + 2", []string{"2 + 3n", "3*n+2", "t = 3n + 2", "3k + 1", "three times n, plus two", "3n +"}, []string{"2n + 3", "n + 3", "3n", "5"}},
		{"(x + 2)(x + 3)", []string{"x² + 5x + 6", "(x+3)(x+2)."}, []string{"(x - 2)(x - 3)", "x + 2(x + 3)"}},
		{"V = IR", []string{"I = V / R", "R x I", "u = i*r"}, []string{"V = I / R", "I = VR", "I + R"}},
		{"A = πr^2", []string{"3.1416 r**2", "pi r²"}, []string{"A = 2πr", "(πr)^2"}},
		{"E = mc^2", []string{"m = E/c^2"}, []string{"E = m^2 c"}},
		{"x = y + 5", []string{"y = x - 5"}, []string{"y = x + 5", "x = 5 - y"}},
		{"a^2 + b^2 = c^2", []string{"c² = b² + a²", "c^2 - a^2 = b^2"}, []string{"a + b = c", "a^2 - b^2 = c^2"}},
		{
			"speed = distance / time",
			[]string{"distance over time", "Time is distance divided by speed.", "distance", "length / time", "how far it goes in the time"},
			[]string{"speed = time / distance", "distance x time", "Speed is the time divided by the distance."},
		},
		{"Divide the mass by the volume.", []string{"mass / volume", "density is mass over volume"}, []string{"you divide volume by mass", "multiply mass by volume"}},
		{"Germany was divided by the Allies.", []string{"The Allies divided Germany."}, nil},
		{"kinetic energy = 1/2 x mass x speed squared", []string{"0.5 * mass * speed^2"}, []string{"1/2 x mass x speed"}},
		{"carbon dioxide + water = glucose + oxygen", []string{"water + carbon dioxide = oxygen + glucose"}, []string{"oxygen + water = glucose + carbon dioxide"}},
		{"x = 7", []string{"7.01", "x = 8"}, nil}, // amounts are for package quantity
	} {
		for want, answers := range map[bool][]string{false: c.same, true: c.differ} {
			for _, answer := range answers {
				if got := algebra.Differ(reader.Read(c.wanted).Words, reader.Read(answer).Words); got != want {
					t.Errorf("Differ(%q, %q) = %v", c.wanted, answer, got)
				}
			}
		}
	}
}
