package claim

import (
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
	"github.com/gistmark/gistmark/lexdata"
)

const longestTerm = 4 // words

// readTerm looks for a longer term that starts at word i. A listed phrasal verb takes the place of its verb:
// readTerm returns its entry and the words that it uses up. The words of any other term stay units of their own.
func (sc *scanner) readTerm(i int, entry *meaning.Entry, class lexdata.POS) (*meaning.Entry, int) {
	if !entry.Opens && sc.word(i+1).Text != "-" {
		return entry, 1
	}
	term, end := sc.longestTerm(i, entry, class)
	last := sc.word(end - 1)
	switch {
	case term == nil:
		return entry, 1
	case term.Listed && (last.Stop() || isParticle(last.Tag)):
		if last.Stop() { // it may still give the next phrase its role
			sc.particle = end - 1
			return term, end - 1 - i
		}
		return term, end - i
	case !last.Stop() || last.Tag == tag.RP:
		sc.compound, sc.compoundEnd = term, end
	}
	return entry, 1
}

func isParticle(t tag.Tag) bool { return t == tag.RP || t == tag.RB || t == tag.IN }

func (sc *scanner) longestTerm(i int, first *meaning.Entry, class lexdata.POS) (term *meaning.Entry, end int) {
	for form, text := range [...]string{first.Text, sc.words[i].Spelling} {
		if form == 1 && text == first.Text {
			break
		}
		for j, n := i+1, 1; n < longestTerm; j, n = j+1, n+1 {
			if w := sc.word(j); w.Text == "-" && w.Glued {
				j++
			}
			w := sc.word(j)
			if w.Kind != token.Word {
				break
			}
			pos := class
			if !w.Stop() && !isParticle(w.Tag) {
				pos = classOf(w.Tag)
			}
			found, goesOn := sc.Dictionary.Phrase(text, w.Spelling, w.Lemma, pos)
			if found != nil && j >= end {
				term, end = found, j+1
			}
			if n == 1 && found == nil && j == i+2 {
				term, end = sc.Dictionary.Joined(sc.words[i].Spelling+w.Spelling, pos), j+1
			}
			if !goesOn {
				break
			}
			text += "_" + w.Spelling
		}
	}
	return term, end
}
