// Package turns fits the model of package intent. The same answers always give the same model.
package turns

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/judge/intent"
)

const (
	variants     = 12   // of each written turn
	keptFeatures = 1400 // which keeps the file under 13 kB with gzip
	epochs       = 12
	rate, decay  = 0.5, 5e-5
	// An answer counts for more, since to take one for chat is worse than the reverse.
	answerWeight = 1.4
	// shortAnswer is the most words of a real answer that stands for S.
	shortAnswer = 8
)

// joiningWords say nothing of what a turn does.
var joiningWords = strings.Fields("and but so like then a the oh ok um well")

type weights = map[string][intent.Intents]float64

// Fit fits a model on the written turns and on real answers.
func Fit(answers []string) (*intent.Model, error) {
	short := slices.DeleteFunc(slices.Clone(answers), func(answer string) bool { return len(strings.Fields(answer)) > shortAnswer })
	if len(short) == 0 {
		return nil, errors.New("there are no short answers to fit on")
	}
	random, vocabulary := rand.New(rand.NewPCG(1, 0)), map[string]bool{}
	var turns []turn
	for _, t := range written() {
		for _, word := range intent.Words(t.text + " " + strings.Join(slices.Concat(openers, closers), " ")) {
			vocabulary[word] = word == "?" || !isNoWord(word)
		}
		for range variants {
			turns = append(turns, vary(random, t, short))
		}
	}
	turns = append(turns, turn{intent: intent.GiveUp})
	for _, answer := range answers {
		turns = append(turns, turn{text: answer, intent: intent.Answer})
		// An answer's end is like a short reply, unless it starts as a question does.
		if end := ending(random, answer); strings.IndexAny(intent.Order(intent.Words(end)), "VW") != 0 {
			turns = append(turns, turn{text: end, intent: intent.Answer})
		}
	}
	// Dropping features shrinks the vocabulary, which changes the features: so the model is cut down in steps.
	fitted, worth := descend(turns, vocabulary, nil)
	for _, size := range []int{3 * keptFeatures, 3 * keptFeatures / 2, keptFeatures} {
		kept := best(fitted, worth, size)
		fitted, worth = descend(turns, intent.NewModel(kept).Vocabulary, kept)
	}
	return intent.NewModel(fitted), nil
}

// misleads reports whether a turn that is no answer would pass for one without the words that the vocabulary lacks:
// "no worries" must not teach that "no oxygen" is chat.
func (t turn) misleads(vocabulary map[string]bool) bool {
	const shortTurn = 3 // words
	if t.intent == intent.Answer {
		return false
	}
	isTelling := func(word string) bool { return vocabulary[word] && !slices.Contains(joiningWords, word) }
	isLost := func(word string) bool { return !vocabulary[word] }
	isRemark := t.intent == intent.GiveUp || t.intent == intent.Chat
	return len(t.ownWords) > 0 && !slices.ContainsFunc(t.ownWords, isTelling) ||
		isRemark && len(t.ownWords) <= shortTurn && slices.ContainsFunc(t.ownWords, isLost)
}

// descend fits the allowed features, or all if that is nil, by AdaGrad. A feature's worth grows with its weights and its use.
func descend(turns []turn, vocabulary map[string]bool, allowed weights) (weights, map[string]float64) {
	type parameter struct {
		weights, squares [intent.Intents]float64
		uses             float64
	}
	parameters, rows := map[string]*parameter{}, make([][]*parameter, len(turns))
	for feature := range allowed {
		parameters[feature] = &parameter{}
	}
	for i, t := range turns {
		if t.misleads(vocabulary) {
			continue
		}
		for _, feature := range intent.Features(intent.Words(t.text), vocabulary) {
			if allowed == nil && parameters[feature] == nil {
				parameters[feature] = &parameter{}
			}
			if p := parameters[feature]; p != nil {
				rows[i], p.uses = append(rows[i], p), p.uses+1
			}
		}
	}
	random := rand.New(rand.NewPCG(2, 0))
	for range epochs {
		for _, i := range random.Perm(len(turns)) {
			var logits [intent.Intents]float64
			for _, p := range rows[i] {
				for class, weight := range p.weights {
					logits[class] += weight
				}
			}
			miss := intent.Softmax(logits)
			miss[turns[i].intent]--
			if turns[i].intent == intent.Answer {
				for class := range miss {
					miss[class] *= answerWeight
				}
			}
			for _, p := range rows[i] {
				for class := range p.weights {
					slope := miss[class] + decay*p.weights[class]
					p.squares[class] += slope * slope
					p.weights[class] -= rate * slope / math.Sqrt(p.squares[class]+0.1)
				}
			}
		}
	}
	fitted, worth := weights{}, map[string]float64{}
	for feature, p := range parameters {
		var w [intent.Intents]float64
		for class := range w {
			w[class] = math.Round((p.weights[class]-p.weights[intent.Answer])*intent.Steps) / intent.Steps
		}
		fitted[feature], worth[feature] = w, (slices.Max(p.weights[:])-slices.Min(p.weights[:]))*math.Pow(min(p.uses, 500), 0.2)
	}
	return fitted, worth
}

func best(all weights, worth map[string]float64, size int) weights {
	features := slices.SortedFunc(maps.Keys(all), func(a, b string) int { return cmp.Or(cmp.Compare(worth[b], worth[a]), cmp.Compare(a, b)) })
	kept := weights{}
	for _, feature := range features[:min(size, len(features))] {
		kept[feature] = all[feature]
	}
	return kept
}

// Format returns a model's file, under a comment that says where it came from.
func Format(m *intent.Model, comment string) string {
	var file strings.Builder
	fmt.Fprintf(&file, "# %s\n# feature %s\n%s\n", comment, strings.Join(intent.Names[1:], " "), intent.Header)
	for _, feature := range slices.Sorted(maps.Keys(m.Weights)) {
		file.WriteString(feature)
		w := m.Weights[feature]
		for _, weight := range w[1:] {
			fmt.Fprintf(&file, " %d", int(weight*intent.Steps))
		}
		file.WriteString("\n")
	}
	return file.String()
}
