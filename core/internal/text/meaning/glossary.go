package meaning

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
	"github.com/gistmark/gistmark/lexdata"
)

// Glossary holds an item's own synonyms. The nil Glossary is empty.
type Glossary struct {
	// phrases are in order of falling length.
	phrases []glossed
}

type glossed struct {
	words []reading.Word
	entry *Entry
}

// NewGlossary makes every word or phrase of a group mean the same as the others.
func (d *Dictionary) NewGlossary(groups [][]*reading.Text) *Glossary {
	g := &Glossary{}
	for id, group := range groups {
		for _, text := range group {
			words := slices.DeleteFunc(slices.Clone(text.Words), isPunctuation)
			if len(words) == 0 {
				continue
			}
			last := &words[len(words)-1]
			base := d.Word(last.Spelling, last.Lemma, lexdata.Noun)
			entry := &Entry{Term: base.Term, Text: base.Text, Rarity: base.Rarity, Listed: true}
			if known := slices.IndexFunc(g.phrases, func(p glossed) bool { return p.length(words) == len(words) && len(p.words) == len(words) }); known >= 0 {
				entry = g.phrases[known].entry
			} else {
				g.phrases = append(g.phrases, glossed{words, entry})
			}
			entry.share(inGlossary, uint64(id), Identical, 1, 1)
		}
	}
	sorting.SortStableFunc(g.phrases, func(a, b glossed) int { return len(b.words) - len(a.words) })
	return g
}

func isPunctuation(w reading.Word) bool { return w.Kind == token.Punctuation }

// Find returns the entry of the longest phrase that words start with, and how many of them it takes.
func (g *Glossary) Find(words []reading.Word) (*Entry, int) {
	if g != nil {
		for _, p := range g.phrases {
			if n := p.length(words); n > 0 {
				return p.entry, n
			}
		}
	}
	return nil, 0
}

func (p glossed) length(words []reading.Word) int {
	n := 0
	for i := range p.words {
		for i > 0 && n < len(words) && isPunctuation(words[n]) {
			n++
		}
		if n == len(words) || words[n].Lemma != p.words[i].Lemma && words[n].Term != p.words[i].Term {
			return 0
		}
		n++
	}
	return n
}
