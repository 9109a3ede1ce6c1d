package tutor_test

import (
	"fmt"
	"log"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/tutor"
)

func ExampleStep() {
	grader, err := core.New(core.Options{})
	if err != nil {
		log.Fatal(err)
	}
	lesson := &core.Lesson{Version: 1, Title: "Weather", Items: []core.Item{{
		ID:         "puddle",
		Question:   "Why does a puddle disappear?",
		References: []string{"The water evaporates."},
		Hints:      []string{"What does water do in the heat?"},
	}}}
	var turn tutor.Turn
	for _, answer := range []*string{nil, new("I don't know"), new("It evaporates")} {
		if turn, err = tutor.Step(grader, lesson, turn.State, answer); err != nil {
			log.Fatal(err)
		}
		fmt.Println(turn.Reply)
	}
	// Output:
	// Why does a puddle disappear?
	// That's all right. Let me help.
	//
	// What does water do in the heat?
	// That's right. The water evaporates.
	//
	// That is the end of the lesson. You scored 75%, and answered 0 of 1 without help.
}
