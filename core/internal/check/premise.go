package check

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/key"
	"github.com/gistmark/gistmark/lexdata"
)

// The checks here find the wanted words in an answer to some other question. A short reference leaves the rest to the
// question, so nothing in it would show that.

// premises runs them where a reference of one clause is met within one clause of the answer.
func premises(a *align.Alignment, report func(Finding)) {
	met := a.Met()
	if len(a.Reference.Clauses) != 1 || met.First == met.End || a.Answer.Units[met.First].Repeated {
		return
	}
	u := &a.Answer.Units[met.First]
	c := &a.Answer.Clauses[u.Clause]
	if c.Negated || met.End > c.End {
		return
	}
	switch bare := !a.Reference.Clauses[0].HasVerb; {
	case bare && u.Role != claim.Goal && u.Role != claim.Source && turnsQuestion(a, c.Range, u.Segment), turnsQuestionsCondition(a):
		report(Finding{Opposite, 1, c.Range, a.Whole()})
	case bare && takesQuestionsPlace(a, c.Range, met.End-1):
		report(Finding{Role, 1, c.Range, a.Whole()})
	case !bare && changesSubject(a, c):
		report(Finding{Rival, 0.9, c.Range, a.Whole()})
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

// turnsQuestionsCondition finds "it expands when cooled", when the question is about heating.
func turnsQuestionsCondition(a *align.Alignment) bool {
	if len(a.Answer.Clauses) != 2 {
		return false
	}
	return slices.ContainsFunc(a.Answer.Clauses, func(c claim.Clause) bool {
		return c.Condition && !c.Negated && c.First < c.End && !slices.ContainsFunc(a.Taken[c.First:c.End], func(need int) bool {
			return need != align.None && a.Reference.Needs[need].Weight > 0
		}) && turnsQuestion(a, c.Range, a.Answer.Units[c.First].Segment)
	})
}

// takesQuestionsPlace finds "Napoleon defeated Wellington", when the question is who defeated Napoleon.
func takesQuestionsPlace(a *align.Alignment, units claim.Range, term int) bool {
	question, wanted := a.Key.Question.Text, &a.Answer.Units[term]
	if wanted.Entry == nil || !wanted.Entry.Name || hasWord(question, "by") || hasWord(question, "when") || hasWord(question, "where") {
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

// changesSubject finds "the lungs pump blood" for "it pumps blood", when the question is about the heart.
func changesSubject(a *align.Alignment, c *claim.Clause) bool {
	const subjects = 1<<claim.Agent | 1<<claim.Topic
	if a.Reference.Clauses[0].Pronouns&subjects == 0 || a.Reference.Units[0].Side == claim.Subject || !c.HasVerb ||
		slices.ContainsFunc(a.Answer.Echoes, key.Echo.Given) {
		return false
	}
	u, echo := &a.Answer.Units[c.First], a.Answer.Echoes[c.First]
	return u.Side == claim.Subject && u.Class == lexdata.Noun && echo.RivalsQuestion && echo.Agrees == 0 && a.Stray(c.First)
}
