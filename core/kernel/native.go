//go:build !js

package kernel

import (
	"context"
	_ "embed"
	"errors"
	"runtime"
	"sync"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

//go:embed kernels.wasm
var module []byte

// native runs the module in wazero, which compiles its SIMD to SSE or NEON.
type native struct {
	instance api.Module
	memory   []byte
	callers  sync.Pool
}

// A caller serves one goroutine at a time.
type caller struct {
	run   api.Function
	stack [1 + len(Arguments{})]uint64
}

// New returns a Machine that runs in this process.
func New() (Machine, error) {
	engine := wazero.NewRuntime(context.Background())
	instance, err := engine.Instantiate(context.Background(), module)
	if err != nil {
		return nil, err
	}
	m := &native{instance: instance}
	m.callers.New = func() any { return &caller{run: instance.ExportedFunction("run")} }
	runtime.AddCleanup(m, func(engine wazero.Runtime) { _ = engine.Close(context.Background()) }, engine)
	return m, nil
}

func (m *native) Reserve(size int) error {
	const page = 64 << 10
	memory := m.instance.Memory()
	if _, ok := memory.Grow(uint32(size/page + 1)); !ok {
		return errors.New("no memory for the language model")
	}
	m.memory, _ = memory.Read(0, memory.Size())
	return nil
}

func (m *native) IsLoaded() bool                 { return false }
func (m *native) Write(address int, data []byte) { copy(m.memory[address:][:len(data)], data) }
func (m *native) Read(address int, into []byte)  { copy(into, m.memory[address:][:len(into)]) }

func (m *native) Run(op Op, arguments Arguments) {
	if op != Multiply || !multiplyWider(m.memory, arguments) {
		m.runInModule(op, arguments)
	}
}

func (m *native) runInModule(op Op, arguments Arguments) {
	c := m.callers.Get().(*caller)
	defer m.callers.Put(c)
	c.stack[0] = uint64(op)
	for i, argument := range arguments {
		c.stack[1+i] = uint64(argument)
	}
	if err := c.run.CallWithStack(context.Background(), c.stack[:]); err != nil {
		panic(err) // an address outside the memory
	}
}
