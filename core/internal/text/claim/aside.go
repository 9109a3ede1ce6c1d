package claim

import (
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// What a writer says around the claims: a yes or no, a denial of it all, the numbers of a list.

// takeStance takes a yes or a no that stands before or after the claims.
func (sc *scanner) takeStance(i, n int, c cue) bool {
	w, next := &sc.words[i], sc.word(i+n)
	standsAlone := n > 1 && next.Tag != tag.TO && next.Text != "of" && i == 0 && sc.words[1].Text != "way" || next.Kind == token.Punctuation && !(next.Text == "-" && next.Glued)
	switch next.Tag {
	case tag.PRP, tag.DT, tag.EX, tag.IN, tag.CC, tag.PRPS, tag.WRB:
		standsAlone = true
	}
	before := sc.word(i - 1)
	opens := len(sc.Units) == 0 && (w.Text == "no" || i == 0 || !before.Tag.IsVerb() && before.Tag != tag.DT) ||
		before.Kind == token.Punctuation || before.Text == "so" || sc.Stance != NoStance && before.Tag == tag.CC
	unambiguous := w.Text == "yes" || w.Text == "yeah" || w.Text == "yep" || w.Text == "nope" || w.Text == "nah"
	if !unambiguous && (!opens || !standsAlone && !(w.Text == "no" && w.Tag == tag.UH)) {
		return false
	}
	if sc.Stance == NoStance {
		sc.StanceSpan = Span{w.Start, sc.words[i+n-1].End}
	}
	if c.has(yes) {
		sc.Stance |= Yes
	} else {
		sc.Stance |= No
	}
	return true
}

// dropOpening forgets the "it is" of "it is false that", which would be taken for the subject and verb of what follows.
func (sc *scanner) dropOpening() {
	for n := len(sc.pieces); n > 0; n-- {
		p := &sc.pieces[n-1]
		if p.unit != noUnit || !p.isVerb() && p.tag != tag.PRP && p.tag != tag.DT && p.tag != tag.EX && p.tag != tag.POS {
			return
		}
		sc.pieces = sc.pieces[:n-1]
	}
}

// dropSentence forgets the latest sentence that has a unit.
func (sc *scanner) dropSentence() {
	n := len(sc.Units)
	for len(sc.pieces) > 0 {
		last := &sc.pieces[len(sc.pieces)-1]
		if last.endsSentence() && len(sc.Units) < n {
			return
		}
		if last.unit != noUnit {
			sc.Units = sc.Units[:last.unit]
		}
		sc.pieces = sc.pieces[:len(sc.pieces)-1]
	}
}

// isListMarker reports whether word i numbers the next entry of a list: "1." or "a)" at its start if a "2." or "b)" follows, and so on.
func (sc *scanner) isListMarker(i int) bool {
	numbers := func(i, n int) bool {
		w, next := &sc.words[i], sc.word(i+1)
		return len(w.Text) == 1 && (int(w.Text[0]-'0') == n && next.Text == "." || (int(w.Text[0]-'0') == n || int(w.Text[0]-'a')+1 == n) && next.Text == ")") && sc.word(i+2).Kind == token.Word
	}
	if sc.markers > 0 || !numbers(i, 1) {
		return sc.markers > 0 && numbers(i, sc.markers+1)
	}
	for j := i + 2; j < len(sc.words) && (i == 0 || sc.words[i-1].Text == ":"); j++ {
		if numbers(j, 2) {
			return true
		}
	}
	return false
}
