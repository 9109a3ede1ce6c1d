package meaning

// Bond is the way in which an answer's word bears on a word of the key.
type Bond uint8

// The bonds. "Listed" ones come from the project's own lists, which outrank WordNet.
const (
	Unrelated Bond = iota
	Identical      // the same lemma, or synonyms by the item's say
	Derived        // evaporation, evaporate
	Listed
	Synonym
	Narrower // the answer's word is a kind of the key's
	Broader
	Measure // one word grades what the other names: heavier, weight
	SameWay // faster, increases: they agree only where speed is the subject

	OtherWay // faster, decreases
	ListedOpposite
	Antonym

	ListedRival // another member of a closed set
	Sister      // another thing of the same type
)

// The strength of each way of finding a bond, for the likeliest senses of two words.
const (
	sameSense, relatedSense, sameCluster  = 0.95, 0.75, 0.65
	kindOf, kindOfCommonVerb, parentOf    = 0.85, 0.75, 0.5
	derivedFrom, sameKin, sameStem        = 0.95, 0.8, 0.7
	antonymOf, antonymOfKin, otherCluster = 0.95, 0.75, 0.7
	sameSide, sameDirection, notSteady    = 0.9, 0.85, 0.8
	gradeForMeasure, measureForGrade      = 0.8, 0.4
)

// Relation is a bond with its strength, in hundredths.
type Relation struct {
	Bond     Bond
	Strength uint8
}

// Agrees reports whether the words say the same, to some degree.
func (r Relation) Agrees() bool { return r.Bond >= Identical && r.Bond <= SameWay }

// Opposes reports whether denying one word would affirm the other.
func (r Relation) Opposes() bool { return r.Bond >= OtherWay && r.Bond <= Antonym }

// Rivals reports whether the words name different things of one type.
func (r Relation) Rivals() bool { return r.Bond >= ListedRival }

// Repeats reports whether they are forms of one word.
func (r Relation) Repeats() bool {
	return r.Bond == Identical || r.Bond == Derived && r.Strength >= formFrom
}

// IsClose reports whether the words agree well enough to name one thing.
func (r Relation) IsClose() bool { return r.Agrees() && r.Strength >= closeFrom }

// The strengths from which a bond is close, and from which a derived word is a form of the other.
const closeFrom, formFrom = 70, 85

// Weight is the strength, from 0 to 1.
func (r Relation) Weight() float64 { return float64(r.Strength) / 100 }

// Reversed is the relation after one of the words has been turned round, as "less" turns "dense".
func (r Relation) Reversed() Relation {
	switch {
	case r.Bond == SameWay:
		r.Bond = OtherWay
	case r.Bond == OtherWay:
		r.Bond = SameWay
	case r.Opposes():
		r.Bond = Listed
	case r.Agrees() && r.Bond != Measure:
		r.Bond = ListedOpposite
	}
	return r
}

// Outranks reports whether r is the better account of a pair of words that both relations hold for.
func (r Relation) Outranks(other Relation) bool {
	return precedence[r.Bond]+int(r.Strength) > precedence[other.Bond]+int(other.Strength)
}

// precedence is added to a strength. A closed set overrules WordNet, to which a colon is an intestine
// and a metre a measure, and anything overrules mere sisterhood.
var precedence = [...]int{
	Identical: 400, Listed: 152, Derived: 150, ListedOpposite: 135, ListedRival: 130, Measure: 100,
	Antonym: 105, Synonym: 100, Narrower: 100, Broader: 100, SameWay: 90, OtherWay: 90, Sister: 30,
}
