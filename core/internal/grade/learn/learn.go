// Package learn adapts marking to a teacher's marks for one item, and compares answers with each other.
//
// An answer becomes a Sketch. Fit makes a Model of the marked ones, which corrects the scorer's odds for any other
// by Gaussian-process classification. A learner applies it for one call, and Memory keeps its work for the next.
// docs/learning.md gives the method and its figures.
package learn

import (
	"github.com/gistmark/gistmark/core/internal/grade/keys"
	"github.com/gistmark/gistmark/core/internal/grade/report"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

// Memory keeps the work of marking a class, so that one more mark repeats little of it. It is safe for concurrent use.
// The items that it is given must be valid.
type Memory struct {
	reader *reading.Reader
	scorer *scorer.Scorer
	keys   *keys.Cache
	// answers holds sketches and results.
	answers, markings cache
	idle              idle
}

// NewMemory returns an empty Memory.
func NewMemory(reader *reading.Reader, s *scorer.Scorer, k *keys.Cache) *Memory {
	const megabyte = 1 << 20
	return &Memory{reader: reader, scorer: s, keys: k, answers: cache{room: 6 * megabyte}, markings: cache{room: megabyte / 2}}
}

// Marker returns a function that marks answers as the item's marks suggest. It is not safe for concurrent use.
// Calling done after its last use lets the next Marker reuse more of its work.
func (m *Memory) Marker(item *spec.Item) (mark func(answer string) report.Result, done func()) {
	l := m.newLearner(item).fit()
	return l.grade, l.done
}

// Taught returns the indexes of the item's marks that are learnt from: the latest on each answer, within a bound on work.
func (m *Memory) Taught(item *spec.Item) []int { return m.newMarking(item).taught }
