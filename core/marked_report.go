package core

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// A draft is a result as it is cached. unturned says that its verdict, and so its score, is the scorer's own.
type draft struct {
	Result
	unturned bool
}

// report puts a learnt decision into a Result, with the evidence of the marks first.
// Its wording is kept, since one more mark changes the odds of every answer and the verdicts of few.
func (l *learner) report(a *attempt, d decision, marked ...Evidence) Result {
	confidence := rounded(max(d.correct, 1-d.correct))
	id := cacheKey{l.itemHash, textHash(a.text), d.verdict, confidence < sureFrom || d.isTorn}
	kept, ok := l.learnt.answers.get(id).(draft)
	if !ok {
		kept = l.item.draft(l.judgementOf(a), d)
		l.learnt.answers.add(id, kept, kept.size())
	}
	r := kept.cloneAfter(marked)
	if r.Confidence = confidence; len(l.item.Points) <= 1 && !kept.unturned {
		d.credit = d.correct
		r.Score = rounded(l.item.score(d))
	}
	if len(l.borrowed) > 0 {
		l.creditBorrowed(r.Evidence)
	}
	return r
}

func (item *Item) draft(j *scorer.Judgement, d decision) draft {
	own := item.decide(j)
	j = item.conform(j, d)
	if d.credit = own.credit; own.verdict != d.verdict {
		d.credit = item.credit(j)
	}
	r := item.report(d, j)
	for i := range j.Points {
		if d.verdict == Contradictory && j.Points[i].Contradicts == overruled {
			r.Points[i].Status = Contradicted // even where another point would do in its place
		}
	}
	return draft{r, own.verdict == d.verdict}
}

// creditBorrowed makes the spans in borrowed references point to the marked answers that they are.
func (l *learner) creditBorrowed(evidence []Evidence) {
	for _, e := range evidence {
		for i := range e.Spans {
			if span := &e.Spans[i]; span.Source == InReference {
				span.Source, span.Index = InMarked, new(l.borrowed[*span.Index])
			}
		}
	}
}

// overruled is the chance of contradiction of the point that takes the blame where the marker found none.
const overruled = 1

// conform returns a copy of a judgement whose points bear out a verdict, changing those that were least sure.
func (item *Item) conform(j *scorer.Judgement, d decision) *scorer.Judgement {
	c := j.Clone()
	c.Correct = d.correct
	ranked := make([]*scorer.Point, len(c.Points))
	for i := range ranked {
		ranked[i] = &c.Points[i]
	}
	sort.SliceStable(ranked, func(a, b int) bool { return ranked[a].Correct > ranked[b].Correct })
	needed := item.pointsNeeded()
	least, most := 0, needed-1
	switch d.verdict {
	case Correct:
		least, most = needed, len(ranked)
	case Partial:
		least = min(1, most)
	case Incorrect, NonAnswer:
		most = 0
	case Contradictory:
		most = len(ranked)
	}
	for place, p := range ranked {
		if place < least {
			p.Correct = max(p.Correct, 0.5)
		} else if place >= most {
			p.Correct = min(p.Correct, 0.49)
		}
		if d.verdict != Contradictory {
			p.Contradicts = 0
		}
	}
	if d.verdict == Contradictory && len(ranked) > 0 && c.Misconception == nil && !item.contradicts(c) {
		weakest := ranked[min(needed, len(ranked))-1]
		for _, p := range ranked[min(needed, len(ranked))-1:] {
			p.Correct = min(p.Correct, 0.49)
		}
		weakest.Contradicts = overruled
	}
	if d.verdict == Partial {
		c.Misconception = nil
	}
	return c
}

var verdictWords = [...]string{"correct", "partly correct", "contradictory", "incorrect", "as no answer"}

// markedEvidence points to a marked answer. The message leaves out its words, which are another student's.
func (l *learner) markedEvidence(text string, mark int, opening string) Evidence {
	m := &l.item.Marked[mark]
	answer, marked := trimmedSpan(InAnswer, text), trimmedSpan(InMarked, m.Answer)
	marked.Index = new(mark)
	return Evidence{"marked", opening + verdictWords[learnVerdict(m.Verdict)] + ".", []Span{answer, marked}}
}

func trimmedSpan(source Source, text string) Span {
	end := len(strings.TrimRightFunc(text, unicode.IsSpace))
	return Span{Source: source, Start: end - len(strings.TrimSpace(text[:end])), End: end}
}

// cloneAfter returns a copy of a kept result that the caller is free to change, with some evidence put first.
func (r Result) cloneAfter(first []Evidence) Result {
	count := 0
	for _, e := range r.Evidence {
		count += len(e.Spans)
	}
	spans, indexes := make([]Span, 0, count), make([]int, 0, 2*count+1)
	clone := func(index *int) *int {
		if index == nil {
			return nil
		}
		indexes = append(indexes, *index)
		return &indexes[len(indexes)-1]
	}
	evidence := append(make([]Evidence, 0, len(first)+len(r.Evidence)), first...)
	for _, e := range r.Evidence {
		for _, span := range e.Spans {
			span.Point, span.Index = clone(span.Point), clone(span.Index)
			spans = append(spans, span)
		}
		e.Spans = spans[len(spans)-len(e.Spans) : len(spans) : len(spans)]
		evidence = append(evidence, e)
	}
	r.Evidence, r.Points, r.Misconception = evidence, slices.Clone(r.Points), clone(r.Misconception)
	return r
}

// size is about the bytes that a result holds.
func (r *Result) size() int {
	size := 600 + len(r.Feedback) + 32*len(r.Points)
	for _, e := range r.Evidence {
		size += 56 + len(e.Message) + 48*len(e.Spans)
	}
	return size
}
