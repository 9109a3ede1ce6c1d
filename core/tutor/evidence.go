package tutor

import (
	"slices"

	"github.com/gistmark/gistmark/core"
)

// hits returns the points that a result meets. A teacher's mark can meet one without any reference.
func hits(result *core.Result) []hit {
	references := make([]int, len(result.Points)) // of each point's first match
	for _, e := range slices.Backward(result.Evidence) {
		if e.Kind == "match" || e.Kind == "paraphrase" {
			h := hitOf(e.Spans[len(e.Spans)-1])
			references[h.point] = h.reference
		}
	}
	var found []hit
	for point, p := range result.Points {
		if p.Status == core.Met {
			found = append(found, hit{point, references[point]})
		}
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

// sharesAllWords reports whether an answer meets another point by every word that it has for this one.
func sharesAllWords(result *core.Result, point, other int) bool {
	serves := func(e core.Evidence, point int) bool {
		return e.Kind == "match" && hitOf(e.Spans[len(e.Spans)-1]).point == point
	}
	return result.Points[other].Status == core.Met && !has(result, func(e core.Evidence) bool {
		return serves(e, point) && !has(result, func(o core.Evidence) bool { return serves(o, other) && o.Spans[0] == e.Spans[0] })
	})
}

// suppliedWords returns the words of a point's reference that an answer matches by other words than the given ones.
func suppliedWords(result *core.Result, point int, given, answer string) []stretch {
	var supplied []stretch
	taken := words(given)
	for _, e := range result.Evidence {
		if e.Kind != "match" {
			continue
		}
		said, wanted := e.Spans[0], e.Spans[len(e.Spans)-1]
		isOwn := slices.ContainsFunc(words(answer[said.Start:said.End]), func(word string) bool { return !slices.Contains(taken, word) })
		if isOwn && hitOf(wanted).point == point && wanted.Start < wanted.End {
			supplied = append(supplied, stretch{hitOf(wanted).reference, wanted.Start, wanted.End})
		}
	}
	return supplied
}
