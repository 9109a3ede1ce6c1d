package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"runtime"
	"strings"
)

// knownRelease writes the structures below, and lays out code as function.go expects.
const knownRelease = "go1.26"

// toolchain linked the module, since build.sh runs this command with the same one.
var toolchain = runtime.Version()

// pcHeader is how runtime.pcHeader begins.
var pcHeader = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Offsets of fields in runtime.pcHeader, runtime.moduledata and runtime._func, and the size of runtime.inlinedCall.
const (
	nfunc, funcnameOffset, cuOffset, pctabOffset, pclnOffset = 8, 32, 40, 56, 64

	gofunc = 320

	entryOff, nameOff, deferreturn, pcsp, pcfile, pcln  = 0, 4, 12, 16, 20, 24
	npcdata, unit, startLine, funcID, nfuncdata, pcdata = 28, 32, 36, 40, 43, 44

	inlinedCallSize = 16

	firstFunction = 0x1000 // its entryOff
)

// A functionTable is the runtime's description of each function, in the program's initial memory.
type functionTable struct {
	memory []byte
	header int
}

func findFunctionTable(memory []byte) (functionTable, error) {
	if !strings.HasPrefix(toolchain, knownRelease) {
		return functionTable{}, fmt.Errorf("the module is from %s, and only the layout of %s is known", toolchain, knownRelease)
	}
	if count := bytes.Count(memory, pcHeader); count != 1 {
		return functionTable{}, fmt.Errorf("the module has %d function tables in place of one", count)
	}
	return functionTable{memory, bytes.Index(memory, pcHeader)}, nil
}

func (t functionTable) word(at int) int { return int(binary.LittleEndian.Uint32(t.memory[at:])) }

func (t functionTable) part(offset int) int { return t.header + t.word(t.header+offset) }

// records returns the address of each function's runtime._func.
func (t functionTable) records() []int {
	records := make([]int, t.word(t.header+nfunc))
	for i := range records {
		records[i] = t.part(pclnOffset) + t.word(t.part(pclnOffset)+8*i+4)
	}
	return records
}

// recoveries returns, by position in the code section, the place at which each function goes on after a recovered panic.
func (t functionTable) recoveries() map[int]int {
	places := map[int]int{}
	for _, record := range t.records() {
		places[t.word(record+entryOff)-firstFunction] = t.word(record + deferreturn)
	}
	return places
}
