package value

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

const (
	mostMembers = 20
	mostParts   = 2 * mostMembers
)

// A cutter returns how many words at a place come between two members of a list, or noCut.
type cutter func(t *text, at int) int

const noCut = -1

// split cuts a passage where cut says, but never inside brackets. Empty parts are kept. It returns nil if they are too many.
func (p *passage) split(cut cutter) (parts []*passage) {
	t := p.asTyped()
	first, end := 0, t.trimmed()
	start, stop := 0, len(p.source)
	if t.isBracketed() {
		first, end, start, stop = 1, end-1, t.word(0).End, t.word(end-1).Start
	}
	for at, depth := first, 0; at < max(end, min(len(t.words), end+1)) && t.word(at).End <= stop; at++ {
		if length := cut(t, at); length != noCut && depth == 0 && (length > 0 || at > first) {
			if parts = append(parts, p.part(start, t.word(at).Start)); len(parts) == mostParts {
				return nil
			}
			if start = t.word(at).Start; length > 0 {
				at += length - 1
				start = t.word(at).End
				continue
			}
		}
		if t.is(at, "( [") {
			depth++
		} else if t.is(at, ") ]") && depth > 0 {
			depth--
		}
	}
	return append(parts, p.part(min(start, stop), stop))
}

// isBracketed reports whether one pair of brackets encloses the whole text.
func (t *text) isBracketed() bool {
	end := t.trimmed()
	return end > 2 && t.is(0, "( [ {") && t.is(end-1, ") ] }") && t.find(1, ") ] }") == end-1
}

// labelAt returns the length of a label such as "part 2:", "2.", "(b)" or "b)" for the nth member, from 1, or 0.
func (t *text) labelAt(at, n int) int {
	i := at
	if t.has(i, label) || t.is(i, "( [") {
		i++
	}
	if n > mostMembers || !t.is(i, strconv.Itoa(n)+" "+string(rune('a'+n-1))) || t.word(at).Glued && !t.is(at-1, "; ,") {
		return 0
	}
	isRatio := t.is(i+1, ":") && t.isNumber(i+2) && i == at && t.isNumber(i) && (t.word(i+2).Glued || !t.word(i+1).Glued)
	if t.is(i+1, ") ] : .") && !isRatio || t.is(i+1, "= -") && t.has(at, label) {
		return i + 2 - at
	}
	return 0
}

// byLabels returns the parts of a list whose members are numbered or lettered, or nil.
func (p *passage) byLabels() (parts []*passage) {
	t := p.asTyped()
	start := t.labelAt(0, 1)
	for at := start; start > 0 && at <= len(t.words); at++ {
		if length := t.labelAt(at, len(parts)+2); length > 0 || at == len(t.words) {
			end := at
			for end > start && t.has(end-1, separator) {
				end--
			}
			stop := len(p.source)
			if end < len(t.words) {
				stop = t.word(end).Start
			}
			parts = append(parts, p.part(t.word(start-1).End, stop))
			start = at + length
			at = max(at, start-1)
		}
	}
	return parts
}

func atLines(t *text, at int) int {
	switch {
	case t.is(at, ";"):
		return 1
	case t.startsLine(at) && !t.is(at-1, ";"):
		return 0
	}
	return noCut
}

func atSeparators(t *text, at int) int {
	end := at
	for t.has(end, separator) && (end == at || t.isWord(end)) {
		end++
	}
	switch {
	case t.is(at, "and") && (t.is(at-1, "hundred thousand") || t.is(at+2, "half quarter")):
	case end > at:
		return end - at
	case t.startsLine(at) && !t.has(at-1, separator):
		return 0
	}
	return noCut
}

// atSigns also cuts at the signs that can separate only where the members are no formulas.
func atSigns(t *text, at int) int {
	between := t.isWord(at-1) && t.isWord(at+1)
	if t.is(at, "< > or") || t.is(at, "/ + .") && between || t.is(at, "-") && between && !t.word(at).Glued {
		return 1
	}
	return atSeparators(t, at)
}

// atSolutions also cuts at the "or" of "x = 2 or x = 3".
func atSolutions(t *text, at int) int {
	if t.is(at, "or") {
		return 1
	}
	return atSeparators(t, at)
}

// atNumbers also cuts between numbers that only a space or a hyphen parts: "0 1 2", "5-7-5", "x=7 y=3".
func atNumbers(t *text, at int) int {
	w, before := t.word(at), t.word(at-1)
	isNumber := func(i int) bool {
		if i < 0 || i >= len(t.words) {
			return false
		}
		_, length := quantity.Parse(t.words[i:i+1], 0)
		return length > 0
	}
	follows := isNumber(at-1) || at > 1 && isNumber(at-2) && before.Kind != token.Punctuation && !t.has(at-1, operator|conclusion|separator|alternative)
	switch {
	case !follows:
	case w.Text == "-" && before.Kind == token.Number && w.Glued == t.word(at+1).Glued, w.Text == ":" && t.is(at+1, "£ $ €"):
		return 1
	case w.Text == "-" && isNumber(at+1), isNumber(at) && !w.Glued, w.Label && t.is(at+1, "= is"), t.is(at, "£ $ €"):
		return 0
	}
	return atSigns(t, at)
}

// multiplied makes two parts of "±3" and, if commas is set, of "90,180".
func multiplied(parts []*passage, commas bool) (all []*passage) {
	for _, p := range parts {
		t := p.asTyped()
		if at := slices.IndexFunc(t.cues, func(c cue) bool { return c&margin != 0 }); at >= 0 {
			before, after := p.source[:t.word(at).Start], p.source[t.word(t.skip(at, margin)-1).End:]
			signs := [...]string{"", "-"}
			if t.isNumber(at - 1) {
				signs = [...]string{" + ", " - "}
			}
			for _, sign := range signs {
				all = append(all, &passage{source: before + sign + strings.TrimSpace(after), item: p.item})
			}
			continue
		}
		start := 0
		for i := 0; commas && i < len(p.source) && len(all) < mostParts; i++ {
			if p.source[i] == ',' {
				all, start = append(all, p.part(start, i)), i+1
			}
		}
		if start > 0 {
			p = p.part(start, len(p.source))
		}
		all = append(all, p)
	}
	return all
}

// hasNoWords leaves a part untagged, since most lists turn out to be sentences at their first part.
func (p *passage) hasNoWords() bool { return len(token.Split(p.source)) == 0 }

// isBlank reports whether a part of a list says nothing.
func (p *passage) isBlank() bool {
	return p.asTyped().firstSaid() == len(p.asTyped().words)
}
