package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// stance finds a yes for a no, and an answer that says both.
func stance(a *align.Alignment, report func(Finding)) {
	switch wanted, given := a.Reference.Stance, a.Answer.Stance; {
	case wanted == claim.NoStance || wanted == claim.Both || given == claim.NoStance || given == wanted:
	case given == claim.Both:
		report(Finding{Kind: BothWays, Strength: 1})
	default:
		report(Finding{Kind: Stance, Strength: 1})
	}
}
