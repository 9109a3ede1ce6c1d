package sheet

import (
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/token"
)

// answerIn reads a cell. Moodle writes "-" for nothing, and Defuse an apostrophe before what looks like a formula.
func answerIn(row []string, column int) string {
	text := cell(row, column)
	if rest, defused := strings.CutPrefix(text, "'"); defused && isFormula(rest) {
		return strings.TrimSpace(rest)
	}
	if text == "-" {
		return ""
	}
	return text
}

// withoutOptions drops the choices that Moodle lists after a question, in each student's own order.
func withoutOptions(question string) string {
	if stem, options, found := strings.Cut(question, "\n: "); found && strings.Contains(options, "; ") {
		return stem
	}
	return question
}

// withoutMarkup reads what Canvas's editor wrote, which is always in blocks. Other text that has tags is left alone,
// since they may be the answer.
func withoutMarkup(text string) string {
	if !strings.HasPrefix(text, "<") || !strings.HasSuffix(text, ">") || !strings.Contains(text, "</p>") &&
		!strings.Contains(text, "</div>") && !strings.Contains(text, "</li>") && !strings.Contains(text, "</span>") {
		return text
	}
	var out strings.Builder
	for rest := text; rest != ""; {
		var words, tag string
		words, rest, _ = strings.Cut(rest, "<")
		out.WriteString(token.DecodeEntities(words))
		tag, rest, _ = strings.Cut(rest, ">")
		switch name, _, _ := strings.Cut(tag, " "); name {
		case "sup":
			out.WriteString("^")
		case "/p", "/div", "/li", "/tr", "br", "br/", "/h1", "/h2", "/h3", "/h4":
			out.WriteString("\n")
		case "/td":
			out.WriteString(" ")
		case "img": // an equation is a picture, and says what it shows
			_, described, _ := strings.Cut(tag, ` alt="`)
			described, _, _ = strings.Cut(described, `"`)
			if described == "" {
				described = "[a picture]"
			}
			out.WriteString(strings.TrimPrefix(token.DecodeEntities(described), "LaTeX: "))
		}
	}
	return strings.TrimSpace(strings.ReplaceAll(out.String(), "\u00a0", " "))
}

// looksAltered reports whether a spreadsheet program may have put this in place of what was typed:
// "#NAME?" for "=less dense", or "4-Mar" for "3/4".
func looksAltered(answer string) bool {
	if len(answer) > len("#DIV/0!") {
		return false
	}
	if answer == "#N/A" || strings.HasPrefix(answer, "#") && strings.ContainsAny(answer, "?!") {
		return true
	}
	month := strings.Trim(answer, "0123456789-")
	return len(month) == 3 && strings.Contains(answer, "-") && strings.Contains(" Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec ", " "+month+" ")
}

// Defuse puts an apostrophe before each cell that a spreadsheet program would run as a formula
// on opening a CSV file. Signed numbers and a lone dash are left alone.
func Defuse(rows [][]string) {
	for _, row := range rows {
		for column, text := range row {
			if isFormula(text) {
				row[column] = "'" + text
			}
		}
	}
}

func isFormula(text string) bool {
	text = strings.TrimSpace(text)
	if rest, signed := strings.CutPrefix(strings.Replace(text, "+", "-", 1), "-"); signed {
		return strings.Trim(rest, "0123456789.,%") != ""
	}
	return strings.IndexAny(text, "=@＝＠＋－") == 0
}
