package bank

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

//go:embed words.txt
var wordsFile string

// lists has the entries of each class of words.txt. An entry may be in several.
var lists = sync.OnceValue(func() map[string][]string { return wordlist.ByClass(wordsFile) })

func wordsOf(text string) []string {
	text = strings.ToLower(strings.ReplaceAll(text, "’", "'"))
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\'' })
}

// withoutPraise drops the clauses at the start of some feedback that only say that the answer was right.
func withoutPraise(feedback string) string { return withoutOpening(feedback, lists()["praise"]) }

// asHint returns what helps in the feedback for any wrong answer. If that has a right answer in it, it is no hint.
func asHint(feedback string, references []string) (text string, isHint bool) {
	text = withoutOpening(feedback, slices.Concat(lists()["praise"], lists()["verdict"]))
	words := spelledOut(text)
	return text, !slices.ContainsFunc(references, func(reference string) bool { return strings.Contains(words, spelledOut(reference)) })
}

// spelledOut has "_" round each word, as the phrases of words.txt have between theirs.
func spelledOut(text string) string { return "_" + strings.Join(wordsOf(text), "_") + "_" }

// withoutOpening drops the first clauses of a text, as long as they have only these words.
func withoutOpening(feedback string, idle []string) string {
	for feedback != "" {
		end := strings.IndexAny(feedback, ".!,:;\n")
		if end < 0 {
			end = len(feedback) - 1
		}
		if slices.ContainsFunc(wordsOf(feedback[:end+1]), func(word string) bool { return !slices.Contains(idle, word) }) {
			break
		}
		feedback = strings.TrimSpace(feedback[end+1:])
	}
	return feedback
}

// needsChoices reports whether a multiple-choice question or its key means nothing without the list.
func needsChoices(item *core.Item) bool {
	text := spelledOut(item.Question + " " + strings.Join(item.References, " "))
	return slices.ContainsFunc(lists()["choices"], func(phrase string) bool { return strings.Contains(text, "_"+phrase+"_") })
}

// withoutWildcards reads Moodle's "*" for any text: at either end, or between words. In "2*x" it stays.
func (q *question) withoutWildcards(text string) string {
	if text == anything || !strings.Contains(text, "*") {
		return text
	}
	const literal = "\x00"
	pieces := strings.Split(strings.ReplaceAll(text, `\*`, literal), "*")
	pieces = slices.DeleteFunc(pieces, func(piece string) bool { return strings.TrimSpace(piece) == "" })
	joint := " "
	for _, piece := range pieces {
		if len(strings.TrimSpace(piece)) < 3 || strings.ContainsAny(piece, "0123456789=+^()") {
			joint = "*"
		}
	}
	plain := strings.Join(strings.Fields(strings.ReplaceAll(strings.Join(pieces, joint), literal, "*")), " ")
	if strings.Count(plain, "*") < strings.Count(text, "*") {
		q.note("the pattern “" + shortened(text) + "” became “" + shortened(plain) + "”")
	}
	return plain
}
