package main

import "slices"

// flow is a function's graph of jumps. Its nodes are the segments and one more, the root: the table of places,
// which leads to each resumable segment.
type flow struct {
	root      int
	next      [][]int
	reached   []int // in reverse postorder
	dominator []int // the nearest other node that every path from the root goes through
}

func newFlow(f *function) *flow {
	g := &flow{root: len(f.segments), next: make([][]int, len(f.segments)+1)}
	for i, s := range f.segments {
		if s.resumable {
			g.next[g.root] = append(g.next[g.root], i)
		}
		for _, in := range s.code {
			if in.target >= 0 {
				g.next[i] = append(g.next[i], in.target)
			}
		}
	}
	g.findDominators()
	return g
}

// findDominators follows Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm".
func (g *flow) findDominators() {
	finished := make([]int, len(g.next))
	var visit func(node int)
	visit = func(node int) {
		finished[node] = -1
		for _, next := range g.next[node] {
			if finished[next] == 0 {
				visit(next)
			}
		}
		g.reached = append(g.reached, node)
		finished[node] = len(g.reached)
	}
	visit(g.root)
	slices.Reverse(g.reached)

	const unknown = -1
	g.dominator = slices.Repeat([]int{unknown}, len(g.next))
	g.dominator[g.root] = g.root
	for changed := true; changed; {
		changed = false
		for _, node := range g.reached {
			for _, next := range g.next[node] {
				a, b := node, g.dominator[next]
				for b != unknown && a != b {
					if finished[a] < finished[b] {
						a = g.dominator[a]
					} else {
						b = g.dominator[b]
					}
				}
				changed = changed || g.dominator[next] != a
				g.dominator[next] = a
			}
		}
	}
}

// closesLoop reports whether a jump leads back to a node that every path to it has gone through.
func (g *flow) closesLoop(from, to int) bool {
	for from != to && from != g.root {
		from = g.dominator[from]
	}
	return from == to
}

// children lists the nodes that each one dominates directly, in an order as near to Go's as lets jumps run forward.
// Those that still run backward either close a loop or lead to a child of the root, which the table can reach.
// It reports false if there is no such order.
func (g *flow) children() (children [][]int, ok bool) {
	waiting := make([]int, len(g.next))
	count := func(node, change int) {
		for _, next := range g.next[node] {
			if !g.closesLoop(node, next) {
				waiting[next] += change
			}
		}
	}
	for _, node := range g.reached {
		count(node, 1)
	}
	count(g.root, -1)
	children = make([][]int, len(g.next))
	for left := slices.Sorted(slices.Values(g.reached[1:])); len(left) > 0; {
		i := slices.IndexFunc(left, func(node int) bool { return waiting[node] == 0 })
		if i < 0 { // a loop with a call in it, which can be entered in the middle
			i = slices.IndexFunc(left, func(node int) bool { return g.dominator[node] == g.root })
		}
		if i < 0 {
			return nil, false
		}
		node := left[i]
		left = slices.Delete(left, i, i+1)
		children[g.dominator[node]] = append(children[g.dominator[node]], node)
		count(node, -1)
	}
	return children, true
}
