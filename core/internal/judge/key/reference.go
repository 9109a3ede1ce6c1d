package key

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/value"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/lexdata"
)

// Reference is a model answer or a misconception, with what each of its units is worth.
type Reference struct {
	*claim.Statement
	// Point and Index say which of the author's texts it is, or is a form of.
	Point, Index int
	// Mistaken marks a misconception, and Refused one that a reference's note names.
	Mistaken, Refused bool
	// RefusedAlone says that the note rules it out only where an answer has nothing else.
	RefusedAlone bool
	// IsList marks the reference of a Pick.
	IsList bool
	// Needs has an entry for each unit, and Total is the sum of their weights.
	Needs []Need
	Total float64
	// Stance is the reference's yes or no, given outright or by restating the question.
	Stance claim.Stance
	// Restates says that the reference has no word that the question lacks, so that all its words count.
	Restates bool
	// Inflects says that it is another form of one of the question's words ("the past tense of bring"), and no other form will do.
	Inflects bool
	// Value is set if the text is an exact value, and Within if it is a sentence that depends on one.
	Value, Within *value.Value

	writtenWording string
	// form is the part of the author's text that it is, if not the whole. valueIsForm says that Value was read from that.
	form        string
	valueIsForm bool
}

// Need is what one unit of a reference asks of an answer.
type Need struct {
	Echo
	// Worth is how much the unit says, and Weight how much of that is news after the question.
	Worth, Weight float64

	slot, compoundSlot int
}

// IsTypedAs reports whether a text is this one, or the whole reference that it is a form of, word for word.
func (r *Reference) IsTypedAs(text *claim.Statement) bool {
	return r.Wording == text.Wording || !r.Mistaken && r.writtenWording == text.Wording && r.writtenWording != ""
}

// Place is the part of the item that the text belongs to.
func (r *Reference) Place() Places {
	if r.Mistaken {
		return InMisconception
	}
	return InReference
}

// Share is the part of the reference's weight that a run of units has.
func (r *Reference) Share(units claim.Range) float64 {
	if r.Total == 0 {
		return 0
	}
	sum := 0.0
	for i := units.First; i < units.End; i++ {
		sum += r.Needs[i].Weight
	}
	return sum / r.Total
}

// What is left of a unit's worth.
const (
	inContext      = 0.35
	renamed        = 0.35 // a noun like one of the question's
	askedFor       = 1.5
	likeQuestion   = 0.7
	sharedWithKey  = 0.15 // in a misconception, of a word that a reference has too
	asSubject      = 0.75 // students leave the subject out, or write "it"
	lightWord      = 0.3
	firstName      = 0.15
	denialOfNews   = 0.25 // the words denied show the denial anyway
	leastNews      = 0.2  // a reference with less weight than this only restates the question
	leastDirection = 0.6
	asAdverb       = 0.5
	asVerb         = 0.85
)

// What a unit is worth. A word is worth its rarity and a little more.
const amountWorth, labelWorth, denialWorth, anyWordWorth = 0.8, 0.5, 0.7, 0.05

func (k *Key) weigh(r *Reference, relater *relater) {
	echoes := make([]Echo, len(r.Units))
	uses := make(map[int]float64, len(r.Units))
	for i := range r.Units {
		relater.relate(&r.Units[i], func(slot int, relation meaning.Relation, _ bool) {
			k.note(&echoes[i], &r.Units[i], slot, relation)
		})
		uses[r.Needs[i].slot]++
	}
	r.Stance = k.stanceOf(r.Statement, echoes)
	for i := range r.Units {
		n := &r.Needs[i]
		n.Echo, n.Worth = echoes[i], k.worth(r, i)*2/(1+uses[n.slot])
		n.Weight = n.Worth * r.news(n.Echo, r.Units[i].Class)
	}
	r.weighDenials()
	r.sum()
	if r.Restates = !r.hasNews() && r.Stance == claim.NoStance; r.Restates {
		for i := range r.Needs {
			r.Needs[i].Weight = r.Needs[i].Worth
		}
	}
	if r.Restates && len(r.Units) == 1 && r.Needs[0].Given() {
		r.Inflects = r.WordOf(&r.Units[0]).Text != k.Question.WordOf(&k.Question.Units[r.Needs[0].Origin]).Text
	}
	r.shareAlternatives()
	r.sum()
}

