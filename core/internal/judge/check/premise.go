package check

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// premises finds the wanted name or number in an answer to some other question. A reference that is only that term
// leaves the rest to the question, so nothing in it would show this.
func premises(a *align.Alignment, report func(Finding)) {
	met := a.Met()
	if len(a.Reference.Clauses) != 1 || a.Reference.Clauses[0].HasVerb || met.First == met.End || a.Answer.Units[met.First].Repeated {
		return
	}
	u := &a.Answer.Units[met.First]
	switch c := &a.Answer.Clauses[u.Clause]; {
	case c.Negated || met.End > c.End:
	case u.Role != claim.Goal && u.Role != claim.Source && turnsQuestion(a, c.Range, u.Segment):
		report(Finding{Opposite, 1, c.Range, a.Whole()})
	case takesQuestionsPlace(a, c.Range, met.End-1):
		report(Finding{Role, 1, c.Range, a.Whole()})
	}
}

func isDeedOrDirection(u *claim.Unit) bool {
	return !u.Light && (u.Class == lexdata.Verb || u.IsDirected())
}

// turnsQuestion finds "it ended in 1914", when the question asks for the start.
func turnsQuestion(a *align.Alignment, units claim.Range, segment int) bool {
	turns := 0
	for unit := units.First; unit < units.End; unit++ {
		switch u, echo := &a.Answer.Units[unit], a.Answer.Echoes[unit]; {
		case u.Segment != segment:
		case u.Side == claim.Standard, u.Inverted, echo.Given() && isDeedOrDirection(u):
			return false
		case echo.TurnsQuestion && echo.Agrees == 0 && a.Taken[unit] == align.None && isDeedOrDirection(u) && !u.Symmetric:
			turns++
		}
	}
	return turns == 1
}

// takesQuestionsPlace finds "Napoleon defeated Wellington", when the question is who defeated Napoleon.
func takesQuestionsPlace(a *align.Alignment, units claim.Range, term int) bool {
	question, wanted := a.Key.Question.Text, &a.Answer.Units[term]
	if wanted.Entry == nil || !wanted.Entry.Name || slices.ContainsFunc(question.Words, func(w reading.Word) bool { return w.Text == "by" || w.Text == "when" || w.Text == "where" }) {
		return false
	}
	verb, other := align.None, align.None
	for unit := units.First; unit < units.End; unit++ {
		switch u, echo := &a.Answer.Units[unit], a.Answer.Echoes[unit]; {
		case !echo.Given() || a.Taken[unit] != align.None || u.Entry == nil:
		case u.Class == lexdata.Verb && a.Key.Question.Units[echo.Origin].Class == lexdata.Verb && !u.Symmetric && !u.Light:
			verb = unit
		case u.Entry.Name && u.Role != wanted.Role && (u.Role == claim.Agent || u.Role == claim.Patient):
			other = unit
		}
	}
	if verb == align.None || other == align.None {
		return false
	}
	if a.Answer.Echoes[other].Origin < a.Answer.Echoes[verb].Origin { // "who did Brutus kill?"
		return wanted.Role == claim.Agent
	}
	return wanted.Role == claim.Patient
}
