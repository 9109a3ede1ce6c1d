// Package intent tells what a pupil is doing in one turn: answering, asking, giving up or chatting.
//
// It is a logistic model on the small words of a turn. Words that it does not list all look alike to it, so it knows
// nothing of any subject. Its file is text: "version 1", then one feature to a line, with a weight for each Intent
// after Answer, in quarters of a logit. Lines that start with # are skipped.
package intent

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

// Intent is what a turn does.
type Intent uint8

// The intents.
const (
	Answer Intent = iota
	// Help asks for a hint, or for something about the subject.
	Help
	// Word asks what a word means.
	Word
	// Guess asks whether an answer would be right.
	Guess
	GiveUp
	Chat
	Intents = iota
)

// Names has each intent's name.
var Names = [Intents]string{"answer", "help", "word", "guess", "give_up", "chat"}

// Header is the first line of a model's file, and Steps the number of units of its weights in one logit.
const (
	Header = "version 1"
	Steps  = 4
)

// Model has each feature's weights. Those of Answer are zero.
type Model struct {
	Weights    map[string][Intents]float64
	Vocabulary map[string]bool
}

//go:embed intent.model
var modelFile string

// Shipped returns the embedded model.
var Shipped = sync.OnceValue(func() *Model {
	_, rows, _ := strings.Cut(modelFile, Header+"\n")
	weights := map[string][Intents]float64{}
	for row := range wordlist.Rows(rows) {
		var w [Intents]float64
		for i, field := range row[1:] {
			steps, _ := strconv.Atoi(field)
			w[i+1] = float64(steps) / Steps
		}
		weights[row[0]] = w
	}
	return NewModel(weights)
})

// NewModel returns the model whose vocabulary is the words of the given features.
func NewModel(weights map[string][Intents]float64) *Model {
	m := &Model{weights, map[string]bool{}}
	for feature := range weights {
		for word := range strings.SplitSeq(feature, joiner) {
			m.Vocabulary[word] = true
		}
	}
	return m
}

// Chances has one for each Intent. They sum to 1.
type Chances [Intents]float64

// Read returns the chances for a turn.
func (m *Model) Read(turn string) Chances {
	var logits [Intents]float64
	for _, feature := range Features(Words(turn), m.Vocabulary) {
		for i, weight := range m.Weights[feature] {
			logits[i] += weight
		}
	}
	return Softmax(logits)
}

// Softmax turns logits into chances.
func Softmax(logits [Intents]float64) (c Chances) {
	sum := 0.0
	for i, logit := range logits {
		c[i] = logistic.Exp(logit)
		sum += c[i]
	}
	for i := range c {
		c[i] /= sum
	}
	return c
}

// Likeliest returns Answer if that is likelier than not, and otherwise the likeliest of the rest.
func (c Chances) Likeliest() Intent {
	if c[Answer] > 0.5 {
		return Answer
	}
	best := Help
	for i := Help; i < Intents; i++ {
		if c[i] > c[best] {
			best = i
		}
	}
	return best
}
