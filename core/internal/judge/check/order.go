package check

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

// order finds the steps of a sequence out of their order, where the order is what was asked for.
func order(a *align.Alignment, report func(Finding)) {
	if !a.Key.Demand.Order && !a.Reference.Sequence {
		return
	}
	previous := align.None
	for need, l := range a.Links {
		r := &a.Reference.Units[need]
		if l.Unit == align.None || !l.Met() || l.Shared || r.Repeated || r.Light || r.Kind == claim.Denial ||
			a.Reference.Needs[need].Weight == 0 && !a.Key.Demand.Order || a.Answer.Units[l.Unit].Repeated {
			continue
		}
		if previous != align.None && r.Segment != a.Reference.Units[previous].Segment && l.Unit < a.Links[previous].Unit && !tellsBackwards(a.Answer.Text) {
			report(Finding{Binding, 1, between(l.Unit, a.Links[previous].Unit), between(previous, need)})
		}
		previous = need
	}
}

// tellsBackwards reports whether a text may tell the later step first.
func tellsBackwards(text *reading.Text) bool {
	return slices.ContainsFunc(text.Words, func(w reading.Word) bool { return w.Text == "after" || w.Text == "before" })
}
