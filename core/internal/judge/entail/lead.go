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

// Leads gives what the model reads before an answer: the window of the context and the question that bears on a reference.
type Leads struct {
	// asking has the question's last sentences, which are always shown, and earlier the others, after the context's.
	asking  Passage
	earlier []Passage
	// A lead for the point of a rubric says so, since an answer may then hold other things besides.
	ending Word
}

// NewLeads cuts a key's context and question into sentences.
func NewLeads(k *key.Key) Leads {
	l, asked := Leads{ending: Word{Text: "answer:"}}, NewPassage(k.Question.Text).Sentences()
	for ; len(asked) > 0 && (len(l.asking) == 0 || len(l.asking)+len(asked[len(asked)-1]) <= askingWords); asked = asked[:len(asked)-1] {
		l.asking = slices.Concat(asked[len(asked)-1], l.asking)
	}
	if l.earlier = append(NewPassage(k.Context.Text).Sentences(), asked...); k.Rubric {
		l.ending.Text = "points:"
	}
	return l
}

// For returns the question's last sentences, after the earlier ones that have most of a reference's words.
func (l Leads) For(r *key.Reference) string {
	shown, words := make([]Passage, len(l.earlier)), len(l.asking)
	for _, i := range byBearing(l.earlier, r) {
		if words+len(l.earlier[i]) <= leadWords {
			shown[i], words = l.earlier[i], words+len(l.earlier[i])
		}
	}
	lead := slices.Concat(append(shown, l.asking)...)
	return append(lead[max(len(lead)-leadWords, 0):], l.ending).String()
}

// askingWorth is how many of the reference's words a question mark counts as.
const askingWorth = 3

// byBearing orders sentences by how many of their words are the reference's, and the later one first.
func byBearing(sentences []Passage, r *key.Reference) []int {
	inKey := map[string]bool{}
	for i := range r.Text.Words {
		if w := &r.Text.Words[i]; !w.Stop() {
			inKey[w.Text] = true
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
