// Package marker is the matcher: it weighs an answer's alignments and faults into its own chances.
//
// Examine gathers the facts, and needs no model; Model.JudgePoint turns them into chances. Training uses both.
package marker

import (
	"cmp"
	"slices"
	"sync"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/check"
	"github.com/gistmark/gistmark/core/internal/judge/key"
)

// Examination holds the facts about one answer.
type Examination struct {
	Key    *key.Key
	Answer *key.Answer
	// Points has an attempt for each reference of each point.
	Points         [][]Attempt
	Misconceptions []Attempt
}

// Attempt is an answer laid against one reference, and checked.
type Attempt struct {
	*align.Alignment
	Findings check.Findings
	Features Features
	// Verbatim says that the answer is the reference, word for word.
	Verbatim bool
	// Vetoed says that a sure check found a fault that is plain to see.
	Vetoed bool

	// alone has the features as they would be if the key had no other reference.
	alone Features
}

var aligners = sync.Pool{New: func() any { return new(align.Aligner) }}

// Examine aligns an answer with every reference and misconception of its key.
func Examine(k *key.Key, answer *key.Answer) *Examination {
	aligner := aligners.Get().(*align.Aligner)
	defer aligners.Put(aligner)
	e := &Examination{Key: k, Answer: answer, Points: make([][]Attempt, len(k.Points))}
	for point, references := range k.Points {
		e.Points[point] = e.attempt(aligner, references, k.Demand.Any)
	}
	e.Misconceptions = e.attempt(aligner, k.Misconceptions, 0)
	return e
}

// Misconceptions aligns an answer with its key's misconceptions alone: if they are many, with the few that it comes nearest.
func Misconceptions(k *key.Key, answer *key.Answer) []Attempt {
	const few = 8
	nearest := k.Misconceptions
	if len(nearest) > few {
		shares := make(map[*key.Reference]float64, len(nearest))
		for _, m := range nearest {
			shares[m] = shareAgreed(m, answer)
		}
		nearest = slices.Clone(nearest)
		sorting.SortStableFunc(nearest, func(a, b *key.Reference) int { return cmp.Compare(shares[b], shares[a]) })
		nearest = nearest[:few]
	}
	return (&Examination{Key: k, Answer: answer}).attempt(new(align.Aligner), nearest, 0)
}

// shareAgreed is the share of a reference's units that any word of the answer agrees with. Only its own wording gets 1.
func shareAgreed(r *key.Reference, answer *key.Answer) float64 {
	if r.Wording == answer.Wording {
		return 1
	}
	agreed := 0.0
	for i := range r.Needs {
		for b := range answer.Bearings(&r.Needs[i]) {
			if b.Relation.Agrees() {
				agreed++
				break
			}
		}
	}
	return agreed / float64(len(r.Needs)+1)
}

func (e *Examination) attempt(aligner *align.Aligner, references []*key.Reference, pooled int) []Attempt {
	attempts, alignments := make([]Attempt, len(references)), make([]*align.Alignment, len(references))
	for i, reference := range references {
		alignments[i] = aligner.Align(e.Key, reference, e.Answer)
	}
	written := len(slices.CompactFunc(slices.Clone(references), func(a, b *key.Reference) bool { return a.Index == b.Index }))
	if pooled > 1 {
		align.Pool(alignments, pooled)
	}
	for i := range attempts {
		at := &attempts[i]
		at.Alignment, at.Verbatim = alignments[i], references[i].IsTypedAs(e.Answer.Statement)
		if !at.Verbatim {
			check.Run(at.Alignment, &at.Findings)
		}
		at.measure()
		at.placeAmong(written)
	}
	return attempts
}
