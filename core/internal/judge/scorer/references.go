package scorer

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/check"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
)

const (
	justMet, whenDenied = 0.51, 0.3
	// leftByModel is the share of the matcher's doubt that is left once the model has had its say.
	leftByModel = 0.3
)

// heedOtherReferences takes a point that has been judged by its best reference alone. The others can make the mark
// unsure. They overturn it only if the answer is one of them, denied.
func (s *Scorer) heedOtherReferences(p *Point) {
	if !p.Met() || p.exact != nil || p.IsVerbatim() {
		return
	}
	if isBareDenial(p.clashing) && extraBeside(p.best).news > 0 {
		p.Correct, p.Contradicts = whenDenied, max(p.Contradicts, 0.5)
		return
	}
	doubt := s.matcher.Doubt(p.best)
	if p.reading.Whole {
		doubt = float64(doubt * leftByModel)
	}
	if doubt > 0 && p.Correct > justMet {
		p.Correct = max(logistic.Sigmoid(logistic.Logit(p.Correct)-doubt), justMet)
	}
}

// isBareDenial reports whether the answer is a reference with a denial more or less, and no other change.
// Across clauses, or in another order, the checks too often misplace a denial.
func isBareDenial(at *marker.Attempt) bool {
	needs := slices.DeleteFunc(slices.Clone(at.Taken), func(need int) bool { return need == align.None })
	return len(at.Answer.Clauses) == 1 && slices.IsSorted(needs) && at.Features.Vetoes(check.Negation) &&
		missingFrom(at).news == 0 && !extraBeside(at).any()
}

// extraBeside counts the answer's words that a reference has no place for.
func extraBeside(at *marker.Attempt) tally {
	return unlinked(at.Answer, func(unit int) bool { return at.Taken[unit] != align.None })
}
