//go:build unix

package main

import (
	"os"
	"syscall"
	"testing"
	"time"
)

// pressOnce sends this process Ctrl-C when it is first read, and never ends.
type pressOnce struct{ pressed bool }

func (p *pressOnce) Read(buffer []byte) (int, error) {
	time.Sleep(time.Millisecond)
	if p.pressed {
		return 1, nil
	}
	p.pressed = true
	return 1, syscall.Kill(os.Getpid(), syscall.SIGINT)
}

func TestAnInterruptedWriteLeavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	err := writeWhole("marked.csv", &pressOnce{})
	if left, _ := os.ReadDir("."); err == nil || len(left) > 0 {
		t.Errorf("got %v, and the folder holds %v", err, left)
	}
}
