package core

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/learn"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// verdicts is in the order of learn's.
var verdicts = [...]Verdict{Correct, Partial, Contradictory, Incorrect, NonAnswer}

func learnVerdict(v Verdict) learn.Verdict { return learn.Verdict(slices.Index(verdicts[:], v)) }

// A learner marks the answers to one item in the light of the teacher's marks. It serves one call.
type learner struct {
	*Grader
	*marking
	// item is the caller's, or a copy of it with borrowed references.
	item *Item
	key  *key.Key
	// scorer runs no model on borrowed references, or each of those marks would have it read the whole class again.
	scorer *scorer.Scorer
	// itemHash stands for all of the item that a judgement and its wording depend on: not for its marks.
	itemHash   uint64
	markingKey cacheKey
	opinions   *learn.Judge
}

// newLearner prepares to compare answers to a valid item. To mark them, call fit too.
func (g *Grader) newLearner(item *Item) *learner {
	l := &learner{Grader: g, item: item, scorer: g.scorer, itemHash: item.hash()}
	l.markingKey = cacheKey{item: l.itemHash, content: item.marksHash()}
	g.learnt.answers.begin(l.markingKey)
	if l.marking, _ = g.learnt.markings.get(l.markingKey).(*marking); l.marking == nil {
		l.marking = g.newMarking(item)
	}
	if len(l.borrowed) > 0 {
		l.item = new(*item)
		l.item.References, l.item.Prose = answersOf(item.Marked, l.borrowed), true // a marked answer is not the only right one
		l.itemHash, l.scorer = chain(l.item.hash(), "borrowed", 0), g.scorer.Matcher()
	}
	l.key = g.keyOf(l.item)
	return l
}

// fit learns from the marks, unless an earlier call has. A marking is shared only once it is fitted.
func (l *learner) fit() *learner {
	if l.fitted == nil {
		examples := make([]learn.Example, len(l.taught))
		for at, i := range l.taught {
			examples[at] = l.example(i)
		}
		l.fitted, l.reserve = learn.Fit(l.key, examples), learn.NewReserve(answersOf(l.item.Marked, l.reserved))
		l.learnt.markings.add(l.markingKey, l.marking, l.fitted.Size()+l.reserve.Size()+40*len(l.standing))
	}
	l.opinions = l.fitted.NewJudge()
	return l
}

// borrowedChance is the marker's chance for a borrowed reference. That it matches itself says nothing for the marker.
const borrowedChance = 0.1

func (l *learner) example(mark int) learn.Example {
	a, verdict := &attempt{text: l.item.Marked[mark].Answer}, learnVerdict(l.item.Marked[mark].Verdict)
	if slices.Contains(l.borrowed, mark) {
		prior := learn.Prior{Verdict: learn.Partial, Correct: borrowedChance}
		return learn.Example{Sketch: learn.NewSketch(l.judgementOf(a), prior), Verdict: verdict}
	}
	return learn.Example{Sketch: l.sketch(a), Verdict: verdict}
}

// opinionOf returns what the marks suggest of an answer. Its Like indexes item.Marked.
func (l *learner) opinionOf(a *attempt) learn.Opinion {
	s := l.sketch(a)
	o := l.opinions.Judge(s)
	if o.Like >= 0 {
		o.Like = l.taught[o.Like]
	}
	if at := l.reserve.Likest(a.text); at >= 0 {
		o = l.opinions.Reconsider(o, s, l.example(l.reserved[at]), l.reserved[at])
	}
	if s.IsUnread() && !o.Same {
		o.Correct = inDoubt(o.Correct)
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
		a.judgement = l.scorer.Judge(l.key, a.text, l.item.pointsNeeded())
	}
	return a.judgement
}

func (l *learner) sketch(a *attempt) *learn.Sketch {
	id := cacheKey{item: l.itemHash, content: textHash(a.text)}
	s, ok := l.learnt.answers.get(id).(*learn.Sketch)
	if !ok {
		j := l.judgementOf(a)
		d := l.item.decide(j)
		s = learn.NewSketch(j, learn.Prior{
			Verdict: learnVerdict(d.verdict), Correct: d.correct, Torn: d.isTorn,
			Borrowed: len(l.borrowed) > 0, Unread: j.Unread, Plain: j.Plain(l.item.pointsNeeded()),
		})
		l.learnt.answers.add(id, s, s.Size())
	}
	return s
}

// grade marks one answer: as the teacher did, if they have, and otherwise as their marks suggest.
func (l *learner) grade(text string) Result {
	a := &attempt{text: text}
	if i, ok := l.markOf(text); ok {
		mark := &l.item.Marked[i]
		d := decision{verdict: mark.Verdict}
		if mark.Verdict == Correct {
			d.correct = 1
		}
		r := l.report(a, d, l.markedEvidence(text, i, "You marked this answer "))
		r.Score = l.ownScore(mark, r.Score)
		return r
	}
	o := l.opinionOf(a)
	d := decision{verdict: verdicts[o.Verdict], correct: o.Correct, isTorn: o.Torn}
	var r Result
	switch {
	case o.Same:
		r = l.report(a, d, l.markedEvidence(text, o.Like, "This says the same as an answer you marked "))
		r.Score = l.ownScore(&l.item.Marked[o.Like], r.Score)
	case o.Like >= 0:
		r = l.report(a, d, l.markedEvidence(text, o.Like, "This is like an answer you marked "))
		r.Score = l.likeScore(&l.item.Marked[o.Like], &r)
	default:
		r = l.report(a, d)
		r.Score = l.bounds.hold(r.Verdict, r.Score)
	}
	return r
}
