package learn

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/grade/keys"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
)

// A marking is what is made of an item's marks, once for all its answers. Its numbers index item.Marked.
type marking struct {
	hash func(text string) uint64
	// standing has the latest mark of each answer, by its hash.
	standing map[uint64]int
	// taught has those that the model is fitted on, and reserved those that would take too long to read.
	taught, reserved []int
	// borrowed has those that serve as references in an item that has none.
	borrowed []int
	bounds   scoreBounds

	fitted  *Model
	reserve *Reserve
}

// Lengths are in bytes.
const (
	mostBorrowed    = 3
	longestBorrowed = 1000
)

// The work of reading marks is counted in bytes of well-spelt text against a small key. It is an estimate, and no
// clock, so that every host is taught the same marks.
const (
	mostWork        = 150_000
	unknownWordWork = 80
	// Each further keyDoubling bytes of key cost as much again, and each of its texts counts as textOverhead more.
	keyDoubling, textOverhead = 2500, 50
	// A reference that is or has an exact value counts as valueOverhead more.
	valueOverhead = 600
)

// keySize is the size of what an answer is aligned with.
func (memory *Memory) keySize(item *spec.Item) (size int) {
	if !item.HasKey() {
		return 0
	}
	for _, r := range slices.Concat(memory.keys.Of(item).Points...) {
		if r.Value != nil || r.Within != nil {
			size += valueOverhead
		}
	}
	source := keys.Source(item)
	for _, texts := range append(source.Points, source.Misconceptions) {
		for _, text := range texts {
			size += len(text) + textOverhead
		}
	}
	return size
}

func (memory *Memory) newMarking(item *spec.Item) *marking {
	m, ids := &marking{hash: memory.answerHashOf(item), standing: make(map[uint64]int, len(item.Marked))}, make([]uint64, len(item.Marked))
	for i, mark := range item.Marked {
		ids[i] = m.hash(mark.Answer)
		m.standing[ids[i]] = i
	}
	keyless, work, byteWork := !item.HasKey(), 0, 1+memory.keySize(item)/keyDoubling
	for i := range item.Marked {
		mark := &item.Marked[i]
		if m.standing[ids[i]] != i {
			continue
		}
		m.bounds.add(mark)
		if work+byteWork*len(mark.Answer) > mostWork {
			m.reserved = append(m.reserved, i)
			continue
		}
		m.taught = append(m.taught, i)
		work += byteWork*len(mark.Answer) + unknownWordWork*memory.reader.CountUnknown(mark.Answer)
		// Taking the first few keeps the key, and so the caches, as they are when more marks come.
		if keyless && mark.Verdict == verdict.Correct && len(m.borrowed) < mostBorrowed &&
			len(mark.Answer) <= longestBorrowed && strings.TrimSpace(mark.Answer) != "" {
			m.borrowed = append(m.borrowed, i)
		}
	}
	return m
}

// markOf returns the index of the teacher's mark for this very answer.
func (m *marking) markOf(text string) (int, bool) {
	i, ok := m.standing[m.hash(text)]
	return i, ok
}

func answersOf(marks []spec.Mark, indexes []int) []string {
	answers := make([]string, len(indexes))
	for n, i := range indexes {
		answers[n] = marks[i].Answer
	}
	return answers
}
