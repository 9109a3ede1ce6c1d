// Package spec holds an item as the stages of marking see it, and says whether it is sound.
// Package core documents each field and limit.
package spec

import (
	"cmp"
	"strconv"

	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/value"
)

// Item is core.Item, less what only its author reads.
type Item struct {
	Question, Context string
	References, Hints []string
	Points            []Point
	// PointsNeeded is zero for all.
	PointsNeeded   int
	Misconceptions []Misconception
	Synonyms       [][]string
	Literal, Prose bool
	value.Settings
	Worth       float64
	Marked      []Mark
	Picture     *Picture
	Glosses     []Gloss
	Explanation string
}

// Point is core.Point.
type Point struct {
	ID         string
	References []string
	Weight     float64
	Hints      []string
}

// Misconception is core.Misconception.
type Misconception struct{ Text, Feedback string }

// Mark is core.Mark. Its Verdict is negative if the name was unknown.
type Mark struct {
	Answer  string
	Verdict verdict.Verdict
	Score   *float64
}

// Picture is core.Picture.
type Picture struct{ Src, Alt string }

// Gloss is core.Gloss.
type Gloss struct{ Term, Meaning string }

// HasKey reports whether the item has more to mark against than its marks.
func (item *Item) HasKey() bool { return len(item.References)+len(item.Points) > 0 }

// Needed is how many points earn full credit. An item with references has one.
func (item *Item) Needed() int { return cmp.Or(item.PointsNeeded, len(item.Points), 1) }

// Rubric returns the points' weights, and how many are needed.
func (item *Item) Rubric() verdict.Rubric {
	weights := make([]float64, len(item.Points))
	for i := range weights {
		weights[i] = cmp.Or(item.Points[i].Weight, 1)
	}
	return verdict.Rubric{Weights: weights, Needed: item.Needed()}
}

// ValueSettings spells out the fields that say how values are read. It is empty if none is set.
func (item *Item) ValueSettings() (settings []string) {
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
