package scorer

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/key"
)

// Surplus is what an answer adds that the key can neither confirm nor refute.
type Surplus struct {
	// Stretch is the weightiest run of it. It is empty if there is none.
	Stretch claim.Span
	// Words counts the weighty words of all the runs, and KeyWords the units of the references that were met.
	Words, KeyWords int
	// Listed says that it stands in a list beside what met the key, as one more answer.
	Listed  bool
	Covered float64
}

// isNews reports whether a unit is weighty, and is neither the key's nor the question's.
func (j *Judgement) isNews(unit int) bool {
	u := &j.Answer.Units[unit]
	return u.Kind != claim.Denial && !u.Light && !u.Working && !j.Answer.Echoes[unit].Agrees.Has(key.InReference|key.InQuestion|key.InContext)
}

func (j *Judgement) surplus() (s Surplus) {
	if p := j.Points[0].picking; p != nil {
		return p.surplus()
	}
	units := j.Answer.Units
	used := make([]bool, len(units))
	s.Covered = 1
	for i := range j.Points {
		if p := &j.Points[i]; p.Met() {
			s.KeyWords += len(p.best.Reference.Units)
			s.Covered = min(s.Covered, p.coverage())
		}
	}
	for i, echo := range j.Answer.Echoes {
		used[i] = echo.Agrees.Has(key.InReference) && !echo.Given() && !units[i].Light
	}
	most, run, first := 0, 0, 0
	for start, end := 0, 0; start < len(units); start = end {
		news := 0
		for ; end < len(units) && units[end].Segment == units[start].Segment && units[end].Clause == units[start].Clause; end++ {
			if j.isNews(end) {
				news++
			}
		}
		if slices.Contains(used[start:end], true) || news == 0 || units[start].Negated {
			run, first = 0, end
			continue
		}
		s.Words += news
		if run += news; run > most {
			most, s.Stretch = run, j.Answer.SpanOf(claim.Range{First: first, End: end})
		}
		s.Listed = s.Listed || slices.ContainsFunc(j.Answer.Lists, func(list claim.List) bool {
			from, to := list.Members[0].First, list.Members[len(list.Members)-1].End
			return !list.Gloss && from <= start && start < to && slices.Contains(used[from:to], true)
		})
	}
	return s
}
