package reading

import (
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// findVerbs gives a verb to each stretch between conjunctions and punctuation that the tagger left without one,
// where a word there agrees with its subject as a verb would. The tagger learned from web prose, in which
// "speed increases" and "state law overrides federal law" are more often names than claims.
func findVerbs(words []Word) {
	start := 0
	for i := 0; i <= len(words); i++ {
		if i < len(words) && !endsStretch(&words[i]) {
			continue
		}
		if at, t := likeliestVerb(words[start:i]); at >= 0 {
			w := &words[start+at]
			w.Tag, w.Lemma = t, w.lemma(t)
		}
		start = i + 1
	}
}

func endsStretch(w *Word) bool {
	switch w.Text {
	case "because", "while", "whereas", "if", "when":
		return true
	}
	return w.Tag == tag.CC || w.Tag == tag.Stop || w.Tag == tag.Comma || w.Text == "that" && w.Tag == tag.IN
}

func likeliestVerb(words []Word) (at int, t tag.Tag) {
	at, best := -1, float32(0.5)
	for i := range words {
		w := &words[i]
		if w.Tag.IsVerb() && w.Tag != tag.VBG && w.Tag != tag.VBN || w.Tag == tag.MD {
			return -1, 0
		}
		if i == 0 || w.stop || w.Label || w.verbShare == 0 {
			continue
		}
		subject, form := words[i-1].Tag, tag.VBP
		switch {
		case w.inflected[1] != 0 && w.Text[len(w.Text)-1] == 's' && (subject == tag.NN || subject == tag.NNP || subject == tag.VBG || subject == tag.PRP):
			form = tag.VBZ
		case w.listed[1] == 0 || subject != tag.NNS && subject != tag.NNPS && subject != tag.PRP:
			continue
		}
		likelihood := w.verbShare
		if i+1 < len(words) && words[i+1].Kind <= token.Number {
			switch next := words[i+1].Tag; {
			case next == tag.DT || next == tag.PRPS || next == tag.PRP:
				likelihood += 0.5
			case words[i+1].Text != "of":
				likelihood += 0.3
			}
		}
		if likelihood > best {
			at, t, best = i, form, likelihood
		}
	}
	return at, t
}
