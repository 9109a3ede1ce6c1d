package report

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// longestQuote bounds, in bytes, the student's words that feedback repeats.
const longestQuote = 120

// feedback speaks to the student. It quotes only the student's own words, so it cannot give the key away.
func feedback(item *spec.Item, r *Result, j *scorer.Judgement) string {
	switch {
	case r.Verdict == verdict.NonAnswer:
		return "Have a go at the question, even if you are unsure."
	case r.Review && j.Answer.Text.Foreign:
		return "Only answers in English can be marked here, so this one needs a person to read it."
	case r.Review && j.Unread:
		return "This answer is too long to be marked here. Say it more briefly, or ask a person to read it."
	case r.Review:
		return "This answer could not be marked with confidence. Try saying it in other words, or ask a person to read it."
	case r.Verdict == verdict.Correct && j.Unchecked.End-j.Unchecked.Start > longestQuote:
		return "Correct as far as the question goes. The rest was not checked."
	case r.Verdict == verdict.Correct && j.Unchecked.End > 0:
		return "Correct as far as the question goes. “" + j.Answer.Quote(j.Unchecked) + "” was not checked."
	case r.Verdict == verdict.Correct:
		return "Correct."
	case r.Misconception != None && item.Misconceptions[r.Misconception].Feedback != "":
		return item.Misconceptions[r.Misconception].Feedback
	case r.Misconception != None:
		return "That is a common idea, but it is not right. Think again."
	}
	if advice := cmp.Or(j.ValueAdvice(), evasionAdvice[j.Evasion()]); advice != "" {
		return advice
	}
	switch r.Verdict {
	case verdict.Contradictory:
		return mixedFeedback(r, j)
	case verdict.Partial:
		return partialFeedback(item, r)
	}
	return "That is not the answer. Read the question again."
}

var evasionAdvice = map[scorer.Evasion]string{
	scorer.Heap:      "Put your ideas into a sentence: a list of words is not an answer.",
	scorer.Parroting: "That repeats the question. What is your answer to it?",
	scorer.Padding:   "Most of that is about something else. Answer just the question.",
	scorer.BothWays:  "You have given more than one answer. Choose one.",
}

// mixedFeedback names the wrong part of an answer and, if there is one, its right part.
func mixedFeedback(r *Result, j *scorer.Judgement) string {
	i := slices.Index(r.Points, scorer.Contradicted)
	if i < 0 || i >= len(j.Points) {
		return "That is not right. Think again."
	}
	wrong, ok := j.Points[i].WrongPart()
	if !ok || wrong.End-wrong.Start > longestQuote {
		return "That is not right. Think again."
	}
	if right, ok := j.RightPart(wrong); ok && right.End-right.Start <= longestQuote {
		return "Partly right: “" + j.Answer.Quote(right) + "” is good, but “" + j.Answer.Quote(wrong) + "” is not. Think about that part again."
	}
	return "“" + j.Answer.Quote(wrong) + "” is not right. Think again."
}

func partialFeedback(item *spec.Item, r *Result) string {
	met := 0
	for _, status := range r.Points {
		if status == scorer.Met {
			met++
		}
	}
	if met == 0 || met >= item.Needed() {
		return "Part of the answer is there, but something is missing. What else can you say?"
	}
	return "You have " + strconv.Itoa(met) + " of the " + strconv.Itoa(item.Needed()) + " ideas needed. What else can you say?"
}
