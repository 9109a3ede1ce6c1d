package bank

import (
	"cmp"
	"strconv"
	"strings"
)

// While GIFT is cut up, each escaped sign is a control character, which no question has.
var (
	giftEscapes = strings.NewReplacer(`\\`, "\x01", `\:`, "\x02", `\#`, "\x03", `\=`, "\x04", `\{`, "\x05", `\}`, "\x06", `\~`, "\x07")
	giftSigns   = strings.NewReplacer(`\n`, "\n", "\x01", `\`, "\x02", ":", "\x03", "#", "\x04", "=", "\x05", "{", "\x06", "}", "\x07", "~")
)

const blankLine = "_____"

func looksLikeGIFT(text string) bool {
	for rest, found := text, true; found; {
		if _, rest, found = strings.Cut(rest, "{"); found {
			group := rest[:strings.IndexAny(rest[:min(len(rest), 200)]+"}", "{}")]
			if isAnswerGroup(group) && (group != "" || !strings.Contains(text[:min(len(text), 200)], "\t")) {
				return true
			}
		}
	}
	start := strings.TrimSpace(text)
	return strings.HasPrefix(start, "::") || strings.HasPrefix(start, "//") || strings.HasPrefix(start, "$CATEGORY:")
}

// isAnswerGroup tells the answers in braces from the braces of a formula or a program.
func isAnswerGroup(group string) bool {
	group = strings.TrimSpace(group)
	_, _, _, isEmbedded := cutEmbedded(group)
	return group == "" || strings.ContainsAny(group[:1], "=~#") || isEmbedded || isTruth(group)
}

func isTruth(group string) bool {
	word, _, _ := strings.Cut(group, "#")
	word = strings.ToUpper(strings.TrimSpace(word))
	return word == "T" || word == "F" || word == "TRUE" || word == "FALSE"
}

// readGIFT ends a question at a blank line, as Moodle does. It also takes what people type: blank lines among the
// answers, and questions with none between them.
func (c *contents) readGIFT(text string) error {
	var block, categories []string
	start, number, depth, isAnswered, afterGap := 0, 0, 0, false, false
	finish := func() error {
		source := strings.TrimSpace(strings.Join(block, "\n"))
		if block, depth, isAnswered = nil, 0, false; source == "" {
			return nil
		}
		return c.add(giftQuestion(source, "line "+strconv.Itoa(start)))
	}
	for line := range strings.Lines(giftEscapes.Replace(text)) {
		number++
		trimmed := strings.TrimSpace(line)
		if strings.HasPrefix(trimmed, "//") {
			continue
		}
		if trimmed == "" {
			afterGap = true
			continue
		}
		category, isCategory := strings.CutPrefix(trimmed, "$CATEGORY:")
		goesOn := depth > 0 && strings.ContainsAny(trimmed[:1], "=~#}") || len(block) == 1 && isOnlyTitle(block[0]) && !strings.HasPrefix(trimmed, "::")
		startsAnother := strings.HasPrefix(trimmed, "::") ||
			isAnswered && depth == 0 && strings.HasSuffix(block[len(block)-1], "}") && strings.Contains(trimmed, "{")
		if afterGap && !goesOn || startsAnother || isCategory {
			if err := finish(); err != nil {
				return err
			}
		}
		if afterGap = false; isCategory {
			categories = append(categories, giftSigns.Replace(category))
			continue
		}
		if block == nil {
			start = number
		}
		block = append(block, strings.TrimRight(line, " \t\n"))
		depth += strings.Count(line, "{") - strings.Count(line, "}")
		isAnswered = isAnswered || strings.Contains(line, "}")
	}
	c.title = cmp.Or(c.title, categoryTitle(categories))
	return finish()
}

func isOnlyTitle(line string) bool {
	return len(line) > 4 && strings.HasPrefix(line, "::") && strings.HasSuffix(line, "::")
}

// categoryTitle names a bank that has one category, after the end of its path.
func categoryTitle(categories []string) string {
	if len(categories) != 1 {
		return ""
	}
	return categories[0][strings.LastIndex(categories[0], "/")+1:]
}

// cutGroups cuts a text at its outermost braces: the odd pieces were in them. It gives nil if they do not pair.
func cutGroups(text string) (pieces []string) {
	depth, start := 0, 0
	for i := range len(text) {
		switch text[i] {
		case '{':
			if depth++; depth == 1 {
				pieces, start = append(pieces, text[start:i]), i+1
			}
		case '}':
			if depth--; depth < 0 {
				return nil
			} else if depth == 0 {
				pieces, start = append(pieces, text[start:i]), i+1
			}
		}
	}
	if depth > 0 {
		return nil
	}
	return append(pieces, text[start:])
}

// gift is a question that is being read.
type gift struct {
	*question
	format string
}

func giftQuestion(source, place string) *question {
	g := gift{question: &question{place: place}}
	if rest, titled := strings.CutPrefix(source, "::"); titled {
		if name, rest, closed := strings.Cut(rest, "::"); closed {
			g.name, source = giftSigns.Replace(name), rest
		}
	}
	g.format, source = cutFormat(source, "moodle")
	pieces := cutGroups(source)
	if pieces == nil {
		g.text, _, _ = strings.Cut(giftSigns.Replace(source), "{")
		g.refuse("its braces do not pair: close the answers with }, and write a brace in the text as \\{ or \\}")
		return g.question
	}
	var text strings.Builder
	groups := 0
	for i, piece := range pieces {
		isLast := i == len(pieces)-2 && strings.TrimSpace(pieces[i+1]) == ""
		switch {
		case i%2 == 0:
			text.WriteString(piece)
		case len(pieces) > 3 && !(isLast && groups == 0) && (!isAnswerGroup(piece) || isTruth(piece) || piece == ""):
			text.WriteString("{" + piece + "}")
		default:
			g.readAnswers(strings.TrimSpace(piece))
			isAsked := strings.HasSuffix(strings.TrimSpace(pieces[i-1]), "?") && i == len(pieces)-2 && strings.TrimSpace(pieces[i+1]) == "."
			if groups++; groups == 1 && isAsked {
				pieces[i+1] = ""
			} else if !isLast || groups > 1 {
				text.WriteString(blankLine)
			}
		}
	}
	if g.text = strings.TrimSpace(giftSigns.Replace(text.String())); g.format != "plain" {
		g.setText(g.text, nil)
	}
	if groups == 0 {
		g.refuse(isDescription)
	}
	return g.question
}

// cutFormat takes "[html]" or the like from the start of a text.
func cutFormat(text, usual string) (format, rest string) {
	text = strings.TrimSpace(text)
	for _, format := range []string{"html", "moodle", "plain", "markdown"} {
		if rest, found := strings.CutPrefix(text, "["+format+"]"); found {
			return format, rest
		}
	}
	return usual, text
}

// words reads feedback, or a choice.
func (g gift) words(text, usualFormat string) string {
	format, text := cutFormat(text, usualFormat)
	if text = strings.TrimSpace(giftSigns.Replace(text)); format == "plain" {
		return text
	}
	return g.plain(text)
}

func (g gift) readAnswers(group string) {
	if weight, kind, rest, isEmbedded := cutEmbedded(group); isEmbedded {
		g.readEmbedded(weight, kind, giftSigns.Replace(rest))
		return
	}
	if at := strings.LastIndex(group, "####"); at >= 0 {
		group, g.explanation = strings.TrimSpace(group[:at]), g.words(group[at+4:], g.format)
	}
	group, isNumeric := strings.CutPrefix(group, "#")
	if group == "" && !isNumeric {
		g.setEssay("")
		return
	}
	if isTruth(group) {
		g.refuse(isTrueFalse)
		return
	}
	entries := cutAnswers(strings.TrimSpace(group))
	isChoice, pairs := false, 0
	for _, entry := range entries {
		isChoice = isChoice || entry[0] == '~' && !isNumeric
		if text, _, _ := strings.Cut(entry, "#"); strings.Contains(text, "->") {
			pairs++
		}
	}
	if !isChoice && pairs > 1 {
		g.refuse(isMatching)
		return
	}
	var answers []answer
	for _, entry := range entries {
		var a answer
		if entry[0] == '=' {
			a.share = 1
		}
		entry, a.share = cutWeight(entry[1:], a.share)
		text, feedback, _ := strings.Cut(entry, "#")
		switch a.feedback = g.words(feedback, g.format); {
		case isNumeric:
			g.setNumeric(&a, giftSigns.Replace(text))
		case isChoice:
			a.text = g.words(text, g.format)
		default:
			a.text = g.withoutWildcards(g.words(text, "plain"))
		}
		answers = append(answers, a)
	}
	g.blanks, g.isChoice = append(g.blanks, answers), g.isChoice || isChoice
}

// cutAnswers gives each answer with its "=" or "~". Moodle cuts at every one, so that "=F = ma" accepts "F", and the
// feedback "2+2=4" makes 4 a right answer. Here the layout of the other answers tells a sign from a mark.
func cutAnswers(group string) (entries []string) {
	if group == "" || group[0] != '=' && group[0] != '~' {
		group = "=" + group
	}
	isSpace := func(i int) bool { return i >= len(group) || group[i] == ' ' || group[i] == '\t' || group[i] == '\n' }
	inLines := false
	for line := range strings.Lines(group[1:]) {
		inLines = inLines || len(line) < len(group)-1 && strings.IndexAny(strings.TrimSpace(line), "=~") == 0
	}
	isSpaced := strings.Contains(group, " =") || strings.Contains(group, " ~")
	start, inFeedback, startsLine := 0, false, false
	for i := 1; i < len(group); i++ {
		if group[i] == '=' || group[i] == '~' {
			isSign := isSpace(i-1) && isSpace(i+1) && !isSpace(1) && group[i] == '=' ||
				inLines && (!isSpace(i-1) || isSpace(i+1)) || isSpaced && inFeedback && !isSpace(i-1)
			if startsLine || !isSign {
				entries, start, inFeedback = append(entries, group[start:i]), i, false
			}
		}
		inFeedback = inFeedback || group[i] == '#'
		startsLine = group[i] == '\n' || startsLine && isSpace(i)
	}
	return append(entries, group[start:])
}
