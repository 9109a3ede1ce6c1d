// Package context stands in for context in the browser's module: see write_overlay in scripts/build.sh.
package context

// Context is named by zstd's decoder of streams on several threads. The module decodes whole buffers, on one.
type Context interface{ Done() <-chan struct{} }

// CancelFunc is as Context.
type CancelFunc func()

// Background is as Context.
func Background() Context { return nil }

// WithCancel never returns, so the compiler drops what follows it: the start of that decoder.
func WithCancel(Context) (Context, CancelFunc) { panic("the browser's module has no package context") }
