package claim

import (
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
	"github.com/gistmark/gistmark/lexdata"
)

// operator returns the word for the sign at i, if it is used as in a formula.
func (sc *scanner) operator(i int) (string, bool) {
	w, before, after := &sc.words[i], sc.word(i-1), sc.word(i+1)
	between := isOperand(before) && isOperand(after)
	inFormula := between && (sc.equation || sc.Formulas || isSymbolic(before) && isSymbolic(after))
	switch w.Text {
	case "=":
		return "equal", true
	case "==", "!=":
		return w.Text, true
	case "<":
		return "less", true
	case ">":
		return "greater", true
	case "<=":
		return "at_most", true
	case ">=":
		return "at_least", true
	case "^":
		return "power", true
	case "*":
		return "times", between
	case "x":
		return "times", between && (before.Kind == token.Number && after.Kind == token.Number || inFormula && !w.Glued && !after.Glued)
	case "/":
		return "divide", inFormula
	case "+":
		if !isOperand(after) || !isOperand(before) && after.Kind == token.Word {
			return "positive", true
		}
		return "plus", inFormula
	case "-":
		return "minus", inFormula && (!w.Glued || isSymbolic(before) && isSymbolic(after) && (sc.equation || before.Kind != after.Kind))
	case "plus":
		return "plus", inFormula || !between
	}
	return "", false
}

func isOperand(w *reading.Word) bool {
	return w.Kind == token.Number || w.Kind == token.Word && !w.Stop() || w.Text == "(" || w.Text == ")"
}

func isSymbolic(w *reading.Word) bool { return w.Kind != token.Word || w.Label }

func (sc *scanner) addOperator(i int, name string, c cue) {
	u := Unit{Class: lexdata.Adjective, Entry: sc.Dictionary.Named(name, lexdata.Adjective), Comparative: c.has(standard), Operator: true}
	u.Light, u.Symmetric = name == "equal", name == "equal"
	t := tag.SYM
	if name == "positive" {
		t = tag.JJ
	}
	sc.addUnit(i, 1, t, c, u)
}

// markWorking marks the numbers of a sum that is set equal to something.
func (sc *scanner) markWorking() {
	isArithmetic := func(i int) bool {
		if i < 0 || i >= len(sc.Units) || sc.Units[i].Kind != Content {
			return false
		}
		switch sc.Units[i].Entry.Text {
		case "plus", "minus", "times", "time", "divide", "divided_by", "multiply", "add", "power":
			return true
		}
		return false
	}
	isPlain := func(i int) bool { return sc.Units[i].Kind == Number && !isArithmetic(i-1) && !isArithmetic(i+1) }
	hasResult := false
	for i := range sc.Units {
		hasResult = hasResult || isPlain(i)
	}
	for i := range sc.Units {
		sc.Units[i].Working = sc.Units[i].Kind == Number && hasResult && !isPlain(i)
	}
}
