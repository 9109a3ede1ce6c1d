package core_test

import (
	"fmt"
	"reflect"
	"sync"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
)

// The goroutines share a new Grader and its items, and so meet where it fills its caches. CI runs this with -race.
func TestConcurrentCallsGiveWhatCallsInTurnDo(t *testing.T) {
	rows, err := eval.ReadFiles("testdata/cases/mixed.jsonl", "testdata/cases/rubric.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var jobs []func(*core.Grader) (any, error)
	for i := 0; i+1 < len(rows); i += 7 {
		item, answer, other := *rows[i].Item, rows[i].Answer+" evaporashun", rows[i+1].Answer
		if i%2 == 0 {
			item.Marked = []core.Mark{{Answer: other, Verdict: core.Partial}}
		}
		for _, call := range itemCalls {
			jobs = append(jobs, func(g *core.Grader) (any, error) { return call(g, &item, answer) })
		}
		jobs = append(jobs, func(g *core.Grader) (any, error) {
			return g.Similarity(answer, other, core.SimilarityOptions{Measure: "jcn"})
		})
	}
	run := func(g *core.Grader) (results []any) {
		for _, job := range jobs {
			result, err := job(g)
			results = append(results, []any{result, fmt.Sprint(err)})
		}
		return results
	}

	shared, err := core.New(core.Options{NoModel: true})
	if err != nil {
		t.Fatal(err)
	}
	var group sync.WaitGroup
	together := make([][]any, 4)
	for i := range together {
		group.Go(func() { together[i] = run(shared) })
	}
	group.Wait()
	for job, want := range run(defaultGrader()) {
		for _, results := range together {
			if !reflect.DeepEqual(results[job], want) {
				t.Fatalf("got %+v, and alone %+v", results[job], want)
			}
		}
	}
}
