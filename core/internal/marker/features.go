package marker

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/align"
	"github.com/gistmark/gistmark/core/internal/check"
	"github.com/gistmark/gistmark/core/internal/claim"
)

// The features of an attempt. Each runs from 0 to 1.
const (
	Coverage = iota
	begun
	finished
	sameRoles
	givenCoverage
	stanceAgrees
	largestGap
	gapAmongMany
	plainGap
	scatter
	misplaced
	ramble
	clash
	clashElsewhere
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
	"largestGap", "gapAmongMany", "plainGap", "scatter", "misplaced", "ramble", "clash", "clashElsewhere",
}, check.Names[:])

// Helps reports whether a feature speaks for an answer. The model may not use it the other way.
func Helps(feature int) bool { return feature < largestGap }

// The share of a yes-or-no reference that the yes or no itself is.
const (
	stanceAlone      = 0.85
	stanceWithReason = 0.15
)

func (at *Attempt) measure(references int) {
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
		} else {
			f[largestGap] = max(f[largestGap], n.Weight*(1-credit)/r.Total)
		}
	}
	content := 1.0
	if r.Stance != claim.NoStance && at.Answer.Stance == r.Stance {
		f[stanceAgrees], content = 1, 1-stanceAlone
		if r.Total < 0.2 {
			content = 0
		} else if at.Key.Demand.Reason || at.Key.Demand.Several {
			content = 1 - stanceWithReason
		}
	}
	f[Coverage] = 1 - content
	strays := at.strays()
	if r.Total > 0 {
		f[scatter] = content * at.scatter() / r.Total * strays / (strays + 4)
		f[Coverage] += max(0, float64(content*met/r.Total)-float64(f[scatter]))
	}
	asked := float64(len(at.Key.Question.Units))
	gap := content * f[largestGap]
	f[largestGap] *= content * 10 / (10 + asked)
	f[begun], f[finished] = min(1, f[Coverage]/0.55), max(0, (f[Coverage]-0.7)/0.3)
	f[givenCoverage] = (givenMet + float64(f[Coverage]*1.5)) / (given + 1.5)
	excess := max(0, strays-float64(len(r.Units))-2) // in a long enough answer some of the words turn up by chance
	f[ramble] = excess / (excess + 5) * (1 - max(0, (f[Coverage]-0.7)/0.3))
	brevity := 8 / float64(max(len(r.Units), 8))
	if strays == 0 {
		f[givenCoverage] = max(f[givenCoverage], 0.7*f[Coverage])
		f[plainGap] = (1 - f[Coverage]) * brevity * 10 / (10 + asked)
	}
	f[finished] *= brevity * 10 / (10 + asked)
	f[clash] = at.Clash().Strength
	for kind, finding := range at.Findings {
		f[firstFinding+kind] = finding.Strength * finding.Strength * plainness(finding.Kind, strays, brevity)
		if finding.Kind == check.Swap {
			f[firstFinding+kind] *= 10 / (10 + asked)
		}
		at.Vetoed = at.Vetoed || f.Vetoes(check.Kind(kind))
	}
	at.alone = *f
	idle, many := at.idle(), float64(references-1)/float64(references+2)
	f[gapAmongMany], f[misplaced] = gap*many, idle/(idle+3)*many
	f[finished] /= float64(references)
	f[firstFinding+check.Swap] /= float64(references)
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

// plainness says how far a finding can be trusted in an answer with so many stray words. A fault is plain to see
// in a near copy of the reference; among many words of the student's own, the checks often misread.
func plainness(kind check.Kind, strays, brevity float64) float64 {
	switch kind {
	case check.Swap, check.Stance:
		return 1
	case check.Pile, check.Surplus, check.BothWays, check.Parrot:
		return brevity
	case check.Shortfall:
		strays *= 4
	case check.Rival, check.Quantity:
		strays = max(strays-1, 0) // one is the fault itself
	}
	return brevity * 1.5 / (1.5 + strays)
}

const vetoFrom = 0.45

// Vetoes reports whether a fault of one kind is so plain that the answer may not be called correct.
// docs/accuracy.md says how often that holds for real answers.
func (f *Features) Vetoes(kind check.Kind) bool {
	mayVeto := kind.Contradicts() || kind == check.Pile || kind == check.Parrot || kind == check.Shortfall || kind == check.BothWays
	return mayVeto && f[firstFinding+int(kind)] >= vetoFrom
}

// scatter is the weight that the answer meets in some other sentence than the one that has most of the same clause.
func (at *Attempt) scatter() float64 {
	scattered := 0.0
	for rest := at.Pairings; len(rest) > 0; {
		clause, last := rest[0].Reference, rest[0].Answer
		var total, best, current float64
		for ; len(rest) > 0 && rest[0].Reference == clause; rest = rest[1:] {
			if at.Answer.Clauses[rest[0].Answer].Sentence != at.Answer.Clauses[last].Sentence || rest[0].Answer > last+1 {
				current = 0
			}
			last = rest[0].Answer
			for _, need := range rest[0].Needs {
				met := float64(at.Reference.Needs[need].Weight * at.Links[need].Credit)
				total, current = total+met, current+met
			}
			best = max(best, current)
		}
		scattered += total - best
	}
	return scattered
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

// compare tells each attempt how strongly the answer contradicts one of the other references.
func compare(attempts []Attempt) {
	strongest, second := 0.0, 0.0
	for i := range attempts {
		s := attempts[i].Clash().Strength
		strongest, second = max(strongest, s), max(second, min(strongest, s))
	}
	for i := range attempts {
		s := strongest
		if attempts[i].Clash().Strength == strongest {
			s = second
		}
		attempts[i].Features[clashElsewhere] = s * s
	}
}

// DeniesOutright reports whether the answer takes up the reference's own words to say that they are false.
func (at *Attempt) DeniesOutright() bool {
	return max(at.Findings[check.Negation].Strength, at.Findings[check.Opposite].Strength, at.Findings[check.Role].Strength) > 0.7
}

// IsGaming reports whether the answer surely has the reference's words without claiming anything by them.
func (at *Attempt) IsGaming() bool {
	return max(at.Findings[check.Pile].Strength, at.Findings[check.Parrot].Strength, at.Findings[check.BothWays].Strength) > 0.7
}
