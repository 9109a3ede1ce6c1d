package claim

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

//go:embed cues.txt
var cuesFile string

// A cue is the set of things that a word or phrase does to the claim around it. cues.txt explains them.
type cue uint64

const (
	negator cue = 1 << iota
	gainsays
	contrast
	hinders
	prevents
	unaffected
	unchanged
	yes
	no
	opener
	maybeOpener
	reason
	result
	supposes
	condition
	sequence
	relative
	causes
	follows
	and
	or
	slash
	source
	goal
	agent
	place
	company
	standard
	converse
	symmetric
	lessens
	heightens
	hedge
	filler
	shrug
	light
	lightNoun
	lightVerb
	partitive
	things
	fails
	disowns
	universal
	existential
)

var cueNames = strings.Fields(`negator gainsays contrast hinders prevents unaffected unchanged
	yes no opener maybeOpener reason result supposes
	condition sequence relative causes follows and or slash source goal agent place company
	standard converse symmetric lessens heightens hedge filler shrug light lightNoun lightVerb partitive things fails
	disowns universal existential`)

// functional cues make a word part of the grammar, and so no unit.
const functional = negator | contrast | opener | and | or | source | goal | agent | company | standard | filler | shrug

func (c cue) has(some cue) bool { return c&some != 0 }

type cuePhrase struct {
	rest []string
	cue  cue
}

// phraseCues lists the phrases by their first word, the longest first.
var phraseCues, lemmaCues = readCues()

func readCues() (map[string][]cuePhrase, map[string]cue) {
	spelled, lemmas := map[string]cue{}, map[string]cue{}
	for row := range wordlist.Rows(cuesFile) {
		c := cue(1) << slices.Index(cueNames, row[0])
		for _, entry := range row[1:] {
			if lemma, ok := strings.CutPrefix(entry, "~"); ok {
				lemmas[lemma] |= c
			} else {
				spelled[entry] |= c
			}
		}
	}
	phrases := map[string][]cuePhrase{}
	for entry, c := range spelled {
		words := strings.Split(entry, "_")
		phrases[words[0]] = append(phrases[words[0]], cuePhrase{words[1:], c})
	}
	for _, list := range phrases {
		sorting.SortFunc(list, func(a, b cuePhrase) int { return len(b.rest) - len(a.rest) })
	}
	return phrases, lemmas
}

// cueAt returns the cue of the longest listed phrase that words start with, and its length: 1 if there is none.
func cueAt(words []reading.Word) (cue, int) {
	for _, p := range phraseCues[words[0].Text] {
		if n := len(p.rest) + 1; n <= len(words) && slices.EqualFunc(words[1:n], p.rest, isSpelled) {
			return p.cue, n
		}
	}
	return 0, 1
}

func isSpelled(w reading.Word, text string) bool { return w.Text == text }
