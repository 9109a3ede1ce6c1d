package algebra

import (
	"math"
	"strconv"

	"github.com/gistmark/gistmark/core/internal/reading"
	"github.com/gistmark/gistmark/core/internal/token"
)

// A point gives each letter a value.
type point [26]float64

// A side is the value of an expression, with a bit for each letter in it.
type side struct {
	value   float64
	letters uint32
}

type formula struct {
	first, last side
	sides       int
}

const longestProduct = 3 // letters written together, as in "mgh"

// evaluate works out each side of an equation, and reports whether the words are one.
func evaluate(words []reading.Word, at *point) (formula, bool) {
	if n := len(words); n > 0 && words[n-1].Text == "." {
		words = words[:n-1]
	}
	if len(words) > longestFormula {
		return formula{}, false
	}
	p, f := parser{words: words, at: at}, formula{}
	for f.sides == 0 || p.take("=") {
		p.letters = 0
		value := p.sum()
		if f.last, f.sides = (side{value, p.letters}), f.sides+1; f.sides == 1 {
			f.first = f.last
		}
	}
	return f, !p.failed && len(p.words) == 0
}

type parser struct {
	words   []reading.Word
	at      *point
	letters uint32
	failed  bool
}

func (p *parser) take(text string) bool {
	if len(p.words) == 0 || p.words[0].Text != text {
		return false
	}
	p.words = p.words[1:]
	return true
}

func (p *parser) sum() float64 {
	for sum := p.product(); ; {
		switch {
		case p.take("+"):
			sum += p.product()
		case p.take("-"):
			sum -= p.product()
		default:
			return sum
		}
	}
}

func (p *parser) product() float64 {
	for product := p.factor(); ; {
		switch {
		case p.take("/"):
			product /= p.factor()
		case p.take("*"), p.isTimes() && p.take("x"), !p.failed && p.operandAt(0):
			product = float64(product * p.factor())
		default:
			return product
		}
	}
}

func (p *parser) operandAt(i int) bool {
	return i < len(p.words) && (p.words[i].Kind == token.Word || p.words[i].Kind == token.Number || p.words[i].Text == "(")
}

// isTimes tells the x of "b x h" from that of "2x".
func (p *parser) isTimes() bool { return p.operandAt(1) && !p.words[0].Glued && !p.words[1].Glued }

func (p *parser) factor() float64 {
	if p.take("-") {
		return -p.factor()
	}
	coefficient, base := p.operand()
	if p.take("^") || len(p.words) > 1 && p.words[1].Text == "*" && p.take("*") && p.take("*") {
		base = math.Pow(base, p.factor())
	}
	return float64(coefficient * base)
}

// operand returns the last letter of "mc" apart, since a power belongs to that alone.
func (p *parser) operand() (coefficient, base float64) {
	switch {
	case p.take("("):
		base = p.sum()
		p.failed = p.failed || !p.take(")")
		return 1, base
	case p.take("pi"), p.take("π"):
		return 1, math.Pi
	case len(p.words) == 0:
	case p.words[0].Kind == token.Number:
		base, err := strconv.ParseFloat(p.words[0].Text, 64)
		p.words, p.failed = p.words[1:], p.failed || err != nil
		return 1, base
	case isLetters(p.words[0].Text):
		coefficient, base = 1, 1
		for _, letter := range p.words[0].Text {
			if coefficient, base = coefficient*base, math.Pi; letter != 'π' {
				base, p.letters = p.at[letter-'a'], p.letters|1<<(letter-'a')
			}
		}
		p.words = p.words[1:]
		return coefficient, base
	}
	p.failed = true
	return 1, 1
}

func isLetters(text string) bool {
	n := 0
	for _, letter := range text {
		if n++; (letter < 'a' || letter > 'z') && letter != 'π' {
			return false
		}
	}
	return n <= longestProduct
}
