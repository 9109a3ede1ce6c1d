package concept

import (
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/lexdata"
)

// longestSubject is in words.
const longestSubject = 12

// restoreMainVerbs mends the tagger's commonest slip in questions. "How will the ball move" needs a verb
// after its subject, so where it has none, a noun there that is more often a verb becomes it.
func restoreMainVerbs(table *lexdata.Table, words []reading.Word) {
	for i, w := range words {
		auxiliary := w.Tag == tag.MD || w.Text == "do" || w.Text == "does" || w.Text == "did"
		if auxiliary && (i == 0 || words[i-1].Tag.IsPunctuation() || words[i-1].Tag == tag.WRB || words[i-1].Tag == tag.WP) {
			restoreMainVerb(table, words[i+1:min(len(words), i+1+longestSubject)])
		}
	}
}

func restoreMainVerb(table *lexdata.Table, clause []reading.Word) {
	var verb *reading.Word
	for i := range clause {
		w := &clause[i]
		if w.Tag == tag.VB || w.Tag == tag.VBP {
			return
		}
		if w.Tag == tag.Stop || w.Tag == tag.VBZ || w.Tag == tag.VBD {
			break
		}
		if lemma := w.Lemma.Word(); verb == nil && i > 0 && w.Tag == tag.NN && clause[i-1].Tag.IsNoun() &&
			table.POSWeight(lemma, lexdata.Verb) > table.POSWeight(lemma, lexdata.Noun) {
			verb = w
		}
	}
	if verb != nil {
		verb.Tag = tag.VB
	}
}
