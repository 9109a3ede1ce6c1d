// Package learn adapts the marker to a teacher's marks for one item, and compares answers with each other.
//
// An answer becomes a Sketch. Fit makes a Model of the marked ones, which corrects the marker's odds for any other
// by Gaussian-process classification. docs/learning.md gives the method and its figures.
package learn

import (
	"cmp"
	"math"
	"slices"

	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/marker"
)

// Verdict is one of the five verdicts.
type Verdict uint8

// The verdicts.
const (
	Correct Verdict = iota
	Partial
	Contradictory
	Incorrect
	NonAnswer
	verdicts = int(iota)
)

// Prior is what the marker makes of an answer without the teacher's marks.
type Prior struct {
	Verdict Verdict
	// Correct is the chance that the answer is correct.
	Correct float64
}

// Sketch is all that learning needs to know of an answer. It is never changed.
type Sketch struct {
	Prior Prior
	gist
	// features are in order of id, and have length 1 as a vector.
	features []feature
}

type feature struct {
	id     uint32
	weight float32
}

// NewSketch sketches an answer that has been judged.
func NewSketch(j *marker.Judgement, prior Prior, exactSpelling bool) *Sketch {
	s := &Sketch{Prior: prior, gist: newGist(j.Key, j.Answer, exactSpelling)}
	features := []feature{{s.wording, 0.5}}
	if s.stance != claim.NoStance {
		features = append(features, feature{uint32(s.stance) + 8, 1})
	}
	previous := uint32(0)
	for i := range s.atoms {
		a := &s.atoms[i]
		signed := mix(a.id, uint32(a.traits&negated))
		features = append(features, feature{a.id, 0.7}, feature{signed, 0.7}, feature{mix(previous, signed), 0.7})
		previous = signed
	}
	s.features = normalised(features)
	return s
}

func normalised(features []feature) []feature {
	slices.SortFunc(features, func(a, b feature) int { return cmp.Or(cmp.Compare(a.id, b.id), cmp.Compare(b.weight, a.weight)) })
	features = slices.Clone(slices.CompactFunc(features, func(a, b feature) bool { return a.id == b.id }))
	squares := 0.0
	for _, f := range features {
		squares += float64(float64(f.weight) * float64(f.weight))
	}
	for i := range features {
		features[i].weight = float32(float64(features[i].weight) / math.Sqrt(squares))
	}
	return features
}

// Size is about the bytes that the sketch holds.
func (s *Sketch) Size() int { return 96 + 48*cap(s.atoms) + 8*cap(s.features) }
