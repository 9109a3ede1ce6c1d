package tutor

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// isShortReply reports whether an answer is a few words in reply to a hint. It rightly leaves out what the hint implies,
// and has too little structure of its own to need the whole reference.
func (d *dialogue) isShortReply(asked *core.Item, answer string) bool {
	const longest = 5 // words
	return asked != d.item() && len(words(answer)) <= longest
}

// fillsGap settles the doubt over a short reply that meets a point, by marking it against only what the hint left open.
func (d *dialogue) fillsGap(h hit, asked *core.Item, reply *core.Result, answer string) bool {
	if !d.isShortReply(asked, answer) {
		return false
	}
	var gap []string
	for _, e := range reply.Evidence {
		if span := e.Spans[len(e.Spans)-1]; (e.Kind == "match" || e.Kind == "missing") && hitOf(span) == h {
			gap = append(gap, d.point(h.point).References[h.reference][span.Start:span.End])
		}
	}
	if len(gap) == 0 {
		return false
	}
	part := *asked
	part.References, part.Hints, part.PointsNeeded = nil, nil, 0
	part.Points = []core.Point{{References: []string{lastCharacters(strings.Join(slices.Compact(gap), " "), core.MaxReferenceLength)}}}
	return isSure(d.grade(&part, answer))
}

// leavesDenialToHint reports whether a short reply clashes with its point, though it brings a word of that point.
// So does "air" with "the Moon has no air", and after "what is missing on the Moon?" it is not wrong.
func (d *dialogue) leavesDenialToHint(asked *core.Item, reply *core.Result, answer string) bool {
	if !d.isShortReply(asked, answer) || reply.Points[d.Focus].Status != core.Contradicted {
		return false
	}
	wanted, given := stems(strings.Join(d.point(d.Focus).References, " ")), stems(asked.Question+" the they them")
	return slices.ContainsFunc(stems(answer), func(stem string) bool { return slices.Contains(wanted, stem) && !slices.Contains(given, stem) })
}

// stems returns the first letters of each word that is long enough to have a meaning of its own.
func stems(text string) []string {
	const shortest, longest = 3, 5
	var found []string
	for _, word := range words(text) {
		if len(word) >= shortest {
			found = append(found, word[:min(len(word), longest)])
		}
	}
	return found
}
