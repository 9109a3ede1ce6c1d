package value

import (
	"math"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/quantity"
)

// A span is a key that gives two ends: "between 60 and 100", "1914–1918".
type span struct {
	low, high number
	// within stands for every amount between the ends.
	within number
	// endsAsked says that the question asks for the ends, and not for something between them.
	endsAsked bool
}

func readRange(key *passage) kind {
	t, item := key.asMeant(), key.item
	first, ok := item.findKey(t, func(at int) int { _, high := t.rangeAt(at); return high.withNoun(t).end })
	if !ok {
		return nil
	}
	low, high := t.rangeAt(first)
	if t.is(low.end, "and") && !t.is(first-1, "between") || low.Value >= high.Value {
		return nil
	}
	isYears := low.IsYear() && high.IsYear() && !item.asks(asksAbout)
	s := &span{low: number{amount: low, item: item}, high: number{amount: high, item: item}, endsAsked: !item.accepts && !t.is(0, "any anything") && (item.asks(asksSpan) && item.some != 1 && !item.says("number") || isYears)}
	s.within = number{amount: high.withNoun(t), item: item, margin: (high.Value - low.Value) / 2, strict: true}
	s.within.Value, s.within.Form = low.Value+s.within.margin, quantity.Decimal
	if strings.Contains(key.source, "strictly") || strings.Contains(key.source, "exclusive") {
		s.within.margin *= 1 - 1e-7
	}
	s.within.settleUnit()
	return s
}

// rangeAt reads two amounts with "to" or the like between them, in one unit. The second has no end if there is no range.
func (t *text) rangeAt(at int) (low, high amount) {
	low = t.amountAt(at)
	if low.end == 0 || !t.has(low.end, through) {
		return low, high
	}
	second := *t
	second.words, second.cues = t.words[low.end+1:], t.cues[low.end+1:] // so that a dash is no minus
	if high = second.amountAt(0); high.end == 0 {
		return low, high
	}
	high.first, high.end = low.end+1, low.end+1+high.end
	switch {
	case low.IsYear() && high.Value < 100 && high.Unit.IsZero():
		high.Value += float64(math.Floor(low.Value/100) * 100) // 1914–18
	case high.Unit.IsZero():
		high.Unit, high.unitName = low.Unit, low.unitName
	case low.Unit.IsZero():
	case !low.Unit.Measures(high.Unit):
		return low, amount{}
	default:
		low.Value, low.Step = low.In(high.Unit)
	}
	if t.is(high.first+1, "million billion thousand") && low.end == at+1 {
		low.Value *= t.amountAt(high.first + 1).Value // 2 to 3 million
	}
	low.Unit = high.Unit
	return low, high
}

func (s *span) describe() string {
	ends := formatNumber(s.low.Value) + " to " + formatNumber(s.high.Value) + s.within.describeUnit()
	if s.endsAsked {
		return "both ends of the range " + ends
	}
	return "a number from " + ends
}

func (s *span) compare(answer *passage, among bool) Comparison {
	t := answer.asMeant()
	mentions := findMentions(t, func(at int) mention {
		low, high := t.rangeAt(at)
		switch {
		case high.end == 0:
			m := s.within.mentionAt(t, at)
			if s.endsAsked && m.end > 0 {
				m.Comparison = s.judgeEnd(&low)
			}
			return m
		case s.low.judge(&low).Verdict == Right && s.high.judge(&high).Verdict == Right:
			return mention{end: high.end, Comparison: s.within.judge(&high)}
		case !s.endsAsked && s.within.judge(&low).Verdict == Right && s.within.judge(&high).Verdict == Right:
			return mention{end: high.end, Comparison: perhaps}
		}
		return mention{end: high.end, Comparison: wrong}
	})
	if s.endsAsked && len(mentions) > 1 && len(filter(mentions, (*mention).hasValue)) > 0 && best(mentions).Verdict != Right {
		return Comparison{} // "it began in 1914 and ended in 1918"
	}
	return settle(t, mentions, among)
}

func (s *span) judgeEnd(a *amount) Comparison {
	if s.low.judge(a).Verdict == Right || s.high.judge(a).Verdict == Right {
		return partly("Give both ends of the range.")
	}
	return Comparison{Verdict: Wrong, Unsure: s.within.judge(a).Verdict == Right}
}
