package scorer

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// A surplus is what an answer adds that the key can neither confirm nor refute.
type surplus struct {
	// stretch is the weightiest run of it, and isClaim says that it is more than a stray word.
	stretch claim.Span
	isClaim bool
	// words counts the weighty words of all the runs, and keyWords the units of each point's best reference.
	words, keyWords int
	// sentences counts those that have nothing else.
	sentences int
	// listed is the length of a list in which it stands beside what met the key, as one more answer, or 0.
	listed int
	// isMostlyList says that the list is at least half of the answer, and so no example or aside.
	isMostlyList bool
}

// The chances that an answer with a surplus is correct, at most: see docs/accuracy.md.
const (
	withAClaim, withAClaimBesideATerm = 0.8, 0.7
	withAnotherItem, withTooManyItems = 0.7, 0.45
	withAFlood, whenPadded            = 0.6, 0.3
)

// longestTerm is the most units of a key beside which a claim is in doubt.
const longestTerm = 3

// A flood has so many more weighty words than the key, or so many sentences. Padding has so many more than twice the key's.
const floodFrom, floodSentences, paddedFrom = 7, 2, 25

// An answer of so many sentences that is twice as long as the key is a flood too, even in the key's own words.
const essaySentences = 4

// weighSurplus holds back an answer that says more than its key. Among enough words, some meet any key by chance.
func (j *Judgement) weighSurplus() {
	met := j
	if p := j.Points[0].picking; p != nil {
		met = p.Judgement
	}
	// Where the key's words are missing, the answer's own may be what stands for them.
	isCovered := !slices.ContainsFunc(met.Points, func(p Point) bool { return p.Met() && p.coverage() < inOwnWords })
	units := j.Answer.Units
	isEssay := len(units) > 0 && j.Answer.Clauses[units[len(units)-1].Clause].Sentence+1 >= essaySentences
	switch s := met.surplus(); {
	case j.isDecided(): // working is no surplus
		if isEssay && s.words >= s.keyWords+floodFrom {
			j.Correct, j.Unchecked = min(j.Correct, withAFlood), s.stretch
		}
	case s.words >= 2*met.longestKey()+paddedFrom:
		j.Correct, j.Unchecked, j.isPadded = min(j.Correct, whenPadded), s.stretch, true
		for i := range j.Points {
			j.Points[i].Correct, j.Points[i].Begun = min(j.Points[i].Correct, whenPadded), 0
		}
	case j.Correct < 0.5:
	case s.words >= s.keyWords+floodFrom, isCovered && s.sentences >= floodSentences, isEssay && len(units) >= 2*s.keyWords+floodFrom:
		j.Correct, j.Unchecked = min(j.Correct, withAFlood), s.stretch
	case isCovered && s.isMostlyList && s.listed > j.asked() && j.asked() > 1: // asked for one, markers let more pass
		j.Correct, j.Unchecked = withTooManyItems, s.stretch
	case isCovered && s.listed > 0:
		j.Correct, j.Unchecked = min(j.Correct, withAnotherItem), s.stretch
	case isCovered && s.isClaim && s.keyWords <= longestTerm:
		j.Correct, j.Unchecked = min(j.Correct, withAClaimBesideATerm), s.stretch
	case isCovered && s.isClaim:
		j.Correct, j.Unchecked = min(j.Correct, withAClaim), s.stretch
	}
}

// longestKey counts the units of each point's longest reference.
func (j *Judgement) longestKey() (units int) {
	for _, references := range j.Key.Points {
		units += len(slices.MaxFunc(references, func(a, b *key.Reference) int { return len(a.Units) - len(b.Units) }).Units)
	}
	return units
}

// asked is the number of things that the question says to name, or 0.
func (j *Judgement) asked() int {
	if lists := j.Points[0].best.Reference.Lists; j.Key.Demand.Counted && j.Key.Demand.Any == 0 && len(lists) == 1 {
		return len(lists[0].Members)
	}
	return j.Key.Demand.Any
}

// isNews reports whether a unit is weighty, and is neither the key's nor the question's.
func (j *Judgement) isNews(unit int) bool {
	u := &j.Answer.Units[unit]
	return u.Kind != claim.Denial && !u.Light && !u.Working && !j.Answer.Echoes[unit].Agrees.Has(key.InReference|key.InQuestion|key.InContext)
}

func (j *Judgement) surplus() (s surplus) {
	for i := range j.Points {
		s.keyWords += len(j.Points[i].best.Reference.Units)
	}
	units := j.Answer.Units
	used := make([]bool, len(units))
	for i, echo := range j.Answer.Echoes {
		used[i] = echo.Agrees.Has(key.InReference) && !echo.Given() && !units[i].Light
	}
	for start, end := 0, 0; start < len(units); start = end {
		sentence, hasNews := j.Answer.Clauses[units[start].Clause].Sentence, false
		for ; end < len(units) && j.Answer.Clauses[units[end].Clause].Sentence == sentence; end++ {
			hasNews = hasNews || j.isNews(end)
		}
		if hasNews && !slices.Contains(used[start:end], true) {
			s.sentences++
		}
	}
	most, run, first := 0, 0, 0
	for start, end := 0, 0; start < len(units); start = end {
		news := 0
		for ; end < len(units) && units[end].Segment == units[start].Segment && units[end].Clause == units[start].Clause; end++ {
			if j.isNews(end) {
				news++
			}
		}
		if slices.Contains(used[start:end], true) || news == 0 || units[start].Negated {
			run, first = 0, end
			continue
		}
		s.words += news
		if run += news; run > most {
			most, s.stretch = run, j.Answer.SpanOf(claim.Range{First: first, End: end})
			s.isClaim = run > 1 || j.Answer.Clauses[units[start].Clause].Relative
		}
		for _, list := range j.Answer.Lists {
			from, to := list.Members[0].First, list.Members[len(list.Members)-1].End
			if !list.Gloss && from <= start && start < to && slices.Contains(used[from:to], true) {
				s.listed, s.isMostlyList = len(list.Members), 2*(to-from) >= len(units)
			}
		}
	}
	return s
}
