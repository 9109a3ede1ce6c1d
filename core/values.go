package core

import (
	"math"
	"slices"
	"strconv"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/value"
)

// HasValue reports whether a point of a valid item has a reference that is an exact value. An item with references has
// the one point 0. How such a point is marked depends on the very wording of its question.
func (g *Grader) HasValue(item *Item, point int) bool {
	if item.check() != nil {
		return false
	}
	points := g.keyOf(item).Points
	return point >= 0 && point < len(points) && slices.ContainsFunc(points[point], func(r *key.Reference) bool { return r.Value != nil })
}

// valueSource returns nil for an item whose key is to be marked as prose.
func (g *Grader) valueSource(item *Item) *key.ValueSource {
	if item.Prose {
		return nil
	}
	// The key outlives the call, and the caller may change the item.
	return &key.ValueSource{Meets: g.scorer.Meets, Settings: value.Settings{
		Tolerance: copyOf(item.Tolerance), TolerancePercent: copyOf(item.TolerancePercent), ExactSpelling: item.ExactSpelling,
		UnitRequired: copyOf(item.UnitRequired), CaseSensitive: copyOf(item.CaseSensitive), Ordered: copyOf(item.Ordered),
	}}
}

func copyOf[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}

// valueSettings spells out the fields that say how values are read. It is empty if none is set.
func (item *Item) valueSettings() (settings []string) {
	for i, margin := range [...]*float64{item.Tolerance, item.TolerancePercent} {
		if margin != nil {
			settings = append(settings, marginFields[i], strconv.FormatFloat(*margin, 'g', -1, 64))
		}
	}
	for i, flag := range [...]*bool{item.UnitRequired, item.CaseSensitive, item.Ordered} {
		if flag != nil {
			settings = append(settings, flagFields[i], strconv.FormatBool(*flag))
		}
	}
	return settings
}

var (
	marginFields = [...]string{"tolerance", "tolerancePercent"}
	flagFields   = [...]string{"unitRequired", "caseSensitive", "ordered"}
)

func checkValueSettings(item *Item) *Error {
	for i, margin := range [...]*float64{item.Tolerance, item.TolerancePercent} {
		if margin != nil && (!(*margin >= 0) || math.IsInf(*margin, 0)) {
			return invalidItem(marginFields[i] + " must be a number from 0 up, or be left out")
		}
	}
	if item.Tolerance != nil && item.TolerancePercent != nil {
		return invalidItem("the item has both tolerance and tolerancePercent: keep one of the two")
	}
	if item.Prose && len(item.valueSettings()) > 0 {
		return invalidItem(item.valueSettings()[0] + " is for a key that is a value, and prose says that this one is not: remove one of the two")
	}
	return nil
}

// creditScoring returns the credit for which an answer's score is a given share.
func creditScoring(share float64) float64 {
	least, most := math.Sqrt(math.Sqrt(noCreditAt)), math.Sqrt(math.Sqrt(fullCreditAt))
	root := least + float64(share*(most-least))
	return root * root * root * root
}

// lintValues says how each reference that is a value was read, and names each setting that has nothing to act on.
func (item *Item) lintValues(k *key.Key) (warnings []Warning) {
	var used value.Uses
	for _, references := range k.Points {
		references = slices.Clone(references)
		sorting.SortStableFunc(references, func(a, b *key.Reference) int { return a.Index - b.Index })
		for i, r := range references {
			if r.Value != nil && (i == 0 || r.Value != references[i-1].Value) {
				used |= r.Value.Uses()
				warnings = append(warnings, Warning{"read_as", "“" + r.Text.Source + "” is read as " + r.Value.Describe() + ".", []Span{item.wholeSpan(r)}})
			}
		}
	}
	idle := func(isSet bool, use value.Uses, field, needs string) {
		if isSet && used&use == 0 {
			warnings = append(warnings, Warning{"idle_setting", field + " does nothing here, since no model answer is read as " + needs + ".", []Span{}})
		}
	}
	idle(item.Tolerance != nil, value.UsesTolerance, "tolerance", "a number")
	idle(item.TolerancePercent != nil, value.UsesTolerance, "tolerancePercent", "a number")
	idle(item.UnitRequired != nil, value.UsesUnit, "unitRequired", "a number with a unit")
	idle(item.Ordered != nil, value.UsesOrder, "ordered", "a list")
	return warnings
}
