package tutor

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// hits returns the points that a result meets. A teacher's mark can meet one without any reference.
func hits(result *core.Result) []hit {
	var found []hit
	for point, p := range result.Points {
		if p.Status != core.Met {
			continue
		}
		h := hit{point: point}
		for _, e := range result.Evidence {
			if last := len(e.Spans) - 1; e.Kind == "match" && hitOf(e.Spans[last]).point == point {
				h = hitOf(e.Spans[last])
				break
			}
		}
		found = append(found, h)
	}
	return found
}

func hitOn(hits []hit, point int) (hit, bool) {
	if i := slices.IndexFunc(hits, func(h hit) bool { return h.point == point }); i >= 0 {
		return hits[i], true
	}
	return hit{}, false
}

// hitOf returns the reference that a span lies in.
func hitOf(span core.Span) (h hit) {
	if span.Point != nil {
		h.point = *span.Point
	}
	if span.Index != nil {
		h.reference = *span.Index
	}
	return h
}

func has(result *core.Result, wanted func(core.Evidence) bool) bool {
	return slices.ContainsFunc(result.Evidence, wanted)
}

func hasClash(result *core.Result) bool {
	return has(result, func(e core.Evidence) bool { return e.Kind == "clash" })
}

// isVague reports a fault in the form of an answer: a clash that has no side in the key.
func isVague(result *core.Result) bool {
	return result.Misconception == nil && has(result, func(e core.Evidence) bool { return e.Kind == "clash" && len(e.Spans) == 1 })
}

// followsTeacher reports whether the teacher's own marks have settled the result.
func followsTeacher(result *core.Result) bool {
	return !result.Review && result.Verdict != core.Partial && has(result, func(e core.Evidence) bool { return e.Kind == "marked" })
}

// suppliedWords returns the words of a reference that a faultless answer matches, by other words than the given ones.
func suppliedWords(result *core.Result, given, answer string) []stretch {
	if hasClash(result) {
		return nil
	}
	var supplied []stretch
	taken := words(given)
	for _, e := range result.Evidence {
		if e.Kind != "match" {
			continue
		}
		said, wanted := e.Spans[0], e.Spans[len(e.Spans)-1]
		if !slices.Contains(taken, strings.ToLower(answer[said.Start:said.End])) && wanted.Start < wanted.End {
			supplied = append(supplied, stretch{hitOf(wanted).reference, wanted.Start, wanted.End})
		}
	}
	return supplied
}
