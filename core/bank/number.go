package bank

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// parseNumber takes a decimal comma too. It refuses "1,000", which may be either.
func parseNumber(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	if whole, decimals, found := strings.Cut(text, ","); found && (len(decimals) != 3 || strings.Trim(whole, "-0") == "") {
		text = whole + "." + decimals
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && math.Abs(number) < 1e100
}

// decimal drops the noise that arithmetic leaves in the last digits.
func decimal(number float64) string {
	return strconv.FormatFloat(rounded(number, number), 'f', -1, 64)
}

// rounded keeps as many decimals as twelve digits of scale have.
func rounded(number, scale float64) float64 {
	_, exponent, _ := strings.Cut(strconv.FormatFloat(scale, 'e', 0, 64), "e")
	power, _ := strconv.Atoi(exponent)
	number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'f', max(0, 11-power), 64), 64)
	return number
}

// setNumber makes a numerical answer of a value and its margin, which may be empty.
func (q *question) setNumber(a *answer, value, margin string) {
	if a.text = strings.TrimSpace(value); a.text == anything || a.text == "" && a.share <= 0 {
		a.text = anything
		return
	}
	number, isNumber := parseNumber(value)
	width, hasWidth := parseNumber(cmp.Or(strings.TrimSpace(margin), "0"))
	if !isNumber || !hasWidth {
		q.refuse("its numerical answer “" + shortened(value+" "+margin) + "” is not a plain number")
		return
	}
	if strings.Trim(a.text, "-.0123456789") != "" {
		a.text = strconv.FormatFloat(number, 'f', -1, 64)
	}
	a.margin = new(math.Abs(width))
}

// setRange writes a range as its middle and a margin, since a key such as "1914 to 1918" asks for both ends.
func (q *question) setRange(a *answer, from, to string) {
	low, hasLow := parseNumber(from)
	high, hasHigh := parseNumber(to)
	if !hasLow || !hasHigh {
		q.refuse("its range from “" + shortened(from) + "” to “" + shortened(to) + "” is not of two plain numbers")
		return
	}
	scale := max(math.Abs(low), math.Abs(high))
	a.text, a.margin = decimal(rounded((low+high)/2, scale)), new(rounded(math.Abs(high-low)/2, scale))
}

// setNumeric reads "5", "5:0.1" and "4..6", as GIFT and embedded answers write them.
func (q *question) setNumeric(a *answer, text string) {
	if from, to, isRange := strings.Cut(text, ".."); isRange {
		q.setRange(a, from, to)
		return
	}
	value, margin, _ := strings.Cut(text, ":")
	q.setNumber(a, value, margin)
}

// cutWeight takes "%50%" from the start of an answer.
func cutWeight(text string, share float64) (string, float64) {
	if rest, found := strings.CutPrefix(strings.TrimSpace(text), "%"); found {
		weight, rest, closed := strings.Cut(rest, "%")
		if percent, ok := parseNumber(weight); ok && closed {
			return rest, percent / 100
		}
	}
	return text, share
}
