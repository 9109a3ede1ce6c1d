package core

import (
	"strings"

	"github.com/gistmark/gistmark/core/internal/judge/learn"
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

	fitted  *learn.Model
	reserve *learn.Reserve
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
)

// keySize is the size of what an answer is aligned with.
func (item *Item) keySize() (size int) {
	source := item.keySource()
	for _, texts := range append(source.Points, source.Misconceptions) {
		for _, text := range texts {
			size += len(text) + textOverhead
		}
	}
	return size
}

func (g *Grader) newMarking(item *Item) *marking {
	m, ids := &marking{hash: g.answerHashOf(item), standing: make(map[uint64]int, len(item.Marked))}, make([]uint64, len(item.Marked))
	for i, mark := range item.Marked {
		ids[i] = m.hash(mark.Answer)
		m.standing[ids[i]] = i
	}
	keyless, work, byteWork := len(item.References)+len(item.Points) == 0, 0, 1+item.keySize()/keyDoubling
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
		work += byteWork*len(mark.Answer) + unknownWordWork*g.reader.CountUnknown(mark.Answer)
		// Taking the first few keeps the key, and so the caches, as they are when more marks come.
		if keyless && mark.Verdict == Correct && len(m.borrowed) < mostBorrowed &&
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

func answersOf(marks []Mark, indexes []int) []string {
	answers := make([]string, len(indexes))
	for n, i := range indexes {
		answers[n] = marks[i].Answer
	}
	return answers
}
