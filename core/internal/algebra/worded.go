package algebra

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/reading"
	"github.com/gistmark/gistmark/core/internal/token"
)

// signs are what a word stands for in a formula. A word with none is passed over.
var signs = map[string][]string{
	"equals": {"="}, "is": {"="}, "plus": {"+"}, "minus": {"-"}, "x": {"*"}, "times": {"*"}, "multiplied": {"*"},
	"divided": {"/"}, "over": {"/"}, "per": {"/"}, "squared": {"^", "2"}, "cubed": {"^", "3"}, "by": {}, "the": {}, "you": {},
}

// commands put their sign at the next "by", as in "divide the mass by the volume".
var commands = map[string]string{"divide": "/", "dividing": "/", "multiply": "*", "multiplying": "*"}

// IsWorded reports whether words may be a formula of named things, as "speed = distance / time" is.
func IsWorded(words []reading.Word) bool {
	for i := range words {
		switch words[i].Text {
		case "=", "divide", "divided", "dividing", "multiply", "multiplied", "multiplying", "times", "minus":
			return slices.ContainsFunc(words, func(w reading.Word) bool { return w.Kind == token.Word && !isLetters(w.Text) })
		}
	}
	return false
}

// A legend gives each name a letter, in the order of meeting them.
type legend []string

// abbreviate writes a worded formula in letters and signs.
func (l *legend) abbreviate(words []reading.Word) (short []reading.Word) {
	var name []string
	add := func(text string, kind token.Kind) {
		short = append(short, reading.Word{Token: token.Token{Text: text, Kind: kind}})
	}
	endName := func() {
		if len(name) > 0 {
			add(l.letter(strings.Join(name, " ")), token.Word)
		}
		name = nil
	}
	var commanded []string
	for _, w := range words[:min(len(words), 2*longestFormula)] {
		meant, isSign := signs[w.Text]
		if sign, ok := commands[w.Text]; ok {
			commanded, isSign = []string{sign}, true
		} else if w.Text == "by" {
			meant, commanded = commanded, nil
		}
		if !isSign && w.Kind == token.Word && w.Text != "pi" && w.Text != "π" {
			name = append(name, w.Text)
			continue
		}
		if endName(); !isSign {
			short = append(short, w)
		}
		for _, sign := range meant {
			if sign[0] >= '2' && sign[0] <= '3' {
				add(sign, token.Number)
			} else {
				add(sign, token.Symbol)
			}
		}
	}
	endName()
	return short
}

// letter returns a name's letter, or a sign that no formula has when the letters before x have run out.
func (l *legend) letter(name string) string {
	if !slices.Contains(*l, name) {
		*l = append(*l, name)
	}
	if letter := 'a' + rune(slices.Index(*l, name)); letter < 'x' {
		return string(letter)
	}
	return "?"
}
