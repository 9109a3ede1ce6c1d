package check

import "github.com/gistmark/gistmark/core/internal/judge/align"

// pile finds a heap of keywords: a long run of words with no grammar between them, which the reference does not have.
func pile(a *align.Alignment, report func(Finding)) {
	const shortest = 4
	run := a.Answer.LongestRun
	length := run.End - run.First
	if length < shortest {
		return
	}
	foreign, disorder := 0, 0
	for unit := run.First; unit < run.End; unit++ {
		if need := a.Taken[unit]; need == align.None && !expected(a, unit) {
			foreign++
		} else if unit > run.First && need != align.None && need < a.Taken[unit-1] {
			disorder++
		}
	}
	disorder = foreign + min(disorder, 1+foreign) // notes in another order are still an answer
	if own := a.Reference.LongestRun; 2*(own.End-own.First) > len(a.Links) && disorder < len(a.Taken)/2 {
		return // the reference is a bare list too
	}
	strength := min(1, float64(length-shortest+1)/3) * min(1, float64(disorder)/3) * float64(length) / float64(len(a.Taken))
	report(Finding{Kind: Pile, Strength: strength, Answer: run})
}
