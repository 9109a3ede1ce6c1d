package tutor

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// despiteClashFrom is the chance from which a clause that clashes with one point is taken to be about another.
const despiteClashFrom = 0.7

// longestQuote bounds, in bytes, the student's words that a reply repeats.
const longestQuote = 160

// findFaults finds a misconception or a contradicted point, and the parts of the answer that are wrong and right.
func (d *dialogue) findFaults(a *assessment, focus pointReading, whole *core.Result, answer string) {
	var wrong core.Span
	switch {
	case whole.Misconception != nil && d.claims(*whole.Misconception, answer):
		a.misconception = whole.Misconception
		for _, e := range whole.Evidence {
			if e.Kind == "clash" && e.Spans[len(e.Spans)-1].Source == core.InMisconception {
				wrong = clauseAround(answer, e.Spans[0])
			}
		}
	case len(d.hintsOn(d.Focus)) > 0:
		if clashes := clashesOf(focus.Result, answer); len(clashes) > 0 && focus.chance < doubtedFrom {
			a.contradicted, wrong = &focus.point, clashes[0].clause
		}
	default:
		a.contradicted, wrong = d.findContradiction(a, whole, answer)
	}
	if !a.isFaulty() {
		return
	}
	a.wrongPart = quotable(answer[wrong.Start:wrong.End])
	// The wrong clause earns nothing, whatever words it has.
	if len(a.earned) > 0 {
		sound := d.grade(d.item(), answer[:wrong.Start]+answer[wrong.End:])
		a.earned = slices.DeleteFunc(a.earned, func(h hit) bool { return sound.Points[h.point].Status != core.Met })
	}
	if a.wrongPart == "" || len(d.Points) > 1 || !d.canReadAgain() {
		return
	}
	for _, part := range []string{quotable(answer[:wrong.Start]), quotable(answer[wrong.End:])} {
		r := d.grade(d.asked(0), part)
		if (r.Verdict == core.Correct || r.Verdict == core.Partial) && !hasClash(r) && len(suppliedWords(r, d.help(), part)) > 0 {
			a.rightPart = part
		}
	}
}

// claims reports whether an answer surely states a misconception: in a word of its own, or as the language model reads it.
// The matcher's synonyms are not enough, by which "they power the cell" says "they control the cell".
func (d *dialogue) claims(misconception int, answer string) bool {
	item := d.item()
	text := item.Misconceptions[misconception].Text
	r := d.grade(&core.Item{Question: item.Question, Context: item.Context, References: []string{text}}, answer)
	own := strings.Join(stemsOf(promptText(item), keyText(item)).lacked(text), " ")
	hasItsWords := own == "" || len(stemsOf(answer).lacked(own)) < len(words(own))
	return r.Verdict == core.Correct && hasItsWords ||
		chanceOf(r) >= surelyMet && has(r, func(e core.Evidence) bool { return e.Kind == "paraphrase" })
}

// A clash is a clause of an answer that contradicts a point.
type clash struct {
	point  int
	clause core.Span
}

func clashesOf(result *core.Result, answer string) (clashes []clash) {
	for _, e := range result.Evidence {
		if e.Kind == "clash" && len(e.Spans) > 1 && e.Spans[1].Source == core.InReference && result.Points[hitOf(e).point].Status == core.Contradicted {
			clashes = append(clashes, clash{hitOf(e).point, clauseAround(answer, e.Spans[0])})
		}
	}
	return clashes
}

// findContradiction passes over a clause that meets one point, and clashes with another only by being about something else.
func (d *dialogue) findContradiction(a *assessment, whole *core.Result, answer string) (*int, core.Span) {
	if whole.Misconception != nil {
		whole = d.grade(d.withoutMisconceptions(), answer)
	}
	clashes := slices.Compact(clashesOf(whole, answer))
	for _, c := range clashes[:min(len(clashes), mostTriedAlone)] {
		meets := func(h hit) bool {
			return d.canReadAgain() && chanceOf(d.grade(d.alone(h.point), answer[c.clause.Start:c.clause.End])) >= despiteClashFrom
		}
		isEarned := slices.ContainsFunc(a.earned, func(h hit) bool { return h.point == c.point })
		if !isEarned && !a.repeated && (!d.canReadAgain() || chanceOf(d.grade(d.alone(c.point), answer)) < doubtedFrom) &&
			!slices.ContainsFunc(a.earned[:min(len(a.earned), mostTriedAlone)], meets) {
			return &c.point, c.clause
		}
	}
	return nil, core.Span{}
}

func (d *dialogue) withoutMisconceptions() *core.Item {
	item := *d.item()
	item.Misconceptions = nil
	return &item
}

// clauseBreaks part an answer for quoting.
var clauseBreaks = []string{". ", "; ", ", ", "! ", "? ", "\n", " and ", " but ", " while ", " whereas ", " although ", " because ", " cos ", " as ", " since ", " so "}

// partsOf cuts an answer at its breaks.
func partsOf(answer string) []string {
	for _, mark := range clauseBreaks {
		answer = strings.ReplaceAll(answer, mark, "\n")
	}
	return slices.DeleteFunc(strings.Split(answer, "\n"), func(part string) bool { return len(words(part)) == 0 })
}

// clauseAround widens a span of the answer to the breaks on either side.
func clauseAround(answer string, span core.Span) core.Span {
	clause := core.Span{End: len(answer)}
	for _, mark := range clauseBreaks {
		if i := strings.LastIndex(answer[:span.Start], mark); i >= 0 {
			clause.Start = max(clause.Start, i+len(mark))
		}
		if i := strings.Index(answer[span.End:], mark); i >= 0 {
			clause.End = min(clause.End, span.End+i)
		}
	}
	return clause
}

// quotable trims a part of an answer of the breaks at its ends. A part that is too long to quote becomes empty.
func quotable(part string) string {
	fields := strings.Fields(part)
	isBreak := func(field string) bool {
		return strings.Trim(field, ".;,!?") == "" || slices.Contains(clauseBreaks, " "+strings.ToLower(field)+" ")
	}
	for len(fields) > 0 && isBreak(fields[0]) {
		fields = fields[1:]
	}
	for len(fields) > 0 && isBreak(fields[len(fields)-1]) {
		fields = fields[:len(fields)-1]
	}
	if part = strings.TrimRight(strings.Join(fields, " "), ".;,!?"); len(part) > longestQuote {
		return ""
	}
	return part
}
