package value

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/judge/algebra"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
)

// A number is a key that is one amount, or any within a margin of it.
type number struct {
	amount
	item   *Item
	margin float64
	// written is the amount as the key has it, name the x of "x = 3", and noun what is counted.
	written, name, noun string
	// unitRequired refuses a bare number, and unitAsked any other unit than the key's.
	unitRequired, unitAsked bool
	// strict says that the author has set the margin, so that nothing outside it is near enough for a second look.
	strict bool
}

// roughly is the share of a value that "about" allows on either side.
const roughly = 0.05

func readNumber(key *passage) kind {
	t, n := key.asMeant(), &number{item: key.item}
	if sum := slices.IndexFunc(t.cues, func(c cue) bool { return c&operator != 0 }); sum > 0 && !key.item.asks(asksFormula) {
		for i := len(t.words) - 2; i > sum && t.isNumber(0); i-- {
			if t.is(i, "=") && t.index(0, i, func(at int) bool { return t.isWord(at) && !t.is(at, "x") }) < 0 {
				t = key.part(t.word(i).End, len(key.source)).asMeant() // the key shows its working
				break
			}
		}
	}
	first, ok := key.item.findKey(t, func(at int) int { return n.readAt(t, at) })
	if !ok {
		return nil
	}
	n.readAt(t, first)
	if n.isWorking(t) && n.margin == 0 || n.Form == quantity.Ordinal && n.spelled && n.unitName == "" || key.item.Rubric && n.Unit.IsZero() && n.unitName != "" {
		return nil
	}
	if t.is(first-1, "the") && t.index(n.end, len(t.words), func(at int) bool { return t.is(at, "are were") }) >= 0 {
		return nil // "the two forces are equal" is about the forces
	}
	if t.is(first-1, "=") && t.word(first-2).Label {
		n.name = t.word(first - 2).Text
	}
	if n.noun = key.item.counted; n.Unit.IsZero() && n.unitName != "" {
		n.noun = n.unitName
	}
	n.settleMargin(t.hasAny(0, len(t.words), about))
	n.settleUnit()
	return n
}

// readAt reads a key's amount with any margin after it, and returns their end.
func (n *number) readAt(t *text, at int) int {
	n.amount, n.margin, n.strict = t.amountAt(at).withNoun(t), 0, false
	if n.end == 0 {
		return 0
	}
	n.written = t.plain(at, n.end)
	sign := n.end
	if t.is(sign, "( ,") {
		sign++
	}
	by := t.amountAt(t.skip(sign, margin))
	if !t.has(sign, margin) || by.end == 0 {
		return n.end
	}
	n.allow(by)
	return by.end
}

// allow sets the margin: an amount, or a percentage of the key's.
func (n *number) allow(by amount) {
	switch n.strict = true; {
	case by.Unit.IsPercent() && !n.Unit.IsPercent():
		n.margin = math.Abs(n.Value * by.Value / 100)
	case n.Unit.IsZero():
		n.margin, n.Unit, n.unitName = by.Value, by.Unit, cmp.Or(by.unitName, n.unitName)
	case !by.Unit.Measures(n.Unit):
		n.margin = by.Value
	default:
		by.Step = by.Value
		_, n.margin = by.In(n.Unit)
	}
	n.margin = math.Abs(n.margin)
}

func (n *number) settleMargin(isRough bool) {
	switch item := n.item; {
	case item.Tolerance != nil:
		n.margin, n.strict = *item.Tolerance, true
	case item.TolerancePercent != nil:
		n.margin, n.strict = math.Abs(n.Value**item.TolerancePercent/100), true
	case item.margin != nil:
		n.allow(*item.margin)
	case n.strict, item.asks(asksRounded):
	case isRough || item.asks(asksAbout):
		if n.margin = roughly * math.Abs(n.Value); item.asks(asksDate) && n.Unit.IsZero() && n.Value > 1000 && n.Value < 2100 {
			n.margin = 10 // years
		}
	}
}

func (n *number) settleUnit() {
	asked := n.item.units
	if key := n.item.measured; key != nil && n.Unit.IsZero() && n.unitName == "" && !key.Unit.IsPercent() {
		n.Unit, n.unitName = key.Unit, key.unitName
	}
	if n.Unit.IsZero() && n.unitName == "" && len(asked) > 0 {
		n.Unit, n.unitAsked = asked[len(asked)-1], true
		return
	}
	n.unitAsked = (slices.Contains(asked, n.Unit) || n.item.unitFixed) && !n.Mixed
	n.unitRequired = !n.Unit.IsZero() && setting(n.item.UnitRequired, n.item.asks(asksUnit))
}

func (n *number) describe() string {
	said := "the number " + formatNumber(n.Value) + ", exactly"
	if n.margin > 0 {
		said = "a number from " + formatNumber(n.Value-n.margin) + " to " + formatNumber(n.Value+n.margin)
	} else if n.Form == quantity.Fraction && n.Unit.IsZero() || n.Mixed {
		said = "exactly " + n.written
	}
	if how := n.formAsked(nil); how != "" {
		said += ", " + how
	}
	return said + n.describeUnit()
}

