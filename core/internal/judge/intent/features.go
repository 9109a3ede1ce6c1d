package intent

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/token"
)

const (
	joiner = "_"
	// other stands for a word outside the vocabulary, and opening and closing for the two ends of a turn.
	other, opening, closing = "*", "^", "$"
	// Only so many words at each end of a long turn say what it is.
	head, tail = 12, 5
)

// Words returns a turn's words, respelled, and its numbers and question marks.
func Words(turn string) []string {
	var words []string
	for _, t := range token.Split(turn) {
		if t.Kind <= token.Number || t.Text == "?" && (len(words) == 0 || words[len(words)-1] != "?") {
			words = append(words, t.Text)
		}
	}
	return respell(words)
}

// classes has a letter for each kind of small word whose order tells a question from a statement.
var classes = [...]struct{ letter, words string }{
	{"V", " is are was were am do does did can could will would should has have "},
	{"W", " what why how where when who which "},
	{"P", " it they he she you we i there "},
	{"D", " the a an this that "},
	{"N", " n't not "},
}

// Order spells out the kinds of a turn's first three words: "did the romans win" and "is a bat blind" are both "VD-".
func Order(words []string) string {
	order := ""
	for _, word := range words[:min(len(words), 3)] {
		letter := "-"
		for _, class := range classes {
			if strings.Contains(class.words, " "+word+" ") {
				letter = class.letter
			}
		}
		order += letter
	}
	return order
}

// Features names what a turn has, each once: its words, their pairs, its first three, their kinds, and its counts.
func Features(words []string, vocabulary map[string]bool) []string {
	shape, others := []string{opening}, 0
	for i, word := range words {
		if !vocabulary[word] {
			word, others = other, others+1
		}
		if (i < head || i >= len(words)-tail) && (word != other || shape[len(shape)-1] != other) {
			shape = append(shape, word)
		}
	}
	shape = append(shape, closing)
	features := []string{opening, "=" + strconv.Itoa(min((len(words)+1)/2, 7)), other + strconv.Itoa(min(others, 5))}
	add := func(feature string) {
		if !slices.Contains(features, feature) {
			features = append(features, feature)
		}
	}
	for i := 1; i < len(shape); i++ {
		add(shape[i])
		add(shape[i-1] + joiner + shape[i])
	}
	if len(shape) > 2 {
		add(opening + joiner + shape[1] + joiner + shape[2])
	}
	order := Order(words)
	add("@" + order)
	add("@" + order[:min(len(order), 2)] + "+")
	return features
}
