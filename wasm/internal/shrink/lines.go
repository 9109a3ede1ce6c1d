package main

import (
	"bytes"
	"encoding/binary"
)

// pcHeader begins the runtime's function table (runtime.pcHeader) in the layout of Go 1.20 and later.
// A new layout gets a new magic number, and is then left alone.
var pcHeader = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Offsets of fields in the header, and in a function's record (runtime._func).
const (
	functionCount, unitTable, valueTables, functionTable = 8, 40, 56, 64

	pcsp, pcfile, pcln, npcdata, cuOffset, startLine, pcdata = 16, 20, 24, 28, 32, 36, 44
)

// blankLineNumbers zeroes what only gives a stack trace its files and lines, which then read "?:0". The runtime
// takes an offset of zero for "no table". All that the collector and recover need stays where it is.
func blankLineNumbers(memory []byte) {
	if bytes.Count(memory, pcHeader) != 1 {
		return
	}
	table := memory[bytes.Index(memory, pcHeader):]
	field := func(at int) int { return int(binary.LittleEndian.Uint32(table[at:])) }
	functions := field(functionTable)
	values := table[field(valueTables):functions]
	kept := make([]byte, len(values))
	keep := func(offset int) {
		if offset != 0 {
			copy(kept[offset:], valueTable(values[offset:]))
		}
	}
	for i := range field(functionCount) {
		record := functions + field(functions+8*i+4)
		keep(field(record + pcsp))
		for j := range field(record + npcdata) {
			keep(field(record + pcdata + 4*j))
		}
		for _, blanked := range []int{pcfile, pcln, cuOffset, startLine} {
			clear(table[record+blanked:][:4])
		}
	}
	copy(values, kept)
	clear(table[field(unitTable):field(valueTables)]) // the compilation units and the file names
}

// valueTable returns the table at the start of data: pairs of a change in value and a length, up to a later change of 0.
func valueTable(data []byte) []byte {
	rest := reader(data)
	for first := true; rest.number() != 0 || first; first = false {
		rest.number()
	}
	return data[:len(data)-len(rest)]
}
