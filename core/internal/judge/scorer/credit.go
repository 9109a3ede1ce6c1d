package scorer

import (
	"iter"

	"github.com/gistmark/gistmark/core/internal/judge/key"
)

// Credit is how far an answer meets one unit of a reference, from 0 to 1.
type Credit struct {
	Reference *key.Reference
	Unit      int
	Credit    float64
}

// Credits yields one for each unit of each reference.
func (j *Judgement) Credits() iter.Seq[Credit] {
	return func(yield func(Credit) bool) {
		for _, attempts := range j.examination.Points {
			for i := range attempts {
				for unit, link := range attempts[i].Links {
					if !yield(Credit{attempts[i].Reference, unit, link.Credit}) {
						return
					}
				}
			}
		}
	}
}
