package encoder

import (
	"encoding/binary"
	"math"

	"github.com/gistmark/gistmark/core/kernel"
	"github.com/gistmark/gistmark/lexdata/model"
)

// skimmedFrom is the trainer's SKIMMED_FROM. By that layer the other pieces have taken what they need from the skimmed ones.
const skimmedFrom = 8

// forward runs the model on inputs that together have at most Longest pieces. A piece is a row of each matrix.
func (s *state) forward(inputs [][]Piece, skimmed int) []Logits {
	w, rows, lengths := s.weights, 0, make([]int, len(inputs))
	for i, input := range inputs {
		lengths[i] = len(input)
		for _, piece := range input {
			s.embed(rows, w.Words, int(piece))
			rows++
		}
	}
	s.normalise(w.WordNorm, rows)

	for l, layer := range w.Layers {
		if l == skimmedFrom {
			rows = s.skim(lengths, skimmed)
		}
		s.quantise(s.hidden, rows, s.Width)
		s.fixed(s.keys, layer.Key, rows)
		s.linear(s.values, layer.Value, rows)

		// Only an input's first piece is classified, so the last layer works on no other.
		last := l == len(w.Layers)-1
		if last {
			rows = s.keepFirstRows(lengths)
			s.quantise(s.hidden, rows, s.Width)
		}
		s.fixed(s.queries, layer.Query, rows)

		firstQuery, firstKey := 0, 0
		for _, length := range lengths {
			queries := length
			if last {
				queries = 1
			}
			s.attend(s.distances[l], firstQuery, queries, firstKey, length)
			firstQuery, firstKey = firstQuery+queries, firstKey+length
		}
		s.quantise(s.attended, rows, s.Width)
		s.linear(s.update, layer.Mix, rows)
		s.addUpdate(rows)
		s.normalise(layer.AfterAttention, rows)

		s.quantise(s.hidden, rows, s.Width)
		s.linear(s.inner, layer.Up, rows)
		s.gelu(s.inner, rows*s.Inner)
		s.quantise(s.inner, rows, s.Inner)
		s.linear(s.update, layer.Down, rows)
		s.addUpdate(rows)
		s.normalise(layer.AfterFeedForward, rows)
	}

	s.quantise(s.hidden, rows, s.Width)
	s.linear(s.inner, w.Pool, rows)
	s.gelu(s.inner, rows*s.Width)
	s.quantise(s.inner, rows, s.Width)
	s.linear(s.update, w.Classify, rows)
	return s.readLogits(s.update, rows)
}

// reachTo fills Encoder.distances for an input of so many pieces. Rows that other passes may be reading stay as they are.
func (s *state) reachTo(pieces int) {
	const step = 16
	s.reaching.Lock()
	defer s.reaching.Unlock()
	if reach := min((pieces+step-1)/step*step, s.Longest); reach > s.reach {
		s.projectDistances(s.Longest-reach, reach-s.reach)
		s.projectDistances(s.Longest+s.reach, reach-s.reach)
		s.reach = reach
	}
}

func (s *state) projectDistances(first, rows int) {
	for row := range rows {
		s.embed(row, s.weights.Distances, first+row)
	}
	s.normalise(s.weights.DistanceNorm, rows)
	s.quantise(s.hidden, rows, s.Width)
	for l, layer := range s.weights.Layers {
		s.fixed(s.fixedRow(s.distances[l].keys, first), layer.Key, rows)
		s.fixed(s.fixedRow(s.distances[l].queries, first), layer.Query, rows)
	}
}

// row returns the address of a row in a matrix of the model's width.
func (s *state) row(matrix, row int) int { return matrix + 4*row*s.Width }

// fixedRow is row for a matrix that fixed has written.
func (s *state) fixedRow(matrix, row int) int { return matrix + 2*row*s.Width }

func (s *state) embed(row int, table model.Matrix, entry int) {
	s.machine.Run(kernel.Widen, kernel.Arguments{s.row(s.hidden, row), table.Values + entry*s.Width, table.Scales + 4*entry, s.Width})
}

func (s *state) normalise(norm model.Norm, rows int) {
	s.machine.Run(kernel.Normalise, kernel.Arguments{s.hidden, norm.Gain, norm.Bias, rows, s.Width})
}

// quantise makes a matrix the input of the next calls of linear.
func (s *state) quantise(matrix, rows, width int) {
	s.machine.Run(kernel.Quantise, kernel.Arguments{s.rounded, s.scales, matrix, rows, width})
}

func (s *state) linear(out int, l model.Linear, rows int) {
	s.machine.Run(kernel.Multiply, kernel.Arguments{out, s.rounded, l.Values, rows, l.Columns, l.Rows, s.panel})
	s.machine.Run(kernel.Rescale, kernel.Arguments{out, s.scales, l.Scales, l.Bias, rows, l.Rows})
}

// fixed is linear for queries and keys, whose results are int16.
func (s *state) fixed(out int, l model.Linear, rows int) {
	s.linear(s.update, l, rows)
	s.machine.Run(kernel.Fix, kernel.Arguments{out, s.update, rows * s.Width})
}

func (s *state) attend(distances projected, firstQuery, queries, firstKey, keys int) {
	s.machine.Run(kernel.Attend, kernel.Arguments{
		s.row(s.attended, firstQuery), s.fixedRow(s.queries, firstQuery), s.fixedRow(s.keys, firstKey), s.row(s.values, firstKey),
		s.fixedRow(distances.keys, s.Longest-1), s.fixedRow(distances.queries, s.Longest-1), queries, keys, s.Width, s.shares,
	})
}

func (s *state) addUpdate(rows int) {
	s.machine.Run(kernel.Add, kernel.Arguments{s.hidden, s.update, rows * s.Width})
}

func (s *state) gelu(matrix, count int) { s.machine.Run(kernel.GELU, kernel.Arguments{matrix, count}) }

// keepFirstRows moves each input's first row to the top, and returns their number.
func (s *state) keepFirstRows(lengths []int) int {
	first := 0
	for i, length := range lengths {
		s.moveRows(i, first, 1)
		first += length
	}
	return len(lengths)
}

// skim takes rows out of each input, after its first. It shortens the lengths, and returns their sum.
func (s *state) skim(lengths []int, skimmed int) (rows int) {
	first := 0
	for i, length := range lengths {
		s.moveRows(rows, first, 1)
		s.moveRows(rows+1, first+1+skimmed, length-1-skimmed)
		lengths[i], rows, first = length-skimmed, rows+length-skimmed, first+length
	}
	return rows
}

func (s *state) moveRows(to, from, count int) {
	s.machine.Run(kernel.Copy, kernel.Arguments{s.row(s.hidden, to), s.row(s.hidden, from), 4 * count * s.Width})
}

func (s *state) readLogits(matrix, rows int) []Logits {
	logits, raw := make([]Logits, rows), make([]byte, 4*model.Outputs*rows)
	s.machine.Read(matrix, raw)
	for i := range model.Outputs * rows {
		logits[i/model.Outputs][i%model.Outputs] = math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
	}
	return logits
}
