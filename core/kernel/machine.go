// Package kernel runs the language model's arithmetic: kernels.ts, a small wasm module with SIMD and a memory of its own.
//
// It is public only so that a program which is itself wasm can have its host run the module.
package kernel

// Machine is an instance of kernels.wasm. After Reserve it is safe for concurrent use on separate parts of its memory.
type Machine interface {
	// Reserve makes the memory at least so large. It is called once, first.
	Reserve(size int) error
	// IsLoaded reports whether an earlier program has left the same model in the memory. Its file then ends before the weights.
	IsLoaded() bool
	Write(address int, data []byte)
	Read(address int, into []byte)
	// Run calls the module's one export.
	Run(op Op, arguments Arguments)
}

// Arguments are addresses and counts, in the order that an Op lists them.
type Arguments [10]int

// Op names a kernel. Values are float32 unless it says otherwise.
type Op int

const (
	// Copy (to, from, bytes).
	Copy Op = iota
	// Widen (to, from, scale, count) multiplies int8 values by the float at scale.
	Widen
	// Add (to, from, count).
	Add
	// Normalise (rows, gain, bias, count of rows, width) is a layer norm, in place.
	Normalise
	// Quantise (to, scales, from, count of rows, width) rounds each row to int16, and writes its scale.
	Quantise
	// Multiply (sums, input, weights, count of rows, width, outputs, panel) takes int16 rows and int8 weights to int32 sums.
	// It rounds the count of rows up to an even one. The panel is 8 × width bytes of scratch space.
	Multiply
	// Rescale (sums, row scales, output scales, bias, count of rows, outputs) turns sums into floats, in place.
	Rescale
	// GELU (values, count), in place.
	GELU
	// Fix (to, from, count) rounds values to int16 numbers of 512ths, as Attend takes its queries and keys.
	Fix
	// Attend (out, queries, keys, values, distance keys, distance queries, count of queries, count of keys, width, shares).
	// The shares are scratch space, for four floats more than there are keys.
	Attend
)
