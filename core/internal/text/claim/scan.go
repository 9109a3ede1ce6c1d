package claim

import (
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/core/internal/text/token"
	"github.com/gistmark/gistmark/lexdata"
)

// A piece is a unit, or a word or phrase of the grammar between units.
type piece struct {
	text string
	tag  tag.Tag
	cue  cue
	// unit indexes Statement.Units, or is noUnit.
	unit int
	// sentence is set by splitClauses.
	sentence int
}

const noUnit = -1

// The lemmas that "no effect", "no change" and their like are read as.
const Unaffected, Unchanged = "unaffected", "unchanged"

type scanner struct {
	*Parser
	*Statement
	words  []reading.Word
	pieces []piece
	// particle is the word that belongs to an earlier verb, as "into" does in "turn into ice".
	particle int
	// compound is the term that the words before compoundEnd belong to.
	compound    *meaning.Entry
	compoundEnd int
	// equation says that the text has an equals sign.
	equation bool
	// markers counts the list markers so far.
	markers int
}

// scan fills s.Units, and returns the pieces that they lie among.
func (p *Parser) scan(s *Statement) []piece {
	sc := scanner{Parser: p, Statement: s, words: s.Text.Words, particle: -1}
	sc.pieces = make([]piece, 0, len(sc.words))
	for i := range sc.words {
		sc.equation = sc.equation || sc.words[i].Text == "="
	}
	for i := 0; i < len(sc.words); {
		i += sc.next(i)
	}
	sc.markWorking()
	return sc.pieces
}

// next takes the piece that starts at word i, and returns its length in words.
func (sc *scanner) next(i int) int {
	w := &sc.words[i]
	if entry, n := sc.Glossary.Find(sc.words[i:]); n > 0 {
		last := &sc.words[i+n-1]
		sc.addUnit(i, n, last.Tag, 0, Unit{Class: classOf(last.Tag), Entry: entry, Glossed: true})
		return n
	}
	if sc.isListMarker(i) {
		sc.markers++
		sc.pieces = append(sc.pieces, piece{text: ",", tag: tag.Comma, unit: noUnit})
		return 2
	}
	c, n := cueAt(sc.words[i:])
	if before := sc.word(i - 1).Text; c.has(unchanged) && w.Tag == tag.RB && (before == "ca" || before == "can" || before == "could") {
		c, n = negator, 1 // "you can't change it"
	}
	if c.has(yes|no) && sc.takeStance(i, n, c) {
		return n
	}
	if n == 1 {
		if q, length := quantity.Parse(sc.words, i); length > 0 {
			sc.addUnit(i, length, tag.CD, 0, Unit{Kind: Number, Quantity: new(q), Bound: sc.boundOf(i, length, &q)})
			return length
		}
		if name, ok := sc.operator(i); ok {
			sc.addOperator(i, name, c&standard)
			return 1
		}
		c = sc.disambiguate(i, c)
	}
	switch {
	case c.has(disowns) && len(sc.Units) > 0:
		sc.dropSentence()
	case c.has(disowns):
		sc.Stance, sc.StanceSpan = sc.Stance|No, Span{w.Start, sc.words[i+n-1].End}
	case c.has(unaffected):
		sc.addUnit(i, n, tag.JJ, 0, Unit{Class: lexdata.Adjective, Entry: sc.Dictionary.Named(Unaffected, lexdata.Adjective)})
	case c.has(unchanged):
		sc.addUnit(i, n, tag.JJ, 0, Unit{Class: lexdata.Adjective, Entry: sc.Dictionary.Named(Unchanged, lexdata.Adjective)})
	case c.has(filler | shrug):
		sc.Shrugs = sc.Shrugs || c.has(shrug)
		sc.pieces = append(sc.pieces, piece{cue: c, unit: noUnit})
	case c.has(gainsays):
		sc.dropOpening()
		sc.addUnit(i, n, tag.RB, c|negator, Unit{Kind: Denial, Class: lexdata.Adverb})
	case c.has(negator) || w.Text == "without" || w.Text == "non":
		sc.addUnit(i, n, tag.RB, c, Unit{Kind: Denial, Class: lexdata.Adverb})
	case w.Label:
		sc.addUnit(i, 1, tag.NN, 0, Unit{Kind: Label, Entry: sc.Dictionary.Letter(w.Text)})
	case c.has(functional) || i == sc.particle || w.Stop() && !sc.isStranded(i):
		sc.pieces = append(sc.pieces, piece{text: w.Text, tag: w.Tag, cue: c, unit: noUnit})
	default:
		return sc.addWord(i, c)
	}
	return n
}

