package main

import (
	"errors"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/gistmark/gistmark/core/sheet"
)

// mark marks the plan's answers on every core.
func (p *markingPlan) mark(partialShare float64) ([][]sheet.Mark, error) {
	marks, total := make([][]sheet.Mark, len(p.Questions)), 0
	for q, question := range p.Questions {
		if p.items[q] != nil {
			marks[q], total = make([]sheet.Mark, len(question.Answers)), total+len(question.Answers)
		}
	}
	if total == 0 {
		return nil, errors.New("nothing can be marked\n" + p.omissions())
	}
	// An unsound item is refused before any work, and always the first of them.
	for q, item := range p.items {
		if item == nil {
			continue
		} else if err := item.Validate(); err != nil {
			return nil, fmt.Errorf("%s: %w", describeQuestion(p.Questions[q]), err)
		}
	}
	grader, err := newGrader()
	if err != nil {
		return nil, err
	}
	progress := newProgress("Marking", total)
	defer progress.Close()
	var cores errgroup.Group
	cores.SetLimit(runtime.GOMAXPROCS(0))
	for q, question := range p.Questions {
		for first := 0; first < len(marks[q]); first += batchSize() {
			cores.Go(func() error {
				answers := question.Answers[first:min(first+batchSize(), len(question.Answers))]
				batch, err := sheet.MarkAnswers(grader, p.items[q], answers, partialShare)
				if err != nil {
					return fmt.Errorf("%s: %w", describeQuestion(question), err)
				}
				_ = progress.Add(copy(marks[q][first:], batch))
				return nil
			})
		}
	}
	return marks, cores.Wait()
}
