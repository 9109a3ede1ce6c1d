package kernel

import "golang.org/x/sys/cpu"

// multiplyWider does a Multiply in AVX2, whose registers are twice as wide as wasm's, and reports whether it could.
// The sums are of whole numbers, so they are the module's own.
func multiplyWider(memory []byte, a Arguments) bool {
	rows, width, outputs := (a[3]+1)&^1, a[4], a[5]
	if !cpu.X86.HasAVX2 || width%16 != 0 {
		return false
	}
	sums, input, weights := memory[a[0]:][:4*rows*outputs], memory[a[1]:][:2*rows*width], memory[a[2]:][:outputs*width]
	panel := memory[a[6]:][:8*width]
	for output := 0; output < outputs; output += 4 {
		multiplyFour(&sums[4*output], &input[0], &weights[output*width], &panel[0], rows, width, outputs)
	}
	return true
}

// multiplyFour writes four neighbouring sums for each of an even number of rows.
//
//go:noescape
func multiplyFour(sums, input, weights, panel *byte, rows, width, outputs int)
