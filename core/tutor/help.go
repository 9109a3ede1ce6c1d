package tutor

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core"
)

// hintCount is at least 1: a point without hints gets an outline.
func hintCount(point core.Point) int { return max(len(point.Hints), 1) }

// sayHint gives the latest hint on the point in focus.
func (d *dialogue) sayHint() {
	if point := d.point(d.Focus); len(point.Hints) > 0 {
		d.say("hint", "{hint}", point.Hints[d.Points[d.Focus].Hints-1])
	} else {
		d.say("outline", "{outline}", d.outline(point.References[0]))
	}
}

// outline blanks a reference's key words, all but the initials of the longer ones, so that it gives no word away.
func (d *dialogue) outline(reference string) string {
	reference = lastCharacters(reference, core.MaxReferenceLength)
	var keyWords []core.Span
	for _, e := range d.grade(&core.Item{References: []string{reference}}, reference).Evidence {
		if e.Kind == "match" {
			keyWords = append(keyWords, e.Spans[0])
		}
	}
	asked := words(d.item().Question)
	if slices.Contains(asked, "or") {
		asked = nil // one of its words may be the answer
	}
	blank := func(isKept func(word string, start int) bool) string {
		var outline strings.Builder
		done := 0
		for word := range strings.FieldsFuncSeq(reference, isSeparator) {
			start := done + strings.Index(reference[done:], word)
			outline.WriteString(reference[done:start])
			if done = start + len(word); isKept(word, start) {
				outline.WriteString(word)
			} else {
				outline.WriteString(initial(word) + "___")
			}
		}
		return outline.String() + reference[done:]
	}
	outline := blank(func(word string, start int) bool {
		return slices.Contains(asked, strings.ToLower(word)) ||
			!slices.ContainsFunc(keyWords, func(s core.Span) bool { return s.Start < start+len(word) && start < s.End })
	})
	if outline == reference {
		return blank(func(string, int) bool { return false })
	}
	return outline
}

func initial(word string) string {
	if first, _ := utf8.DecodeRuneInString(word); unicode.IsLetter(first) && utf8.RuneCountInString(word) > 3 {
		return string(first)
	}
	return ""
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }

func words(text string) []string { return strings.FieldsFunc(strings.ToLower(text), isSeparator) }

// hintsOn returns the author's hints that have been given on a point.
func (d *dialogue) hintsOn(point int) []string {
	hints := d.point(point).Hints
	return hints[:min(len(hints), d.Points[point].Hints)]
}

// otherHelp returns all that the tutor has given away on this item, but for the hints on the point in focus.
func (d *dialogue) otherHelp() []string {
	var help []string
	for i, point := range d.Points {
		if i != d.Focus {
			help = append(help, d.hintsOn(i)...)
		}
		if point.Status == told {
			help = append(help, d.point(i).References[0])
		}
	}
	for _, i := range d.Corrected {
		help = append(help, d.item().Misconceptions[i].Feedback)
	}
	return help
}

// hinted returns the item as it now stands: its question ends in the latest hint, and has the words of the earlier
// hints and of the given texts. The marker takes a question's words as implied, and gives no credit for them.
// A value keeps the author's question, since a hint's "about" or "in metres" would change what is right.
func (d *dialogue) hinted(given ...string) *core.Item {
	item, hints := *d.item(), d.hintsOn(d.Focus)
	if len(hints)+len(given) == 0 || len(item.References)+len(item.Points) == 0 || d.grader.HasValue(d.item(), d.Focus) {
		return d.item()
	}
	var question []string
	for _, text := range slices.Concat(given, hints[:max(len(hints)-1, 0)]) {
		question = append(question, asBackground(text))
	}
	question = append(question, asSentence(item.Question))
	question = append(question, hints[max(len(hints)-1, 0):]...)
	item.Question = lastCharacters(strings.Join(question, " "), core.MaxTextLength)
	item.Marked, item.Misconceptions = nil, nil // they are about whole answers to the author's question
	return &item
}

// asBackground turns a text into one sentence that asks for nothing, so that a "yes" no longer answers it.
// A question that offers a choice stays as it is, since it has not given the right option away.
func asBackground(text string) string {
	if strings.Contains(text, "?") && slices.Contains(words(text), "or") {
		return asSentence(text)
	}
	return "So " + strings.NewReplacer("?", ",", "!", ",", ". ", ", ").Replace(text+" ") + "."
}

func lastCharacters(text string, n int) string {
	if characters := []rune(text); len(characters) > n {
		return string(characters[len(characters)-n:])
	}
	return text
}

// withoutCopies blanks each text of the tutor's that the student has pasted whole.
func (d *dialogue) withoutCopies(answer string) string {
	const shortest = 4 // words; a shorter text may be typed by chance
	for _, text := range slices.Concat([]string{d.item().Context, d.item().Question}, d.hintsOn(d.Focus), d.otherHelp()) {
		if len(words(text)) >= shortest {
			answer = strings.ReplaceAll(answer, strings.TrimSpace(text), " ")
		}
	}
	return answer
}
