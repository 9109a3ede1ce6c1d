package meaning

import (
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// senseWeights says how likely a word's first senses are to be the one meant. Later ones are left out:
// over all senses nearly any two words are related.
var senseWeights = [...]float32{1, 0.92, 0.85, 0.78, 0.72, 0.66}

const (
	unattestedSense = 0.7  // factor for a sense never seen in SemCor, of a word that was
	otherPOS        = 0.85 // factor for a part of speech that the tagger did not choose
	likelySense     = 0.75 // only senses this likely lead to parents and opposites
	kinWeight       = 0.9
	commonVerb      = 0.4  // the rarity up to which a verb has so many kinds that only the nearest count: to print is to change
	perStep         = 0.92 // factor for each further ancestor
	ancestorSteps   = 4
)

func (d *Dictionary) addWordNet(e *Entry, key entryKey) {
	type use struct {
		base   lexdata.Word
		pos    lexdata.POS
		weight int
	}
	var uses []use
	total, bases := 0, d.table.AllBaseForms(key.spelling)
	for _, pos := range reading.PartsOfSpeech {
		for _, base := range bases[pos] {
			uses = append(uses, use{base, pos, d.table.POSWeight(base, pos) + 1})
			total += uses[len(uses)-1].weight
		}
	}
	for _, u := range uses {
		e.share(isForm, uint64(u.base), Identical, 1, 1)
		switch chosen := u.pos == key.pos && u.base == key.lemma.Word(); {
		case chosen || u.weight == total:
			d.addSenses(e, u.base, u.pos, 1)
			d.addKin(e, u.base)
		case 5*u.weight >= total || u.pos == key.pos || u.pos == lexdata.Adjective && key.pos == lexdata.Adverb:
			d.addSenses(e, u.base, u.pos, otherPOS)
			d.addKin(e, u.base)
			e.addListings(d.lists.words[d.table.Text(u.base)], u.pos, otherPOS)
		}
	}
}

func (d *Dictionary) addSenses(e *Entry, w lexdata.Word, pos lexdata.POS, factor float32) {
	senses, attested := d.table.Senses(nil, w, pos), d.table.TaggedSenses(w, pos)
	for rank, sense := range senses[:min(len(senses), len(senseWeights))] {
		weight := factor * senseWeights[rank]
		if attested > 0 && rank >= attested {
			weight *= unattestedSense
		}
		e.share(isSense, uint64(sense), Synonym, weight, sameSense)
		e.seek(isKinSense, uint64(sense), Synonym, relatedSense*weight)
		e.Name = e.Name || rank == 0 && factor == 1 && d.table.IsInstance(sense)
		switch {
		case weight < likelySense:
		case pos == lexdata.Noun || pos == lexdata.Verb:
			d.addAncestors(e, sense, weight)
		case pos == lexdata.Adjective:
			head := d.table.Head(sense)
			e.share(inCluster, uint64(head), Synonym, weight, sameCluster)
			for _, opposite := range d.table.Opposites(nil, head) {
				e.seek(inCluster, uint64(opposite), Antonym, otherCluster*weight)
			}
		}
	}
}

func (d *Dictionary) addAncestors(e *Entry, sense lexdata.Synset, weight float32) {
	if d.table.POS(sense) == lexdata.Noun || e.Rarity > commonVerb {
		e.seek(isBelow, uint64(sense), Narrower, kindOf*weight)
	} else {
		e.seek(isChild, uint64(sense), Narrower, kindOfCommonVerb*weight)
	}
	level := d.table.Hypernyms(nil, sense)
	for _, parent := range level {
		e.seek(isSense, uint64(parent), Broader, parentOf*weight)
		if d.table.POS(sense) == lexdata.Noun {
			e.share(isChild, uint64(parent), Sister, weight, 1)
		} else {
			e.offer(isChild, uint64(parent), weight)
		}
	}
	for range ancestorSteps {
		var next []lexdata.Synset
		for _, ancestor := range level[:min(len(level), 3)] {
			e.offer(isBelow, uint64(ancestor), weight)
			next = d.table.Hypernyms(next, ancestor)
		}
		level, weight = next, perStep*weight
	}
}

// addKin adds w's antonyms and derivations, and theirs, so that "growth" meets "expand" and "shrink".
func (d *Dictionary) addKin(e *Entry, w lexdata.Word) {
	for _, antonym := range d.table.Antonyms(nil, w) {
		e.seek(isForm, uint64(antonym), Antonym, antonymOf)
		e.seek(isKin, uint64(antonym), Antonym, antonymOfKin)
	}
	for _, kin := range d.table.Derivations(nil, w) {
		if kin == w {
			continue
		}
		e.seek(isForm, uint64(kin), Derived, derivedFrom)
		e.share(isKin, uint64(kin), Derived, 1, sameKin)
		pos := d.mainPOS(kin)
		e.addListings(d.lists.words[d.table.Text(kin)], pos, kinWeight)
		for _, sense := range d.table.Senses(nil, kin, pos) {
			e.offer(isKinSense, uint64(sense), 1)
			e.seek(isSense, uint64(sense), Synonym, relatedSense)
			break
		}
	}
}

func (d *Dictionary) mainPOS(w lexdata.Word) lexdata.POS {
	best := lexdata.Noun
	for _, pos := range reading.PartsOfSpeech {
		if d.table.POSWeight(w, pos) > d.table.POSWeight(w, best) {
			best = pos
		}
	}
	return best
}
