package learn

import (
	"math"
	"sort"

	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// An answer is a point in two spaces at once, which share their axes.
const (
	linear  = iota // a mark teaches what each axis is worth in this item
	wording        // of length 1, blind to denial and roles: it finds the marked answers to compare with
	spaces
)

// A vector holds whole numbers, so that its products are exact on every host.
type vector struct {
	features []feature
	// extent is the length that the wording had before it was made 1.
	extent float64
}

type feature struct {
	id      uint32
	weights [spaces]uint8
}

// unit is the weight that stands for 1.
const unit = 64

type products [spaces]int32

// The variances, in the linear space, of all of an answer's units and of all of its words. They were chosen on the learning curve.
const unitsVariance, wordsVariance = 2.8, 2.2

// The kinds of axis.
const (
	ofNews uint32 = iota + 17
	ofPair
	ofToken
)

// A draft is a vector being made. An axis that is given several weights in one space keeps the largest.
type draft struct {
	axes   []axis
	extent float64
}

type axis struct {
	id uint32
	// variances are the squares of its weights.
	variances [spaces]float32
}

func (d *draft) add(kind, id uint32, linear, wording float64) {
	d.axes = append(d.axes, axis{mix(kind, id), [spaces]float32{float32(linear), float32(wording)}})
}

// merge leaves one of each axis from the first on, and returns their total variances.
func (d *draft) merge(first int) (totals [spaces]float64) {
	axes := d.axes[first:]
	sort.Slice(axes, func(i, j int) bool { return axes[i].id < axes[j].id })
	d.axes = d.axes[:first]
	for _, a := range axes {
		if last := len(d.axes) - 1; last < first || d.axes[last].id != a.id {
			d.axes = append(d.axes, a)
		} else {
			for space, v := range a.variances {
				d.axes[last].variances[space] = max(d.axes[last].variances[space], v)
			}
		}
	}
	for _, a := range d.axes[first:] {
		for space, v := range a.variances {
			totals[space] += float64(v)
		}
	}
	return totals
}

// scale multiplies one space's variances from the first axis on.
func (d *draft) scale(first, space int, factor float64) {
	for i := first; i < len(d.axes); i++ {
		d.axes[i].variances[space] *= float32(factor)
	}
}

func newVector(a *key.Answer) vector {
	d := draft{axes: make([]axis, 0, 2*len(a.Units)+len(a.Text.Words)+1)}
	d.addWording(a)
	d.addTokens(a)
	v := vector{features: make([]feature, len(d.axes)), extent: d.extent}
	for i, axis := range d.axes {
		v.features[i].id = axis.id
		for space, variance := range axis.variances {
			v.features[i].weights[space] = uint8(math.Round(unit * math.Sqrt(float64(variance))))
		}
	}
	return v
}

const denialID = 1

func unitID(u *claim.Unit) uint32 {
	switch u.Kind {
	case claim.Denial:
		return denialID
	case claim.Number:
		return hashBits(math.Float64bits(u.Quantity.Value))
	}
	return hashBits(u.Entry.Stem())
}

// worth is the variance of a unit: more for a rare word, and less for a general one.
func worth(u *claim.Unit) float64 {
	weight := 0.75
	if u.Entry != nil {
		weight = 0.4 + float64(0.6*u.Entry.Rarity)
	}
	if u.Light {
		weight /= 2
	}
	return weight * weight
}

// addWording adds the units, those of the question counting for little, and their neighbouring pairs.
func (d *draft) addWording(a *key.Answer) {
	first := len(d.axes)
	for i := range a.Units {
		u, news, said := &a.Units[i], 1.0, 1.0
		if a.Echoes[i].Given() {
			news, said = 0.09, 0.25
		}
		d.add(ofNews, unitID(u), news*worth(u), said*worth(u))
		if i > 0 {
			d.add(ofPair, mix(unitID(&a.Units[i-1]), unitID(u)), 0, 0.15)
		}
	}
	if a.Stance != claim.NoStance {
		d.add(ofNews, uint32(a.Stance)+denialID, 0.5, 0.5)
	} else if len(a.Units) == 0 {
		d.add(ofNews, hashText(a.Wording), 0.5, 0.5)
	}
	totals := d.merge(first)
	d.scale(first, linear, unitsVariance/(totals[linear]+0.3))
	d.scale(first, wording, 1/totals[wording])
	d.extent = math.Sqrt(totals[wording])
}

// addTokens adds the words as they are spelled, function words too.
func (d *draft) addTokens(a *key.Answer) {
	first := len(d.axes)
	for i := range a.Text.Words {
		if w := &a.Text.Words[i]; w.Kind != token.Punctuation {
			d.add(ofToken, hashText(w.Text), 1, 0)
		}
	}
	d.scale(first, linear, wordsVariance/d.merge(first)[linear])
}
