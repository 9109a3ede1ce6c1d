package algebra

import (
	_ "embed"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

var (
	//go:embed signs.txt
	signsFile string
	//go:embed letters.txt
	lettersFile string

	signs   = wordlist.NewPhrases(signsFile)
	letters = wordlist.Classes(lettersFile)
)

const (
	longestFormula = 80 // symbols
	longestProduct = 4  // letters written together, as in "mgh"
	mostVariables  = 16
)

// The signs that are not their own character in signs.txt.
const (
	number, variable, conjunction = '#', 'v', '&'

	relations = "=<>lg"
	functions = "rksctnox"
)

// A symbol is a number, a variable or a sign.
type symbol struct {
	sign byte
	// glued says that no space comes before it.
	glued bool
	// value is that of a number or a constant, or the index of a variable's name.
	value float64
}

func (s symbol) isAny(signs string) bool { return strings.IndexByte(signs, s.sign) >= 0 }

// A scanner turns words into symbols.
type scanner struct {
	// names has a name for each variable, of which the first known are the key's. In a key itself, known is 0.
	names []string
	known int
	// worded says that a variable is named by a phrase, and not by a letter.
	worded, cased bool
	symbols       []symbol
	// commanded is the sign that "divide" or "multiply" has left for the next "by".
	commanded byte
}

// scan reads words until one can be no part of a formula, and returns how many it took.
func (s *scanner) scan(words []reading.Word) (taken int) {
	for taken < len(words) && len(s.symbols) < longestFormula {
		before, named := len(s.symbols), len(s.names)
		n := s.next(words, taken)
		if n == 0 {
			s.symbols, s.names = s.symbols[:before], s.names[:named]
			break
		}
		if before < len(s.symbols) {
			s.symbols[before].glued = words[taken].Glued
		}
		taken += n
	}
	return taken
}

func (s *scanner) add(sign byte, value float64) {
	if s.symbols == nil {
		s.symbols = make([]symbol, 0, 8)
	}
	s.symbols = append(s.symbols, symbol{sign, true, value})
}

func signAt(words []reading.Word, at int) (string, int) {
	return signs.At(len(words)-at, func(i int) string { return words[at+i].Text })
}

func (s *scanner) next(words []reading.Word, at int) int {
	w := &words[at]
	meant, n := signAt(words, at)
	switch {
	case n > 0:
		s.addSigns(meant)
		return n
	case w.Kind == token.Number:
		value, err := strconv.ParseFloat(strings.ReplaceAll(w.Text, ",", ""), 64)
		if s.add(number, value); err != nil {
			return 0
		}
	case w.Kind != token.Word:
		return 0
	case w.Text == "and" && slices.ContainsFunc(s.symbols, func(y symbol) bool { return y.isAny(relations[1:]) }):
		s.add(conjunction, 0)
	case w.Text == "o" && at+1 < len(words) && words[at+1].Text == "(": // the O of an order of growth
	case w.Text == "x" && s.isTimes(words, at):
		s.add('*', 0)
	case s.worded:
		return s.phrase(words[at:])
	case w.Stop() && !isBesideSign(words, at), !s.product(w):
		return 0
	}
	return 1
}

func (s *scanner) addSigns(meant string) {
	if meant == "nothing" {
		return
	}
	for _, sign := range []byte(meant) {
		switch {
		case sign >= '1' && sign <= '3':
			s.add(number, float64(sign-'0'))
		case sign == 'm': // plus an unknown times what follows, which only another ± can equal
			s.add('+', 0)
			s.addVariable("±")
			s.add('*', 0)
		case sign == 'p':
			s.add(sign, math.Pi)
		default:
			s.add(sign, 0)
		}
	}
}

// isTimes tells the x of "b x h" and "2x3" from that of "2x".
func (s *scanner) isTimes(words []reading.Word, at int) bool {
	if len(s.symbols) == 0 || at+1 == len(words) || !s.symbols[len(s.symbols)-1].isAny("#v)p") {
		return false
	}
	meant, n := signAt(words, at+1)
	beginsOperand := n == 0 && words[at+1].Kind <= token.Number || n > 0 && strings.Contains("(p1/2"+functions, meant) && meant != "/"
	return beginsOperand && (!words[at].Glued && !words[at+1].Glued || s.known > 0 && !slices.Contains(s.names[:s.known], "x"))
}

// isBesideSign tells the letters of "u + at" from the word.
func isBesideSign(words []reading.Word, at int) bool {
	isSign := func(i int) bool {
		if i < 0 || i >= len(words) {
			return false
		}
		meant, n := signAt(words, i)
		return n > 0 && (words[i].Kind != token.Word || words[at].Text == "a" && strings.Contains("+-*/^2^3", meant)) && meant != "(" && meant != ")"
	}
	return words[at].Glued || isSign(at-1) || isSign(at+1)
}

// product reads letters that are written together: "mgh", "pir", "sinx", or "x2" for a square.
func (s *scanner) product(w *reading.Word) bool {
	text := w.Text
	if s.cased {
		text = w.Cased
	}
	if letter, ok := letters[w.Text]; ok {
		return s.addVariable(letter)
	}
	for alone, count := utf8.RuneCountInString(text) == 1, 0; text != "" && len(s.symbols) < longestFormula; {
		if rest, ok := cutFunction(text); ok && (!w.Known || len(rest) == 1 && rest != "g" && rest != "e") {
			meant, _ := signs.At(1, func(int) string { return text[:len(text)-len(rest)] })
			s.addSigns(meant)
			text = rest
			continue
		}
		_, size := utf8.DecodeRuneInString(text)
		end := len(text) - len(strings.TrimLeft(text[size:], "0123456789"))
		letter, digits := text[:size], text[size:end]
		value := 0.0
		if digits != "" { // or the error would be allocated
			value, _ = strconv.ParseFloat(digits, 64)
		}
		isKnown := slices.Contains(s.names[:s.known], letter)
		switch {
		case letter[0]-'0' < 10:
			value, _ = strconv.ParseFloat(text[:end], 64)
			s.add(number, value)
		case letter == "π":
			s.add('p', math.Pi)
		case digits != "" && letter == "x" && len(s.symbols) > 0 && s.symbols[len(s.symbols)-1].sign == number && !isKnown && (s.known > 0 || value > 3):
			s.add('*', 0)
			s.add(number, value)
		case count == longestProduct, count == longestProduct-1 && w.Known && s.known == 0:
			return false
		case digits != "" && isKnown:
			s.addVariable(letter)
			s.add('^', 0)
			s.add(number, value)
		case s.known > 0 && !alone && w.Known && !slices.Contains(s.names[:s.known], text[:end]), !s.addVariable(text[:end]):
			return false
		}
		if text = text[end:]; digits == "" {
			count++
		}
	}
	return text == ""
}

func cutFunction(text string) (rest string, ok bool) {
	for _, name := range [...]string{"sqrt", "root", "sin", "cos", "tan", "log", "ln", "pi"} {
		if rest, ok = strings.CutPrefix(text, name); ok {
			break
		}
	}
	return rest, ok
}

func (s *scanner) addVariable(name string) bool {
	if s.names == nil {
		s.names = append(make([]string, 0, longestProduct), name)
	} else if !slices.Contains(s.names, name) {
		s.names = append(s.names, name)
	}
	s.add(variable, float64(slices.Index(s.names, name)%mostVariables))
	return len(s.names) <= mostVariables
}

// phrase reads the name of a thing, such as "wave speed", or a part of "divide … by …".
func (s *scanner) phrase(words []reading.Word) int {
	const longestName = 4
	switch first := words[0].Text; {
	case first == "divide", first == "dividing":
		s.commanded = '/'
		return 1
	case first == "multiply", first == "multiplying":
		s.commanded = '*'
		return 1
	case first == "by":
		if s.commanded != 0 {
			s.add(s.commanded, 0)
		}
		s.commanded = 0
		return 1
	}
	var name []string
	for i := 0; i < len(words) && words[i].Kind == token.Word && words[i].Text != "by" && (i == 0 || words[i].Text != "x"); i++ {
		if _, n := signAt(words, i); n > 0 && words[i].Text != "the" {
			break
		}
		if name = append(name, words[i].Text); len(name) > longestName || words[i].Stop() && !strings.Contains(" of in the ", " "+words[i].Text+" ") {
			return 0
		}
	}
	if meant := s.knownName(name); meant != "" && s.addVariable(meant) {
		return len(name)
	}
	if len(name) != 1 || len(name[0]) > longestProduct {
		return 0
	}
	for _, initial := range name[0] { // "bh"
		if meant := s.knownName([]string{string(initial)}); meant == "" || !s.addVariable(meant) {
			return 0
		}
	}
	return 1
}

// knownName returns the one name of the key's that a phrase can mean: the same, a part of it, or its initial.
func (s *scanner) knownName(phrase []string) (found string) {
	whole := strings.Join(phrase, " ")
	if s.known == 0 || slices.Contains(s.names, whole) {
		return whole
	}
	for _, name := range s.names[:s.known] {
		isPart := strings.Contains(" "+name+" ", " "+whole+" ") || len(name) > 1 && strings.Contains(" "+whole+" ", " "+name+" ")
		if isPart || (len(name) == 1 || len(whole) == 1) && name[0] == whole[0] || letters[whole] == name {
			if found != "" {
				return ""
			}
			found = name
		}
	}
	return found
}
