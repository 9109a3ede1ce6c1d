package marker

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/align"
	"github.com/gistmark/gistmark/core/internal/judge/check"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// The features of an attempt. Each runs from 0 to 1.
const (
	Coverage = iota
	begun
	finished
	sameRoles
	givenCoverage
	stanceAgrees
	Unsaid
	gapAmongMany
	misplaced
	ramble
	clash
	firstFinding
	featureCount = firstFinding + check.Kinds
)

// Features holds the values of an attempt's features.
type Features [featureCount]float64

// Engagement says how closely an answer takes a reference up, whether to agree with it or to contradict it.
func (f *Features) Engagement() float64 { return f[clash] + float64(f[Coverage]/2) }

// FeatureNames are in the order of Features.
var FeatureNames = slices.Concat([]string{
	"coverage", "begun", "finished", "sameRoles", "givenCoverage", "stanceAgrees",
	"unsaid", "gapAmongMany", "misplaced", "ramble", "clash",
}, check.Names[:])

// Helps reports whether a feature speaks for an answer. The model may not use it the other way.
func Helps(feature int) bool { return feature < Unsaid }

// The share of a yes-or-no reference that the yes or no itself is.
const (
	stanceAlone      = 0.85
	stanceWithReason = 0.15
)

const (
	begunAt, finishedFrom         = 0.55, 0.7 // coverages
	bareStance                    = 0.2       // the weight below which a reference says no more than its yes or no
	givenPrior                    = 1.5       // the weight of the coverage among the question's words
	unpadded                      = 0.7       // the share of its coverage that an answer with no stray word has of those, at least
	shortReference, shortQuestion = 8, 10     // units
)

// measure finds the features, as if the key had no other reference.
func (at *Attempt) measure() {
	f, r := &at.Features, at.Reference
	var met, given, givenMet float64
	for need := range r.Needs {
		n, credit := &r.Needs[need], at.Links[need].Credit
		met += float64(n.Weight * credit)
		if unit := at.Links[need].Unit; unit != align.None && n.Weight > 0 {
			fit := at.Topicality(unit, r.Units[need].Clause)
			if u := &at.Answer.Units[unit]; r.Units[need].Role == u.Role || !at.Answer.Clauses[u.Clause].HasVerb && len(at.Taken) <= 3 {
				fit++
			}
			f[sameRoles] += n.Weight * credit * fit / 2 / r.Total
		}
		if n.Weight == 0 {
			given, givenMet = given+n.Worth, givenMet+float64(n.Worth*credit)
		}
	}
	content, strays := at.content(), at.strays()
	if f[Coverage] = 1 - content; content < 1 {
		f[stanceAgrees] = 1
	}
	if r.Total > 0 {
		f[Coverage] += content * met / r.Total
	}
	complete := max(0, (f[Coverage]-finishedFrom)/(1-finishedFrom))
	brevity := shortReference / float64(max(len(r.Units), shortReference))
	terseness := shortQuestion / float64(shortQuestion+len(at.Key.Question.Units))
	f[begun], f[finished] = min(1, f[Coverage]/begunAt), complete*brevity*terseness
	f[givenCoverage] = (givenMet + float64(f[Coverage]*givenPrior)) / (given + givenPrior)
	if strays == 0 {
		f[givenCoverage] = max(f[givenCoverage], unpadded*f[Coverage])
	}
	f[Unsaid] = (1 - f[Coverage]) / (1 + strays)     // what is missing, with no words of the student's own that might stand for it
	excess := max(0, strays-float64(len(r.Units))-2) // in a long enough answer some of the words turn up by chance
	f[ramble] = excess / (excess + 5) * (1 - complete)
	f[clash] = at.Clash().Strength
	for kind, finding := range at.Findings {
		f[firstFinding+kind] = finding.Strength * finding.Strength * plainness(finding.Kind, strays, brevity)
		at.Vetoed = at.Vetoed || f.Vetoes(check.Kind(kind))
	}
	f[firstFinding+check.Swap] *= terseness
}

