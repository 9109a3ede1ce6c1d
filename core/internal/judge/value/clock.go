package value

import (
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

const halfDay = 12 * 60 // minutes

// A dial is the way in which a time tells morning from afternoon.
type dial uint8

const (
	eitherHalf dial = iota
	twelveHour
	twentyFourHour
)

// A clock is a time of day.
type clock struct {
	// minutes counts from midnight, or from either twelve o'clock.
	minutes int
	dial    dial
	// bare says that it is only an hour, with no "o'clock", and marked that it could be nothing but a time.
	bare, marked, spelled bool
	end                   int
	item                  *Item
}

func readClock(key *passage) kind {
	t, item := key.asMeant(), key.item
	isAsked := item.asks(asksClock|asksClock12|asksClock24) && !item.asks(asksRatio)
	first, ok := item.findKey(t, func(at int) int {
		if c := t.clockAt(at); c.marked || !c.bare && (isAsked && t.is(at+1, ":") || item.asks(asksClock24|asksClock12)) || c.dial == twentyFourHour && t.is(at+1, ":") && t.word(at).Text[0] == '0' {
			return c.end
		}
		return 0
	})
	if !ok {
		return nil
	}
	c := t.clockAt(first)
	if c.item = item; c.dial == eitherHalf && item.asks(asksClock24) {
		c.dial = twentyFourHour
	}
	return &c
}

// countAt reads a whole number up to a limit, in figures or in words. Its end is 0 if there is none.
func (t *text) countAt(at, limit int) (count, end int) {
	for length := 3; length > 0; length-- {
		if at+length > len(t.words) || length > 1 && !t.isWord(at) {
			continue
		}
		if q, n := quantity.Parse(t.words[at:at+length], 0); n == length && q.Unit.IsZero() && (q.Form == quantity.Whole || q.Form == quantity.Ordinal) && q.Value >= 0 && q.Value <= float64(limit) {
			return int(q.Value), at + length
		}
	}
	return 0, 0
}

// clockAt reads a time. Its end is 0 if there is none.
func (t *text) clockAt(at int) clock {
	c := clock{spelled: t.isWord(at)}
	offset, hourAt := t.minutesFromHour(at)
	hour, minute := 0, 0
	if t.is(hourAt, "12 twelve") && t.is(hourAt+1, "noon midday midnight") {
		hourAt++
	}
	switch {
	case t.is(hourAt, "noon midday"):
		hour, c.dial, c.end = 12, twelveHour, hourAt+1
	case t.is(hourAt, "midnight"):
		c.dial, c.end = twelveHour, hourAt+1
	default:
		if hour, minute = c.readFigures(t, hourAt); c.end == 0 || minute > 59 || hour > 24 || hourAt > at && !c.bare {
			return clock{}
		}
		if t.is(c.end, "oclock") || t.is(c.end, "o") && t.is(c.end+1, "clock") {
			c.end, c.bare, c.marked = c.end+1, false, true
		}
		if t.is(c.end, "clock") {
			c.end++
		}
		hour = c.readHalf(t, hour)
	}
	c.marked = c.marked || c.dial == twelveHour || hourAt > at && !(t.is(hourAt-1, "to") && t.isNumber(at) && hourAt == at+2)
	c.bare, c.spelled = c.bare && hourAt == at && c.dial != twelveHour, c.spelled || hourAt > at
	c.minutes = (60*hour + minute + offset + 2*halfDay) % (2 * halfDay)
	return c
}

// minutesFromHour reads the opening of "quarter past four", "ten to five" or "half three", and returns where the hour is.
func (t *text) minutesFromHour(at int) (offset, hourAt int) {
	offset, next := t.countAt(at, 59)
	switch {
	case t.is(at, "quarter"):
		offset, next = 15, at+1
	case t.is(at, "half") && !t.is(at+1, "past"):
		return 30, at + 1
	case t.is(at, "half"):
		offset, next = 30, at+1
	case next == 0:
		return 0, at
	case t.is(next, "minutes minute mins min"):
		next++
	case offset%5 != 0:
		return 0, at
	}
	if t.is(next, "past after") {
		return offset, next + 1
	} else if t.is(next, "to till til before") {
		return -offset, next + 1
	}
	return 0, at
}

// readFigures reads "9", "9:30", "9.30", "0930", "21h30" or "nine thirty".
func (c *clock) readFigures(t *text, at int) (hour, minute int) {
	figures := t.word(at).Text
	hours, minutes, isDotted := strings.Cut(figures, ".")
	switch next := t.word(at + 1); {
	case !t.isNumber(at):
		if at >= len(t.words) {
			return 0, 0
		}
		only := text{words: t.words[:at+1]}
		if hour, c.end = only.countAt(at, 12); c.end > 0 && t.is(c.end, "oh o -") && !t.is(c.end+1, "clock") {
			at++
		}
		minute, end := t.countAt(at+1, 59)
		if c.bare = end == 0; end > 0 && c.end > 0 {
			c.end = end
		}
		return hour, minute
	case isDotted && len(minutes) == 2:
		c.end = at + 1
	case isDotted, len(figures) > 4:
		return 0, 0
	case len(figures) > 2:
		hours, minutes, c.end = figures[:len(figures)-2], figures[len(figures)-2:], at+1
	case t.is(at+1, ":") && len(t.word(at+2).Text) == 2:
		if minutes, c.end = t.word(at+2).Text, at+3; t.is(at+3, ":") && t.is(at+4, "00") {
			c.end += 2
		}
	case next.Kind == token.Number && len(next.Text) == 2:
		minutes, c.end = next.Text, at+2
	case next.Glued && len(next.Text) == 3 && next.Text[0] == 'h' && next.Text[1]-'0' < 10:
		minutes, c.end = next.Text[1:], at+2
	default:
		minutes, c.end, c.bare = "0", at+1, true
	}
	hour, hourErr := strconv.Atoi(hours)
	minute, minuteErr := strconv.Atoi(minutes)
	if hourErr != nil || minuteErr != nil {
		c.end = 0
	} else if hour > 12 || hours[0] == '0' {
		c.dial = twentyFourHour
	}
	return hour, minute
}

// readHalf takes "am", "in the evening" and the like, and returns the hour of the day.
func (c *clock) readHalf(t *text, hour int) int {
	isNight := t.is(c.end+1, "night") && (hour == 12 || hour < 5)
	switch end := t.skip(c.end, morning|afternoon); {
	case end == c.end:
		return hour
	case hour > 12 && t.has(c.end, morning):
		c.end = 0
	case hour > 12:
		c.end, c.dial, c.marked = end, twentyFourHour, true
	case t.has(c.end, morning) || isNight:
		hour, c.end, c.dial = hour%12, end, twelveHour
	default:
		hour, c.end, c.dial = hour%12+12, end, twelveHour
	}
	return hour
}

func (c *clock) describe() string {
	hour, minute := c.minutes/60, ":"+strconv.Itoa(100 + c.minutes%60)[1:]
	switch {
	case c.dial == eitherHalf:
		return "the time " + strconv.Itoa((hour+11)%12+1) + minute + ", am or pm"
	case c.dial == twentyFourHour:
		return "the time " + strconv.Itoa(100 + hour)[1:] + minute
	}
	return "the time " + strconv.Itoa((hour+11)%12+1) + minute + [...]string{" am", " pm"}[hour/12]
}

func (c *clock) compare(answer *passage, among bool) Comparison {
	t := answer.asMeant()
	return settle(t, findMentions(t, func(at int) mention {
		said := t.clockAt(at)
		if said.end == 0 {
			return mention{}
		}
		_, unit := quantity.ParseUnit(t.words, said.end)
		return mention{end: said.end, Comparison: c.judge(&said), given: c.item.isCopied(t, at, said.end), aside: said.bare || unit > 0 && !said.marked && said.dial == eitherHalf}
	}), among)
}

func (c *clock) judge(said *clock) Comparison {
	asks := c.item.asks
	switch {
	case said.minutes%halfDay != c.minutes%halfDay, said.minutes != c.minutes && said.dial != eitherHalf && c.dial != eitherHalf:
		return wrong
	case asks(asksClock24) && c.dial == twentyFourHour && said.dial == eitherHalf && said.minutes != c.minutes:
		return wrong
	case asks(asksClock24) && c.dial == twentyFourHour && (said.dial == twelveHour || said.spelled || said.bare || said.marked):
		return inWrongForm("on the 24-hour clock")
	case asks(asksClock12) && c.dial == twelveHour && said.dial == twentyFourHour:
		return inWrongForm("on the 12-hour clock")
	case asks(asksWords) && c.spelled && !said.spelled:
		return inWrongForm("in words")
	case (asks(asksFigures) || c.item.says("digital")) && !c.spelled && said.spelled:
		return inWrongForm("in figures")
	case said.dial != eitherHalf || c.dial == eitherHalf:
		return right
	case asks(asksClock12) || said.bare:
		half := partly("Say whether that is in the morning or after noon.")
		half.Unsure = !asks(asksClock12)
		return half
	}
	return Comparison{Verdict: Right, Unsure: said.minutes != c.minutes}
}
