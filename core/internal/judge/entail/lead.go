package entail

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/key"
)

// The words of the question's end that are always shown, and of the whole lead.
const askingWords, leadWords = 24, 36

// Lead returns what the model reads before an answer: the window of the context and the question that bears on the key.
// That is the question's last sentences, after the earlier ones that have most of the key's words.
// A lead for the point of a rubric says so, since an answer may then hold other things besides.
func Lead(k *key.Key) string {
	asked := NewPassage(k.Question.Text)
	sentences := append(NewPassage(k.Context.Text).Sentences(), asked.Sentences()...)
	firstAsked := len(sentences) - len(asked.Sentences())
	shown, words, earlier := make([]bool, len(sentences)), 0, len(sentences)
	for ; earlier > firstAsked && (words == 0 || words+len(sentences[earlier-1]) <= askingWords); earlier-- {
		shown[earlier-1], words = true, words+len(sentences[earlier-1])
	}
	for _, i := range byBearing(sentences[:earlier], k) {
		if words+len(sentences[i]) <= leadWords {
			shown[i], words = true, words+len(sentences[i])
		}
	}
	var lead Passage
	for i, sentence := range sentences {
		if shown[i] {
			lead = append(lead, sentence...)
		}
	}
	lead = slices.Clip(lead[max(len(lead)-leadWords, 0):])
	if k.Rubric {
		return append(lead, Word{Text: "points:"}).String()
	}
	return append(lead, Word{Text: "answer:"}).String()
}

// askingWorth is how many of the key's words a question mark counts as.
const askingWorth = 3

// byBearing orders sentences by how many of their words are the key's, and the later one first.
func byBearing(sentences []Passage, k *key.Key) []int {
	inKey := map[string]bool{}
	for _, r := range slices.Concat(k.Points...) {
		for i := range r.Text.Words {
			if w := &r.Text.Words[i]; !w.Stop() {
				inKey[w.Text] = true
			}
		}
	}
	order, shared := make([]int, len(sentences)), make([]int, len(sentences))
	for i, sentence := range sentences {
		if order[i] = i; sentence[len(sentence)-1].closing() == "?" {
			shared[i] = askingWorth
		}
		for _, w := range sentence {
			if inKey[strings.TrimRight(w.Text, ".,;:!?")] {
				shared[i]++
			}
		}
	}
	sorting.SortFunc(order, func(a, b int) int { return cmp.Or(shared[b]-shared[a], b-a) })
	return order
}
