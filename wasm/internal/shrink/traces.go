package main

import (
	"bytes"
	"encoding/binary"
)

// Indexes of a function's tables, from internal/abi.
const (
	unsafePoint, inlTreeIndex, argLiveIndex = 0, 2, 3 // pcdata
	inlTree, argInfo, argLiveInfo           = 3, 5, 6 // funcdata
)

// blankTraceDetails zeroes what only gives a stack trace its names, lines, arguments and inlined calls, and
// marks each such table as absent. All that the collector and recover need stays put.
func (t functionTable) blankTraceDetails() {
	memory, header, word, part := t.memory, t.header, t.word, t.part
	names, values := memory[part(funcnameOffset):part(cuOffset)], memory[part(pctabOffset):part(pclnOffset)]
	moduleStart := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(header)), uint64(part(funcnameOffset)))
	funcdataBase := word(bytes.Index(memory, moduleStart) + gofunc)

	keptNames, keptValues := make([]byte, len(names)), make([]byte, len(values))
	for _, record := range t.records() {
		name, _, _ := bytes.Cut(names[word(record+nameOff):], []byte{0})
		needed, unneeded, inlined := []int{pcsp}, []int{pcfile, pcln, unit, startLine}, 0
		// The runtime knows its own functions and reflect's by name, and parses the name of a wrapper (which has a funcID).
		if bytes.HasPrefix(name, []byte("runtime.")) || bytes.HasPrefix(name, []byte("reflect.")) || memory[record+funcID] != 0 {
			copy(keptNames[word(record+nameOff):], name)
		} else {
			unneeded = append(unneeded, nameOff)
		}
		for index := range word(record + npcdata) {
			switch field := pcdata + 4*index; index {
			case inlTreeIndex:
				_, last := valueTable(values, word(record+field))
				inlined = last + 1
				fallthrough
			case unsafePoint, argLiveIndex:
				unneeded = append(unneeded, field)
			default:
				needed = append(needed, field)
			}
		}
		for _, field := range needed {
			table, _ := valueTable(values, word(record+field))
			copy(keptValues[word(record+field):], table)
		}
		for _, field := range unneeded {
			clear(memory[record+field:][:4])
		}

		funcdata := record + pcdata + 4*word(record+npcdata)
		if inlined > 0 {
			clear(memory[funcdataBase+word(funcdata+4*inlTree):][:inlined*inlinedCallSize])
		}
		for _, index := range []int{inlTree, argInfo, argLiveInfo} {
			if index < int(memory[record+nfuncdata]) {
				binary.LittleEndian.PutUint32(memory[funcdata+4*index:], ^uint32(0))
			}
		}
	}
	copy(names, keptNames)
	copy(values, keptValues)
	clear(memory[part(cuOffset):part(pctabOffset)]) // the compilation units and the file names
}

// valueTable returns the table at an offset, where 0 means none, and its largest value. A table is pairs of a
// zigzag change in value, from -1, and a length. A change of 0 after the first pair ends it.
func valueTable(values []byte, offset int) (table []byte, largest int) {
	if offset == 0 {
		return nil, -1
	}
	rest, value, largest := reader(values[offset:]), -1, -1
	for first := true; ; first = false {
		change := rest.number()
		if change == 0 && !first {
			return values[offset : len(values)-len(rest)], largest
		}
		value += change>>1 ^ -(change & 1)
		largest = max(largest, value)
		rest.number()
	}
}
