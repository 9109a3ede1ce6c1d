package token

import (
	_ "embed"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

//go:embed tex.txt
var texFile string

var texCommands = wordlist.Classes(texFile)

// tex holds, by offset, what the LaTeX in one text is read as: `\frac{x+1}{2}` is "(x+1)/2".
type tex map[int]replacement

type replacement struct {
	plain  string
	length int
}

// The roles of a group in braces.
const (
	plainGroup = iota
	operandGroup
	numeratorGroup
	denominatorGroup
)

type texGroup struct{ start, role int }

// findTeX returns nil for a text that shows no sign of LaTeX, so that code keeps its braces and prices their dollars.
func findTeX(text string) tex {
	if !strings.ContainsAny(text, `\${`) {
		return nil
	}
	t := tex{}
	isTeX := t.findDollars(text)
	var open []texGroup
	role := plainGroup // of a group that opens here
	for i := 0; i < len(text); i++ {
		next := plainGroup
		switch text[i] {
		case ' ':
			next = role
		case '^':
			next = operandGroup
			if strings.HasPrefix(strings.TrimPrefix(text[i+1:], "{"), `\circ`) {
				t[i], next = replacement{"", 1}, plainGroup
			}
			isTeX = isTeX || strings.HasPrefix(text[i:], "^{")
		case '_':
			t[i], isTeX = replacement{"", 1}, isTeX || strings.HasPrefix(text[i:], "_{")
		case '\\':
			if next = t.command(text, i); t[i].length > 0 {
				isTeX = true
				i += t[i].length - 1
			}
		case '{':
			open = append(open, texGroup{i, role})
		case '}':
			if last := len(open) - 1; last >= 0 {
				next, open = t.group(text, open[last], i), open[:last]
			}
		}
		role = next
	}
	if !isTeX {
		return nil
	}
	return t
}

// findDollars hides the dollar signs around mathematics, and reports whether there are any.
func (t tex) findDollars(text string) (found bool) {
	opening := -1
	for i := range len(text) {
		switch before, after := byteOf(text, i-1), byteOf(text, i+1); {
		case text[i] != '$' || before == '\\':
		case before == '$' || after == '$':
			t[i] = replacement{" ", 1}
		case opening >= 0 && before != ' ' && !isAlphanumeric(after):
			t[opening], t[i], opening, found = replacement{" ", 1}, replacement{" ", 1}, -1, true
		case after != ' ' && !isAlphanumeric(before):
			opening = i
		}
	}
	return found || strings.Count(text, "$$") == 2
}

// command reads the command at a backslash, if it is a known one, and returns the role of a group after it.
func (t tex) command(text string, at int) (role int) {
	end := at + 1
	for byteOf(text, end)|0x20-'a' < 26 {
		end++
	}
	end = min(max(end, at+2), len(text))
	plain, known := texCommands[text[at+1:end]]
	switch {
	case text[at+1:end] == " ":
		plain = " "
	case !known:
		return plainGroup
	case plain == "nothing":
		plain = ""
	case plain == "fraction" && isAlphanumeric(byteOf(text, end)) && isAlphanumeric(byteOf(text, end+1)):
		plain, end = " "+text[end:end+1]+"/"+text[end+1:end+2]+" ", end+2
	case plain == "fraction":
		plain, role = " ", numeratorGroup
	case plain == "√" && strings.HasPrefix(text[end:], "[3]"):
		plain, end, role = "∛", end+3, operandGroup
	case plain == "√":
		role = operandGroup
	}
	t[at] = replacement{strings.ReplaceAll(plain, "_", " "), end - at}
	return role
}

// group reads the braces of a group that closes at end, and returns the role of a group after it.
func (t tex) group(text string, g texGroup, end int) (role int) {
	const longestNumber = 20
	opening, closing, inside := "", "", text[g.start+1:end]
	if g.role != plainGroup && len(inside) != 1 && (len(inside) > longestNumber || strings.Trim(inside, "0123456789.,") != "") {
		opening, closing = "(", ")"
	}
	switch {
	case g.role == numeratorGroup:
		closing, role = closing+"/", denominatorGroup
	case g.role != plainGroup:
		closing += " "
	}
	t[g.start], t[end] = replacement{opening, 1}, replacement{closing, 1}
	return role
}

// byteOf returns a space for an offset outside the text.
func byteOf(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return ' '
	}
	return text[i]
}

func isAlphanumeric(b byte) bool { return b-'0' < 10 || b|0x20-'a' < 26 }
