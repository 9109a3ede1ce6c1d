package main

import (
	"encoding/binary"
	"slices"
)

// straightenJumps rewrites a code section. So that a goroutine can resume anywhere, Go compiles every jump as
// "note the place, go to the top of the function, look it up in a table", which hides loops and branches from the
// engine's optimiser. They become plain branches and loops, and the table keeps only the places that need it.
func straightenJumps(section reader, recoveries map[int]int) []byte {
	count := section.number()
	rewritten := binary.AppendUvarint(nil, uint64(count))
	for i := range count {
		rewritten = appendSized(rewritten, straighten(section.take(section.number()), recoveries[i]))
	}
	return rewritten
}

// straighten nests the segments as their dominators do, after Ramsey, "Beyond Relooper".
func straighten(body []byte, recovery int) []byte {
	f, ok := parseFunction(body)
	if !ok {
		return body
	}
	f.segments[f.places[recovery]].resumable = true
	f.closeSegments()
	w := writer{function: f, flow: newFlow(&f), out: slices.Clone(f.prologue)}
	if w.nested, ok = w.children(); !ok {
		return body
	}
	w.plan()
	w.open(label{unwind, opBlock})
	w.writeNode(w.root)
	return append(w.out, opUnreachable, opEnd, opConst, 1, opEnd)
}

// A label is the block that ends where a node begins, or the loop that begins with it.
type label struct {
	node int
	kind byte
}

const trap = -3 // the node for places that nothing resumes at

type writer struct {
	function
	*flow
	nested   [][]int
	position map[int]int // of each node in the output
	used     map[label]bool
	tabled   map[int]bool // the segments that the table leads to
	labels   []label      // those that are open, outermost first
	out      []byte
}

// plan finds the labels that some branch needs.
func (w *writer) plan() {
	w.position, w.used, w.tabled = map[int]int{}, map[label]bool{}, map[int]bool{}
	var number func(node int)
	number = func(node int) {
		w.position[node] = len(w.position)
		for _, child := range w.nested[node] {
			number(child)
		}
	}
	number(w.root)
	for _, node := range w.reached[1:] {
		w.tabled[node] = w.tabled[node] || w.segments[node].resumable
		for _, in := range w.segments[node].code {
			if in.target >= 0 && !w.fallsThrough(node, in) {
				to := w.labelOf(node, in.target)
				w.used[to], w.tabled[in.target] = true, w.tabled[in.target] || to.node == w.root
			}
		}
	}
}

func (w *writer) fallsThrough(node int, in instruction) bool {
	return in.op() == opBr && in.depth == 0 && w.position[in.target] == w.position[node]+1
}

func (w *writer) labelOf(from, to int) label {
	switch {
	case to == unwind, w.position[to] > w.position[from]:
		return label{to, opBlock}
	case w.closesLoop(from, to):
		return label{to, opLoop}
	}
	return label{w.root, opLoop}
}

func (w *writer) open(l label) {
	w.out, w.labels = append(w.out, l.kind, noResult), append(w.labels, l)
}

// close ends a label if it is the innermost one.
func (w *writer) close(l label) {
	if last := len(w.labels) - 1; w.labels[last] == l {
		w.out, w.labels = append(w.out, opEnd), w.labels[:last]
	}
}

func (w *writer) writeLabel(l label, depth int) {
	w.out = binary.AppendUvarint(w.out, uint64(depth+len(w.labels)-1-slices.Index(w.labels, l)))
}

func (w *writer) writeNode(node int) {
	if loop := (label{node, opLoop}); w.used[loop] {
		w.open(loop)
	}
	hasTable := len(w.next[w.root]) > 1
	for _, child := range slices.Backward(w.nested[node]) {
		if block := (label{child, opBlock}); w.used[block] || hasTable && w.tabled[child] {
			w.open(block)
		}
	}
	if node != w.root {
		w.writeSegment(node)
	} else if hasTable {
		w.writeTable()
	}
	for _, child := range w.nested[node] {
		w.close(label{child, opBlock})
		w.writeNode(child)
	}
	w.close(label{node, opLoop})
}

// writeTable tests for place 0 first, since that is where every call starts.
func (w *writer) writeTable() {
	w.out = append(w.out, opLocalGet, 0, opIsZero, opBrIf)
	w.writeLabel(label{0, opBlock}, 0)
	w.open(label{trap, opBlock})
	w.out = binary.AppendUvarint(append(w.out, dispatch...), uint64(len(w.places)-1))
	for _, node := range w.places {
		if !w.tabled[node] {
			node = trap
		}
		w.writeLabel(label{node, opBlock}, 0)
	}
	w.close(label{trap, opBlock})
	w.out = append(w.out, opUnreachable)
}

func (w *writer) writeSegment(node int) {
	for _, in := range w.segments[node].code {
		if in.target == stays {
			w.out = append(w.out, in.bytes...)
		} else if in.target == unwind || !w.fallsThrough(node, in) {
			to := w.labelOf(node, in.target)
			if to.node == w.root {
				w.out = append(appendSigned(append(w.out, opConst), slices.Index(w.places, in.target)), opLocalSet, 0)
			}
			w.out = append(w.out, in.bytes...)
			w.writeLabel(to, in.depth)
		}
	}
}

// appendSigned appends a number that is not negative in signed LEB128.
func appendSigned(dst []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		dst = append(dst, byte(n)|0x80)
	}
	return append(dst, byte(n))
}
