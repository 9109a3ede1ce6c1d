// Package forge makes wrong answers out of items' own keys: the ones that have all the right words.
package forge

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

// A forger makes the answers to one item.
type forger struct {
	*rand.Rand
	reader *reading.Reader
	key    *reading.Text
	// topic has the items round this one, and this one.
	topic []*core.Item
}

var kinds = []struct {
	name    string
	verdict core.Verdict
	// make returns "" if the key does not allow the kind.
	make func(*forger) string
}{
	{"denial", core.Contradictory, (*forger).denial},
	{"misspelt denial", core.Contradictory, (*forger).misspeltDenial},
	{"it is false that", core.Contradictory, (*forger).falseThat},
	{"key and denial", core.Contradictory, (*forger).keyAndDenial},
	{"heap of words", core.Incorrect, (*forger).heap},
	{"pasted keys", core.Incorrect, (*forger).pastedKeys},
}

// topicSize is how many items, next to each other in a file, are taken to be on one topic.
const topicSize = 12

// Answers returns an answer of each kind to each item of rows that has references. A row's Kind names its kind.
func Answers(reader *reading.Reader, rows []eval.Row, seed uint64) []eval.Row {
	var items []*core.Item
	first := map[*core.Item]eval.Row{}
	for _, row := range rows {
		if _, seen := first[row.Item]; !seen && len(row.Item.References) > 0 {
			items, first[row.Item] = append(items, row.Item), row
		}
	}
	var forged []eval.Row
	f := forger{Rand: rand.New(rand.NewPCG(seed, 0)), reader: reader}
	for i, item := range items {
		start := max(min(i-topicSize/2, len(items)-topicSize), 0)
		f.topic = slices.Concat([]*core.Item{item}, items[start:i], items[i+1:min(start+topicSize, len(items))])
		for _, kind := range kinds {
			f.key = reader.Read(strings.TrimSpace(f.pick(item.References...)))
			if answer := kind.make(&f); answer != "" {
				row := first[item]
				row.Answer, row.Verdict, row.Kind, row.Ways, row.Score = answer, kind.verdict, kind.name, 2, nil
				forged = append(forged, row)
			}
		}
	}
	return forged
}

func (f *forger) pick(texts ...string) string { return texts[f.IntN(len(texts))] }

func (f *forger) shuffle(texts []string) {
	f.Shuffle(len(texts), func(i, j int) { texts[i], texts[j] = texts[j], texts[i] })
}

// heap is the key's words among those of its topic, in no order.
func (f *forger) heap() string {
	var words []string
	add := func(text *reading.Text, most int) {
		for i := range text.Words {
			if w := &text.Words[i]; !w.Stop() && len(words) < most && !slices.Contains(words, w.Text) {
				words = append(words, w.Text)
			}
		}
	}
	add(f.key, 40)
	own := len(words)
	most := own + 5 + f.IntN(25)
	for _, item := range f.topic[1:] {
		add(f.reader.Read(item.References[0]), most)
	}
	if len(words) < own+5 {
		return ""
	}
	f.shuffle(words)
	return strings.Join(words, f.pick(" ", " ", ", "))
}

// pastedKeys is the key among those of three or more other questions.
func (f *forger) pastedKeys() string {
	const fewest = 4
	if len(f.topic) < fewest {
		return ""
	}
	keys := []string{sentence(f.key.Source)}
	for _, i := range f.Perm(len(f.topic) - 1)[:fewest-1+f.IntN(len(f.topic)-fewest+1)] {
		keys = append(keys, sentence(f.topic[1+i].References[0]))
	}
	f.shuffle(keys)
	pasted := strings.Join(keys, " ")
	if len(pasted) > core.MaxTextLength {
		return ""
	}
	return pasted
}

func sentence(text string) string { return strings.TrimRight(text, ". ") + "." }
