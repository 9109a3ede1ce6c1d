// Package algebra reads expressions, equations and inequalities, in letters or in words, and compares them by their values.
package algebra

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// Formula is a well-formed expression, or several with relations between them.
type Formula struct {
	scanner
	// sides is the formula at the first of the points.
	sides []side
}

// points are where formulas are compared. No two values are alike, or in a simple ratio, and their sizes suit different roots.
var points = func() (points [4]point) {
	for p, scale := range [...]float64{1, 4.3, 0.17, 11.9} {
		for i := range points[p] {
			points[p][i] = scale * math.Sqrt(float64((i*(2*p+3)+p)%17)+1.37)
		}
	}
	return points
}()

// Read returns the formula that is all of words, or nil. It names things by letters, or by phrases if worded is set.
func Read(words []reading.Word, worded, cased bool) *Formula {
	f := &Formula{scanner: scanner{worded: worded, cased: cased}}
	if f.scan(words) < len(words) || !f.finish() {
		return nil
	}
	return f
}

// ReadAnswer reads the formula, in f's own names, that starts words. It returns the number of words to go on after,
// and nil if they are no formula.
func (f *Formula) ReadAnswer(words []reading.Word, worded bool) (*Formula, int) {
	names := append(slices.Clip(f.names), "?") // so that even a key with no variable has a name
	fresh := scanner{names: slices.Clip(names), known: len(names), worded: worded, cased: f.cased}
	if meant, n := signAt(words, 0); n > 0 && (meant == "nothing" || strings.Contains(relations, meant)) {
		return nil, n
	}
	answer := &Formula{scanner: fresh}
	taken := answer.scan(words)
	// A sentence may go on with a word or two that look like part of the formula: "x + 1 is my answer".
	for n := taken; n > 0 && n >= taken-2; n-- {
		if answer.scanner = fresh; answer.scan(words[:n]) == n && answer.finish() {
			return answer, n
		}
		if last := &words[n-1]; last.Kind != token.Word && last.Text != "(" && last.Text != ")" && last.Text != "-" {
			break
		}
	}
	return nil, max(taken, 1)
}

// finish settles which "e" is the constant, and reports whether the symbols are a formula.
func (f *Formula) finish() bool {
	for i, s := range f.symbols {
		if s.sign == variable && f.names[int(s.value)] == "e" && i+2 < len(f.symbols) && f.symbols[i+1].sign == '^' {
			f.symbols[i] = symbol{'p', s.glued, math.E}
		}
	}
	f.sides = evaluate(f.symbols, &points[0], false)
	return f.sides != nil
}

func (f *Formula) variables() (all uint32) {
	for i := range f.sides {
		all |= f.sides[i].variables
	}
	return all
}

// Constant returns the formula's value, if it is one expression with no variable.
func (f *Formula) Constant() (float64, bool) {
	return f.sides[0].value, len(f.sides) == 1 && f.variables() == 0
}

// IsLone reports whether the formula is one number or one variable.
func (f *Formula) IsLone() bool { return len(f.symbols) == 1 }

// Has reports whether the formula uses any of some signs, which are written as in signs.txt.
func (f *Formula) Has(signs string) bool {
	return slices.ContainsFunc(f.symbols, func(s symbol) bool { return s.isAny(signs) })
}

// Names returns the names of the variables.
func (f *Formula) Names() (names []string) {
	for i, name := range f.names {
		if f.variables()&(1<<i) != 0 && name != "±" {
			names = append(names, name)
		}
	}
	return names
}

// CanBeKey reports whether the formula is an expression, one equation, or inequalities, whose truth depends on its variables.
func (f *Formula) CanBeKey() bool {
	if len(f.sides) == 1 {
		return slices.ContainsFunc(points[:], func(at point) bool { return isNumber(evaluate(f.symbols, &at, false)[0].value) })
	}
	isAssignment := f.Has("=") && f.sides[0].isLone(&points[0]) && f.sides[0].variables&f.sides[1].variables != 0 && bits.OnesCount32(f.variables()) == 1
	return f.variables() != 0 && !isAssignment && (len(f.sides) == 2 || !f.Has("="))
}

func isNumber(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func isNear(a, b float64) bool {
	return math.Abs(a-b) <= 1e-7*max(math.Abs(a), math.Abs(b)) || math.Abs(a-b) < 1e-13
}
