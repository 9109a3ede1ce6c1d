//go:build js && wasm

// Command browser is the WebAssembly module of the npm package.
//
// JavaScript writes a request into the memory that reserve gives it, calls start or call, and reads as many bytes
// as they return from the address that reply gives. This costs a twentieth of a call through syscall/js.
package main

//lint:file-ignore U1000 staticcheck does not know that go:wasmexport uses a function.

import (
	"runtime"
	"runtime/debug"
	"unsafe"

	"github.com/gistmark/gistmark/wasm/internal/bridge"
	"github.com/gistmark/gistmark/wasm/internal/hosted"
)

var (
	served         bridge.Bridge
	usualRequest   [64 << 10]byte
	request, reply []byte
	sinceYield     int
)

const yieldAfter = 16 << 10 // bytes of requests and replies

func main() {
	debug.SetMaxStack(8 << 20) // runaway recursion ends the instance before it takes the page's memory
	// The first collection waits for 20 MB, so that none delays the first verdict. After it they come twice as often as
	// by default, since wasm memory never shrinks.
	debug.SetGCPercent(500)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, 50)
	select {}
}

//go:wasmexport reserve
func reserve(size uint32) unsafe.Pointer {
	if int(size) <= len(usualRequest) {
		request = usualRequest[:size]
	} else {
		request = make([]byte, size)
	}
	return unsafe.Pointer(unsafe.SliceData(request))
}

//go:wasmexport start
func start() uint32 { return finish(served.Start(hosted.Options(), request)) }

//go:wasmexport call
func call() uint32 { return finish(served.Call(request)) }

//go:wasmexport reply
func replyAddress() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(reply)) }

func finish(answer []byte) uint32 {
	// Nothing runs between calls, so the collector's only turn is here. One after each small call would cost a fiftieth of it.
	if sinceYield += len(request) + len(answer); sinceYield >= yieldAfter {
		sinceYield = 0
		runtime.Gosched()
	}
	request, reply = nil, answer
	return uint32(len(reply))
}
