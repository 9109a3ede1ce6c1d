package core_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/gistmark/gistmark/core"
)

func Example() {
	grader, err := core.New(core.Options{})
	if err != nil {
		log.Fatal(err)
	}
	item := &core.Item{Question: "Why does ice float?", References: []string{"Ice is less dense than water."}}
	for _, answer := range []string{"water is denser than ice", "water is less dense than ice", "idk"} {
		result, err := grader.Grade(item, answer)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Verdict)
	}
	// Output:
	// correct
	// contradictory
	// non_answer
}

func ExampleGrader_Grade_rubric() {
	grader, _ := core.New(core.Options{})
	item := &core.Item{
		Question: "Which two substances does a plant use up in photosynthesis?",
		Points: []core.Point{
			{ID: "liquid", References: []string{"water"}},
			{ID: "gas", References: []string{"carbon dioxide"}},
		},
	}
	result, _ := grader.Grade(item, "it uses water")
	fmt.Println(result.Verdict, result.Score, result.Points)
	// Output: partial 0.5 [{liquid met} {gas missing}]
}

func ExampleError() {
	_, err := core.ParseItem([]byte(`{"refrences": ["It pumps blood."]}`))
	if refusal, ok := errors.AsType[*core.Error](err); ok {
		fmt.Println(refusal.Code)
	}
	// Output: unknown_field
}

func ExampleGrader_NextToMark() {
	g, _ := core.New(core.Options{NoModel: true})
	item := &core.Item{Question: "Why did the puddle disappear?", References: []string{"The water evaporated."}}
	answers := []string{"The water evaporated.", "The sun dried it", "the sun dried it!", "it was dried by the sun"}

	next, _ := g.NextToMark(item, answers)
	item.Marked = append(item.Marked, core.Mark{Answer: answers[next], Verdict: core.Correct})

	result, _ := g.Grade(item, answers[3])
	fmt.Println(answers[next])
	fmt.Println(result.Verdict, "-", result.Evidence[0].Message)
	// Output:
	// The sun dried it
	// correct - This says the same as an answer you marked correct.
}

func ExampleGrader_Group() {
	g, _ := core.New(core.Options{NoModel: true})
	item := &core.Item{Question: "Why did the puddle disappear?", References: []string{"The water evaporated."}}
	groups, _ := g.Group(item, []string{"The sun did not dry it", "The sun dried it", "it was dried by the sun", "the sun dried the puddle"})
	fmt.Println(groups)
	// Output: [[1 2 3] [0]]
}
