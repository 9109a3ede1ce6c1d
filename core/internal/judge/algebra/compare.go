package algebra

import (
	"math"
	"math/bits"
	"slices"
)

// Match says how an answer stands to a key.
type Match struct {
	// Equal says that the two have the same value, or hold for the same values.
	Equal bool
	// Guessed says that they are equal only with a letter renamed, or by the less usual reading of "1/2x".
	Guessed bool
	// Foreign says that the answer has a variable that the key lacks.
	Foreign bool

	// The rest tell whether an equal answer is as far on as the key, in each way that a question may ask.

	Factorised, Expanded, Simplified, InPrimes bool
	// Solved says that the variable which stands alone in the key does so in the answer.
	Solved bool
}

// Compare compares an answer, which f.ReadAnswer has read, with f.
func (f *Formula) Compare(answer *Formula) Match {
	foreign, unused := answer.variables()&^f.variables(), f.variables()&^answer.variables()
	m := f.match(answer.symbols, false)
	if !m.Equal {
		m = f.match(answer.symbols, true)
		m.Guessed = true
	}
	if !m.Equal && bits.OnesCount32(foreign) == 1 && bits.OnesCount32(unused) == 1 {
		renamed := slices.Clone(answer.symbols)
		for i, s := range renamed {
			if s.sign == variable && foreign == 1<<int(s.value) {
				renamed[i].value = float64(bits.TrailingZeros32(unused))
			}
		}
		m = f.match(renamed, false)
		m.Guessed = true
	}
	m.Foreign, m.InPrimes = foreign != 0, answer.isInPrimes()
	return m
}

// isInPrimes reports whether the formula is a product of powers of primes. A number of more than eight digits is taken for one.
func (f *Formula) isInPrimes() bool {
	last := f.symbols
	for i, s := range f.symbols {
		if s.sign == '=' {
			last = f.symbols[i+1:]
		}
	}
	for i, s := range last {
		if !s.isAny("#*^()") || s.sign == number && s.value < 2 && (i == 0 || last[i-1].sign != '^') {
			return false
		}
		for divisor := 2; s.sign == number && (i == 0 || last[i-1].sign != '^') && s.value < 1e8 && divisor*divisor <= int(s.value); divisor++ {
			if int(s.value)%divisor == 0 {
				return false
			}
		}
	}
	return true
}

// A trial holds a key's sides and an answer's at each of the points.
type trial struct{ key, answer [len(points)][]side }

func (f *Formula) match(answer []symbol, contrary bool) (m Match) {
	var t trial
	for p := range points {
		t.key[p], t.answer[p] = evaluate(f.symbols, &points[p], false), evaluate(answer, &points[p], contrary)
	}
	key, said := t.key[0], t.answer[0]
	if said == nil {
		return m
	}
	wanted, given := result(key), result(said)
	isEquation := func(sides []side) bool {
		return !slices.ContainsFunc(sides[:len(sides)-1], func(s side) bool { return s.relation != '=' })
	}
	subject := slices.IndexFunc(key, func(s side) bool { return s.isLone(&points[0]) })
	switch {
	case isEquation(key) != isEquation(said):
	case !isEquation(key):
		m.Equal = t.sameInequalities()
	case len(key) == 1:
		if len(said) == 2 && said[1].variables == 0 && said[1].value == 0 {
			given = 0 // an expression that is set to zero out of habit
		}
		m.Equal = t.sameValues(0, given)
	case len(said) == 1:
		m.Equal, subject = subject >= 0 && t.sameValues(wanted, 0), -1
	default:
		other := 0
		if given == 0 {
			other = len(said) - 1
		}
		_, m.Equal = t.ratio(0, other, given)
		m.Equal = m.Equal || bits.OnesCount32(f.variables()) > 1 && f.implies(answer, other, given, contrary)
	}
	m.Solved = subject < 0 || slices.ContainsFunc(said, func(s side) bool {
		return s.isLone(&points[0]) && s.variables == key[subject].variables && (!isEquation(said) || said[given].variables&s.variables == 0)
	})
	m.compareShapes(&key[wanted], &said[given])
	return m
}

