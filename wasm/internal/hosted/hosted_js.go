// Package hosted reaches the language model that JavaScript holds for a wasm program: see wasm/js/model.ts.
// The file and the weights stay outside Go's memory, which never shrinks.
package hosted

import (
	"errors"
	"io"
	"unsafe"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/kernel"
)

// Options returns those of a Grader with the host's model, or with none if the host has none.
func Options() core.Options {
	if !hasModel() {
		return core.Options{NoModel: true}
	}
	return core.Options{Model: file{}, Machine: machine{}}
}

type file struct{}

func (file) Read(into []byte) (int, error) {
	if n := readFile(start(into), int32(len(into))); n > 0 || len(into) == 0 {
		return int(n), nil
	}
	return 0, io.EOF
}

type machine struct{}

func (machine) Reserve(size int) error {
	if !reserve(int32(size)) {
		return errors.New("there is no memory for the language model: close other tabs, or do without it")
	}
	return nil
}

func (machine) IsLoaded() bool                 { return isLoaded() }
func (machine) Write(address int, data []byte) { write(int32(address), start(data), int32(len(data))) }
func (machine) Read(address int, into []byte)  { read(int32(address), start(into), int32(len(into))) }

func (machine) Run(op kernel.Op, a kernel.Arguments) {
	run(int32(op), int32(a[0]), int32(a[1]), int32(a[2]), int32(a[3]), int32(a[4]), int32(a[5]), int32(a[6]), int32(a[7]), int32(a[8]), int32(a[9]))
}

func start(data []byte) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(data)) }

//go:wasmimport model hasModel
func hasModel() bool

//go:wasmimport model readFile
//go:noescape
func readFile(into unsafe.Pointer, size int32) int32

//go:wasmimport model reserve
func reserve(size int32) bool

//go:wasmimport model isLoaded
func isLoaded() bool

//go:wasmimport model write
//go:noescape
func write(address int32, data unsafe.Pointer, size int32)

//go:wasmimport model read
//go:noescape
func read(address int32, into unsafe.Pointer, size int32)

//go:wasmimport model run
func run(op, a, b, c, d, e, f, g, h, i, j int32)
