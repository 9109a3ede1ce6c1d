// Package entail asks the language model whether an answer says what a reference does.
//
// It decides what the model is shown: the wording of a text, the part of the question, and the windows of what is
// too long for one input. It remembers every result, so that no input is run twice.
package entail

import (
	"encoding/binary"
	"hash/maphash"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/judge/encoder"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// Lengths are in word pieces.
const (
	// These are the trainer's LONGEST_LEAD and LEAD_KEPT: the upper layers see only the end of a lead.
	longestLead, leadKept = 56, 2
	// budget bounds the inputs for one answer. Remembered ones count too, or a mark would depend on those before it.
	budget = 3200
)

// Model is safe for concurrent use.
type Model struct {
	encoder *encoder.Encoder
	// results is keyed by a hash under a random seed, so that no text is kept and none can be made to collide.
	results  memory
	seed     maphash.Seed
	recorder recorder
}

// New returns a Model that remembers nothing yet.
func New(e *encoder.Encoder) *Model {
	return &Model{encoder: e, seed: maphash.MakeSeed()}
}

// Chances are those of the four things that an answer can be. They sum to 1.
type Chances struct{ Correct, Partial, Contradictory, Incorrect float64 }

// Query is an answer and one reference, after one of the Leads.
type Query struct {
	Lead              string
	Answer, Reference Passage
}

// Reading is the model's view of a Query.
type Reading struct {
	Chances
	// Stretch is the window of the answer that settled it.
	Stretch claim.Span
	// Whole is false, and all else zero, if the query was beyond the budget or had an empty text.
	Whole bool
}

// Sitting is the work on one answer, within one budget.
type Sitting struct {
	model   *Model
	lead    []encoder.Piece
	left    int
	isSpent bool
}

// Begin starts on an answer.
func (m *Model) Begin() *Sitting { return &Sitting{model: m, left: budget} }

// IsSpent reports whether a query has been beyond the budget.
func (s *Sitting) IsSpent() bool { return s.isSpent }

// Read reads queries. The earlier ones have first claim on the budget.
func (s *Sitting) Read(queries ...Query) (readings []Reading) {
	for len(queries) > 0 {
		alike := 1
		for alike < len(queries) && queries[alike].Lead == queries[0].Lead {
			alike++
		}
		readings, queries = append(readings, s.readBatch(queries[:alike])...), queries[alike:]
	}
	return readings
}

// readBatch takes queries that have the same lead.
func (s *Sitting) readBatch(queries []Query) []Reading {
	s.lead = s.model.encoder.Append(s.lead[:0], queries[0].Lead)
	s.lead = s.lead[max(len(s.lead)-longestLead, 0):]
	var inputs [][]encoder.Piece
	grids := make([]grid, len(queries))
	for i, query := range queries {
		if g := s.cut(query); g.cost(len(s.lead)) <= s.left {
			grids[i], s.left, inputs = g, s.left-g.cost(len(s.lead)), append(inputs, g.inputs(s.lead)...)
		} else if s.isSpent = true; len(g.answer) > 1 {
			s.left = 0 // which spares cutting a long answer again for each reference
		}
	}
	chances, readings := s.model.classify(inputs, max(len(s.lead)-leadKept, 0)), make([]Reading, len(queries))
	for i, g := range grids {
		if count := len(g.answer) * len(g.reference); count > 0 {
			readings[i], chances = g.combine(chances[:count]), chances[count:]
		}
	}
	return readings
}

func (m *Model) classify(inputs [][]encoder.Piece, skimmed int) []Chances {
	var unknown [][]encoder.Piece
	named := func(input []encoder.Piece) []encoder.Piece { return append(slices.Clip(input), encoder.Piece(skimmed)) }
	var unknownIDs, ids []uint64
	found := make(map[uint64]Chances, len(inputs))
	for _, input := range inputs {
		id := m.hash(named(input))
		if chances, ok := m.results.Get(id); ok {
			found[id] = chances
		} else if !slices.Contains(unknownIDs, id) {
			unknown, unknownIDs = append(unknown, input), append(unknownIDs, id)
		}
		ids = append(ids, id)
	}
	for i, logits := range m.encoder.Classify(unknown, skimmed) {
		found[unknownIDs[i]] = softmax(logits)
		m.results.Add(unknownIDs[i], found[unknownIDs[i]])
		m.recorder.note(named(unknown[i]), found[unknownIDs[i]])
	}
	chances := make([]Chances, len(ids))
	for i, id := range ids {
		chances[i] = found[id]
	}
	return chances
}

func (m *Model) hash(input []encoder.Piece) uint64 {
	raw := make([]byte, 0, 2*len(input))
	for _, piece := range input {
		raw = binary.LittleEndian.AppendUint16(raw, uint16(piece))
	}
	return maphash.Bytes(m.seed, raw)
}

func softmax(logits encoder.Logits) Chances {
	var odds [len(logits)]float64
	sum := 0.0
	for i, logit := range logits {
		odds[i] = logistic.Exp(float64(logit))
		sum += odds[i]
	}
	return Chances{odds[0] / sum, odds[1] / sum, odds[2] / sum, odds[3] / sum}
}
