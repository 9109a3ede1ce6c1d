package tutor_test

import (
	"testing"

	"github.com/gistmark/gistmark/core"
)

func TestAValueIsMarkedAlikeAfterAHint(t *testing.T) {
	item := core.Item{Question: "What is 9 ÷ 4?", References: []string{"2.25"}, Hints: []string{"About how many fours are in 9?"}}
	if s := start(t, lessonOf(item)).say("two and a quarter"); !s.Done {
		t.Errorf("the right value gets %q", s.Reply)
	}
	s := start(t, lessonOf(item))
	s.say(dontKnow)
	if s.say("2.3"); s.Done && s.Summary[0].Told == 0 {
		t.Errorf("the hint's “about” lets a wrong value pass: %q", s.Reply)
	}
}
