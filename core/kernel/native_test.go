//go:build !js

package kernel

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"testing"
)

// The tests of package encoder hold a whole pass to PyTorch's. These reach the extremes that real texts do not.

const megabyte = 1 << 20

func newNative(t testing.TB) *native {
	m, err := New()
	if err == nil {
		err = m.Reserve(4 * megabyte)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m.(*native)
}

func put[T any](m *native, address int, values []T) {
	raw, _ := binary.Append(nil, binary.LittleEndian, values)
	m.Write(address, raw)
}

func get[T any](m *native, address, count int) []T {
	values := make([]T, count)
	_, _ = binary.Decode(m.memory[address:], binary.LittleEndian, values)
	return values
}

func TestBothWaysOfMultiplyingAreExact(t *testing.T) {
	m, random := newNative(t), rand.New(rand.NewPCG(1, 1))
	for _, size := range [][3]int{{1, 64, 4}, {7, 384, 12}, {2, 2048, 8}} {
		rows, width, outputs := size[0], size[1], size[2]
		input, weights := make([]int16, rows*width), make([]int8, outputs*width)
		for i := range input {
			if input[i] = -8191; i >= width { // the first sum is the largest that there can be
				input[i] = int16(random.IntN(2*8191+1) - 8191)
			}
		}
		for i := range weights {
			if weights[i] = -128; i >= width {
				weights[i] = int8(random.Int())
			}
		}
		put(m, megabyte, input)
		put(m, 2*megabyte, weights)
		for name, run := range map[string]func(Op, Arguments){"the quickest": m.Run, "the module": m.runInModule} {
			clear(m.memory[:megabyte])
			run(Multiply, Arguments{0, megabyte, 2 * megabyte, rows, width, outputs, 3 * megabyte})
			for i, got := range get[int32](m, 0, rows*outputs) {
				want := 0
				for k := range width {
					want += int(input[i/outputs*width+k]) * int(weights[i%outputs*width+k])
				}
				if int(got) != want {
					t.Fatalf("%s, %v: sum %d is %d, want %d", name, size, i, got, want)
				}
			}
		}
	}
}

func TestGELU(t *testing.T) {
	m, values := newNative(t), []float32{-1e6, 1e6, 0, 1e-30}
	for x := float32(-10); x < 10; x += 0.125 {
		values = append(values, x)
	}
	put(m, 0, values)
	m.Run(GELU, Arguments{0, len(values)})
	for i, got := range get[float32](m, 0, len(values)) {
		x := float64(values[i])
		if want := x * (1 + math.Erf(x/math.Sqrt2)) / 2; !(math.Abs(float64(got)-want) < 1e-5) {
			t.Errorf("GELU(%v) is %v, want %v", x, got, want)
		}
	}
}

func TestARowOfZerosIsQuantised(t *testing.T) {
	m := newNative(t)
	put(m, 32, []float32{-2, 1, 0.5, 0, 0, 0, 0, 0.0001})
	m.Run(Quantise, Arguments{megabyte, 2 * megabyte, 0, 2, 8})
	if got := get[[8]int16](m, megabyte, 2); got[0] != [8]int16{} || got[1] != [8]int16{-8191, 4096, 2048} {
		t.Error(got)
	}
}

func BenchmarkMultiply(b *testing.B) {
	const rows, width, outputs = 48, 384, 1536
	m := newNative(b)
	for name, run := range map[string]func(Op, Arguments){"quickest": m.Run, "wazero": m.runInModule} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run(Multiply, Arguments{0, megabyte, 2 * megabyte, rows, width, outputs, 3 * megabyte})
			}
			b.ReportMetric(rows*width*outputs*float64(b.N)/float64(b.Elapsed().Nanoseconds()), "GMAC/s")
		})
	}
}
