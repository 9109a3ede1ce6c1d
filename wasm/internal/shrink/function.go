package main

import (
	"bytes"
	"slices"
)

// Opcodes of the WebAssembly binary format.
const (
	opUnreachable, opNop                      = 0x00, 0x01
	opBlock, opLoop, opIf, opEnd              = 0x02, 0x03, 0x04, 0x0b
	opBr, opBrIf, opBrTable, opReturn         = 0x0c, 0x0d, 0x0e, 0x0f
	opCall, opCallIndirect                    = 0x10, 0x11
	opLocalGet, opLocalSet, opLocalTee        = 0x20, 0x21, 0x22
	opGlobalSet                               = 0x24
	opFirstAccess, opFirstStore, opLastAccess = 0x28, 0x36, 0x3e
	opMemorySize, opMemoryGrow                = 0x3f, 0x40
	opConst, opConst64, opFloat32, opFloat64  = 0x41, 0x42, 0x43, 0x44
	opIsZero, opWrap, opExtend                = 0x45, 0xa7, 0xad
	opAdd64, opLastBinary64                   = 0x7c, 0x8a
	opPrefix, opMemoryCopy, opMemoryFill      = 0xfc, 10, 11
	noResult                                  = 0x40
)

// Go's own sequences. Local 0 holds the place to go to, and local 1 a copy of the stack pointer.
var (
	copyStackPointer = []byte{0x23, 0, opLocalSet, 1}
	dispatch         = []byte{opLocalGet, 0, opBrTable}
	setPlace         = []byte{opLocalSet, 0, opBr}
)

// A function is a body as Go's assembler lays it out (cmd/internal/obj/wasm): a run of segments, behind a table
// that sends each "place" to the start of one.
type function struct {
	prologue []byte
	segments []segment
	places   []int // the segment of each place
}

type segment struct {
	code []instruction
	// resumable says that the runtime may start the function here, as it does when a goroutine wakes.
	resumable bool
}

// An instruction is kept as its bytes, unless it leaves its segment.
type instruction struct {
	bytes []byte
	// target is a segment, unwind or stays. For the first two, bytes is only opBr or opBrIf.
	target int
	// depth counts the segment's own blocks that are open around it.
	depth int
}

func (in instruction) op() byte { return in.bytes[0] }

const (
	stays  = -1
	unwind = -2 // to the function's exit, when a callee has been suspended
)

func (r *reader) instruction() []byte {
	start, numbers := *r, 0
	switch op := r.take(1)[0]; {
	case op == opBrTable:
		numbers = r.number() + 1
	case op == opCallIndirect, op >= opFirstAccess && op <= opLastAccess:
		numbers = 2
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall,
		op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opConst64:
		numbers = 1
	case op == opFloat32:
		r.take(4)
	case op == opFloat64:
		r.take(8)
	case op == opPrefix:
		numbers = map[int]int{opMemoryCopy: 2, opMemoryFill: 1}[r.number()]
	}
	for range numbers {
		r.take(slices.IndexFunc(*r, func(b byte) bool { return b < 0x80 }) + 1)
	}
	return start[:len(start)-len(*r)]
}

func (r *reader) skip(sequence []byte) (ok bool) {
	*r, ok = bytes.CutPrefix(*r, sequence)
	return ok
}

// parseFunction reports false for a body without a table of places, or with a branch that Go's compiler never writes.
func parseFunction(body []byte) (f function, ok bool) {
	r := reader(body)
	for range 2 * r.number() { // the counts and types of the locals
		r.number()
	}
	if !r.skip(copyStackPointer) {
		return f, false
	}
	f.prologue = body[:len(body)-len(r)]
	labels := 0
	for r.skip([]byte{opBlock, noResult}) || r.skip([]byte{opLoop, noResult}) {
		labels++
	}
	if !r.skip(dispatch) {
		return f, false
	}
	for range r.number() + 1 {
		f.places = append(f.places, r.number())
	}
	r.take(1)
	f.segments = make([]segment, slices.Max(f.places)+1)
	afterCall := true // or at the start
	for i := range f.segments {
		code, ok := f.parseSegment(&r, labels-i-2)
		if !ok {
			return f, false
		}
		f.segments[i] = segment{foldOffsets(code), afterCall}
		afterCall = len(code) > 0 && code[len(code)-1].target == unwind
	}
	return f, true
}

// parseSegment reads up to the end of a segment, from whose top level the outermost label is so far away.
func (f *function) parseSegment(r *reader, outermost int) (code []instruction, ok bool) {
	last := func(op byte) bool { return len(code) > 0 && code[len(code)-1].op() == op }
	for depth := 0; ; {
		next := instruction{r.instruction(), stays, depth}
		operand := reader(next.bytes[1:])
		switch op := next.op(); {
		case op == opConst && r.skip(setPlace):
			r.number()
			next.bytes, next.target = []byte{opBr}, f.places[min(operand.number(), len(f.places)-1)]
			if last(opIf) && r.skip([]byte{opEnd}) {
				code, depth = code[:len(code)-1], depth-1
				next.bytes[0], next.depth = opBrIf, depth
			}
		case op == opBr, op == opBrIf:
			if label := operand.number(); op == opBrIf && label == depth+outermost && label >= depth {
				next.bytes, next.target = next.bytes[:1], unwind
			} else if label >= depth {
				return nil, false
			}
		case op == opBrTable:
			return nil, false
		case op == opNop:
			continue
		case op >= opBlock && op <= opIf:
			depth++
		case op == opEnd:
			if depth--; depth < 0 {
				return code, true
			}
		}
		code = append(code, next)
	}
}

// closeSegments ends every segment with a branch, a return or a trap, so that they can stand in any order.
func (f *function) closeSegments() {
	for i := range f.segments {
		s := &f.segments[i]
		switch {
		case len(s.code) > 0 && slices.Contains([]byte{opBr, opReturn, opUnreachable}, s.code[len(s.code)-1].op()):
		case i+1 < len(f.segments):
			s.code = append(s.code, instruction{[]byte{opBr}, i + 1, 0})
		default:
			s.code = append(s.code, instruction{[]byte{opUnreachable}, stays, 0})
		}
	}
}
