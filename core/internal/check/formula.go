package check

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/algebra"
	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
)

// formula finds a formula that has the reference's symbols, or some of them, and another value.
func formula(a *align.Alignment, report func(Finding)) {
	has := func(is func(claim.Unit) bool) bool { return slices.ContainsFunc(a.Reference.Units, is) }
	if len(a.Links) < 2 || len(a.Taken) == 0 ||
		!has(func(u claim.Unit) bool { return u.Operator || a.Key.Demand.Algebra }) && !algebra.IsWorded(a.Reference.Text.Words) ||
		has(func(u claim.Unit) bool {
			return u.Kind == claim.Number && !u.Quantity.Unit.IsZero() && !a.Key.Demand.Algebra
		}) {
		return
	}
	if algebra.Differ(a.Reference.Text.Words, a.Answer.Text.Words) {
		report(Finding{Quantity, 1, claim.Range{End: len(a.Taken)}, a.Whole()})
	}
}
