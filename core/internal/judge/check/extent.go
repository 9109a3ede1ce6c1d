package check

import "github.com/gistmark/gistmark/core/internal/judge/align"

// extents finds "all" for "some", and "either" for "both".
func extents(a *align.Alignment, report func(Finding)) {
	for need, l := range a.Links {
		if l.Unit == align.None || !l.Met() {
			continue
		}
		r, u := &a.Reference.Units[need], &a.Answer.Units[l.Unit]
		if r.Extent != 0 && u.Extent != 0 && r.Extent != u.Extent && !r.Negated && !u.Negated && !r.Repeated && !u.Repeated {
			report(Finding{Opposite, a.Topicality(l.Unit, r.Clause), a.Answer.Clauses[u.Clause].Range, a.Reference.PhraseAt(need)})
		}
	}
}
