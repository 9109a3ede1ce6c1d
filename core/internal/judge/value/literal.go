package value

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// digits is a key in binary, in hexadecimal or in Roman numerals.
type digits struct {
	written, alphabet string
	// padded says that zeros at the front count.
	padded bool
}

const hexadecimal, roman = "0123456789abcdef", "ivxlcdm"

func readDigits(key *passage) kind {
	t, item := key.asTyped(), key.item
	d := &digits{alphabet: hexadecimal, padded: item.asks(asksWidth)}
	if item.asks(asksNumeral) {
		d.alphabet = roman
	} else if !item.asks(asksBase) {
		return nil
	}
	first, ok := item.findKey(t, func(at int) int { _, end := d.at(t, at); return end })
	if !ok {
		return nil
	}
	d.written, _ = d.at(t, first)
	isBinary := len(d.written) > 2 && strings.Trim(d.written, "01") == "" && !item.says(d.written)
	if !isBinary && (strings.Trim(d.written, "0123456789") == "" || !item.asks(asksNumeral) && !item.says("hex") && !item.says("hexadecimal")) {
		return nil
	}
	return d
}

// at reads digits that may be in groups, and may have "0x" or "0b" before them.
func (d *digits) at(t *text, at int) (written string, end int) {
	for end = at; end-at < mostMembers; end++ {
		w := t.word(end)
		group := w.Text
		if written == "0" && w.Glued && len(group) > 1 && (group[0] == 'x' || group[0] == 'b' && len(group) > 2) {
			written, group = "", group[1:]
		} else if end > at && !w.Glued && len(group) != 4 {
			break
		}
		if group == "" || strings.Trim(group, d.alphabet) != "" || w.Kind == token.Word && w.Stop() && !w.Glued && t.trimmed() > 1 {
			break
		}
		written += group
	}
	if written == "" {
		return "", 0
	}
	return written, end
}

func (d *digits) describe() string { return "the digits " + strings.ToUpper(d.written) }

func (d *digits) compare(answer *passage, among bool) Comparison {
	t := answer.asTyped()
	return settle(t, findMentions(t, func(at int) mention {
		said, end := d.at(t, at)
		if end == 0 {
			return mention{}
		}
		m := mention{end: end, Comparison: rightIf(strings.TrimLeft(said, "0") == strings.TrimLeft(d.written, "0")), given: answer.item.isCopied(t, at, end)}
		if m.Verdict == Right && d.padded && said != d.written {
			m.Comparison = inWrongForm("with another number of digits")
		}
		m.working = t.is(at-1, "+ *") || t.is(end, "+ *")
		return m
	}), among)
}

// A literal is a key to be given sign for sign: a program's output, or any key whose capitals matter.
type literal struct {
	signs           []string
	written         string
	cased, isOutput bool
}

// readOutput reads what a program prints, if the key's words are the program's own. One number is left to be a number.
func readOutput(key *passage) kind {
	t, item := key.asTyped(), key.item
	if !item.hasCode || !item.asks(asksOutput) || item.Rubric {
		return nil
	}
	first := 0
	for first < len(t.words)-1 && t.isEmpty(first) && t.isWord(first) && !strings.Contains(item.wording, `" `+t.word(first).Text+" ") {
		first++
	}
	l := &literal{t.signs(first), t.plain(first, t.trimmed()), setting(item.CaseSensitive, item.asks(asksCased)), true}
	if _, length := quantity.Parse(t.words, first); len(l.signs) == 0 || first+length >= t.trimmed() && len(l.signs) == 1 {
		return nil
	}
	for i := first; i < len(t.words) && len(l.signs) > 1; i++ {
		if w := t.word(i); w.Kind == token.Word && w.Known && !strings.Contains(item.wording, w.Text) && !t.is(i, "true false none") && !t.has(i, separator) {
			return nil
		}
	}
	if len(l.signs) == 1 && t.is(t.trimmed()-1, "error nothing") {
		return nil
	}
	return l
}

func readCased(key *passage) kind {
	t := key.asTyped()
	if !setting(key.item.CaseSensitive, false) || len(t.signs(0)) == 0 {
		return nil
	}
	return &literal{t.signs(0), t.plain(0, t.trimmed()), true, false}
}

// signs returns the words from first on, without what only separates or encloses them.
func (t *text) signs(first int) (signs []string) {
	for i := first; i < t.trimmed(); i++ {
		if w := t.word(i); w.Kind == token.Number {
			signs = append(signs, strings.Split(w.Text, ",")...)
		} else if !t.is(i, `, ; " ' and then`) {
			signs = append(signs, w.Cased)
		}
	}
	return signs
}

func (l *literal) describe() string {
	if l.cased {
		return "the text “" + l.written + "”, with its capitals"
	}
	return "the text “" + l.written + "”"
}

func (l *literal) compare(answer *passage, among bool) Comparison {
	t := answer.asTyped()
	said := t.signs(0)
	for at := 0; at+len(l.signs) <= len(said); at++ {
		if part := said[at : at+len(l.signs)]; slices.EqualFunc(part, l.signs, strings.EqualFold) {
			return l.judge(t, slices.Equal(part, l.signs), among)
		}
	}
	isBracket := func(sign string) bool { return strings.Contains("[]()", sign) }
	switch {
	case !l.isOutput:
		return Comparison{}
	case slices.Equal(slices.DeleteFunc(said, isBracket), slices.DeleteFunc(slices.Clone(l.signs), isBracket)):
		return inWrongForm("exactly as the program shows it")
	}
	return Comparison{Verdict: Wrong, Unsure: l.others(t, token.Word) > 2}
}

// judge marks an answer that has the key's signs in it.
func (l *literal) judge(t *text, sameCase, among bool) Comparison {
	const checkCase = "Check the capital and small letters."
	words, rest := l.others(t, token.Word), l.others(t, token.Number)+l.others(t, token.Symbol)
	switch {
	case !sameCase && l.cased:
		return Comparison{Verdict: Wrong, Advice: checkCase}
	case !l.isOutput && (among || words+rest > 0):
		return Comparison{}
	case rest > 0 && words <= 1, words > 0 && t.hasAny(0, len(t.words), denial|alternative):
		return wrong
	case words == 1 && t.trimmed() <= len(l.signs)+2:
		return hardly
	}
	return Comparison{Verdict: Right, Unsure: !sameCase || rest > 0}
}

// others counts the answer's words of a kind that say something beyond the key.
func (l *literal) others(t *text, kind token.Kind) (count int) {
	unused := slices.Clone(l.signs)
	for i := range t.words {
		for sign := range strings.SplitSeq(t.word(i).Text, ",") {
			if at := slices.IndexFunc(unused, func(s string) bool { return strings.EqualFold(s, sign) }); at >= 0 {
				unused[at] = " "
			} else if t.word(i).Kind == kind && !t.isEmpty(i) {
				count++
			}
		}
	}
	return count
}
