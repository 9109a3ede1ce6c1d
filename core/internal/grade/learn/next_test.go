package learn_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func TestNextToMarkOffersEachAnswerOnce(t *testing.T) {
	g, item := newTeacher(t), puddle
	answers := []string{strings.Repeat("a", core.MaxTextLength+1), "The water evaporated.", "", "it dried", "It dried.", "a dog drank it"}
	var offered []int
	for range answers {
		next, err := g.NextToMark(&item, answers)
		if err != nil {
			t.Fatal(err)
		} else if next < 0 {
			break
		}
		offered, item.Marked = append(offered, next), append(item.Marked, wrong(answers[next]))
	}
	if offered[0] == 1 || offered[0] == 2 || !slices.Equal(slices.Sorted(slices.Values(offered)), []int{1, 2, 3, 5}) {
		t.Errorf("offered %v, want the doubtful answers first, and no copy or overlong one", offered)
	}
	if next, err := g.NextToMark(&puddle, nil); next != -1 || err != nil {
		t.Errorf("no answers give %d, %v", next, err)
	}
	if _, err := g.NextToMark(&puddle, make([]string, core.MaxComparedAnswers+1)); err == nil || !strings.HasPrefix(err.Error(), "the call has 5001") {
		t.Errorf("too many answers give %v", err)
	}
}

func TestNextToMarkPrefersWhatManySay(t *testing.T) {
	g := newTeacher(t)
	for _, answers := range [][]string{
		{"a dog drank it", "the sun dried it", "the sun dried it", "the sun dried it"},
		{"the sun dried it", "a dog drank it", "a dog drank it", "a dog drank it"},
		{"the sun dried it", "a dog drank it", "some dog drank it", "the dog drank the puddle", "dogs drank it", "it was drunk by a dog"},
	} {
		if next, _ := g.NextToMark(&offTopic, answers); next == 0 {
			t.Errorf("of %q, the odd one is offered", answers)
		}
	}
}

func TestNextToMarkLeavesWhatRepeatsAMark(t *testing.T) {
	item := marked(puddle, right("the sun dried it"))
	if next, _ := newTeacher(t).NextToMark(item, []string{"it was dried by the sun", "teh sun dried it", "a dog drank it"}); next != 2 {
		t.Errorf("answer %d is offered", next)
	}
}
