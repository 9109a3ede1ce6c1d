package check

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// transposition finds the reference's own sentence with two of its phrases exchanged. It needs no grammar, so it
// catches what roles and binding cannot: "a larger river that flows into a smaller one".
func transposition(a *align.Alignment, report func(Finding)) {
	var buffer [mostBound]int
	needs := distinctLinks(a, buffer[:0])
	place := func(i int) int { return a.Links[needs[i]].Unit }
	first, last := -1, -1
	for i := range needs {
		for j := i + 1; j < len(needs); j++ {
			if place(j) < place(i) {
				if last = max(last, j); first < 0 {
					first = i
				}
			}
		}
	}
	if first < 0 || mirrors(a) || slices.ContainsFunc(a.Pairings, func(p align.Pairing) bool {
		return p.Turns() > len(p.Opposed) || p.Exchange.Sureness == 0 && len(p.Opposed) > 0
	}) {
		return
	}
	// The two phrases are the runs at either end of the disorder. All between them must be in order.
	together := func(i int) bool {
		return a.Reference.Units[needs[i]].Segment == a.Reference.Units[needs[i+1]].Segment && needs[i+1]-needs[i] == place(i+1)-place(i)
	}
	firstEnd, lastStart := first, last
	for firstEnd+1 < lastStart && together(firstEnd) {
		firstEnd++
	}
	for lastStart-1 > firstEnd && together(lastStart-1) {
		lastStart--
	}
	for i := firstEnd + 1; i < lastStart; i++ {
		if place(i) < place(last) || place(i) > place(first) || place(i) < place(i-1) && i > firstEnd+1 {
			return
		}
	}
	if x, y := needs[first], needs[lastStart]; place(last) < place(first) && changesSense(a, x, y, lastStart-firstEnd > 1 || y-needs[firstEnd] > 1 && a.Reference.Units[x].Clause == a.Reference.Units[y].Clause) {
		report(Finding{Role, linkedShare(a, between(x, needs[last])), between(place(lastStart), place(firstEnd)), between(x, needs[last])})
	}
}

// changesSense reports whether x and y have each taken the other's place, and the places are not alike.
func changesSense(a *align.Alignment, x, y int, wordsBetween bool) bool {
	rx, ry := &a.Reference.Units[x], &a.Reference.Units[y]
	ux, uy := &a.Answer.Units[a.Links[x].Unit], &a.Answer.Units[a.Links[y].Unit]
	clause := &a.Reference.Clauses[rx.Clause]
	switch {
	case rx.Lead != uy.Lead || ry.Lead != ux.Lead || rx.Phrase == ry.Phrase || a.Reference.ListOf(x, y) != nil || a.Reference.Listed(x, y):
		return false
	case rx.Clause != ry.Clause:
		taken := &a.Answer.Clauses[uy.Clause]
		return wordsBetween && ux.Clause != uy.Clause && taken.Condition == clause.Condition && taken.Reason == clause.Reason &&
			a.Answer.Clauses[ux.Clause].Reason == a.Reference.Clauses[ry.Clause].Reason
	case rx.Segment != ry.Segment:
		return false
	case clause.Symmetric, rx.Role == claim.Topic && !wordsBetween:
		return false // "Paris is the capital"
	}
	return wordsBetween && (rx.Role != claim.Topic || ry.Lead != "") || ry.Lead == "by" || ry.Lead == "to"
}

// linkedShare is the share of the units, in the clauses that a stretch of the reference lies in, that are linked.
func linkedShare(a *align.Alignment, units claim.Range) float64 {
	r := a.Reference
	first, end := r.Clauses[r.Units[units.First].Clause].First, r.Clauses[r.Units[units.End-1].Clause].End
	linked := 0
	for _, l := range a.Links[first:end] {
		if l.Unit != align.None {
			linked++
		}
	}
	return float64(linked) / float64(end-first)
}