func (r *Reference) hasNews() bool {
	for i := range r.Needs {
		if n := &r.Needs[i]; n.Weight > 0 && !r.Units[i].Light && (!n.Agrees.Has(InQuestion) || n.Repeats.Has(InOptions) || r.Units[i].Class != lexdata.Verb || r.Units[i].IsDirected()) {
			return true
		}
	}
	return slices.ContainsFunc(r.Needs, func(n Need) bool { return n.Weight >= leastNews && !n.Agrees.Has(InQuestion) })
}

func (r *Reference) sum() {
	r.Total = 0
	for i := range r.Needs {
		r.Total += r.Needs[i].Weight
	}
}

func (k *Key) worth(r *Reference, i int) float64 {
	u := &r.Units[i]
	switch {
	case u.Working:
		return lightWord * amountWorth
	case u.Kind == claim.Number:
		return amountWorth
	case u.Kind == claim.Label:
		return labelWorth
	case u.Kind != claim.Content:
		return denialWorth
	}
	worth := anyWordWorth + u.Entry.Rarity
	if u.Side == claim.Subject && r.Clauses[u.Clause].HasVerb {
		worth *= asSubject
	}
	switch {
	case u.Entry.Directed:
		worth = max(worth, leastDirection)
	case u.Light:
		worth *= lightWord
	case k.Demand.Who && u.Class == lexdata.Noun && r.PhraseAt(i).End > i+1 && r.Units[i+1].Kind == claim.Content && !r.Units[i+1].Light:
		worth *= firstName
	case u.Class == lexdata.Adverb && !u.Entry.Listed:
		worth *= asAdverb
	case u.Class == lexdata.Verb:
		worth *= asVerb
	}
	return worth
}

func (r *Reference) news(e Echo, class lexdata.POS) float64 {
	switch {
	case e.Given():
		return 0
	case r.Mistaken && e.Agrees.Has(InReference):
		return sharedWithKey
	case e.Repeats.Has(InOptions):
		return 1
	case e.IsAskedFor && class == lexdata.Noun && !e.Repeats.Has(InContext):
		return askedFor
	case e.Repeats.Has(InContext):
		return inContext
	case e.Agrees.Has(InQuestion) && class == lexdata.Noun:
		return renamed
	case e.Agrees.Has(InQuestion):
		return likeQuestion
	}
	return 1
}

// weighDenials leaves a denial its weight only where it is the news: "no work is done", after "how much work is done?".
func (r *Reference) weighDenials() {
	for _, c := range r.Clauses {
		news := 0.0
		for i := c.First; i < c.End; i++ {
			if r.Units[i].Kind != claim.Denial {
				news += r.Needs[i].Weight
			}
		}
		for i := c.First; i < c.End; i++ {
			switch n := &r.Needs[i]; {
			case r.Units[i].Kind != claim.Denial:
			case news < leastNews && r.Stance != claim.NoStance:
				n.Weight = 0 // it repeats the "no"
			case news < leastNews:
				n.Weight = n.Worth
			default:
				n.Weight = n.Worth * denialOfNews
			}
		}
	}
}

// shareAlternatives makes the members of an or-list, any of which will do, weigh as much together as one of them.
func (r *Reference) shareAlternatives() {
	for _, list := range r.Lists {
		if !r.IsChoice(list) {
			continue
		}
		for _, member := range list.Members {
			for i := member.First; i < member.End; i++ {
				r.Needs[i].Weight /= float64(len(list.Members))
			}
		}
	}
}

// IsChoice reports whether any one member of a list will do. In "no heat or light" both are needed.
func (r *Reference) IsChoice(list claim.List) bool {
	return list.Gloss || list.Or && !r.Units[list.Members[0].First].Negated
}

// Rearranges reports whether a reference that has only the question's words still says something with them:
// it gives one a direction ("from the tea to the spoon") or makes it a standard.
func (r *Reference) Rearranges(question *claim.Statement) bool {
	for i := range r.Units {
		if u := &r.Units[i]; r.Needs[i].Given() && u.Role != question.Units[r.Needs[i].Origin].Role && (u.Role == claim.Source || u.Role == claim.Goal) ||
			u.Side == claim.Standard && r.Needs[i].Given() && question.Units[r.Needs[i].Origin].Side != claim.Standard {
			return true
		}
	}
	return false
}
