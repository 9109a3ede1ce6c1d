package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/natefinch/atomic"
)

// writeWhole writes a file whole or not at all. An interruption ends the writing and not the process, which would
// leave the students' answers in a temporary file.
func writeWhole(path string, content io.Reader) error {
	interruption, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return atomic.WriteFile(path, interruptible{interruption, content})
}

type interruptible struct {
	interruption context.Context
	content      io.Reader
}

func (r interruptible) Read(buffer []byte) (int, error) {
	if cause := context.Cause(r.interruption); cause != nil {
		return 0, cause
	}
	return r.content.Read(buffer)
}
