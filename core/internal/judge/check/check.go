// Package check looks for what is wrong with an aligned answer. Each check is one file, one line in checks,
// and one file of examples beside it.
package check

import (
	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// Kind is a way of being wrong. The model has one weight for each.
type Kind uint8

// The kinds. Those up to Stance contradict the reference.
const (
	Negation Kind = iota
	Opposite
	Rival
	Quantity
	Role
	Binding
	Stance

	Swap
	BothWays
	Surplus
	Pile
	Parrot
	Shortfall

	// Kinds is the number of kinds.
	Kinds = int(iota)
)

// Names has a name for each kind.
var Names = [Kinds]string{
	"negation", "opposite", "rival", "quantity", "role", "binding", "stance",
	"swap", "bothWays", "surplus", "pile", "parrot", "shortfall",
}

// Contradicts reports whether an answer with this fault says that the reference is false.
func (k Kind) Contradicts() bool { return k <= Stance }

// Finding is one suspected fault.
type Finding struct {
	Kind Kind
	// Strength runs from 0 to 1. It says how sure the check is; the model decides what that costs.
	Strength float64
	// Answer and Reference are the units that it is about. Either may be empty.
	Answer, Reference claim.Range
}

// A check reads an alignment, and reports each finding.
type check func(a *align.Alignment, report func(Finding))

var checks = [...]check{
	negation,
	opposites,
	premises,
	extents,
	bounds,
	rivals,
	displacement,
	swap,
	quantities,
	roles,
	causes,
	binding,
	transposition,
	order,
	stance,
	gainsaying,
	bothWays,
	guesses,
	surplus,
	pile,
	parrot,
	omission,
	brokenTerm,
}

// Findings holds the strongest finding of each kind.
type Findings [Kinds]Finding

// Run makes every check.
func Run(a *align.Alignment, found *Findings) {
	report := func(f Finding) {
		if f.Strength > found[f.Kind].Strength {
			found[f.Kind] = f
		}
	}
	for _, c := range checks {
		c(a, report)
	}
}

// inPassing is what is left of a finding about a word that the question or another reference has too.
const inPassing = 0.4

// halfMet is the credit below which a need is still open to a rival.
const halfMet = 0.5

func one(unit int) claim.Range { return claim.Range{First: unit, End: unit + 1} }

func between(x, y int) claim.Range { return claim.Range{First: min(x, y), End: max(x, y) + 1} }

// stake is how much hangs on a unit of the reference: 1 for its main news, and less for a detail or a word that the question gave.
func stake(a *align.Alignment, need int) float64 {
	const given = 0.5
	n := &a.Reference.Needs[need]
	if a.Reference.Units[need].Light {
		return given / 2
	}
	if n.Weight == 0 {
		return given
	}
	return given + float64((1-given)*min(1, 2*n.Weight/n.Worth, 6*n.Weight/a.Reference.Total))
}

// expected reports whether a unit of the answer agrees with some reference, even if not with this one.
func expected(a *align.Alignment, unit int) bool {
	if echo := a.Answer.Echoes[unit]; len(a.Key.Points) > 1 && a.Answer.Units[unit].IsDirected() {
		return echo.Repeats.Has(a.Reference.Place()) // some point or other has a word for more or less
	}
	return a.Answer.Echoes[unit].Agrees.Has(a.Reference.Place())
}
