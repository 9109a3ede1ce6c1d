package build

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/lexdata/internal/format"
)

// frequencyList holds the uses of each word in a large body of general text.
type frequencyList struct {
	counts map[string]int
	total  int
}

// readFrequencies takes nil for no list.
func readFrequencies(file []byte) (frequencyList, error) {
	text, err := Text(file)
	if err != nil {
		return frequencyList{}, fmt.Errorf("the frequency list: %w", err)
	}
	list, number := frequencyList{counts: map[string]int{}}, 0
	for row := range strings.Lines(text) {
		number++
		fields := strings.Fields(row)
		if len(fields) == 0 {
			continue
		}
		count, err := strconv.ParseUint(fields[len(fields)-1], 10, 48)
		if len(fields) != 2 || err != nil {
			return list, fmt.Errorf("line %d of the frequency list is not a word, a tab and a count", number)
		}
		list.counts[strings.ToLower(fields[0])] += int(count)
		list.total += int(count)
	}
	if file != nil && list.total == 0 {
		return list, errors.New("the frequency list is empty")
	}
	return list, nil
}

// A word that only the corpus has must be this well attested. The speller trusts every word of the table,
// and a writer's slip is seldom repeated so often, or by another writer.
const (
	minCorpusUses    = 5
	minCorpusLetters = 4
	usesInOneFile    = 20
)

// addVocabulary adds the function words, and those real words that are neither in WordNet nor forms of its words.
func addVocabulary(wn *wordNet, list frequencyList, c *corpus, l *lemmatiser) {
	for word := range functionWords {
		wn.word(word)
	}
	isNew := func(word string) bool {
		return len(word) <= maxWord && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" && l.lemma(word) == word
	}
	for word := range list.counts {
		if isNew(word) {
			wn.word(word)
		}
	}
	var attested []string
	for word, u := range c.usage {
		often := u.count >= usesInOneFile || u.count >= minCorpusUses && u.files > 1
		if often && len(word) >= minCorpusLetters && wn.Words[word] == nil && isNew(word) && !isSlip(word, c, list) {
			attested = append(attested, word)
		}
	}
	for _, word := range attested {
		wn.word(word)
	}
}

// slipRatio is how many times commoner than a slip the word that was meant is taken to be.
const slipRatio = 10

// isSlip reports whether a word is one edit away from a listed word that the corpus uses far more.
func isSlip(word string, c *corpus, list frequencyList) bool {
	return slices.ContainsFunc(oneEditFrom(word), func(other string) bool {
		u := c.usage[other]
		return u != nil && list.counts[other] > 0 && u.count >= slipRatio*c.usage[word].count
	})
}

// oneEditFrom returns the texts made by dropping, adding or changing a letter, or swapping two.
func oneEditFrom(word string) (edits []string) {
	for i := range len(word) + 1 {
		head, tail := word[:i], word[i:]
		for letter := 'a'; letter <= 'z'; letter++ {
			edits = append(edits, head+string(letter)+tail)
			if tail != "" && tail[0] != byte(letter) {
				edits = append(edits, head+string(letter)+tail[1:])
			}
		}
		if tail != "" {
			edits = append(edits, head+tail[1:])
		}
		if len(tail) > 1 && tail[0] != tail[1] {
			edits = append(edits, head+tail[1:2]+tail[:1]+tail[2:])
		}
	}
	return edits
}

// addFrequencies gives each word the mean of its rates in the list, if there is one, and in the corpus.
// An inflection counts for its lemma as well as for itself.
func addFrequencies(words map[string]*format.Word, list frequencyList, c *corpus, l *lemmatiser) {
	listed, used := map[string]int{}, map[string]int{}
	add := func(counts map[string]int, word string, count int) {
		counts[word] += count
		if lemma := l.lemma(word); lemma != word {
			counts[lemma] += count
		}
	}
	for word, count := range list.counts {
		add(listed, word, count)
	}
	for word, u := range c.usage {
		add(used, word, u.count)
	}
	for text, w := range words {
		share := float64(used[text]) / float64(c.words)
		if list.total > 0 {
			share = (float64(listed[text])/float64(list.total) + share) / 2
		}
		w.Frequency = frequencySteps(share)
	}
}

// frequencySteps quantises a word's share of all words.
func frequencySteps(share float64) byte {
	if share == 0 {
		return 0
	}
	return byte(max(1, math.Round(math.Log10(share*1e9)/format.FrequencyStep)))
}

// addIDF counts the paragraphs that have each word. An inflection that is a word of its own, such as "found",
// is no rarer for having been counted under its lemma.
func addIDF(words map[string]*format.Word, c *corpus, l *lemmatiser) {
	paragraphs, seen := map[string]int{}, map[string]bool{}
	for _, paragraph := range c.paragraphs {
		clear(seen)
		for word := range wordsOf(paragraph) {
			seen[word], seen[l.lemma(word)] = true, true
		}
		for word := range seen {
			paragraphs[word]++
		}
	}
	paragraphs[""] = len(c.paragraphs)
	for text, w := range words {
		w.IDF = byte(math.Round(math.Log(float64(max(paragraphs[text], 1))) / format.IDFStep))
	}
}
