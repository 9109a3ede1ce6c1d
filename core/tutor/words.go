package tutor

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gistmark/gistmark/core/internal/text/reading"
)

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }

func words(text string) []string { return strings.FieldsFunc(strings.ToLower(text), isSeparator) }

// A stemSet has the first letters of words, which the forms of one word share.
type stemSet map[string]bool

func stem(word string) string {
	const shortest, longest = 3, 7
	for _, ending := range [...]string{"s", "ing", "ion", "ed", "er", "ly", "e"} {
		if bare := strings.TrimSuffix(word, ending); len(bare) >= shortest {
			word = bare
		}
	}
	return word[:min(len(word), longest)]
}

func stemsOf(texts ...string) stemSet {
	set := stemSet{}
	for _, text := range texts {
		for _, word := range words(text) {
			set[stem(word)] = true
		}
	}
	return set
}

// lacked returns those of a text's content words that the set does not have.
func (s stemSet) lacked(text string) []string {
	return slices.DeleteFunc(contentWords(text), func(word string) bool { return s[stem(word)] })
}

func contentWords(text string) []string { return slices.DeleteFunc(words(text), reading.IsStopWord) }

func lastCharacters(text string, n int) string {
	if characters := []rune(text); len(characters) > n {
		return string(characters[len(characters)-n:])
	}
	return text
}

func isSentence(text string) bool {
	bare := strings.TrimRight(strings.TrimSpace(text), `"'”’)`)
	return strings.TrimRight(bare, ".!?…") != bare
}

func asSentence(text string) string {
	if text = strings.TrimSpace(text); text == "" || isSentence(text) {
		return text
	}
	return text + "."
}

// together puts points into one text: sentences one after another, and bare phrases as a list.
func together(points []string) string {
	if last := len(points) - 1; last > 0 && !slices.ContainsFunc(points, isSentence) {
		return asSentence(strings.Join(points[:last], ", ") + " and " + points[last])
	}
	sentences := make([]string, len(points))
	for i, point := range points {
		sentences[i] = asSentence(point)
	}
	return strings.Join(sentences, " ")
}

func hasAny(text, among string) bool {
	return slices.ContainsFunc(words(text), func(word string) bool { return slices.Contains(strings.Fields(among), word) })
}

func hasDenial(text string) bool {
	return hasAny(text, "no not none never nobody cannot t cant dont doesnt isnt wont without")
}
