// Package algebra tells formulas apart by their values, which the order of their symbols does not show.
package algebra

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/gistmark/gistmark/core/internal/reading"
)

const longestFormula = 60 // words and signs

// Differ reports whether two texts are both nothing but formulas in the same letters or names, and surely say different things.
func Differ(wanted, said []reading.Word) bool {
	worded := IsWorded(wanted)
	if worded {
		var names legend
		wanted, said = names.abbreviate(wanted), names.abbreviate(said)
	}
	var at point
	for i := range at {
		at[i] = 1.1 + math.Sqrt(float64(i)+0.3) // no two alike, and no simple ratio between them
	}
	key, ok := evaluate(wanted, &at)
	if !ok || key.last.letters == 0 || key.sides > 2 {
		return false
	}
	if key.sides == 2 {
		if key, ok = solve(wanted, &at, bits.TrailingZeros32(cmp.Or(key.first.letters, key.last.letters))); !ok {
			return false
		}
	}
	answer, ok := evaluate(said, &at)
	switch known := key.first.letters | key.last.letters; {
	case !ok, answer.last.letters&^known != 0:
		return false
	case worded && key.last.letters&^(answer.first.letters|answer.last.letters) != 0:
		return false // it is unfinished
	case key.sides == 2 && answer.sides == 2 && answer.first.letters&^known == 0:
		return !isNear(answer.first.value, answer.last.value) // it may be rearranged
	}
	return !isNear(key.last.value, answer.last.value)
}

// solve moves one letter of the point, by the secant method, until an equation holds there.
func solve(equation []reading.Word, at *point, letter int) (formula, bool) {
	const steps = 30
	var x, gap float64
	for step := range steps {
		f, _ := evaluate(equation, at)
		nextX, nextGap := at[letter], f.first.value-f.last.value
		if math.Abs(nextGap) < 1e-9 {
			return f, true
		}
		if at[letter] = nextX + 1; step > 0 {
			at[letter] = nextX - float64(nextGap*(nextX-x))/(nextGap-gap)
		}
		x, gap = nextX, nextGap
	}
	return formula{}, false
}

// isNear allows for 3.14 in place of pi, and holds for a value that is no number.
func isNear(a, b float64) bool { return !(math.Abs(a-b) > 1e-3*max(math.Abs(a), math.Abs(b), 1)) }