// content is the share of the reference that is left to meet after the answer's yes or no.
func (at *Attempt) content() float64 {
	switch r := at.Reference; {
	case r.Stance == claim.NoStance || at.Answer.Stance != r.Stance:
		return 1
	case r.Total < bareStance:
		return 0
	case at.Key.Demand.Reason || at.Key.Demand.Several:
		return 1 - stanceWithReason
	}
	return 1 - stanceAlone
}

// fewReferences is how many a key may have before they cast doubt on each other.
const fewReferences = 2

// placeAmong adds what follows from the number of references. The more wordings a teacher gives,
// the likelier a right answer is to be near one of them, and a wrong one to come near by chance.
func (at *Attempt) placeAmong(references int) {
	at.alone = at.Features
	if references <= fewReferences {
		return
	}
	f, r, gap := &at.Features, at.Reference, 0.0
	for need := range r.Needs {
		if weight := r.Needs[need].Weight; weight > 0 {
			gap = max(gap, weight*(1-at.Links[need].Credit)/r.Total)
		}
	}
	idle, many := at.idle(), float64(references-1)/float64(references+2)
	f[gapAmongMany], f[misplaced] = at.content()*gap*many, idle/(idle+3)*many
	f[finished] /= float64(references)
	f[firstFinding+check.Swap] /= float64(references)
}

// idle counts the question's words that the answer uses and the reference does not.
func (at *Attempt) idle() float64 {
	n := 0.0
	for unit, need := range at.Taken {
		if need == align.None && at.Answer.Echoes[unit].Given() {
			n++
		}
	}
	return n
}

// strays counts the answer's words that are neither the reference's nor the question's, and may be a paraphrase.
func (at *Attempt) strays() float64 {
	n := 0.0
	for unit := range at.Taken {
		if at.Stray(unit) && !at.Answer.Units[unit].Light && !at.Answer.Units[unit].Repeated {
			n++
		}
	}
	return n
}

// plainness says how far a finding can be trusted in an answer with so many stray words. A fault is plain to see
// in a near copy of the reference; among many words of the student's own, the checks often misread.
func plainness(kind check.Kind, strays, brevity float64) float64 {
	switch kind {
	case check.Swap, check.Stance:
		return 1
	case check.Pile, check.Surplus, check.BothWays, check.Parrot:
		return brevity
	case check.Negation:
		brevity = 1
	case check.Shortfall:
		strays *= 4
	case check.Rival, check.Quantity:
		strays = max(strays-1, 0) // one is the fault itself
	}
	const halvedBy = 1.5 // stray words
	return brevity * halvedBy / (halvedBy + strays)
}

const vetoFrom = 0.45

// Vetoes reports whether a fault of one kind is so plain that the answer may not be called correct.
// docs/accuracy.md says how often that holds for real answers.
func (f *Features) Vetoes(kind check.Kind) bool {
	mayVeto := kind.Contradicts() || kind == check.Pile || kind == check.Parrot || kind == check.Shortfall || kind == check.BothWays
	return mayVeto && f[firstFinding+int(kind)] >= vetoFrom
}

// Clash returns the attempt's strongest finding that contradicts the reference.
func (at *Attempt) Clash() check.Finding {
	var strongest check.Finding
	for _, f := range at.Findings {
		if f.Kind.Contradicts() && f.Strength > strongest.Strength {
			strongest = f
		}
	}
	return strongest
}

const sureFinding = 0.7

// DeniesOutright reports whether the answer takes up the reference's own words to say that they are false.
func (at *Attempt) DeniesOutright() bool {
	return max(at.Findings[check.Negation].Strength, at.Findings[check.Opposite].Strength, at.Findings[check.Role].Strength) > sureFinding
}

// IsGaming reports whether the answer surely has the reference's words without claiming anything by them.
func (at *Attempt) IsGaming() bool {
	return max(at.Findings[check.Pile].Strength, at.Findings[check.Parrot].Strength, at.Findings[check.BothWays].Strength) > sureFinding
}
