package tutor_test

import (
	"testing"

	"github.com/gistmark/gistmark/core"
)

func TestTheScoreWeighsEachItemByItsWorth(t *testing.T) {
	s := start(t, lessonOf(
		core.Item{Question: "What gas do plants release?", References: []string{"oxygen"}, Worth: 3},
		core.Item{Question: "What is frozen water called?", References: []string{"ice"}},
	))
	if s.say("oxygen"); s.Score != 0.75 {
		t.Errorf("the first item earned %v of the lesson", s.Score)
	}
	s.say("ice").expectScore(1)
}
