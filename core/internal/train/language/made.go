package language

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/eval/forge"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

// unforged names the sources whose keys are unlike a school's: trivia's aliases, and pages of notes.
var unforged = []string{"evouna", "truthfulqa", "saf"}

// made returns the answers that a program makes. "forged" has the wrong ones that are all the key's words, and "padded"
// right ones that look like them, so that the model learns neither "a copy is wrong" nor "longer is wrong".
func made(reader *reading.Reader, sources []Source) []Source {
	forged, padded := Source{Name: "forged"}, Source{Name: "padded"}
	random := rand.New(rand.NewPCG(1, 0))
	for i, source := range sources {
		if !slices.Contains(unforged, source.Name) {
			forged.Rows = append(forged.Rows, forge.Answers(reader, source.Rows, uint64(1+i))...)
			padded.Rows = append(padded.Rows, pad(random, source.Rows)...)
		}
	}
	return []Source{forged, padded}
}

var affirmations = []string{"It is true that ", "It is right to say that ", "It is the case that ", "I agree that ", "I think ", "We learnt that "}

// pad gives each item its key after an affirmation, and its key and two right answers run together.
func pad(random *rand.Rand, rows []eval.Row) []eval.Row {
	var padded []eval.Row
	right := map[*core.Item][]string{}
	for _, row := range rows {
		if !row.Correct() || len(row.Item.References) == 0 {
			continue
		}
		if right[row.Item] = append(right[row.Item], strings.TrimRight(row.Answer, ". ")); len(right[row.Item]) == 2 {
			key := strings.TrimRight(row.Item.References[0], ". ")
			parts := append(right[row.Item], key)
			random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
			for _, row.Answer = range []string{affirmations[random.IntN(len(affirmations))] + key, strings.Join(parts, ". ")} {
				padded = append(padded, row)
			}
		}
	}
	return padded
}