// disambiguate drops the cues of a word that is used in another sense.
func (sc *scanner) disambiguate(i int, c cue) cue {
	switch w := &sc.words[i]; w.Text {
	case "cause", "meaning":
		next := sc.word(i + 1)
		if sc.word(i-1).Tag == tag.DT || w.Text == "meaning" && sc.word(i-1).Text != "," ||
			w.Text == "cause" && next.Text != "they" && next.Text != "there" && (next.Text != "it" || sc.word(i+2).Text == "to") {
			return 0
		}
	case "once", "yet":
		if w.Tag == tag.RB {
			return 0
		}
	}
	return c
}

var noWord = reading.Word{Lexeme: new(reading.Lexeme), Token: token.Token{Kind: token.Punctuation}, Tag: tag.Stop}

func (sc *scanner) word(i int) *reading.Word {
	if i < 0 || i >= len(sc.words) {
		return &noWord
	}
	return &sc.words[i]
}

// isStranded tells the "on" of "the bulb stays on" from a preposition.
func (sc *scanner) isStranded(i int) bool {
	if sc.words[i].Text != "on" {
		return false
	}
	next := sc.word(i + 1)
	c, _ := cueAt(sc.words[min(i+1, len(sc.words)-1):])
	return next.Tag == tag.Stop || next.Tag == tag.Comma || next.Tag == tag.CC || c.has(opener)
}

func (sc *scanner) addUnit(i, n int, t tag.Tag, c cue, u Unit) *Unit {
	u.Span, u.word = Span{sc.words[i].Start, sc.words[i+n-1].End}, i
	sc.pieces = append(sc.pieces, piece{text: sc.words[i].Text, tag: t, cue: c, unit: len(sc.Units)})
	sc.Units = append(sc.Units, u)
	return &sc.Units[len(sc.Units)-1]
}

func (sc *scanner) addWord(i int, c cue) int {
	w := &sc.words[i]
	class, n := classOf(w.Tag), 1
	entry := sc.Dictionary.Word(w.Spelling, w.Lemma, class)
	if i >= sc.compoundEnd {
		entry, n = sc.readTerm(i, entry, class)
	}
	c |= lemmaCues[entry.Text]
	if before := sc.word(i - 1).Tag; c.has(things) && (sc.word(i-1).Text == "the" || class == lexdata.Noun && (before == tag.DT || before.IsAdjective() || before == tag.CD)) {
		c &^= prevents
	}
	next := sc.word(i + n)
	u := sc.addUnit(i, n, w.Tag, c, Unit{
		Class: class, Entry: entry, Reach: sc.reachOf(i, n),
		Degree:      c.has(lessens|heightens) && sc.isQuality(i+n),
		Comparative: w.Tag == tag.JJR || w.Tag == tag.RBR || c.has(converse|lessens|heightens),
		Symmetric:   c.has(symmetric), Hinders: c.has(hinders | prevents), Prevents: c.has(prevents) || c.has(fails) && sc.isDoer(i+n),
		Light: c.has(light|existential) || c.has(partitive) && next.Text == "of" || c.has(lightNoun) && class == lexdata.Noun || c.has(lightVerb) && class != lexdata.Noun && !(w.Tag == tag.VBN && next.Tag == tag.Stop),
	})
	if i < sc.compoundEnd {
		u.Compound = sc.compound
	}
	if last := len(sc.Units) - 2; last >= 0 && sc.Units[last].Degree {
		u.Comparative, u.Inverted = true, sc.pieces[len(sc.pieces)-2].cue.has(lessens)
		if class == lexdata.Noun {
			u.Class = lexdata.Adjective
		}
	}
	return n
}

// isQuality reports whether word i, after "more" or "less", is what there is more or less of and no thing.
func (sc *scanner) isQuality(i int) bool {
	w := sc.word(i)
	if w.Stop() || w.Tag.IsAdjective() || w.Tag.IsAdverb() || w.Tag == tag.VBN {
		return !w.Stop()
	}
	before := sc.word(i - 2) // the tagger often takes "more dilute" for a noun phrase
	return w.Kind == token.Word && sc.Dictionary.Word(w.Spelling, w.Lemma, classOf(w.Tag)).Grades != 0 && before.Tag.IsVerb() && sc.word(i+1).Stop()
}

// isDoer reports whether a word names a thing by what it does.
func (sc *scanner) isDoer(i int) bool {
	word := strings.TrimSuffix(sc.word(i).Spelling, "s")
	root := word[:max(len(word)-2, 0)]
	return (strings.HasSuffix(word, "or") || strings.HasSuffix(word, "er")) && (sc.Dictionary.IsVerb(root) || sc.Dictionary.IsVerb(root+"e")) && len(root) > 5
}

func classOf(t tag.Tag) lexdata.POS {
	switch {
	case t.IsVerb():
		return lexdata.Verb
	case t.IsAdjective():
		return lexdata.Adjective
	case t.IsAdverb(), t == tag.IN, t == tag.RP:
		return lexdata.Adverb
	}
	return lexdata.Noun
}
