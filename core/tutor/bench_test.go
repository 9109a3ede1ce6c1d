package tutor_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/tutor"
)

// BenchmarkStep times an answer to a hint, in a usual item and in one at the limits.
func BenchmarkStep(b *testing.B) {
	largest := core.Item{Question: strings.Repeat("Think about the tanks. ", 430)}
	var everything strings.Builder
	for i := range core.MaxKeyEntries / 2 {
		reference := fmt.Sprintf("Tank %d holds %d litres of warm salty water and the level in it rises. ", i, 1000+i)
		largest.Points = append(largest.Points, core.Point{References: []string{reference}, Hints: []string{"Is the water warm?"}})
		everything.WriteString(strings.Replace(reference, "rises", []string{"rises", "falls"}[i%2], 1))
	}
	for _, c := range []struct {
		name, answer string
		item         core.Item
	}{{"usual", "It stays constant", parcel}, {"largest", everything.String(), largest}} {
		b.Run(c.name, func(b *testing.B) {
			lesson := lessonOf(c.item)
			hinted, _ := tutor.Step(grader(), lesson, nil, new(dontKnow))
			for b.Loop() {
				if _, err := tutor.Step(modelGrader(), lesson, hinted.State, &c.answer); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
