package measure

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
	"github.com/gistmark/gistmark/lexdata"
)

// longestCollocation is in tokens, hyphens included.
const longestCollocation = 5

// Bag is a text's content words and collocations, or its function words if it has nothing else.
type Bag struct {
	// Words are the different ones, in order of first use.
	Words []Word
	Uses  []Use
	// usesOf lists the Uses of each of Words, and idf its weight.
	usesOf [][]int
	idf    []float64
}

// Use is one occurrence of a Bag's word, with its byte offsets.
type Use struct{ Word, Start, End int }

// NewBag reads a text.
func NewBag(reader *reading.Reader, text string) *Bag {
	f := bagFiller{table: reader.Table(), index: map[spelled]int{}}
	words := reader.Read(text).Words
	for i := 0; i < len(words); i++ {
		if words[i].Stop() {
			continue
		}
		spelling, length := f.collocation(words[i:])
		f.add(spelling, words[i:i+length])
		i += length - 1
	}
	if len(f.Uses) == 0 {
		for i, w := range words {
			if w.Kind != token.Punctuation {
				f.add(w.Spelling, words[i:i+1])
			}
		}
	}
	return &f.Bag
}

type bagFiller struct {
	Bag
	table *lexdata.Table
	index map[spelled]int
}

type spelled struct {
	spelling string
	lemma    reading.Term
}

// collocation returns the longest entry of WordNet that words begin with, or else the first word.
// One that ends in a function word ("act on") is passed over, since its first word means as much alone.
func (f *bagFiller) collocation(words []reading.Word) (spelling string, length int) {
	spelling, length = words[0].Spelling, 1
	joined := spelling
	for i := 1; i < min(len(words), longestCollocation); i++ {
		if words[i].Text == "-" && words[i].Glued && words[i-1].Kind <= token.Number {
			continue
		}
		if words[i].Kind > token.Number {
			break
		}
		if joined += "_" + words[i].Spelling; !words[i].Stop() && f.baseForm(joined) != lexdata.NoWord {
			spelling, length = joined, i+1
		} else if i > 1 && !f.table.HasPrefix(joined) && !f.table.HasPrefix(f.table.Text(words[0].Lemma.Word())+joined[len(words[0].Spelling):]) {
			break
		}
	}
	return spelling, length
}

func (f *bagFiller) baseForm(spelling string) lexdata.Word {
	for _, pos := range reading.PartsOfSpeech {
		if forms := f.table.BaseForms(spelling, pos); len(forms) > 0 {
			return forms[0]
		}
	}
	return lexdata.NoWord
}

func (f *bagFiller) add(spelling string, words []reading.Word) {
	key := spelled{spelling, words[0].Lemma}
	if len(words) > 1 {
		key.lemma = reading.Term(f.baseForm(spelling))
	}
	at, seen := f.index[key]
	if !seen {
		at = len(f.Words)
		f.index[key] = at
		f.Words, f.usesOf, f.idf = append(f.Words, f.word(key, words)), append(f.usesOf, nil), append(f.idf, f.weight(words))
	}
	f.usesOf[at] = append(f.usesOf[at], len(f.Uses))
	f.Uses = append(f.Uses, Use{at, words[0].Start, words[len(words)-1].End})
}

func (f *bagFiller) word(key spelled, words []reading.Word) Word {
	if words[0].Stop() {
		return Word{lemma: key.lemma} // WordNet would take "it" for information technology
	}
	word := newWord(f.table, key.spelling, key.lemma)
	if t := words[0].Tag; len(words) == 1 {
		if pos := slices.Index([]bool{t.IsNoun(), t.IsVerb(), t.IsAdjective(), t.IsAdverb()}, true); pos >= 0 {
			word.addLemma(f.table, reading.PartsOfSpeech[pos])
		}
		return word
	}
	for _, part := range words {
		if !part.Stop() {
			word.parts = append(word.parts, Word{lemma: part.Lemma})
		}
	}
	return word
}

// weight returns the IDF of the rarest of words. It is never 0.
func (f *bagFiller) weight(words []reading.Word) float64 {
	weight := 0.1
	for _, w := range words {
		if w.Kind <= token.Number {
			weight = max(weight, f.table.IDF(w.Lemma.Word()))
		}
	}
	return weight
}
