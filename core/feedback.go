package core

import (
	"slices"
	"strconv"

	"github.com/gistmark/gistmark/core/internal/check"
	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/marker"
)

// longestQuote bounds, in bytes, the student's words that feedback repeats.
const longestQuote = 120

// feedback speaks to the student. It quotes only the student's own words, so it cannot give the key away.
func (item *Item) feedback(r *Result, j *marker.Judgement) string {
	switch {
	case r.Verdict == NonAnswer:
		return "Have a go at the question, even if you are unsure."
	case r.Review && j.Answer.Text.Foreign:
		return "Only answers in English can be marked here, so this one needs a person to read it."
	case r.Review:
		return "This answer could not be marked with confidence. Try saying it in other words, or ask a person to read it."
	case r.Verdict == Correct:
		return "Correct."
	case r.Misconception != nil && item.Misconceptions[*r.Misconception].Feedback != "":
		return item.Misconceptions[*r.Misconception].Feedback
	case r.Misconception != nil:
		return "That is a common idea, but it is not right. Think again."
	}
	if advice := gamingAdvice(j); advice != "" {
		return advice
	}
	switch r.Verdict {
	case Contradictory:
		return mixedFeedback(r, j)
	case Partial:
		return item.partialFeedback(r)
	}
	return "That is not the answer. Read the question again and have another try."
}

func gamingAdvice(j *marker.Judgement) string {
	for i := range j.Points {
		switch found := &j.Points[i].Best.Findings; {
		case found[check.Pile].Strength >= shownFrom:
			return "Put your ideas into a sentence: a list of words is not an answer."
		case found[check.Parrot].Strength >= shownFrom:
			return "That repeats the question. What is your answer to it?"
		case found[check.BothWays].Strength >= shownFrom:
			return "You have given more than one answer. Choose one."
		}
	}
	return ""
}

// mixedFeedback names the wrong part of an answer and, if there is one, its right part.
func mixedFeedback(r *Result, j *marker.Judgement) string {
	i := slices.IndexFunc(r.Points, func(p PointResult) bool { return p.Status == Contradicted })
	if i < 0 || i >= len(j.Points) {
		return "That is not right. Think again."
	}
	at := shownAttempt(&j.Points[i], Contradicted)
	clash := at.Clash()
	wrong, _ := faultSpans(at, clash)
	if clash.Strength < shownFrom || wrong.End-wrong.Start > longestQuote {
		return "That is not right. Think again."
	}
	if right := rightPart(j, wrong); right.End > right.Start && right.End-right.Start <= longestQuote {
		return "Partly right: “" + j.Answer.Quote(right) + "” is good, but “" + j.Answer.Quote(wrong) + "” is not. Think about that part again."
	}
	return "“" + j.Answer.Quote(wrong) + "” is not right. Think again."
}

// rightPart returns a clause of the answer, apart from its wrong one, that meets a clause of a reference.
func rightPart(j *marker.Judgement, wrong claim.Span) claim.Span {
	for i := range j.Points {
		at := j.Points[i].Best
		for _, p := range at.Pairings {
			wanted, said := at.Reference.Clauses[p.Reference].Range, at.Answer.SpanOf(at.Answer.Clauses[p.Answer].Range)
			if (said.End <= wrong.Start || said.Start >= wrong.End) && !at.Answer.Clauses[p.Answer].Condition &&
				at.Sound(&p) && at.Reference.Share(wanted) >= 0.2 && at.Coverage(wanted) >= 0.8 {
				return said
			}
		}
	}
	return claim.Span{}
}

func (item *Item) partialFeedback(r *Result) string {
	met := 0
	for _, p := range r.Points {
		if p.Status == Met {
			met++
		}
	}
	if met == 0 || met >= item.pointsNeeded() {
		return "Part of the answer is there, but something is missing. What else can you say?"
	}
	return "You have " + strconv.Itoa(met) + " of the " + strconv.Itoa(item.pointsNeeded()) + " ideas needed. What else can you say?"
}
