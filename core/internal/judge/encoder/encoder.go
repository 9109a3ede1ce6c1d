// Package encoder is a DeBERTa-v3 classifier of pairs of texts: the tokeniser and the forward pass.
// The weights and the activations live in a kernel.Machine, and Go holds only their addresses.
package encoder

import (
	"io"
	"runtime"
	"sync"

	"github.com/gistmark/gistmark/core/kernel"
	"github.com/gistmark/gistmark/lexdata/model"
)

// Encoder is a loaded model. It is safe for concurrent use.
type Encoder struct {
	model.Shape
	*Tokeniser
	machine kernel.Machine
	weights *model.Layout
	// distances has each layer's keys and queries for the distances between pieces, which no text changes.
	// It is filled as far as inputs of reach pieces need, so that the first answer waits for no more.
	distances []projected
	reach     int
	reaching  sync.Mutex
	idle      chan *state
}

// projected holds the addresses of two int16 matrices with the rows of Layout.Distances.
type projected struct{ keys, queries int }

// state is the scratch space of one pass, with room for Longest rows in each matrix.
type state struct {
	*Encoder
	hidden, queries, keys, values, attended, update, inner int
	// rounded is the input of a product, and scales has a float for each of its rows.
	rounded, scales int
	panel, shares   int
}

// mostPasses bounds the passes that run at once, each of which needs 3 MB.
const mostPasses = 16

func load(source io.Reader, machine kernel.Machine) (*Encoder, error) {
	file, err := model.Open(source)
	if err != nil {
		return nil, err
	}
	e := &Encoder{Shape: file.Shape, Tokeniser: &Tokeniser{file.Spellings, file.Scores}, machine: machine, weights: file.Layout()}
	if err := machine.Reserve(e.allocate()); err != nil {
		return nil, err
	}
	if machine.IsLoaded() {
		return e, nil
	}
	if err := file.ReadWeights(machine.Write); err != nil {
		return nil, err
	}
	return e, nil
}

// allocate places everything after the weights, and returns the size of the whole.
func (e *Encoder) allocate() (size int) {
	const cacheLine = 64
	size = e.weights.Size
	floats := func(count int) int {
		address := (size + cacheLine - 1) / cacheLine * cacheLine
		size = address + 4*count
		return address
	}
	wide := func() int { return floats(e.Longest * e.Width) }
	for range e.Layers {
		e.distances = append(e.distances, projected{wide(), wide()})
	}
	e.idle = make(chan *state, min(runtime.GOMAXPROCS(0), mostPasses))
	for range cap(e.idle) {
		e.idle <- &state{
			Encoder: e, hidden: wide(), queries: wide(), keys: wide(), values: wide(), attended: wide(), update: wide(),
			inner: floats(e.Longest * e.Inner), rounded: floats(e.Longest * e.Inner / 2), scales: floats(e.Longest),
			panel: floats(2 * e.Inner), shares: floats(e.Longest + 4),
		}
	}
	return size
}

// Logits are the model's outputs for one input.
type Logits [model.Outputs]float32

// Classify returns the logits of inputs made by Pair, each at most Longest pieces long.
// Short inputs share a pass, which changes no bit of their results.
// The upper layers leave out the skimmed pieces that follow each input's first.
func (e *Encoder) Classify(inputs [][]Piece, skimmed int) []Logits {
	if len(inputs) == 0 {
		return nil
	}
	s := <-e.idle
	defer func() { e.idle <- s }()
	for _, input := range inputs {
		s.reachTo(len(input))
	}
	logits := make([]Logits, 0, len(inputs))
	for len(inputs) > 0 {
		batch, rows := 1, len(inputs[0])
		for ; batch < len(inputs) && rows+len(inputs[batch]) <= e.Longest; batch++ {
			rows += len(inputs[batch])
		}
		logits, inputs = append(logits, s.forward(inputs[:batch], skimmed)...), inputs[batch:]
	}
	return logits
}
