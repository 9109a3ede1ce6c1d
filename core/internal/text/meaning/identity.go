package meaning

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
