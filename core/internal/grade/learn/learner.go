package learn

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/grade/report"
	"github.com/gistmark/gistmark/core/internal/grade/spec"
	"github.com/gistmark/gistmark/core/internal/grade/verdict"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// A learner marks the answers to one item in the light of the teacher's marks. It serves one call.
type learner struct {
	*Memory
	*marking
	// item is the caller's, or a copy of it with borrowed references.
	item   *spec.Item
	key    *key.Key
	rubric verdict.Rubric
	// scorer runs no model on borrowed references, or each of those marks would have it read the whole class again.
	scorer *scorer.Scorer
	// itemHash stands for all of the item that a judgement and its wording depend on: not for its marks.
	itemHash   uint64
	markingKey cacheKey
	opinions   *Judge
}

// newLearner prepares to compare answers to a valid item. To mark them, call fit too.
func (m *Memory) newLearner(item *spec.Item) *learner {
	l := &learner{Memory: m, item: item, rubric: item.Rubric(), scorer: m.scorer, itemHash: itemHash(item)}
	l.markingKey = cacheKey{item: l.itemHash, content: marksHash(item)}
	m.answers.begin(l.markingKey)
	if l.marking, _ = m.markings.get(l.markingKey).(*marking); l.marking == nil {
		l.marking = m.newMarking(item)
	}
	if len(l.borrowed) > 0 {
		l.item = new(*item)
		l.item.References, l.item.Prose = answersOf(item.Marked, l.borrowed), true // a marked answer is not the only right one
		l.itemHash, l.scorer = chain(itemHash(l.item), "borrowed", 0), m.scorer.Matcher()
	}
	l.key = m.keys.Of(l.item)
	return l
}

// done ends a call that has called fit.
func (l *learner) done() { l.idle.giveBack(l.opinions.comparer) }

// fit learns from the marks, unless an earlier call has. A marking is shared only once it is fitted.
func (l *learner) fit() *learner {
	if l.fitted == nil {
		examples := make([]Example, len(l.taught))
		for at, i := range l.taught {
			examples[at] = l.example(i)
		}
		l.fitted, l.reserve = Fit(examples), NewReserve(answersOf(l.item.Marked, l.reserved))
		l.markings.add(l.markingKey, l.marking, l.fitted.Size()+l.reserve.Size()+40*len(l.standing))
	}
	l.opinions = l.fitted.newJudge(l.idle.take(l.key))
	return l
}

// borrowedChance is the marker's chance for a borrowed reference. That it matches itself says nothing for the marker.
const borrowedChance = 0.1

func (l *learner) example(mark int) Example {
	a, given := &attempt{text: l.item.Marked[mark].Answer}, l.item.Marked[mark].Verdict
	if slices.Contains(l.borrowed, mark) {
		prior := Prior{Verdict: verdict.Partial, Correct: borrowedChance}
		return Example{Sketch: NewSketch(l.judgementOf(a), prior), Verdict: given}
	}
	return Example{Sketch: l.sketch(a), Verdict: given}
}

// opinionOf returns what the marks suggest of an answer. Its Like indexes item.Marked.
func (l *learner) opinionOf(a *attempt) Opinion {
	s := l.sketch(a)
	o := l.opinions.Judge(s)
	if o.Like >= 0 {
		o.Like = l.taught[o.Like]
	}
	if at := l.reserve.Likest(a.text); at >= 0 {
		o = l.opinions.Reconsider(o, s, l.example(l.reserved[at]), l.reserved[at])
	}
	if s.IsUnread() && !o.Same {
		o.Correct = verdict.InDoubt(o.Correct)
	}
	return o
}

// An attempt is an answer that is judged only if the caches lack something, and then only once.
type attempt struct {
	text      string
	judgement *scorer.Judgement
}

func (l *learner) judgementOf(a *attempt) *scorer.Judgement {
	if a.judgement == nil {
		a.judgement = l.scorer.Judge(l.key, a.text, l.item.Needed())
	}
	return a.judgement
}

func (l *learner) sketch(a *attempt) *Sketch {
	id := cacheKey{item: l.itemHash, content: textHash(a.text)}
	s, ok := l.answers.get(id).(*Sketch)
	if !ok {
		j := l.judgementOf(a)
		d := l.rubric.Decide(j)
		s = NewSketch(j, Prior{
			Verdict: d.Verdict, Correct: d.Correct, Torn: d.Torn,
			Borrowed: len(l.borrowed) > 0, Unread: j.Unread, Plain: j.Plain(l.item.Needed()),
		})
		l.answers.add(id, s, s.Size())
	}
	return s
}

// grade marks one answer: as the teacher did, if they have, and otherwise as their marks suggest.
func (l *learner) grade(text string) report.Result {
	a := &attempt{text: text}
	if i, ok := l.markOf(text); ok {
		mark := &l.item.Marked[i]
		d := verdict.Decision{Verdict: mark.Verdict}
		if mark.Verdict == verdict.Correct {
			d.Correct = 1
		}
		r := l.result(a, d, l.markedEvidence(text, i, "You marked this answer "))
		r.Score = l.ownScore(mark, r.Score)
		return r
	}
	o := l.opinionOf(a)
	d := verdict.Decision{Verdict: o.Verdict, Correct: o.Correct, Torn: o.Torn}
	var r report.Result
	switch {
	case o.Same:
		r = l.result(a, d, l.markedEvidence(text, o.Like, "This says the same as an answer you marked "))
		r.Score = l.ownScore(&l.item.Marked[o.Like], r.Score)
	case o.Like >= 0:
		r = l.result(a, d, l.markedEvidence(text, o.Like, "This is like an answer you marked "))
		r.Score = l.likeScore(&l.item.Marked[o.Like], &r)
	default:
		r = l.result(a, d)
		r.Score = l.bounds.hold(r.Verdict, r.Score)
	}
	return r
}
