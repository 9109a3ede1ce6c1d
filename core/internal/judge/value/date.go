package value

import (
	_ "embed"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

//go:embed months.txt
var monthsFile string

// months numbers each month's names from 1, and monthNames has the full ones in order.
var months, monthNames = func() (numbers map[string]int, names []string) {
	numbers = map[string]int{}
	for row := range wordlist.Rows(monthsFile) {
		names = append(names, strings.ToUpper(row[0][:1])+row[0][1:])
		for _, name := range row {
			numbers[name] = len(names)
		}
	}
	return numbers, names
}()

// A date has 0 for each part that is not given. A year before the common era is negative.
type date struct {
	day, month, year int
	// hasEra says that "BC" or "AD" is written, and swappable that the day and the month could be the other way round.
	hasEra, swappable bool
	// shortYear says that only two digits of the year are written.
	shortYear bool
	end       int
	item      *Item
}

func readDate(key *passage) kind {
	t, item := key.asMeant(), key.item
	first, ok := item.findKey(t, func(at int) int {
		d := t.dateAt(at)
		isYear := item.asks(asksDate) && d.year > 1000 && d.year < 2100 && !item.says("many") && !item.says("much") && t.amountAt(at).Unit.IsZero()
		if d.month > 0 && d.year != 0 && (d.day > 0 || t.isWord(at)) || d.month > 0 && d.day > 0 && months[t.word(at).Text]+months[t.word(d.end-1).Text] > 0 || d.hasEra || isYear {
			return d.end
		}
		return 0
	})
	if !ok {
		return nil
	}
	d := t.dateAt(first)
	if d.item = item; d.month == 0 && !d.hasEra && (t.hasAny(0, len(t.words), about) || item.asks(asksAbout) || item.Tolerance != nil || item.TolerancePercent != nil || item.margin != nil) {
		return nil // a number with a margin
	}
	return &d
}

// dateAt reads a date, or a number that could be a year. Its end is 0 if there is none.
func (t *text) dateAt(at int) (d date) {
	if d = t.figuresAt(at); d.end > 0 {
		return d
	}
	skip := func(i int, spellings string) int {
		for last := i + 2; i < last && t.is(i, spellings); {
			i++
		}
		return i
	}
	day, afterDay := t.dayAt(at)
	switch monthAt := skip(afterDay, "of - . /"); {
	case afterDay > 0 && months[t.word(monthAt).Text] > 0:
		d.day, d.month, d.end = day, months[t.word(monthAt).Text], monthAt+1
	case months[t.word(at).Text] > 0:
		d.month, d.end = months[t.word(at).Text], at+1
		if day, afterDay = t.dayAt(skip(at+1, "the .")); afterDay > 0 && !t.has(afterDay, earlier|later) {
			d.day, d.end = day, afterDay
		}
	default:
		d.readYear(t, at)
		if month := months[t.word(d.end).Text]; d.end > 0 && month > 0 && d.year > 31 { // 1066 October 14
			d.month, d.end = month, d.end+1
			if day, afterDay = t.dayAt(d.end); afterDay > 0 {
				d.day, d.end = day, afterDay
			}
		}
		return d
	}
	d.readYear(t, skip(d.end, ", of in . - / '"))
	if d.shortYear = d.year > 0 && d.year < 100 && !d.hasEra; d.day == 0 && d.year == 0 && t.is(at, "may march mar") && len(t.words) > 2 {
		return date{}
	}
	return d
}

func (t *text) dayAt(at int) (day, end int) {
	if day, end = t.countAt(at, 31); day == 0 {
		return 0, 0
	}
	if t.is(end, "st nd rd th") {
		end++
	}
	return day, end
}

func (d *date) readYear(t *text, at int) {
	yearAt := t.skip(at, earlier|later)
	a := t.amountAt(yearAt)
	if a.end == 0 || a.Value < 1 || a.Value > 1e6 || a.Value != float64(int(a.Value)) {
		return
	}
	if t.isNumber(yearAt) && t.has(yearAt+1, earlier|later) {
		a.end = yearAt + 1 // the A of "A D" is no ampere
	} else if !a.Unit.IsZero() {
		return
	}
	d.year, d.end = int(a.Value), t.skip(a.end, earlier|later)
	if d.hasEra = yearAt > at || d.end > a.end; t.has(at, earlier) || t.has(a.end, earlier) {
		d.year = -d.year
	}
}

// figuresAt reads "14/10/1066", "10-14-66", "14.10.1066", "1066-10-14" or "14/10". The day is taken to come before the month if it can.
func (t *text) figuresAt(at int) (d date) {
	var fields []string
	for d.end = at; t.isNumber(d.end) && len(fields) < 3; d.end += 2 {
		if fields = append(fields, strings.Split(t.word(d.end).Text, ".")...); !t.is(d.end+1, "/ - .") || !t.word(d.end+2).Glued || !t.isNumber(d.end+2) {
			break
		}
	}
	if len(fields) != 3 && (len(fields) != 2 || !t.is(at+1, "/")) || d.end >= len(t.words) {
		return date{}
	}
	var parts [3]int
	for i, field := range fields {
		parts[i], _ = strconv.Atoi(field)
	}
	d.day, d.month, d.year, d.end = parts[0], parts[1], parts[2], d.end+1
	switch {
	case len(fields[0]) == 4:
		d.day, d.year = d.year, d.day
	case len(fields[1]) == 4:
		d.day, d.month, d.year = 0, d.day, d.month
	case d.month > 12:
		d.day, d.month = d.month, d.day
	default:
		d.swappable = d.day <= 12 && d.day != d.month
	}
	if d.shortYear = len(fields) == 3 && len(fields[0]) < 4 && len(fields[2]) == 2; d.month < 1 || d.month > 12 || d.day > 31 {
		return date{}
	}
	return d
}

func (d *date) describe() (said string) {
	if d.day > 0 {
		said = " " + strconv.Itoa(d.day)
	}
	if d.month > 0 {
		said += " " + monthNames[d.month-1]
	}
	if d.year > 0 {
		said += " " + strconv.Itoa(d.year)
	} else if d.year < 0 {
		said += " " + strconv.Itoa(-d.year) + " BC"
	}
	if d.month == 0 {
		return "the year" + said
	}
	return "the date" + said
}

func (d *date) compare(answer *passage, among bool) Comparison {
	t := answer.asMeant()
	return settle(t, findMentions(t, func(at int) mention {
		said := t.dateAt(at)
		if said.end == 0 {
			return mention{end: t.amountAt(at).end, Comparison: hardly, aside: true}
		}
		m := mention{end: said.end, Comparison: d.judge(said), given: d.item.isCopied(t, at, said.end)}
		if said.day, said.month = said.month, said.day; said.swappable || d.swappable && said.day > 0 {
			if swapped := d.judge(said); swapped.Verdict > m.Verdict {
				m.Comparison = swapped
				m.Verdict = min(m.Verdict, rightIf(said.swappable && !d.swappable).Verdict)
			}
			m.Unsure = m.Unsure || m.hasValue() && d.month > 0 && said.swappable != d.swappable || m.Verdict == Wrong && d.judge(said).Verdict == Right
		}
		m.aside = !m.hasValue() && said.day == 0 && !said.hasEra && (said.year == 0 || said.year < 100 && d.year > 100)
		return m
	}), among)
}

func (d *date) judge(said date) Comparison {
	if said.shortYear && said.year == d.year%100 {
		said.year = d.year
	}
	lacksEra := d.year < 0 && !said.hasEra && said.year == -d.year
	if lacksEra {
		said.year = d.year
	}
	shared, lacking := 0, 0
	for _, part := range [...][2]int{{d.day, said.day}, {d.month, said.month}, {d.year, said.year}} {
		switch {
		case part[0] == 0:
		case part[1] == 0:
			lacking++
		case part[0] != part[1]:
			return wrong
		default:
			shared++
		}
	}
	switch {
	case shared == 0:
		return hardly
	case lacksEra && !d.item.says("bc") && !d.item.says("bce"):
		return partly("Say which era that year is in.")
	case lacking == 0, lacking == 1 && said.year == 0 && d.item.given[strconv.Itoa(d.year)], said.year != 0 && d.item.says("year") && !d.item.says("date") && !d.item.says("month"):
		return right
	}
	c := partly("That is part of it. Give the date more fully.")
	c.Unsure = !d.item.says("date")
	return c
}
