// This program prints a checksum of the path that it takes through every kind of jump, and is suspended and
// resumed in the middle of each: by the scheduler, the collector, a growing stack and a recovered panic.
package main

import (
	"iter"
	"runtime"
)

var seed, path uint32 = 1, 0

func below(limit uint32) uint32 {
	seed = seed*1664525 + 1013904223
	return seed >> 8 % limit
}

func descend(depth uint32) uint32 {
	if depth == 0 {
		return 0
	}
	return descend(depth-1) + depth
}

//go:noinline
func visit(place uint32) {
	path = path*31 + place
	switch below(400) {
	case 0:
		runtime.GC() // which also shrinks the stack
	case 1, 2, 3:
		path += descend(below(2000))
	case 4, 5, 6, 7, 8, 9, 10, 11, 12:
		runtime.Gosched()
	}
}

func nestedLoops() {
outer:
	for i := range below(6) {
		for j := below(9); j > 0; j-- {
			switch below(8) {
			case 0:
				visit(1)
				continue outer
			case 1:
				break outer
			case 2:
				path += i
				fallthrough
			case 3:
				visit(2)
				continue
			case 4:
				return
			}
			for k := range j { // no call, so never resumed
				if path ^= k; path%7 == 0 {
					break
				}
			}
		}
		visit(3)
	}
	visit(4)
}

// twoEntries and twoEntriesWithCalls have loops that no one block dominates.
func twoEntries() {
	if below(2) == 0 {
		goto second
	}
first:
	path += 5
second:
	if path *= 3; below(3) > 0 {
		goto first
	}
}

func twoEntriesWithCalls() {
	if below(2) == 0 {
		goto second
	}
first:
	visit(6)
second:
	if visit(7); below(3) > 0 {
		goto first
	}
}

func recovers(pointer *uint32, list []uint32) (place uint32) {
	defer func() {
		if visit(8); recover() != nil {
			place += 100
		}
	}()
	for range below(3) {
		defer visit(9)
	}
	for place = 10; ; place++ {
		switch visit(place); below(7) {
		case 0:
			panic("thrown")
		case 1:
			path += *pointer
		case 2:
			path += list[below(3)]
		case 3:
			path /= below(2)
		case 4:
			return place
		}
	}
}

func countdown(yield func(uint32) bool) {
	for n := below(9); n > 0 && yield(n); n-- {
		visit(20)
	}
}

func iterates() {
	next, stop := iter.Pull(countdown)
	defer stop()
	for n := range countdown {
		if other, ok := next(); !ok || other == n {
			return
		}
		visit(21)
	}
}

func communicates() {
	odd, even := make(chan uint32), make(chan uint32)
	go func(n uint32) {
		for ; n > 0; n-- {
			[]chan uint32{even, odd}[n%2] <- n
		}
		close(even)
	}(below(9))
	for open := true; open; {
		select {
		case n := <-odd:
			visit(n)
		case _, open = <-even:
			visit(22)
		}
	}
}

func main() {
	recoversOnce := func() { visit(recovers(nil, []uint32{1, 2})) }
	for _, walk := range []func(){nestedLoops, twoEntries, twoEntriesWithCalls, recoversOnce, iterates, communicates} {
		for range 500 {
			walk()
		}
		println(path)
	}
}
