package algebra

import "math"

// A point gives each variable a value.
type point [mostVariables]float64

// A side is an expression's value at a point, and its shape.
type side struct {
	value float64
	// variables has a bit for each that the side uses.
	variables uint32
	// terms counts what is added at the top level, and operands the numbers and variables other than 1.
	terms, operands int
	// largest is the largest number, or infinite if one is a decimal.
	largest float64
	// brackets has the value of each bracket around a sum.
	brackets []float64
	// relation is the sign that follows the side, if any.
	relation byte
}

// isLone reports whether the side is one variable and nothing else.
func (s *side) isLone(at *point) bool {
	for i, value := range at {
		if s.variables == 1<<i {
			return s.operands == 1 && s.value == value
		}
	}
	return false
}

type evaluator struct {
	rest []symbol
	at   *point
	// contrary takes the less usual reading of "1/2x", "a/2b" and "e^2x".
	contrary bool
	failed   bool
	side
}

// evaluate works out each side of a formula. It returns nil if the symbols are none.
func evaluate(symbols []symbol, at *point, contrary bool) (sides []side) {
	for e := (evaluator{rest: symbols, at: at, contrary: contrary}); ; e.side, e.rest = (side{}), e.rest[1:] {
		value, terms := e.sum()
		e.value, e.terms, e.relation = value, terms, e.peek(0).sign
		if e.failed || len(e.rest) > 0 && !e.peek(0).isAny(relations+"&") {
			return nil
		}
		if sides = append(sides, e.side); len(e.rest) == 0 {
			return sides
		}
	}
}

func (e *evaluator) peek(ahead int) symbol {
	if ahead < len(e.rest) {
		return e.rest[ahead]
	}
	return symbol{}
}

func (e *evaluator) take(sign byte) bool {
	if e.peek(0).sign != sign {
		return false
	}
	e.rest = e.rest[1:]
	return true
}

func (e *evaluator) sum() (sum float64, terms int) {
	e.take('+')
	for sum, terms = e.product(), 1; ; terms++ {
		switch {
		case e.take('+'):
			sum += e.product()
		case e.take('-'):
			sum -= e.product()
		default:
			return sum, terms
		}
	}
}

func (e *evaluator) product() float64 {
	for afterNumber, product := e.peek(0).sign == number || e.peek(0).sign == '-' && e.peek(1).sign == number, e.factor(); ; afterNumber = false {
		switch {
		case e.take('/'):
			isFraction := afterNumber && e.peek(0).sign == number
			if isFraction {
				e.operands-- // one number, as its decimal would be
			}
			product /= e.run(isFraction == e.contrary)
		case e.take('*'), !e.failed && e.peek(0).isAny("v(p"+functions):
			product = float64(product * e.factor())
		default:
			return product
		}
	}
}

// run reads a factor and, if tight is set, those that are written against it.
func (e *evaluator) run(tight bool) float64 {
	product := e.factor()
	for tight && !e.failed && e.peek(0).glued && e.peek(0).isAny("vp") {
		product = float64(product * e.factor())
	}
	return product
}

func (e *evaluator) factor() float64 {
	if e.take('-') {
		return -e.factor()
	}
	base := e.operand()
	if e.take('^') {
		return power(base, e.run(e.contrary))
	}
	return base
}

func (e *evaluator) operand() float64 {
	s := e.peek(0)
	if !s.isAny("#vp(" + functions) {
		e.failed = true
		return 1
	}
	e.rest = e.rest[1:]
	switch s.sign {
	case '(':
		value, terms := e.sum()
		if e.failed = e.failed || !e.take(')'); terms > 1 {
			e.brackets = append(e.brackets, value)
		}
		return value
	case number:
		if e.largest = max(e.largest, s.value); s.value != math.Floor(s.value) {
			e.largest = math.Inf(1)
		}
		if s.value != 1 || e.peek(0).sign == '/' {
			e.operands++
		}
		return s.value
	case 'p':
		e.operands++
		return s.value
	case variable:
		e.operands++
		e.variables |= 1 << int(s.value)
		return e.at[int(s.value)]
	}
	if e.peek(0).sign == '(' {
		return apply(s.sign, e.operand())
	}
	return apply(s.sign, e.run(s.isAny("rk") == e.contrary))
}
