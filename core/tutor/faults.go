package tutor

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// longestQuote bounds, in bytes, the student's words that a reply repeats.
const longestQuote = 160

// findFaults finds a misconception or a contradicted point, and the parts of the answer that are wrong and right.
func (d *dialogue) findFaults(a *assessment, asked *core.Item, reply, whole *core.Result, answer string) {
	var wrong core.Span
	switch {
	case whole.Misconception != nil && !whole.Review:
		a.misconception = whole.Misconception
		for _, e := range whole.Evidence {
			if e.Kind == "clash" && e.Spans[len(e.Spans)-1].Source == core.InMisconception {
				wrong = clauseAround(answer, e.Spans[0])
			}
		}
	case reply.Verdict == core.Contradictory && !reply.Review:
		a.contradicted, wrong = d.findContradiction(asked, reply, answer)
	}
	if !a.isFaulty() {
		return
	}
	a.wrongPart = quotable(answer[wrong.Start:wrong.End])
	// The wrong clause earns nothing, whatever words it has.
	sound := d.grade(asked, answer[:wrong.Start]+answer[wrong.End:])
	a.earned = slices.DeleteFunc(a.earned, func(h hit) bool { return sound.Points[h.point].Status != core.Met })
	if a.wrongPart == "" || len(d.Points) > 1 {
		return
	}
	for _, part := range []string{quotable(answer[:wrong.Start]), quotable(answer[wrong.End:])} {
		r := d.grade(asked, part)
		if (r.Verdict == core.Correct || r.Verdict == core.Partial) && !hasClash(&r) && len(suppliedWords(&r, 0, asked.Question, part)) > 0 {
			a.rightPart = part
		}
	}
}

// findContradiction passes over a clause that meets one point, and clashes with another only by being about something else.
func (d *dialogue) findContradiction(asked *core.Item, reply *core.Result, answer string) (*int, core.Span) {
	var passed []core.Span
	for _, e := range reply.Evidence {
		if e.Kind != "clash" || len(e.Spans) < 2 || len(passed) == mostTriedAlone {
			continue
		}
		point, clause := hitOf(e.Spans[1]).point, clauseAround(answer, e.Spans[0])
		if reply.Points[point].Status != core.Contradicted || slices.Contains(passed, clause) {
			continue
		}
		text := answer[clause.Start:clause.End]
		if len(d.Points) == 1 || len(d.sureHits(asked, new(d.grade(asked, text)), text)) == 0 {
			return &point, clause
		}
		passed = append(passed, clause)
	}
	return nil, core.Span{}
}

// clauseBreaks part an answer for quoting.
var clauseBreaks = []string{". ", "; ", ", ", "! ", "? ", "\n", " and ", " but ", " while ", " whereas ", " although ", " because ", " so "}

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
