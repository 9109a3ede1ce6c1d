//go:build js && wasm

// Command edge is the Go half of the Cloudflare Worker. One instance serves request after request: see instance.ts.
package main

import (
	"io"
	"net/http"
	"runtime"
	"runtime/debug"
	"strconv"
	"syscall/js"

	"github.com/syumai/workers"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/wasm/internal/api"
	"github.com/gistmark/gistmark/wasm/internal/hosted"
)

// uncollected is the part of the memory that the collector does not know of, or cannot use: the program's own data,
// the gaps between what is live, and what is allocated while it runs.
const uncollected = 18 << 20

func main() {
	debug.SetMaxStack(8 << 20)
	debug.SetMemoryLimit(api.Memory - uncollected)
	context := js.Global().Get("context")
	server, options := &api.Server{}, hosted.Options()
	if !options.NoModel {
		server.Meter = &api.Meter{Machine: options.Machine}
		options.Machine = server.Meter
	}
	var err error
	if server.Grader, err = core.New(options); err != nil {
		panic(err)
	}
	usual := debug.SetGCPercent(10) // the snapshot is as large as the memory has been, garbage included
	if server.Lessons, err = api.OpenBundle(readerOf(context.Get("lessons"))); err != nil {
		panic(err)
	}
	debug.SetGCPercent(usual)
	context.Get("binding").Set("configure", js.FuncOf(func(_ js.Value, settings []js.Value) any {
		server.Settings = api.NewSettings(settings[0].String(), settings[1].String())
		return nil
	}))
	context.Get("binding").Set("collect", js.FuncOf(func(js.Value, []js.Value) any {
		runtime.GC()
		return nil
	}))
	workers.ServeNonBlock(buffered(server))
	workers.Ready()
	select {}
}

// buffered moves both bodies as whole byte arrays. The library's streams serve one request to an instance:
// its body reader leaks, and its Write panics on a second reply.
func buffered(handler http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Body = io.NopCloser(readerOf(r.Body.(interface{ GetRawJSBody() js.Value }).GetRawJSBody()))
		reply := &bufferedReply{ResponseWriter: w}
		handler.ServeHTTP(reply, r)
		w.(interface{ WriteRawJSBody(js.Value) }).WriteRawJSBody(reply.body)
	}
}

// A bufferedReply needs WriteHeader before any Write, and a Content-Length before that.
type bufferedReply struct {
	http.ResponseWriter
	body    js.Value
	written int
}

func (r *bufferedReply) WriteHeader(status int) {
	length, _ := strconv.Atoi(r.Header().Get("Content-Length"))
	r.body = uint8Array.New(length)
	r.Header().Del("Content-Length") // the host sets its own, and may compress
	r.ResponseWriter.WriteHeader(status)
}

func (r *bufferedReply) Write(data []byte) (int, error) {
	n := js.CopyBytesToJS(r.body.Call("subarray", r.written), data)
	r.written += n
	return n, nil
}

var uint8Array = js.Global().Get("Uint8Array")

// array is a Uint8Array.
type array struct{ js.Value }

func readerOf(value js.Value) *io.SectionReader {
	return io.NewSectionReader(array{value}, 0, int64(value.Length()))
}

// ReadAt needs no check of its end, behind a SectionReader.
func (a array) ReadAt(into []byte, offset int64) (int, error) {
	return js.CopyBytesToGo(into, a.Call("subarray", offset)), nil
}
