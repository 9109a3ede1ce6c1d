package bank

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/wordlist"
)

//go:embed words.txt
var wordsFile string

// lists has the entries of each class of words.txt. An entry may be in several.
var lists = sync.OnceValue(func() map[string][]string {
	byClass := map[string][]string{}
	for row := range wordlist.Rows(wordsFile) {
		byClass[row[0]] = append(byClass[row[0]], row[1:]...)
	}
	return byClass
})

func wordsOf(text string) []string {
	text = strings.ToLower(strings.ReplaceAll(text, "’", "'"))
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\'' })
}

// withoutPraise drops the clauses at the start of some feedback that only say that the answer was right.
func withoutPraise(feedback string) string {
	for feedback != "" {
		end := strings.IndexAny(feedback, ".!,:;\n")
		if end < 0 {
			end = len(feedback) - 1
		}
		if slices.ContainsFunc(wordsOf(feedback[:end+1]), func(word string) bool { return !slices.Contains(lists()["praise"], word) }) {
			break
		}
		feedback = strings.TrimSpace(feedback[end+1:])
	}
	return feedback
}

// needsChoices reports whether a multiple-choice question or its key means nothing without the list.
func needsChoices(item *core.Item) bool {
	text := "_" + strings.Join(wordsOf(item.Question+" "+strings.Join(item.References, " ")), "_") + "_"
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
