package core

import (
	"github.com/gistmark/gistmark/core/internal/judge/key"
)

// lintMarks warns of each mark that the key plainly disagrees with. One of the two is then a slip, or out of date.
func (g *Grader) lintMarks(item *Item, k *key.Key) (warnings []Warning) {
	if len(k.Points) == 0 {
		return nil
	}
	matcher := g.scorer.Matcher()
	for _, i := range g.newMarking(item).taught {
		mark := &item.Marked[i]
		warn := func(but string, r *key.Reference) {
			span := trimmedSpan(InMarked, mark.Answer)
			span.Index = new(i)
			warnings = append(warnings, Warning{"mark_conflicts",
				"“" + mark.Answer[span.Start:span.End] + "” is marked " + verdictWords[learnVerdict(mark.Verdict)] + ", but " + but +
					" “" + r.Text.Source + "”: change the mark or the key.", []Span{span, item.wholeSpan(r)}})
		}
		j := matcher.Judge(k, mark.Answer, item.pointsNeeded())
		switch plain, r := j.Plain(item.pointsNeeded()), j.PlainFault(); {
		case mark.Verdict != Correct:
			if plain.Only && (plain.Whole || mark.Verdict != Partial) {
				warn("says what the key does in", plain.Met[0])
			}
		case r == nil:
		case r.Refused:
			warn("is not accepted by", r)
		case r.Mistaken:
			warn("states the misconception", r)
		default:
			warn("contradicts", r)
		}
	}
	return warnings
}
