package value

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

var (
	//go:embed cues.txt
	cuesFile string
	//go:embed asks.txt
	asksFile string

	cuePhrases, askPhrases = wordlist.NewPhrases(cuesFile), wordlist.NewPhrases(asksFile)
)

// A cue is a set of the classes of cues.txt.
type cue uint32

const (
	filler cue = 1 << iota
	conclusion
	reason
	denial
	retraction
	alternative
	bound
	about
	operator
	radical
	scale
	nothing
	recurring
	margin
	through
	separator
	step
	label
	places
	morning
	afternoon
	earlier
	later
)

var cueNames = strings.Fields(`filler conclusion reason denial retraction alternative bound about operator radical scale nothing
	recurring margin through separator step label places morning afternoon earlier later`)

// An ask is a set of the classes of asks.txt.
type ask uint64

const (
	asksAbout ask = 1 << iota
	asksRounded
	asksExact
	asksUnit
	asksMeasure
	asksConvert
	asksSimplest
	asksFraction
	asksImproper
	asksMixed
	asksDecimal
	asksPercentage
	asksStandard
	asksOrdinary
	asksWords
	asksFigures
	asksFactorise
	asksExpand
	asksSolve
	asksFormula
	asksChemical
	asksStates
	asksClock
	asksClock24
	asksClock12
	asksRatio
	asksDate
	asksSpan
	asksBase
	asksWidth
	asksNumeral
	asksCode
	asksOutput
	asksCased
	asksCapitals
	asksPrimes
	asksOrder
	asksUnordered
	asksMembers
	asksSeveral
	asksCounted
	asksOpen
	asksSome
)

var askNames = strings.Fields(`about rounded exact unit measure convert simplest fraction improper mixed decimal percentage standard
	ordinary words figures factorise expand solve formula chemical states clock clock24 clock12 ratio date span base width numeral
	code output cased capitals primes order unordered members several counted open some`)

// phraseAt returns the classes, as bits in the order of names, of the phrase that starts at words[at], and its length.
func phraseAt(phrases *wordlist.Phrases, names []string, words []reading.Word, at int) (set uint64, length int) {
	classes, length := phrases.At(len(words)-at, func(i int) string { return words[at+i].Text })
	for class := range strings.FieldsSeq(classes) {
		set |= 1 << slices.Index(names, class)
	}
	return set, length
}
