package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

const mostBound = 32 // needs compared with each other

// binding finds the right words said of the wrong things: "A is off and B is on" for "A is on and B is off",
// or "1 hydrogen and 2 oxygen".
func binding(a *align.Alignment, report func(Finding)) {
	if mirrors(a) {
		return
	}
	var buffer [mostBound]int
	needs := distinctLinks(a, buffer[:0])
	crossed(a, needs, func(u *claim.Unit) int { return u.Clause }, report)
	crossed(a, needs, func(u *claim.Unit) int { return u.Phrase }, report)
	crossed(a, needs, func(u *claim.Unit) int { return u.Segment }, report)
}

// distinctLinks appends the needs that are met by a word which neither text repeats, as far as dst has room.
func distinctLinks(a *align.Alignment, dst []int) []int {
	for need, l := range a.Links {
		if r := &a.Reference.Units[need]; l.Unit != align.None && !l.Shared && l.Relation.IsClose() &&
			r.Kind != claim.Denial && !r.Repeated && !a.Answer.Units[l.Unit].Repeated && len(dst) < cap(dst) {
			dst = append(dst, need)
		}
	}
	return dst
}

// crossed looks for two groups of the reference that each have a unit in each of two groups of the answer.
func crossed(a *align.Alignment, needs []int, groupOf func(*claim.Unit) int, report func(Finding)) {
	const unlike = 0.5 // the strength where the units could not take each other's places
	from := func(need int) int { return groupOf(&a.Reference.Units[need]) }
	to := func(need int) int { return groupOf(&a.Answer.Units[a.Links[need].Unit]) }
	for i, x := range needs {
		for _, y := range needs[i+1:] {
			if from(x) != from(y) || to(x) == to(y) {
				continue
			}
			for _, withX := range needs {
				if from(withX) <= from(x) || to(withX) != to(x) {
					continue
				}
				for _, withY := range needs {
					if from(withY) == from(withX) && to(withY) == to(y) && !a.Reference.Listed(y, withX) && !a.Reference.Listed(x, withY) {
						strength := unlike
						if alike(a, x, withY) && alike(a, y, withX) {
							strength = 1
						}
						report(Finding{Binding, strength, between(a.Links[x].Unit, a.Links[withX].Unit), between(x, y)})
					}
				}
			}
		}
	}
}

// alike reports whether two units of the reference could take each other's places.
func alike(a *align.Alignment, x, y int) bool {
	first, second := &a.Reference.Units[x], &a.Reference.Units[y]
	return first.Kind == second.Kind && (first.Side == second.Side || first.Class == second.Class)
}
