package scorer

import (
	"iter"

	"github.com/gistmark/gistmark/core/internal/key"
	"github.com/gistmark/gistmark/core/internal/marker"
)

// Profile returns numbers from 0 to 1, always as many, in which answers that were judged for like reasons are near.
func (j *Judgement) Profile() []float64 {
	profile := make([]float64, len(marker.Features{}))
	for i := range j.Points {
		for n, value := range j.Points[i].best.Features {
			profile[n] += value / float64(len(j.Points))
		}
	}
	return profile
}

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
