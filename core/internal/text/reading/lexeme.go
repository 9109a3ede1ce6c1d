package reading

import (
	_ "embed"
	"hash/fnv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/spell"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/lexdata"
)

//go:embed stopwords.txt
var stopWordsFile string

var stopWords = wordlist.Set(stopWordsFile)

// IsStopWord reports whether a lower-case word is a function word.
func IsStopWord(word string) bool { return stopWords[word] }

// Term identifies a word, so that equal words have equal terms whether or not the table has them.
type Term uint64

const unlisted Term = 1 << 63

// TermOf returns the term of a lower-case text.
func TermOf(table *lexdata.Table, text string) Term {
	if w := table.Lookup(text); w != lexdata.NoWord {
		return Term(w)
	}
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return Term(hash.Sum64()) | unlisted
}

// Word returns the term's entry in the table, or NoWord.
func (t Term) Word() lexdata.Word {
	if t&unlisted != 0 {
		return lexdata.NoWord
	}
	return lexdata.Word(t)
}

// PartsOfSpeech lists WordNet's four.
var PartsOfSpeech = [...]lexdata.POS{lexdata.Noun, lexdata.Verb, lexdata.Adjective, lexdata.Adverb}

// Lexeme is what follows from a spelling alone. It is shared, and never changed.
type Lexeme struct {
	// Spelling is in lower case.
	Spelling string
	// Term is the spelling's own term; that of its singular if it is an unknown word ending in "s".
	Term Term
	// Known says that it is a real word.
	Known bool

	stop     bool
	foreign  bool
	spelling spell.Spelling
	tagging  tag.Word
	// verbShare is the part of the spelling's uses in which it is a verb.
	verbShare float32
	// listed is the spelling itself and inflected its likeliest other base form, for each of PartsOfSpeech.
	listed, inflected [len(PartsOfSpeech)]lexdata.Word
}

// Lexeme returns the lexeme of a lower-case spelling.
func (r *Reader) Lexeme(spelling string) *Lexeme {
	if lexeme, ok := r.lexemes.Get(spelling); ok {
		return lexeme
	}
	lexeme := r.newLexeme(strings.Clone(spelling))
	if len(spelling) <= longestCached {
		r.lexemes.Add(lexeme.Spelling, lexeme)
	}
	return lexeme
}

func (r *Reader) newLexeme(spelling string) *Lexeme {
	l := &Lexeme{
		Spelling: spelling,
		Term:     TermOf(r.table, spelling),
		stop:     stopWords[spelling],
		foreign:  looksForeign(spelling),
		spelling: r.speller.Spelling(spelling),
		tagging:  r.tagger.Word(spelling),
	}
	l.Known = l.stop || l.spelling.Known
	bases := r.table.AllBaseForms(spelling)
	for i, pos := range PartsOfSpeech {
		for _, base := range bases[pos] {
			switch best := l.inflected[i]; {
			case base == l.Term.Word():
				l.listed[i] = base
			case best == lexdata.NoWord || r.table.POSWeight(base, pos) > r.table.POSWeight(best, pos):
				l.inflected[i] = base
			}
		}
	}
	uses := 0
	for i, pos := range PartsOfSpeech {
		weight := max(r.table.POSWeight(l.listed[i], pos), r.table.POSWeight(l.inflected[i], pos))
		if uses += weight; pos == lexdata.Verb {
			l.verbShare = float32(weight)
		}
	}
	l.verbShare /= float32(max(uses, 1))
	if singular, ok := strings.CutSuffix(spelling, "s"); ok && l.Term&unlisted != 0 && len(singular) > 3 {
		l.Term = TermOf(r.table, singular)
	}
	return l
}

// lemma returns the base form that suits the tag or, where WordNet has none for that part of speech, any.
func (l *Lexeme) lemma(t tag.Tag) Term {
	first, second := &l.listed, &l.inflected
	if isInflected(t) {
		first, second = second, first
	}
	for i, suits := range [...]bool{t.IsNoun(), t.IsVerb(), t.IsAdjective(), t.IsAdverb()} {
		if suits && first[i] != lexdata.NoWord {
			return Term(first[i])
		} else if suits && second[i] != lexdata.NoWord {
			return Term(second[i])
		}
	}
	if !l.stop {
		for _, forms := range [...]*[len(PartsOfSpeech)]lexdata.Word{first, second} {
			for _, form := range forms {
				if form != lexdata.NoWord {
					return Term(form)
				}
			}
		}
	}
	return l.Term
}

func isInflected(t tag.Tag) bool {
	switch t {
	case tag.NNS, tag.NNPS, tag.VBD, tag.VBG, tag.VBN, tag.VBZ, tag.JJR, tag.JJS, tag.RBR, tag.RBS:
		return true
	}
	return false
}

// endsInflectedS reports whether the spelling is a plural or a third-person verb and nothing else.
func (l *Lexeme) endsInflectedS() bool {
	return strings.HasSuffix(l.Spelling, "s") && l.listed[0] == lexdata.NoWord &&
		(l.inflected[0] != lexdata.NoWord || l.inflected[1] != lexdata.NoWord)
}
