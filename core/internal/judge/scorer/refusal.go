package scorer

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/marker"
)

// A note such as "do not accept glowing splint" rules out what is nearly the key, so the very words decide it.

// heedRefusals takes away what a note rules out: a rubric's point, or else the whole answer.
func (j *Judgement) heedRefusals() {
	for i := range j.examination.Refusals {
		at := &j.examination.Refusals[i]
		if p := &j.Points[at.Reference.Point]; p.Met() && !p.IsVerbatim() && p.restsOn(at) {
			p.Correct, p.Contradicts, p.refusal = whenDenied, 0, at
		}
	}
	m := &j.mistaken
	if m.best == nil || m.exact != nil || len(j.Points) != 1 {
		return
	} else if m.best.Reference.Refused && escapes(m.best) {
		m.Correct = 0
	}
	for i := range j.examination.Misconceptions {
		if at := &j.examination.Misconceptions[i]; !m.Met() && j.Points[0].restsOn(at) {
			*m = Point{Correct: 1 - whenDenied, best: at, clashing: at}
		}
	}
}

// restsOn reports whether the answer has a refused text where it should meet the point, and not just in passing.
func (p *Point) restsOn(refusal *marker.Attempt) bool {
	isTaken := func(l align.Link) bool { return l.Unit != align.None && p.best.Taken[l.Unit] != align.None }
	return refusal.Reference.Refused && hasRefusedWords(refusal) && (p.coverage() < inOwnWords || slices.ContainsFunc(refusal.Links, isTaken))
}

// setsApart reports whether a unit of a refused text rules an answer out whatever else it has.
func setsApart(r *key.Reference, need int) bool {
	return !r.RefusedAlone && !r.Units[need].Light && !r.Needs[need].Repeats.Has(key.InReference)
}

// hasRefusedWords reports whether the answer has each word of a refused text, of which one at least is not the key's.
func hasRefusedWords(at *marker.Attempt) (has bool) {
	for need, link := range at.Links {
		u := &at.Reference.Units[need]
		if !u.Light && (link.Unit == align.None || !link.Relation.Repeats() || at.Answer.Units[link.Unit].Negated != u.Negated) {
			return false
		}
		has = has || setsApart(at.Reference, need)
	}
	return has
}

// escapes reports whether the answer comes near a refused text only through the key's own words. A text that is
// a part of the key, as "energy" is of "kinetic energy", is refused only by itself.
func escapes(at *marker.Attempt) bool {
	isPart, instead := true, []bool(nil)
	for need, link := range at.Links {
		if setsApart(at.Reference, need) {
			if isPart = false; link.Unit != align.None {
				instead = append(instead, at.Answer.Echoes[link.Unit].Repeats.Has(key.InReference))
			}
		}
	}
	return isPart && extraBeside(at).news > 0 || len(instead) > 0 && !slices.Contains(instead, false)
}
