package core

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/key"
	"github.com/gistmark/gistmark/core/internal/learn"
	"github.com/gistmark/gistmark/core/internal/marker"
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
	// itemHash stands for all of the item that a judgement and its wording depend on: not for its marks.
	itemHash uint64
	opinions *learn.Judge
}

// A marking is what is made of an item's marks, once for all its answers.
type marking struct {
	// standing indexes item.Marked: for each of the model's examples, the latest mark of that answer.
	standing []int
	// examples finds a marked answer's place in standing by its answerHash.
	examples map[uint64]int
	// borrowed indexes item.Marked too: the answers that serve as references in an item that has none.
	borrowed []int
	bounds   scoreBounds
	fitted   *learn.Model
}

func (g *Grader) newLearner(item *Item) *learner {
	l := &learner{Grader: g, item: item, itemHash: item.hash()}
	id := cacheKey{item: l.itemHash, content: item.marksHash()}
	if l.marking, _ = g.learnt.markings.get(id).(*marking); l.marking == nil {
		l.marking = newMarking(item)
	}
	if len(l.borrowed) > 0 {
		l.item = new(*item)
		l.item.References = make([]string, len(l.borrowed))
		for n, i := range l.borrowed {
			l.item.References[n] = item.Marked[i].Answer
		}
		l.itemHash = l.item.hash()
	}
	if l.key = g.keyOf(l.item); l.fitted == nil {
		l.fit()
		g.learnt.markings.add(id, l.marking, l.fitted.Size())
	}
	l.opinions = l.fitted.NewJudge()
	return l
}

const (
	mostBorrowed    = 3
	longestBorrowed = 1000 // bytes
	borrowedChance  = 0.1
)

func newMarking(item *Item) *marking {
	m := &marking{examples: make(map[uint64]int, len(item.Marked))}
	for i, mark := range item.Marked {
		id := answerHash(mark.Answer)
		if at, ok := m.examples[id]; ok {
			m.standing[at] = i
		} else {
			m.examples[id], m.standing = len(m.standing), append(m.standing, i)
		}
	}
	keyless := len(item.References)+len(item.Points) == 0
	for _, i := range m.standing {
		mark := &item.Marked[i]
		m.bounds.add(mark)
		// Taking the first few keeps the key, and so the caches, as they are when more marks come.
		if keyless && mark.Verdict == Correct && len(m.borrowed) < mostBorrowed &&
			len(mark.Answer) <= longestBorrowed && strings.TrimSpace(mark.Answer) != "" {
			m.borrowed = append(m.borrowed, i)
		}
	}
	return m
}

func (l *learner) fit() {
	examples := make([]learn.Example, len(l.standing))
	for at, i := range l.standing {
		mark := &l.item.Marked[i]
		examples[at] = learn.Example{Sketch: l.sketch(&attempt{text: mark.Answer}), Verdict: learnVerdict(mark.Verdict)}
		if slices.Contains(l.borrowed, i) {
			// That it matches itself says nothing of how well the marker does on this item.
			prior := learn.Prior{Verdict: learn.Partial, Correct: borrowedChance}
			examples[at].Sketch = learn.NewSketch(l.judge(l.item, l.key, mark.Answer), prior, l.item.ExactSpelling)
		}
	}
	l.fitted = learn.Fit(l.dictionary, examples)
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
	s, ok := l.learnt.answers.get(id).(*learn.Sketch)
	if !ok {
		j := l.judgementOf(a)
		d := l.item.decide(j)
		s = learn.NewSketch(j, learn.Prior{Verdict: learnVerdict(d.verdict), Correct: d.correct, Borrowed: len(l.borrowed) > 0}, l.item.ExactSpelling)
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
	o := l.opinions.Judge(l.sketch(a))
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
