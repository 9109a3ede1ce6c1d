package learn

import (
	"math"
	"sort"

	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// An answer is a point in three spaces at once, which share their axes.
const (
	linear  = iota // a mark teaches what each axis is worth in this item
	radial         // a mark bears on the answers around it
	wording        // of length 1, blind to denial and roles: it finds the marked answers to compare with
	spaces
)

// A vector holds whole numbers, so that its products are exact on every host.
type vector struct {
	features []feature
	// squares is the vector's product with itself.
	squares products
	// lean moves the origin of the linear space to a middling answer: the product about that origin
	// is the plain one less the leans of both vectors.
	lean float64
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

// The variance of each kind of axis: in the linear space, then in the radial one.
// They were chosen on the learning curve.
const (
	newsLinear, tokenLinear, unitRadial     = 1.1, 2.2, 0.24
	expectedRadial, labelRadial, turnRadial = 0.3, 0.6, 0.09
	needLinear, needRadial                  = 1.25, 2
	lengthLinear                            = 3.4
)

// The kinds of axis.
const (
	ofUnit uint32 = iota + 16
	ofNews
	ofPair
	ofToken
	ofNeed
	ofWhole
)

// A draft is a vector being made. An axis that is given several weights in one space keeps the largest.
type draft struct {
	axes         []axis
	lean, extent float64
}

type axis struct {
	id uint32
	// variances are the squares of its weights.
	variances [spaces]float32
}

func (d *draft) add(kind, id uint32, linear, radial, wording float64) {
	d.axes = append(d.axes, axis{mix(kind, id), [spaces]float32{float32(linear), float32(radial), float32(wording)}})
}

// addCentred adds an axis that has a value from 0 to 1, and whose origin in the linear space is at centre.
func (d *draft) addCentred(kind, id uint32, value, centre, linear, radial float64) {
	if d.lean += float64(linear * centre * (value - float64(centre/2))); value > 0 {
		d.add(kind, id, linear*value*value, radial*value*value, 0)
	}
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

func newVector(j *scorer.Judgement) vector {
	d := draft{axes: make([]axis, 0, 3*len(j.Answer.Units)+len(j.Answer.Text.Words)+16)}
	d.addWording(j.Answer)
	d.addUnits(j.Answer)
	d.addTokens(j.Answer)
	d.addNeeds(j)
	d.addCentred(ofWhole, 2, fullness(j), 0.5, lengthLinear, 0)
	v := vector{features: make([]feature, len(d.axes)), lean: d.lean, extent: d.extent}
	for i, a := range d.axes {
		v.features[i].id = a.id
		for space, variance := range a.variances {
			weight := int32(min(255, math.Round(unit*math.Sqrt(float64(variance)))))
			v.features[i].weights[space] = uint8(weight)
			v.squares[space] += weight * weight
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
		d.add(ofNews, unitID(u), news*worth(u), 0, said*worth(u))
		if i > 0 {
			d.add(ofPair, mix(unitID(&a.Units[i-1]), unitID(u)), 0, 0, 0.15)
		}
	}
	if a.Stance != claim.NoStance {
		d.add(ofNews, uint32(a.Stance)+denialID, 0.5, 0, 0.5)
	} else if len(a.Units) == 0 {
		d.add(ofNews, hashText(a.Wording), 0.5, 0, 0.5)
	}
	totals := d.merge(first)
	d.scale(first, linear, newsLinear/(totals[linear]+0.3))
	d.scale(first, wording, 1/totals[wording])
	d.extent = math.Sqrt(totals[wording])
}

// addUnits adds the units at their full worth, so that a long answer lies far from a short one.
func (d *draft) addUnits(a *key.Answer) {
	first := len(d.axes)
	// Past this length, more words take an answer no further.
	const longest = 40
	share := min(1, longest/float64(max(1, len(a.Units))))
	for i := range a.Units {
		u := &a.Units[i]
		distance := float64(unitRadial * worth(u))
		if a.Echoes[i].Agrees.Has(key.InReference) && !a.Echoes[i].Given() {
			distance += expectedRadial
		}
		if u.Kind == claim.Number || u.Kind == claim.Label {
			distance += labelRadial
		}
		d.add(ofUnit, unitID(u), 0, share*distance, 0)
		if u.Kind == claim.Denial || u.Negated {
			d.add(ofWhole, denialID, 0, turnRadial, 0)
		}
	}
	if a.Stance != claim.NoStance {
		d.add(ofUnit, uint32(a.Stance)+denialID, 0, turnRadial, 0)
	}
	d.merge(first)
}

// isStray reports whether a unit is a weighty word that is neither a reference's nor the question's.
func isStray(a *key.Answer, i int) bool {
	return a.Units[i].Kind == claim.Content && !a.Units[i].Light && !a.Echoes[i].Given() && !a.Echoes[i].Agrees.Has(key.InReference)
}

// addTokens adds the words as they are spelled, function words too.
func (d *draft) addTokens(a *key.Answer) {
	first := len(d.axes)
	for i := range a.Text.Words {
		if w := &a.Text.Words[i]; w.Kind != token.Punctuation {
			d.add(ofToken, hashText(w.Text), 1, 0, 0)
		}
	}
	d.scale(first, linear, tokenLinear/d.merge(first)[linear])
}

// addNeeds adds how far the answer meets each word of the references, so that marks can show which of them matter.
func (d *draft) addNeeds(j *scorer.Judgement) {
	type need struct {
		id           uint32
		credit, news float64
	}
	var needs []need
	places := map[uint32]int{}
	for c := range j.Credits() {
		r, u := c.Reference, c.Unit
		id, share := unitID(&r.Units[u]), 1/float64(len(j.Key.Points[r.Point])*len(j.Points))
		if _, ok := places[id]; !ok {
			places[id], needs = len(needs), append(needs, need{id: id})
		}
		n := &needs[places[id]]
		n.credit = max(n.credit, c.Credit)
		n.news += share * r.Needs[u].Weight / max(r.Total, 0.1)
	}
	for _, n := range needs {
		d.addCentred(ofNeed, n.id, n.credit, 0.4, needLinear*n.news, needRadial*n.news)
	}
}

// fullness is an answer's length beside the references', from 0 to 1: a half where they are equal, or there are none.
func fullness(j *scorer.Judgement) float64 {
	units, wanted := float64(len(j.Answer.Units)), 0.0
	for _, references := range j.Key.Points {
		for _, r := range references {
			wanted += float64(len(r.Units)) / float64(len(references))
		}
	}
	if wanted == 0 {
		return 0.5
	}
	return units / (units + wanted)
}
