// Command shrink copies a wasm file from Go's linker, IN to OUT, so that it compresses better and runs faster.
// It joins the data segments, blanks the details of stack traces, turns jumps into plain branches and loops, and
// shortens the sums for addresses. To see a whole trace, give the same input to the native command.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"log"
	"os"
	"slices"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("shrink: ")
	module, err := os.ReadFile(os.Args[1])
	if err == nil {
		module, err = shrink(module)
	}
	if err == nil {
		err = os.WriteFile(os.Args[2], module, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// From the WebAssembly binary format.
const (
	preambleSize    = 8
	customSection   = 0
	codeSection     = 10
	dataSection     = 11
	activeInMemory0 = 0
)

// reader consumes bytes from the front.
type reader []byte

func (r *reader) number() int {
	value, size := binary.Uvarint(*r)
	*r = (*r)[size:]
	return int(value)
}

func (r *reader) take(n int) []byte {
	taken := (*r)[:n]
	*r = (*r)[n:]
	return taken
}

func appendSized(dst, content []byte) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(content))), content...)
}

type section struct {
	id      byte
	content []byte
}

func shrink(module []byte) ([]byte, error) {
	var sections []section
	for r := reader(module[preambleSize:]); len(r) > 0; {
		sections = append(sections, section{r.take(1)[0], r.take(r.number())})
	}
	find := func(id byte) *section {
		return &sections[slices.IndexFunc(sections, func(s section) bool { return s.id == id })]
	}
	code, data := find(codeSection), find(dataSection)
	memory, err := initialMemory(data.content)
	if err != nil {
		return nil, err
	}
	if table, err := findFunctionTable(memory); err != nil {
		log.Printf("%v, so its code and traces are left as linked: the module works, but is larger and slower", err)
	} else {
		code.content = straightenJumps(code.content, table.recoveries())
		table.blankTraceDetails()
	}
	data.content = dataSegments(memory)

	shrunk := slices.Clone(module[:preambleSize])
	for _, s := range sections {
		if s.id != customSection { // names and the build's id
			shrunk = appendSized(append(shrunk, s.id), s.content)
		}
	}
	return shrunk, nil
}

// initialMemory lays out the data segments. The linker starts a new one after every few zeros, and their tens of
// thousands of addresses compress far worse than the zeros do.
func initialMemory(segments reader) (memory []byte, _ error) {
	for range segments.number() {
		kind, op, address, end := segments.number(), segments.number(), segments.number(), segments.number()
		if kind != activeInMemory0 || op != opConst || end != opEnd {
			return nil, errors.New("the data segments are not at constant addresses")
		}
		data := segments.take(segments.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, nil
}

// dataSegments leaves out only the long runs of zeros, which would cost time to copy at each start.
func dataSegments(memory []byte) []byte {
	var segments []byte
	count, gap := 0, make([]byte, 1024)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, gap)
		segments = appendSigned(append(segments, activeInMemory0, opConst), len(memory)-len(rest))
		segments, rest = appendSized(append(segments, opEnd), data), bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), segments...)
}
