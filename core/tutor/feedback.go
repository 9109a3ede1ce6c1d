package tutor

import (
	"cmp"
	"slices"
	"strings"
)

func (d *dialogue) giveFeedback(a *assessment) {
	points := cmp.Or(a.restated, d.restate(a.earned...))
	switch {
	case a.isFaulty():
		d.correct(a, points)
	case d.settles(d.item()):
		d.say("right", "{point}", points)
	case len(a.earned) > 0:
		d.say("rightSoFar", "{point}", points)
	case a.isUnsure():
		d.say("stillUnsure")
	case a.echo:
		d.say("echo")
	case a.vague:
		d.say("vague")
	case a.repeated:
		d.say("repeated")
	case len(a.said) > 0:
		d.say("partial")
	default:
		d.refuse("wrong")
	}
}

// refuse calls an answer wrong, but only once for each point: a student who keeps to an idea may be right, and the marker not.
func (d *dialogue) refuse(phrase string, fills ...string) {
	if focus := &d.Points[d.Focus]; focus.Refused {
		d.say("notFound")
	} else {
		focus.Refused = true
		d.say(phrase, fills...)
	}
}

// restate puts met points in the author's words: those of the first reference, if the one met is only short for that.
func (d *dialogue) restate(hits ...hit) string {
	var points []string
	for _, h := range hits {
		if len(d.point(h.point).References) == 0 {
			continue
		}
		first := words(d.modelAnswer(h.point))
		if !slices.ContainsFunc(words(d.plain(h)), func(word string) bool { return !slices.Contains(first, word) }) {
			h.reference = 0
		}
		points = append(points, d.plain(h))
	}
	return together(points)
}

// correct answers a faulty reply: first what is right in it, then what is wrong.
func (d *dialogue) correct(a *assessment, points string) {
	switch {
	case points != "":
		d.say("mixed", "{point}", points)
	case a.rightPart != "":
		d.say("mixedQuote", "{words}", a.rightPart)
	}
	switch {
	case a.isMixed() && a.wrongPart != "":
		d.say("wrongPart", "{words}", a.wrongPart)
	case a.misconception != nil:
	case a.wrongPart != "":
		d.refuse("contradicted", "{words}", a.wrongPart)
	default:
		d.refuse("wrong")
	}
	if a.misconception == nil {
		return
	}
	if feedback := d.item().Misconceptions[*a.misconception].Feedback; strings.TrimSpace(feedback) != "" {
		d.say("correction", "{feedback}", feedback)
	} else {
		d.say("mistaken")
	}
}
