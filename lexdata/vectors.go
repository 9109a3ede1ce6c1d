package lexdata

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// Cosine returns the cosine of two words' LSA vectors, from -1 to 1, and whether both words have one.
// Vectors belong to base forms.
func (t *Table) Cosine(a, b Word) (cos float64, ok bool) {
	x, y := t.file.Vectors.Row(uint32(a)), t.file.Vectors.Row(uint32(b))
	if len(x) == 0 || len(y) == 0 {
		return 0, false
	}
	differ := 0
	for ; len(x) >= 8; x, y = x[8:], y[8:] {
		differ += bits.OnesCount64(binary.LittleEndian.Uint64(x) ^ binary.LittleEndian.Uint64(y))
	}
	for i := range x {
		differ += bits.OnesCount8(x[i] ^ y[i])
	}
	return t.cosines[differ], true
}

// cosines returns the cosine for each count of differing signs: the share that differ estimates the angle
// over π (Charikar 2002). Rounding makes the values the same on every processor.
func cosines(dimensions int) []float64 {
	values := make([]float64, dimensions+1)
	for differ := range values {
		values[differ] = math.Round(1e6*math.Cos(math.Pi*float64(differ)/float64(max(dimensions, 1))))/1e6 + 0
	}
	return values
}
