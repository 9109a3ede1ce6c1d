package xlsx

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// A spreadsheet program turns what is typed into a number and a format: "50%", "$2.50", "3/4". A format undoes that.
// Unlike the program's display, it never rounds what was typed.
type format struct {
	// pieces are the code's runs of one letter, and its literal texts, each of which starts with a quotation mark.
	pieces []string
	// before and after surround the digits, of which there are at least so many whole ones and decimals.
	before, after    string
	wholes, decimals int

	isDate, isPercent, isFraction, isScientific, hasDigits, hasNoon bool
}

var general = &format{}

// builtIn has the formats that a workbook names by number. Where the order of day and month depends on the reader's
// country, the date is given in full.
var builtIn = [...]string{
	1: "0", 2: "0.00", 3: "0", 4: "0.00", 5: "$0", 6: "$0", 7: "$0.00", 8: "$0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "?/?", 13: "?/?",
	14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss",
	22: "yyyy-mm-dd hh:mm:ss", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss", 48: "0.0E+0",
}

// longestCode is Excel's own limit on a format, in bytes of plain text.
const longestCode = 255

// readFormats returns the format of each style.
func readFormats(styles string) (formats []*format) {
	xml, byID := root(styles).content, map[string]*format{}
	for id, code := range &builtIn {
		byID[strconv.Itoa(id)] = parseFormat(code)
	}
	for custom := within(first(xml, "numFmts").content); custom.find("numFmt"); {
		byID[custom.attribute("numFmtId")] = parseFormat(custom.attribute("formatCode"))
	}
	for style := within(first(xml, "cellXfs").content); style.find("xf"); {
		f := byID[style.attribute("numFmtId")]
		if f == nil {
			f = general
		}
		formats = append(formats, f)
	}
	return formats
}

// parseFormat reads a code's first section, which is for positive numbers.
func parseFormat(code string) *format {
	if len(code) > longestCode || strings.Contains(strings.ToLower(code), "general") {
		return general
	}
	f, inDecimals := &format{}, false
	for code != "" && code[0] != ';' {
		literal, rest := code[:1], code[1:]
		switch c := code[0]; {
		case c == '"':
			literal, rest, _ = strings.Cut(rest, `"`)
		case c == '\\':
			literal, rest = rest[:min(1, len(rest))], rest[min(1, len(rest)):]
		case c == '_', c == '*': // padding
			literal, rest = "", rest[min(1, len(rest)):]
		case c == '[': // a currency, elapsed hours, a colour or a condition
			var inside string
			inside, rest, _ = strings.Cut(rest, "]")
			if literal = ""; strings.HasPrefix(inside, "$") {
				literal, _, _ = strings.Cut(inside[1:], "-")
			} else if strings.Trim(inside, "hH") == "" {
				f.pieces, f.isDate = append(f.pieces, "[h"), true
			}
		case strings.HasPrefix(strings.ToUpper(code), "AM/PM"):
			f.pieces, f.hasNoon = append(f.pieces, "a"), true
			literal, rest = "", code[len("AM/PM"):]
		case strings.IndexByte("ymdhsYMDHS", c) >= 0:
			literal, rest = "", strings.TrimLeft(code, code[:1])
			f.pieces, f.isDate = append(f.pieces, strings.ToLower(code[:len(code)-len(rest)])), true
		case c == '@':
			literal = ""
		case c == '%':
			f.isPercent = true
		case f.isDate:
		case c == '0' && !f.isScientific && inDecimals:
			f.decimals++
			literal = ""
		case c == '0' && !f.isScientific:
			f.wholes++
			fallthrough
		case strings.IndexByte("0123456789#?,", c) >= 0, f.isScientific && (c == '+' || c == '-'):
			literal, f.hasDigits, f.after = "", true, ""
		case c == '.':
			literal, inDecimals, f.hasDigits = "", true, true
		case f.hasDigits && c == '/':
			literal, f.isFraction = "", true
		case f.hasDigits && c|0x20 == 'e':
			literal, f.isScientific = "", true
		}
		if code = rest; literal == "" {
			continue
		}
		if f.pieces = append(f.pieces, `"`+literal); f.hasDigits {
			f.after += literal
		} else {
			f.before += literal
		}
	}
	return f
}

