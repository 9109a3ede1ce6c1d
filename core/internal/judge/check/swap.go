package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

const (
	longestSwap = 2   // units
	givenWord   = 0.5 // what a copied word counts for if the question has it
	fullAtTwo   = 1.5 // makes two copied words enough
)

// swap finds the reference's own wording with one word exchanged for an unrelated one: "it prints a value" for
// "it stores a value". Whoever puts a thing in other words seldom leaves all the rest as it was.
func swap(a *align.Alignment, report func(Finding)) {
	said, ok := onlyRun(len(a.Taken), func(unit int) bool { return a.Stray(unit) && !a.Answer.Units[unit].Light })
	wanted, alone := onlyRun(len(a.Links), func(need int) bool {
		return a.Open(need) && a.Reference.Needs[need].Weight > 0 && !a.Reference.Units[need].Light
	})
	if !ok || !alone || expected(a, said.First) {
		return
	}
	if u, r := &a.Answer.Units[said.End-1], &a.Reference.Units[wanted.End-1]; u.Class != r.Class || u.Lead != r.Lead && r.Lead != "/" || u.Kind != claim.Content {
		return
	}
	copied := 0.0
	for need, l := range a.Links {
		switch {
		case l.Unit == align.None:
		case !l.Relation.Repeats() || need < wanted.First != (l.Unit < said.First):
			return
		case a.Reference.Needs[need].Weight > 0:
			copied++
		default:
			copied += givenWord
		}
	}
	report(Finding{Swap, stake(a, wanted.End-1) * min(1, copied/(copied+1)*fullAtTwo), said, wanted})
}

// onlyRun returns the units for which is holds, if they are one short run.
func onlyRun(units int, is func(unit int) bool) (run claim.Range, ok bool) {
	for i := range units {
		switch {
		case !is(i):
		case run.End == 0:
			run = one(i)
		case run.End == i && i-run.First < longestSwap:
			run.End++
		default:
			return run, false
		}
	}
	return run, run.End > 0
}
