package core

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/key"
	"github.com/gistmark/gistmark/core/internal/learn"
	"github.com/gistmark/gistmark/core/internal/marker"
)

// verdicts is in the order of learn's.
var verdicts = [...]Verdict{Correct, Partial, Contradictory, Incorrect, NonAnswer}

func learnVerdict(v Verdict) learn.Verdict { return learn.Verdict(slices.Index(verdicts[:], v)) }

// A learner marks the answers to one item in the light of the teacher's marks.
type learner struct {
	*Grader
	item *Item
	key  *key.Key
	// itemHash stands for all of the item that a judgement and its wording depend on: not for its marks.
	itemHash uint64
	*marking
}

// A marking is what is made of an item's marks, once for all its answers.
type marking struct {
	// standing indexes item.Marked: for each of the model's examples, the latest mark of that answer.
	standing []int
	// examples finds a marked answer's place in standing by the hash of its canonical form.
	examples map[uint64]int
	fitted   *learn.Model
	bounds   scoreBounds
}

func (g *Grader) newLearner(item *Item) *learner {
	l := &learner{Grader: g, item: item, key: g.keyOf(item), itemHash: item.hash()}
	id := cacheKey{item: l.itemHash, content: item.marksHash()}
	var ok bool
	if l.marking, ok = g.learnt.markings.get(id); !ok {
		l.marking = l.newMarking()
		g.learnt.markings.add(id, l.marking, l.fitted.Size())
	}
	return l
}

func (l *learner) newMarking() *marking {
	m := &marking{examples: make(map[uint64]int, len(l.item.Marked))}
	for i, mark := range l.item.Marked {
		id := answerHash(mark.Answer)
		if at, ok := m.examples[id]; ok {
			m.standing[at] = i
		} else {
			m.examples[id], m.standing = len(m.standing), append(m.standing, i)
		}
	}
	examples := make([]learn.Example, len(m.standing))
	for at, i := range m.standing {
		mark := &l.item.Marked[i]
		examples[at] = learn.Example{Sketch: l.sketch(&attempt{text: mark.Answer}), Verdict: learnVerdict(mark.Verdict)}
		m.bounds.add(mark)
	}
	m.fitted = learn.Fit(l.dictionary, examples)
	return m
}

// markOf returns the index of the teacher's mark for this very answer.
func (l *learner) markOf(text string) (int, bool) {
	at, ok := l.examples[answerHash(text)]
	if !ok {
		return 0, false
	}
	return l.standing[at], true
}

// An attempt is an answer that is judged only if the caches lack something, and then only once.
type attempt struct {
	text      string
	judgement *marker.Judgement
}

func (l *learner) judgementOf(a *attempt) *marker.Judgement {
	if a.judgement == nil {
		a.judgement = l.judge(l.item, l.key, a.text)
	}
	return a.judgement
}

func (l *learner) sketch(a *attempt) *learn.Sketch {
	id := cacheKey{item: l.itemHash, content: textHash(a.text)}
	s, ok := l.learnt.sketches.get(id)
	if !ok {
		j := l.judgementOf(a)
		d := l.item.decide(j)
		s = learn.NewSketch(j, learn.Prior{Verdict: learnVerdict(d.verdict), Correct: d.correct}, l.item.ExactSpelling)
		l.learnt.sketches.add(id, s, s.Size())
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
	o := l.fitted.Judge(l.sketch(a))
	d := decision{verdict: verdicts[o.Verdict], correct: o.Correct}
	if o.Like < 0 {
		r := l.report(a, d)
		r.Score = l.bounds.hold(r.Verdict, r.Score)
		return r
	}
	like := l.standing[o.Like]
	if o.Same {
		r := l.report(a, d, l.markedEvidence(text, like, "This says the same as an answer you marked "))
		r.Score = l.ownScore(&l.item.Marked[like], r.Score)
		return r
	}
	r := l.report(a, d, l.markedEvidence(text, like, "This is like an answer you marked "))
	r.Score = l.likeScore(&l.item.Marked[like], &r)
	return r
}
