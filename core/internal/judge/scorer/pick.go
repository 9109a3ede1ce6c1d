package scorer

import (
	"slices"
	"strconv"

	"github.com/gistmark/gistmark/core/internal/judge/entail"
	"github.com/gistmark/gistmark/core/internal/judge/key"
)

// A picking is the judgement on a reference that asks for any few of a list, whose members are its points.
type picking struct {
	*Judgement
	key.Pick
}

// judgePicks judges each list of the key as a rubric, and lets the best stand for the key's one point.
func (s *Scorer) judgePicks(j *Judgement, sitting *entail.Sitting) {
	for _, pick := range j.Key.Picks {
		members := s.match(pick.Key, j.Answer.Text.Source)
		members.refusals, members.areMembers = j.refusals, true
		s.settle(members, pick.Needed, sitting)
		j.Unread = j.Unread || members.Unread
		p, top := &j.Points[0], members.ranked()[0]
		isBetter := members.Correct > p.Correct
		if p.picking != nil && !p.Met() && members.Correct < 0.5 {
			isBetter = top.Correct > p.Begun // of two lists that fall short, the one that is begun
		}
		if isBetter || p.best.Reference.IsList && p.picking == nil {
			*p = Point{Correct: members.Correct, Begun: top.Correct, best: p.best, clashing: p.clashing, picking: &picking{members, pick}}
		}
	}
}

func (p *picking) met() int {
	return len(slices.DeleteFunc(p.ranked(), func(member *Point) bool { return !member.Met() }))
}

func (p *picking) explain(status Status, tell func(Reason)) {
	for i := range p.Points {
		if member := &p.Points[i]; member.Met() {
			member.Explain(Met, tell)
		} else if member.refusal != nil && status != Met {
			member.Explain(Missing, tell)
		}
	}
	if status != Met && p.met() < p.Needed {
		tell(Reason{Kind: "missing", Reference: p.List, InReference: new(whole(p.List.Statement)),
			Message: "The answer has " + strconv.Itoa(p.met()) + " of the " + strconv.Itoa(p.Needed) + " things needed from the list."})
	}
}

// shareOut keeps one word from earning two of the points of which any few will do: each needs a word of its own.
func (j *Judgement) shareOut() {
	const short = 0.45
	taken := make([]bool, len(j.Answer.Units))
	for _, p := range j.ranked() {
		if !p.Met() || p.IsVerbatim() || p.exact != nil {
			continue
		}
		free, linked := -1, false
		for i := range taken {
			need := p.best.Taken[i]
			if need >= 0 && p.best.Reference.Needs[need].Weight > 0 {
				linked, taken[i] = linked || !taken[i], true
			} else if free < 0 && !taken[i] && j.isNews(i) {
				free = i
			}
		}
		if !linked && free >= 0 {
			taken[free] = true
		} else if !linked {
			p.Correct = short
		}
	}
}
