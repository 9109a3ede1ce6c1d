package bank

import (
	"cmp"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/token"
)

var (
	clozeEscapes = strings.NewReplacer(`\}`, "\x06", `\#`, "\x03", `\~`, "\x07", `\/`, "/", `\"`, `"`, `\\`, "\x01")
	clozeSigns   = strings.NewReplacer("\x06", "}", "\x03", "#", "\x07", "~", "\x01", `\`)
)

// cutEmbedded cuts the inside of Moodle's "{2:SHORTANSWER:=Lima}".
func cutEmbedded(group string) (weight, kind, answers string, ok bool) {
	weight, rest, _ := strings.Cut(group[:min(len(group), 40)], ":")
	kind, _, ok = strings.Cut(rest, ":")
	if !ok || strings.Trim(weight, "0123456789") != "" || len(kind) < 2 || strings.Trim(kind, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") != "" {
		return "", "", "", false
	}
	return weight, kind, group[len(weight)+len(kind)+2:], true
}

// readCloze reads a text with embedded answers, and returns it with a line for each.
func (q *question) readCloze(html string) string {
	var text strings.Builder
	for {
		before, rest, found := strings.Cut(html, "{")
		if text.WriteString(before); !found {
			return text.String()
		}
		weight, kind, answers, isEmbedded := cutEmbedded(rest)
		if html = rest; !isEmbedded {
			text.WriteString("{")
			continue
		}
		end := 0
		for ; end < len(answers) && answers[end] != '}'; end++ {
			if answers[end] == '\\' {
				end++
			}
		}
		if end >= len(answers) {
			q.refuse("one of its blanks is not closed with }")
			return text.String()
		}
		q.readEmbedded(weight, kind, clozeEscapes.Replace(answers[:end]))
		text.WriteString(blankLine)
		html = answers[end+1:]
	}
}

// readEmbedded adds one blank.
func (q *question) readEmbedded(weight, kind, entries string) {
	worth, _ := parseNumber(cmp.Or(weight, "1"))
	isNumeric, isTyped := kind == "NUMERICAL" || kind == "NM", false
	switch q.worth += worth; kind {
	case "SHORTANSWER_C", "SAC", "MWC":
		q.caseSensitive, isTyped = true, true
	case "SHORTANSWER", "SA", "MW":
		isTyped = true
	}
	q.isChoice = q.isChoice || !isTyped && !isNumeric
	var answers []answer
	// The "#" of a character's number starts no feedback.
	for entry := range strings.SplitSeq(strings.ReplaceAll(entries, "&#", "&\x03"), "~") {
		var a answer
		entry, isRight := strings.CutPrefix(strings.TrimSpace(entry), "=")
		if isRight {
			a.share = 1
		}
		entry, a.share = cutWeight(entry, a.share)
		text, feedback, _ := strings.Cut(entry, "#")
		text, a.feedback = clozeSigns.Replace(text), q.plain(clozeSigns.Replace(feedback))
		switch {
		case isNumeric:
			q.setNumeric(&a, text)
		case isTyped:
			a.text = q.withoutWildcards(strings.TrimSpace(token.DecodeEntities(text)))
		default:
			a.text = q.plain(text)
		}
		answers = append(answers, a)
	}
	q.blanks = append(q.blanks, answers)
}
