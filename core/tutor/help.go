package tutor

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core"
)

// hintCount counts the outline that a point without hints gets, if it has a reference.
func hintCount(point core.Point) int { return max(len(point.Hints), min(len(point.References), 1)) }

// hintsOn returns the author's hints that have been given on a point.
func (d *dialogue) hintsOn(point int) []string {
	hints := d.point(point).Hints
	return hints[:min(len(hints), d.Points[point].Hints)]
}

// sayHint gives the latest hint on the point in focus.
func (d *dialogue) sayHint() {
	if hints := d.hintsOn(d.Focus); len(hints) > 0 {
		d.say("hint", "{hint}", hints[len(hints)-1])
	} else {
		d.say("outline", "{outline}", d.outline())
	}
}

const gap = "___"

// outline blanks the maths and key words of the point in focus, all but the initials of the longer ones, so that it gives no word away.
func (d *dialogue) outline() string {
	reference := withoutMaths(d.plain(hit{point: d.Focus}))
	asked := words(d.item().Question)
	if slices.Contains(asked, "or") {
		asked = nil // one of its words may be the answer
	}
	blank := func(isKept func(word string) bool) string {
		var outline strings.Builder
		done := 0
		for word := range strings.FieldsFuncSeq(reference, isSeparator) {
			start := done + strings.Index(reference[done:], word)
			outline.WriteString(reference[done:start])
			if done = start + len(word); isKept(word) {
				outline.WriteString(word)
			} else {
				outline.WriteString(initial(word) + gap)
			}
		}
		return outline.String() + reference[done:]
	}
	outline := blank(func(word string) bool {
		return len(contentWords(word)) == 0 || slices.Contains(asked, strings.ToLower(word))
	})
	if !strings.Contains(outline, gap) {
		return blank(func(string) bool { return false })
	}
	return outline
}

func withoutMaths(text string) string {
	for _, marks := range [][2]string{{`\(`, `\)`}, {`\[`, `\]`}, {"$$", "$$"}, {"$", "$"}} {
		for {
			before, rest, _ := strings.Cut(text, marks[0])
			_, after, isClosed := strings.Cut(rest, marks[1])
			if !isClosed {
				break
			}
			text = before + gap + after
		}
	}
	return text
}

func initial(word string) string {
	if first, _ := utf8.DecodeRuneInString(word); unicode.IsLetter(first) && utf8.RuneCountInString(word) > 3 {
		return string(first)
	}
	return ""
}

// glossesFor returns the glosses whose terms a turn has: those of the item in hand or, failing that, of the first item with any.
func (d *dialogue) glossesFor(turn string) []core.Gloss {
	const longestQuestion = 40 // words
	typed := words(turn)
	typed = typed[:min(len(typed), longestQuestion)]
	isLacked := func(gloss core.Gloss) bool {
		term := words(gloss.Term)
		for at := 0; len(term) > 0 && at+len(term) <= len(typed); at++ {
			if slices.EqualFunc(term, typed[at:at+len(term)], isSameWord) {
				return false
			}
		}
		return true
	}
	for i := range d.lesson.Items {
		item := &d.lesson.Items[(len(d.Finished)+i)%len(d.lesson.Items)]
		if found := slices.DeleteFunc(slices.Clone(item.Glosses), isLacked); len(found) > 0 {
			return found
		}
	}
	return nil
}

// isSameWord allows an ending, or a slip of a letter or two in a long word.
func isSameWord(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	start, end := 0, 0
	for start < len(a) && a[start] == b[start] {
		start++
	}
	for start+end < len(a) && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	differing := len(b) - start - end
	return a == b || len(a) > 2 && b == a+"s" || start >= 4 && start >= len(a)-1 && len(b)-start <= 3 ||
		start > 0 && (len(a) >= 5 && differing == 1 || len(a) >= 7 && differing == 2)
}
