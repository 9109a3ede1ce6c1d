package tagger

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/eval/treebank"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/lexdata"
)

const longestSubject = 6

var (
	doForms       = map[tag.Tag]string{tag.VBZ: "does", tag.VBP: "do", tag.VBD: "did"}
	questionWords = []string{"", "", "how", "why", "when", "where"}
)

// asQuestion turns "The ball moves up." into "Why does the ball move up?", or returns s if it cannot.
// Every item asks a question, and the treebank has few whose subject is a noun.
func (t *trainer) asQuestion(s treebank.Sentence) treebank.Sentence {
	at := slices.IndexFunc(s, func(token treebank.Token) bool { return !fitsSubject(token) })
	if at < 1 || at > longestSubject || at+1 >= len(s) || s[0].Tag == tag.IN || !s[at-1].Tag.IsNoun() {
		return s
	}
	auxiliary, verb, rest := s[at], s[at+1], s[at+2:]
	if do, ok := doForms[s[at].Tag]; ok {
		bases := t.table.BaseForms(strings.ToLower(s[at].Text), lexdata.Verb)
		if len(bases) == 0 {
			return s
		}
		auxiliary.Text, rest = do, s[at+1:]
		verb = treebank.Token{Text: t.table.Text(bases[len(bases)-1]), Tag: tag.VB}
		if verb.Text == "be" || verb.Text == "have" || verb.Text == "do" {
			return s
		}
	} else if auxiliary.Tag != tag.MD || verb.Tag != tag.VB {
		return s
	}
	if verb.Text != "be" && t.random.IntN(4) == 0 {
		rest = nil
	}
	var question treebank.Sentence
	if word := questionWords[t.random.IntN(len(questionWords))]; word != "" {
		question = append(question, treebank.Token{Text: word, Tag: tag.WRB})
	}
	question = slices.Concat(question, treebank.Sentence{auxiliary}, s[:at], treebank.Sentence{verb}, rest)
	if question[len(question)-1].Tag == tag.Stop {
		question = question[:len(question)-1]
	}
	return append(question, treebank.Token{Text: "?", Tag: tag.Stop})
}

func fitsSubject(token treebank.Token) bool {
	t := token.Tag
	return t.IsNoun() || t.IsAdjective() || t == tag.DT || t == tag.PRPS || t == tag.CD || t == tag.POS || token.Text == "of"
}