// result returns the side that says what something is: the last, unless that is only the something.
func result(sides []side) int {
	last := len(sides) - 1
	if last == 1 && sides[1].isLone(&points[0]) && !sides[0].isLone(&points[0]) {
		return 0
	}
	return last
}

func (m *Match) compareShapes(key, answer *side) {
	m.Expanded = len(answer.brackets) <= len(key.brackets) && answer.terms <= max(key.terms, 1)
	m.Simplified = answer.operands <= key.operands && (answer.largest <= key.largest || math.IsInf(answer.largest, 0) && key.variables != 0) && answer.terms <= key.terms+len(key.brackets)
	m.Factorised = answer.terms <= key.terms && (len(answer.brackets) > 0 || len(key.brackets) == 0)
	for _, bracket := range answer.brackets {
		m.Factorised = m.Factorised && slices.ContainsFunc(key.brackets, func(b float64) bool { return isNear(math.Abs(b), math.Abs(bracket)) })
	}
}

// sameValues reports whether two sides agree wherever the key's has a value.
func (t *trial) sameValues(wanted, given int) (same bool) {
	for p := range points {
		if value := t.key[p][wanted].value; isNumber(value) {
			if same = isNear(value, t.answer[p][given].value); !same {
				return false
			}
		}
	}
	return same
}

// ratio compares the gap between a side of the key and the next with that between two of the answer's,
// and reports whether one is a constant multiple of the other.
func (t *trial) ratio(first, left, right int) (ratio float64, constant bool) {
	agreed := 0
	for p := range points {
		gap, l, r := t.key[p][first].value-t.key[p][first+1].value, t.answer[p][left].value, t.answer[p][right].value
		if !isNumber(gap) {
			continue
		}
		if isNear(l, r) || agreed > 0 && !isNear(ratio, (l-r)/gap) {
			return 0, false
		}
		ratio, agreed = (l-r)/gap, agreed+1
	}
	return ratio, agreed > 1
}

// sameInequalities reports whether each inequality of either formula is one of the other's.
func (t *trial) sameInequalities() bool {
	var met, used uint64
	key, said := t.key[0], t.answer[0]
	for i := range key[1:] {
		for j := range said[1:] {
			a, b := key[i].relation, said[j].relation
			ratio, constant := t.ratio(i, j, j+1)
			if ratio < 0 {
				b = reversed(b)
			}
			if a == conjunction || constant && a == b {
				met |= 1 << i
			}
			if said[j].relation == conjunction || constant && a == b {
				used |= 1 << j
			}
		}
	}
	return bits.OnesCount64(met) == len(key)-1 && bits.OnesCount64(used) == len(said)-1
}

func reversed(relation byte) byte {
	const pairs = "<>lg"
	for i := range len(pairs) {
		if pairs[i] == relation {
			return pairs[i^1]
		}
	}
	return relation
}

// implies reports whether two sides of an answer are equal where the equation f holds, and not elsewhere.
func (f *Formula) implies(answer []symbol, left, right int, contrary bool) bool {
	holds := func(at *point) (holds, known bool) {
		sides := evaluate(answer, at, contrary)
		return isNear(sides[left].value, sides[right].value), isNumber(sides[left].value - sides[right].value)
	}
	agreed := 0
	for _, at := range points {
		if always, _ := holds(&at); always {
			return false
		}
		if !f.solve(&at) {
			continue
		}
		if ok, known := holds(&at); ok {
			agreed++
		} else if known {
			return false
		}
	}
	return agreed > 1
}

// solve moves one variable of a point, by the secant method, to a positive value at which the equation holds.
func (f *Formula) solve(at *point) bool {
	const steps = 40
	for i := range f.names {
		start := at[i]
		var x, gap float64
		for step := range steps {
			sides := evaluate(f.symbols, at, false)
			nextX, nextGap := at[i], sides[0].value-sides[1].value
			if math.Abs(nextGap) <= 1e-11*math.Abs(sides[0].value) || nextGap == 0 {
				if nextX > 1e-6 {
					return true
				}
				break
			}
			if at[i] = nextX * 1.25; step > 0 {
				at[i] = nextX - float64(nextGap*(nextX-x))/(nextGap-gap)
			}
			if x, gap = nextX, nextGap; !isNumber(at[i]) {
				break
			}
		}
		at[i] = start
	}
	return false
}
