package tutor

import (
	"math/rand/v2"
	"testing"

	"github.com/gistmark/gistmark/core"
)

// Anyone can compute a checksum, so a state with any numbers in it must be refused or work.
func TestAForgedStateNeverPanics(t *testing.T) {
	grader, err := core.New(core.Options{NoModel: true})
	if err != nil {
		t.Fatal(err)
	}
	lesson := &core.Lesson{Version: 1, Title: "Forged", Items: []core.Item{
		{ID: "a", References: []string{"Café water evaporates."}, Hints: []string{"Heat?"}, Misconceptions: []core.Misconception{{Text: "It sinks."}}},
		{ID: "b", PointsNeeded: 1, Points: []core.Point{{References: []string{"helium"}}, {References: []string{"neon"}}}},
	}}
	random, accepted := rand.New(rand.NewPCG(1, 6)), 0
	number := func() int { return []int{0, 0, 0, 0, 0, 0, 1, 1, 2, 4, -1, 1 << 40}[random.IntN(12)] }
	for range 5_000 {
		p := progress{Version: stateVersion, Lesson: sketchOf(lesson), Items: tagsOf(lesson.Items)[random.IntN(2):][:random.IntN(2)]}
		if random.IntN(2) == 0 {
			p = progress{Version: 1, Lesson: firstFingerprint(lesson)}
		}
		for range random.IntN(4) {
			p.Finished = append(p.Finished, itemResult{float64(number()), number(), number()})
		}
		for range random.IntN(4) {
			p.Points = append(p.Points, pointState{Status: []string{open, open, met, told, "won"}[random.IntN(5)], Reference: number(), Hints: number()})
		}
		p.Focus, p.Corrected, p.Said = number(), []int{number()}[:random.IntN(2)], []stretch{{number(), number(), number()}}[:random.IntN(2)]
		p.Comparing, p.Asides = random.IntN(4) == 0, number()
		answer := []string{"", "water", "neon", "It sinks"}[random.IntN(4)]
		turn, err := Step(grader, lesson, p.write(), &answer)
		if err == nil {
			accepted++
			_, err = Step(grader, lesson, turn.State, nil)
		} else if err == errInvalidState {
			continue
		}
		if err != nil || turn.Score < 0 || turn.Score > 1 {
			t.Fatalf("%s gives the score %v and %v", p.write(), turn.Score, err)
		}
	}
	if accepted < 100 {
		t.Errorf("only %d states were sound enough to run", accepted)
	}
}