func (n *number) describeUnit() (said string) {
	if n.unitName != "" && !n.Unit.IsZero() {
		said = ", in " + n.unitName
	}
	if n.unitAsked {
		said += ", in no other unit than the question's"
	}
	if n.unitRequired {
		said += ", with the unit required"
	}
	return said
}

func (n *number) compare(answer *passage, among bool) Comparison {
	t := answer.asMeant()
	mentions := findMentions(t, func(at int) mention { return n.mentionAt(t, at) })
	if len(filter(mentions, func(m *mention) bool { return !m.working })) == 0 {
		if c, ok := n.compareSum(answer.asTyped()); ok {
			return c
		}
	}
	isCounted := func(m *mention) bool { return n.noun != "" && t.word(m.end).Text == n.noun && !m.working && !m.given }
	if len(filter(mentions, isCounted)) > 0 {
		for i := range mentions { // "12 protons and 11 neutrons"
			m := &mentions[i]
			m.aside = m.aside || !isCounted(m) && t.word(m.end).Tag.IsNoun() && !t.isEmpty(m.end)
		}
	}
	return settle(t, mentions, among)
}

func (n *number) mentionAt(t *text, at int) mention {
	if n.IsYear() && n.margin == 0 {
		if d := t.dateAt(at); d.month > 0 && d.year > 99 {
			return mention{end: d.end, Comparison: rightIf(float64(d.year) == n.Value)}
		}
	}
	a := t.amountAt(at)
	if a.end == 0 && n.Value == 0 && t.has(at, nothing) {
		a = amount{first: at, end: at + 1}
	}
	if a.end == 0 || a.Form == quantity.Ordinal && a.spelled && n.Form != quantity.Ordinal && t.trimmed() > 2 {
		return mention{}
	}
	a.asDuration(t, &n.amount)
	if t.has(a.end, places) && a.Form == quantity.Whole || t.has(a.end-1, places) {
		return mention{}
	}
	if n.unitName == "century" && a.Value >= 100 && math.Mod(a.Value, 100) == 0 && t.is(a.end-1, "s") {
		a.Quantity = quantity.Quantity{Value: a.Value/100 + 1} // the 1300s
	}
	m := mention{end: a.end, Comparison: n.judge(&a), working: a.isWorking(t), given: n.item.givesAmount(&a.Quantity)}
	m.aside = !m.hasValue() && !a.Unit.IsZero() && !n.Unit.IsZero() && !a.Unit.Measures(n.Unit) && a.Value != n.Value
	next, named := t.word(a.end), t.word(at-2)
	switch {
	case t.has(a.end, scale) && !n.item.gives(next):
		m.Comparison, m.aside = wrong, true
	case t.is(at-1, "= is") && named.Label && n.name != "" && named.Text != n.name && n.item.says(named.Text):
		m.Comparison, m.aside = wrong, true
	case t.is(at-1, "=") && t.isNumber(at-3) && named.Glued && named.Label && n.name != "":
		m.working = true // 2x = 14
	case t.has(at-1, margin) && n.margin == 0 || t.has(a.end, margin) && !n.strict:
		m.Comparison = hardly
	case t.has(at-1, margin):
		m.aside = true
	case m.Verdict == Right && a.Unit.IsZero() && n.unitName != "" && next.Tag.IsNoun() && !t.isEmpty(a.end) && !n.item.gives(next) && !n.item.vocabulary.Has(next.Text):
		m.Comparison = Comparison{Verdict: rightIf(n.Unit.IsZero()).Verdict, Unsure: true} // a unit that is not known, or another word for what is counted
	}
	return m
}

// judge compares one amount with the key.
func (n *number) judge(a *amount) Comparison {
	c, converted := n.judgeValue(a)
	if other := *a; c.Verdict != Right && a.other != 0 && (n.Unit.IsZero() || a.other < 1000*a.Value) {
		other.Value, other.Form, other.Step = a.other, quantity.Decimal, min(a.Step, 0.001)
		if second, _ := n.judgeValue(&other); second.Verdict == Right {
			return Comparison{Verdict: Right, Unsure: a.Step != 0}
		}
	}
	switch how := n.formAsked(a); {
	case c.Verdict != Right:
	case n.item.asks(asksConvert) && n.item.givesAmount(&a.Quantity) && !n.item.givesAmount(&n.Quantity) && !quantity.SameNotation(&a.Quantity, &n.Quantity):
		return Comparison{Verdict: Wrong, Advice: repeatsQuestion}
	case how != "":
		return inWrongForm(how)
	case converted && n.unitAsked:
		return inWrongForm("in another unit")
	case a.Unit.IsZero() && n.unitRequired:
		return partly("The number is right, but it needs its unit.")
	}
	return c
}

const repeatsQuestion = "That repeats the question. What is your answer to it?"

