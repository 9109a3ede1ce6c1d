package check

import "github.com/gistmark/gistmark/core/internal/judge/align"

// guesses finds bare words of one field around the one that is wanted: "incas aztecs mayans".
func guesses(a *align.Alignment, report func(Finding)) {
	const mostWords, near = 12, 0.2
	met, run := a.Met(), a.Answer.LongestRun
	if met.End-met.First != 1 || run.End-run.First != len(a.Taken) || len(a.Taken) > mostWords || a.Answer.Units[met.First].Entry == nil {
		return
	}
	wanted, others := &a.Answer.Units[met.First], 0
	for unit := range a.Taken {
		u := &a.Answer.Units[unit]
		if a.Stray(unit) && !expected(a, unit) && u.Entry != nil && u.Class == wanted.Class && (u.Compound == nil || u.Compound != wanted.Compound) &&
			(u.Entry.Rarity == 1 || a.Key.Dictionary.Nearness(wanted.Entry, u.Entry) > near) {
			others++
		}
	}
	if others > 1 {
		report(Finding{Kind: BothWays, Strength: 1, Answer: run})
	}
}
