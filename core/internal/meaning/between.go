package meaning

// Between says how an answer's entry bears on one of the key, as an Index of that one alone would.
func Between(key, answer *Entry) Relation {
	var best Relation
	for _, p := range key.probes {
		for _, t := range answer.traits {
			if p.facet != t.facet {
				continue
			}
			if r := (Relation{p.bond, uint8(float32(p.weight*t.weight*100) + 0.5)}); r.Outranks(best) {
				best = r
			}
		}
	}
	return best
}

// Identity is shared by the forms of one lemma, and by the words of one group of an item's synonyms.
func (e *Entry) Identity() uint64 {
	if len(e.traits) > 0 && aspect(e.traits[0].facet&15) == inGlossary {
		return uint64(e.traits[0].facet)
	}
	return uint64(facetOf(isForm, uint64(e.Term)))
}

// Stem is shared by words that differ only in a common suffix.
func (e *Entry) Stem() uint64 {
	for _, t := range e.traits {
		if aspect(t.facet&15) == isStem {
			return uint64(t.facet)
		}
	}
	return e.Identity()
}
