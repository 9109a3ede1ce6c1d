package lint

import (
	"github.com/gistmark/gistmark/core/internal/grade/report"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/key"
)

// marks warns of each mark that the key plainly disagrees with. One of the two is then a slip, or out of date.
func (l *linter) marks(indexes []int) {
	if len(l.key.Points) == 0 {
		return
	}
	for _, i := range indexes {
		mark := &l.item.Marked[i]
		warn := func(but string, r *key.Reference) {
			span := report.Trimmed(report.InMarked, i, mark.Answer)
			l.warn("mark_conflicts",
				"“"+mark.Answer[span.Start:span.End]+"” is marked "+mark.Verdict.Words()+", but "+but+
					" “"+r.Text.Source+"”: change the mark or the key.", span, l.whole(r))
		}
		j := l.scorer.Judge(l.key, mark.Answer, l.item.Needed())
		switch plain, r := j.Plain(l.item.Needed()), j.PlainFault(); {
		case mark.Verdict != verdict.Correct:
			if plain.Only && (plain.Whole || mark.Verdict != verdict.Partial) {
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
}
