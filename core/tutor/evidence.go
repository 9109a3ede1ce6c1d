package tutor

import (
	"slices"

	"github.com/gistmark/gistmark/core"
)

// chanceOf returns the chance that a result's answer is correct.
func chanceOf(r *core.Result) float64 {
	if r.Verdict == core.Correct {
		return r.Confidence
	}
	return 1 - r.Confidence
}

// hitOf returns the reference that a piece of evidence is about.
func hitOf(e core.Evidence) (h hit) {
	span := e.Spans[len(e.Spans)-1]
	if span.Point != nil {
		h.point = *span.Point
	}
	if span.Index != nil {
		h.reference = *span.Index
	}
	return h
}

func isMet(p core.PointResult) bool { return p.Status == core.Met }

func isMatch(e core.Evidence) bool { return e.Kind == "match" }

// referenceOf returns the reference by which a result meets a point. A teacher's mark can meet one without any.
func referenceOf(result *core.Result, point int) int {
	for _, e := range result.Evidence {
		if (isMatch(e) || e.Kind == "paraphrase") && hitOf(e).point == point {
			return hitOf(e).reference
		}
	}
	return 0
}

func has(result *core.Result, wanted func(core.Evidence) bool) bool {
	return slices.ContainsFunc(result.Evidence, wanted)
}

func hasClash(result *core.Result) bool {
	return has(result, func(e core.Evidence) bool { return e.Kind == "clash" })
}

// isVague reports a fault in the form of an answer: a clash that has no side in the key.
func isVague(result *core.Result) bool {
	return has(result, func(e core.Evidence) bool { return e.Kind == "clash" && len(e.Spans) == 1 })
}

// followsTeacher reports whether the teacher's own marks have settled the result.
func followsTeacher(result *core.Result) bool {
	return !result.Review && result.Verdict != core.Partial && has(result, func(e core.Evidence) bool { return e.Kind == "marked" })
}

// hasOwnWord reports whether one result of an answer rests on a word that another does not use.
func hasOwnWord(result, other *core.Result) bool {
	return has(result, func(e core.Evidence) bool {
		return isMatch(e) && !has(other, func(o core.Evidence) bool { return isMatch(o) && o.Spans[0] == e.Spans[0] })
	})
}

// suppliedWords returns the words of a reference that an answer matches by other words than the given texts have.
func suppliedWords(result *core.Result, given []string, answer string) (supplied []stretch) {
	taken := stemsOf(given...)
	for _, e := range result.Evidence {
		if !isMatch(e) {
			continue
		}
		if said, wanted := e.Spans[0], e.Spans[len(e.Spans)-1]; len(taken.lacked(answer[said.Start:said.End])) > 0 && wanted.Start < wanted.End {
			supplied = append(supplied, stretch{hitOf(e).reference, wanted.Start, wanted.End})
		}
	}
	return supplied
}