// lastDay is 31 December 9999.
const lastDay = 2_958_465

// asTyped writes a cell's number. One that a formula gave was never typed, and is rounded as it is shown.
func (f *format) asTyped(value string, computed, from1904 bool) string {
	number, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	switch {
	case err != nil || math.IsInf(number*100, 0) || math.IsNaN(number):
		return value
	case f.isDate && number >= 0 && number <= lastDay:
		return f.date(number, from1904)
	case f.isDate:
		f = general
	case f.isPercent:
		number *= 100
	}
	sign := ""
	if number < 0 {
		sign, number = "-", -number
	}
	return strings.TrimSpace(sign + f.before + f.digits(number, computed) + f.after)
}

func (f *format) digits(number float64, computed bool) string {
	// Excel keeps 15 digits. Those beyond are the noise of binary fractions.
	number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'e', 14, 64), 64)
	if f.isScientific || number >= 1e15 || number > 0 && number < 1e-9 {
		return strconv.FormatFloat(number, 'E', -1, 64)
	}
	if f.isFraction {
		if text := fraction(number); text != "" {
			return text
		}
	}
	precision := -1
	if computed && f.hasDigits && !f.isFraction {
		precision = f.decimals
	}
	whole, decimals, _ := strings.Cut(strconv.FormatFloat(number, 'f', precision, 64), ".")
	decimals += strings.Repeat("0", max(0, f.decimals-len(decimals)))
	return strings.TrimSuffix(padded(whole, f.wholes)+"."+decimals, ".")
}

func padded(digits string, width int) string {
	return strings.Repeat("0", max(0, width-len(digits))) + digits
}

// fraction returns "" for a number that is whole, or no fraction of three digits or fewer.
func fraction(number float64) string {
	whole := math.Floor(number)
	for below := 2.0; below < 1000 && whole != number; below++ {
		exact := float64((number - whole) * below)
		if above := math.Round(exact); math.Abs(exact-above) < 1e-9 {
			return strings.TrimPrefix(strconv.FormatFloat(whole, 'f', 0, 64)+" ", "0 ") + strconv.Itoa(int(above)) + "/" + strconv.Itoa(int(below))
		}
	}
	return ""
}

func (f *format) date(days float64, from1904 bool) string {
	const day = 24 * 60 * 60
	seconds, daysTo1970 := int64(math.Round(days*day)), int64(25569)
	if from1904 {
		daysTo1970 = 24107
	} else if days < 60 {
		daysTo1970-- // Excel counts a 29 February 1900
	}
	t := time.Unix(seconds-daysTo1970*day, 0).UTC()
	var text strings.Builder
	afterHours := false
	for i, piece := range f.pieces {
		number, name := 0, ""
		switch piece[0] {
		case '"':
			name = piece[1:]
		case 'a':
			name = [...]string{"AM", "PM"}[t.Hour()/12]
		case 'y':
			if number = t.Year(); len(piece) <= 2 {
				number %= 100
			}
		case 'd':
			if number = t.Day(); len(piece) > 2 {
				name = t.Weekday().String()
			}
		case '[':
			number, piece = int(seconds/3600), "h"
		case 'h':
			if number = t.Hour(); f.hasNoon {
				number = (number+11)%12 + 1
			}
		case 's':
			number = t.Second()
		case 'm':
			if number = int(t.Month()); len(piece) > 2 {
				name = t.Month().String()
			} else if afterHours || i+2 < len(f.pieces) && f.pieces[i+2][0] == 's' {
				number = t.Minute()
			}
		}
		if piece[0] != '"' {
			afterHours = piece[0] == 'h'
		}
		if name == "" {
			name = padded(strconv.Itoa(number), len(piece))
		} else if piece == "mmm" || piece == "ddd" {
			name = name[:3]
		}
		text.WriteString(name)
	}
	return text.String()
}