// judgeValue compares an amount's value, and reports whether it was in another unit.
func (n *number) judgeValue(a *amount) (c Comparison, converted bool) {
	if meant := quantity.Homonym(a.Unit, n.Unit); len(a.unitName) == 1 && !meant.IsZero() {
		a.Unit = meant // the c of "75c"
	}
	isUnclear := func(name string) bool {
		return name == "C" || name == "M" || name == "°" || strings.HasPrefix(name, "deg") && !strings.Contains(name, " ")
	}
	switch {
	case a.Unit == n.Unit, quantity.Homonyms(a.Unit, n.Unit) && (isUnclear(n.unitName) || isUnclear(a.unitName)):
	case a.Unit.IsZero() && n.Unit.IsPercent():
		if c = n.near(a, a.Value, a.Step, false); c.Verdict == Right {
			c.Unsure = c.Unsure || !n.item.asks(asksPercentage) && !n.item.says("%")
			return c, false
		}
		return n.near(a, a.Value*100, a.Step*100, false), false
	case a.Unit.IsPercent() && n.Unit.IsZero():
		if n.item.asks(asksPercentage) && isSame(a.Value, n.Value) {
			return right, false
		}
		return n.near(a, a.Value/100, a.Step/100, false), false
	case a.Unit.IsZero(), n.Unit.IsZero():
	case a.Unit.Measures(n.Unit):
		value, step := a.In(n.Unit)
		return n.near(a, value, step, true), true
	case isSame(a.Value, n.Value):
		return Comparison{Verdict: Wrong, Advice: checkUnit}, false
	default:
		return wrong, false
	}
	return n.near(a, a.Value, a.Step, false), false
}

const checkUnit = "That is not right. Check your unit."

// near compares a value in the key's unit, whose last digit is worth step. Only an equal one is surely right.
// One that agrees when rounded is left to a person, and leans to right only where the key is likely to be rounded itself.
func (n *number) near(a *amount, value, step float64, converted bool) Comparison {
	if a.Form == quantity.Whole && !converted && !a.About {
		step = min(step, 1)
	}
	size, isMeasured := math.Abs(n.Value), n.Form == quantity.Decimal && !n.Mixed && !strings.ContainsAny(n.written, "$£€") || n.Form == quantity.Scientific || n.Form == quantity.Percent && n.Step < 1
	roundsToKey := step < n.Step && isWithin(value, n.Value, n.Step/2)
	isRounding := step > n.Step && size >= 10*step && isWithin(value, n.Value, step/2)
	isRecalled := len(n.item.amounts) == 0
	switch {
	case isWithin(value, n.Value, n.margin):
		return right
	case n.strict:
	case n.item.asks(asksRounded) && !converted:
		if step < n.Step && isWithin(value, n.Value, min(n.Step, max(1, size/10))/2) && !n.item.givesAmount(&a.Quantity) {
			return partly("Round your answer as the question asks.")
		}
	case converted && !isPowerOfTen(math.Abs(value/a.Value)) && math.Abs(a.Value) >= 10*min(a.Step, 1) && isWithin(value, n.Value, step/max(a.Step, 1)/2):
		return right // 373 K for 100 °C
	case isMeasured && roundsToKey:
		return Comparison{Verdict: rightIf(isRecalled || size >= 100*n.Step && a.Step < n.Step/10).Verdict, Unsure: true}
	case n.Form == quantity.Fraction && isRounding && !n.item.asks(asksExact) && !isWithin(float64(n.Value*1e6), math.Round(n.Value*1e6), 0):
		return Comparison{Verdict: rightIf(size >= 100*step || a.About).Verdict, Unsure: true}
	case isMeasured && isRounding && isRecalled:
		return Comparison{Verdict: rightIf(!n.Unit.IsZero() || n.Form == quantity.Scientific).Verdict, Unsure: true}
	case converted && isSame(a.Value, n.Value):
		return Comparison{Verdict: Wrong, Advice: checkUnit}
	}
	return wrong
}

func isPowerOfTen(x float64) bool {
	for exponent := -30; exponent <= 30; exponent++ {
		if isSame(x, math.Pow10(exponent)) {
			return true
		}
	}
	return false
}

// compareSum marks an answer that is a calculation with no result: "2^10", "7 × 8".
func (n *number) compareSum(t *text) (Comparison, bool) {
	sum := algebra.Read(t.words[:t.trimmed()], false, false)
	if sum == nil {
		return unread, false
	}
	switch value, ok := sum.Constant(); {
	case !ok:
		return unread, false
	case !isWithin(value, n.Value, n.margin):
		return wrong, true
	case n.item.isCopied(t, 0, t.trimmed()):
		return Comparison{Verdict: Wrong, Advice: repeatsQuestion}, true
	case !sum.Has("+*r") && !n.item.asks(asksConvert) && n.formAsked(nil) == "":
		return perhaps, true
	}
	return partly("That has the right value, but it is not finished. Work it out."), true
}
