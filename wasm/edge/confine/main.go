// Command confine rewrites the Worker's wasm file in place. It fixes the memory at api.Memory, so that no request can
// take the isolate past Cloudflare's limit, and exports the globals, so that snapshot.ts can put back all of Go's state.
package main

import (
	"encoding/binary"
	"log"
	"os"
	"slices"
	"strconv"

	"github.com/gistmark/gistmark/wasm/internal/api"
)

func main() {
	module, err := os.ReadFile(os.Args[1])
	if err == nil {
		err = os.WriteFile(os.Args[1], confine(module, api.Memory), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// From the WebAssembly binary format, in which the sections come in this order.
const (
	memorySection, globalSection, exportSection = 5, 6, 7

	preambleSize = 8
	pageSize     = 1 << 16
	hasMaximum   = 1
	globalKind   = 3
)

func confine(module []byte, memory uint64) []byte {
	confined, globals := slices.Clone(module[:preambleSize]), uint64(0)
	for rest := module[preambleSize:]; len(rest) > 0; {
		id := rest[0]
		size, body := number(rest[1:])
		body, rest = body[:size], body[size:]
		switch id {
		case memorySection:
			body = binary.AppendUvarint(binary.AppendUvarint([]byte{1, hasMaximum}, memory/pageSize), memory/pageSize)
		case globalSection:
			globals, _ = number(body)
		case exportSection:
			body = withGlobals(body, globals)
		}
		confined = appendSized(append(confined, id), body)
	}
	return confined
}

func withGlobals(exports []byte, globals uint64) []byte {
	count, entries := number(exports)
	exports = append(binary.AppendUvarint(nil, count+globals), entries...)
	for i := range globals {
		exports = appendSized(exports, []byte("global"+strconv.FormatUint(i, 10)))
		exports = binary.AppendUvarint(append(exports, globalKind), i)
	}
	return exports
}

func number(data []byte) (value uint64, rest []byte) {
	value, size := binary.Uvarint(data)
	return value, data[size:]
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}
