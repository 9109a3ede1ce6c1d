//go:build js && wasm

// Command edge is the Go half of the Cloudflare Worker. One instance serves request after request: see instance.ts.
package main

import (
	"bytes"
	"io"
	"net/http"
	"runtime/debug"
	"syscall/js"

	"github.com/syumai/workers"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/wasm/internal/api"
	"github.com/gistmark/gistmark/wasm/internal/hosted"
)

func main() {
	debug.SetMaxStack(8 << 20)
	debug.SetMemoryLimit(48 << 20) // the collector works harder rather than let the memory pass 64 MB
	context := js.Global().Get("context")
	grader, err := core.New(hosted.Options())
	if err != nil {
		panic(err)
	}
	lessons, err := api.ParseLessons(bytesOf(context.Get("lessons")))
	if err != nil {
		panic(err)
	}
	server := &api.Server{Grader: grader, Lessons: lessons, OverRate: overRate}
	context.Get("binding").Set("configure", js.FuncOf(func(_ js.Value, settings []js.Value) any {
		server.Settings = api.NewSettings(settings[0].String(), settings[1].String(), settings[2].String())
		return nil
	}))
	workers.ServeNonBlock(buffered(server))
	workers.Ready()
	select {}
}

// overRate reads a header that only index.ts can set, since it passes on just the caller's headers that it lists.
func overRate(r *http.Request) bool { return r.Header.Get("Over-Rate") != "" }

// buffered moves both bodies as whole byte arrays. The library's streams serve one request to an instance:
// its body reader leaks, and its Write panics on a second reply.
func buffered(handler http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Body = io.NopCloser(bytes.NewReader(bytesOf(r.Body.(interface{ GetRawJSBody() js.Value }).GetRawJSBody())))
		reply := &bufferedReply{ResponseWriter: w}
		handler.ServeHTTP(reply, r)
		body := uint8Array.New(len(reply.body))
		js.CopyBytesToJS(body, reply.body)
		w.(interface{ WriteRawJSBody(js.Value) }).WriteRawJSBody(body)
	}
}

type bufferedReply struct {
	http.ResponseWriter
	body []byte
}

func (r *bufferedReply) Write(data []byte) (int, error) {
	r.body = append(r.body, data...)
	return len(data), nil
}

var uint8Array = js.Global().Get("Uint8Array")

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
