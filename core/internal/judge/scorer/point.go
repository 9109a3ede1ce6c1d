package scorer

import (
	"github.com/gistmark/gistmark/core/internal/judge/entail"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
	"github.com/gistmark/gistmark/core/internal/judge/value"
)

// Point is the judgement on one point, or on an item's references.
type Point struct {
	// Correct is the chance that the point is met, Contradicts that it is contradicted if it is not,
	// and Begun that the answer has a part of it if neither.
	Correct, Contradicts, Begun float64

	// best is the attempt that is likeliest to be correct, and clashing the one that the answer takes up most closely.
	best, clashing *marker.Attempt
	// refusal is set if what a note rules out has cost the answer the point.
	refusal *refusal
	// reading is the model's of query, which has best's reference. It is not Whole unless the model has read the point.
	reading  entail.Reading
	query    entail.Query
	opinions Opinions

	// exact is set if a comparison of values has decided the point. isGuess says that it could not, though the key is a value.
	exact    *exact
	fallback *fallback
	isGuess  bool
	// picking is set if the chances are those of a list, of which any few members will do.
	picking *picking
}

func matchedPoint(m marker.PointJudgement) Point {
	return Point{Correct: m.Correct, Contradicts: m.Contradicts, Begun: m.Begun, best: m.Best, clashing: m.Clashing}
}

// Met reports whether the point is more likely met than not.
func (p *Point) Met() bool { return p.Correct >= 0.5 }

// Contradicted reports whether the point is not met, and more likely contradicted than missing.
func (p *Point) Contradicted() bool { return !p.Met() && p.Contradicts >= 0.5 }

// IsVerbatim reports whether the answer is one of the point's references, word for word.
func (p *Point) IsVerbatim() bool {
	return p.best.Verbatim && (p.exact == nil || p.exact.Verdict == value.Right)
}

// Clashes reports whether some part of the answer can be shown to conflict with the point.
func (p *Point) Clashes() bool {
	return p.clashing.Clash().Strength >= shownFrom || p.reading.Contradictory >= surelyRead
}

// surelyRead is the chance from which the model's word is enough.
const surelyRead = 0.9

// IsDenied reports whether the answer takes up the point's own words to say that they are false.
func (p *Point) IsDenied() bool { return p.clashing.DeniesOutright() }

// Share is how much of the point the answer has, from 0 to 1. It reports false if that is only a show of words, or is refused.
func (p *Point) Share() (float64, bool) {
	if p.picking != nil {
		return min(float64(p.picking.met())/float64(p.picking.Needed), 1), true
	}
	return max(p.coverage(), p.reading.Correct+float64(p.reading.Partial/2)), !p.best.IsGaming() && p.refusal == nil
}

func (p *Point) coverage() float64 { return p.best.Features[marker.Coverage] }
