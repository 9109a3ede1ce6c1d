package model

import "strconv"

// Shape gives the sizes of a DeBERTa-v3 encoder.
type Shape struct {
	// Width is that of a hidden state, and Inner that of a feed-forward layer.
	Width, Inner, Layers int
	// Pieces is the size of the vocabulary, and Longest the most pieces in one input.
	Pieces, Longest int
}

const (
	// HeadWidth is the width of one attention head.
	HeadWidth = 64
	// Outputs is the number of logits: for correct, partial, contradictory and incorrect.
	Outputs = 4
	// ReservedPieces come before the listed ones: padding, start, separator, unknown, and one for each byte.
	ReservedPieces = 4 + 256
)

// isSupported bounds the memory that a file can ask for, and keeps every integer sum within 32 bits.
func (s Shape) isSupported() bool {
	within := func(n, least, most, step int) bool { return n >= least && n <= most && n%step == 0 }
	return within(s.Width, HeadWidth, 512, HeadWidth) && within(s.Inner, s.Width, 2048, HeadWidth) && within(s.Layers, 1, 24, 1) &&
		within(s.Pieces, ReservedPieces, 1<<16, 4) && within(s.Longest, 128, 256, 4)
}

// Matrix locates rows of signed bytes, each with a float32 scale. Its addresses count from the first weight.
type Matrix struct {
	Rows, Columns  int
	Values, Scales int
}

// Linear is a matrix with a row for each output, and a float32 bias for each.
type Linear struct {
	Matrix
	Bias int
}

// Norm locates a layer norm's float32 vectors.
type Norm struct{ Gain, Bias int }

// Layer is one transformer block.
type Layer struct {
	Query, Key, Value, Mix Linear
	AfterAttention         Norm
	Up, Down               Linear
	AfterFeedForward       Norm
}

// Layout says where each tensor lies among the unpacked weights.
type Layout struct {
	// Distances has a row for each distance from a key to its query, from 1-Longest to Longest.
	Words, Distances       Matrix
	WordNorm, DistanceNorm Norm
	Layers                 []Layer
	Pool, Classify         Linear
	// Tensors lists them all in order, by the names that the trainer exports. Size is their sum.
	Tensors []Tensor
	Size    int
}

// Tensor is a named run of bytes.
type Tensor struct {
	Name string
	Size int
}

// Layout returns the order of the weights.
func (s Shape) Layout() *Layout {
	l := &Layout{Layers: make([]Layer, s.Layers)}
	next := func(name string, size int) int {
		l.Tensors, l.Size = append(l.Tensors, Tensor{name, size}), l.Size+size
		return l.Size - size
	}
	matrix := func(name string, rows, columns int) Matrix {
		return Matrix{rows, columns, next(name+".values", rows*columns), next(name+".scales", 4*rows)}
	}
	linear := func(name string, outputs, inputs int) Linear {
		return Linear{matrix(name, outputs, inputs), next(name+".bias", 4*outputs)}
	}
	norm := func(name string) Norm { return Norm{next(name+".gain", 4*s.Width), next(name+".bias", 4*s.Width)} }

	l.Words, l.WordNorm = matrix("words", s.Pieces, s.Width), norm("wordNorm")
	l.Distances, l.DistanceNorm = matrix("distances", 2*s.Longest, s.Width), norm("distanceNorm")
	for i := range l.Layers {
		n := strconv.Itoa(i) + "."
		l.Layers[i] = Layer{
			linear(n+"query", s.Width, s.Width), linear(n+"key", s.Width, s.Width), linear(n+"value", s.Width, s.Width),
			linear(n+"mix", s.Width, s.Width), norm(n + "afterAttention"),
			linear(n+"up", s.Inner, s.Width), linear(n+"down", s.Width, s.Inner), norm(n + "afterFeedForward"),
		}
	}
	l.Pool, l.Classify = linear("pool", s.Width, s.Width), linear("classify", Outputs, s.Width)
	return l
}
