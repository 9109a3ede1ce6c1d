package tag

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/lexdata"
)

// form is how a word stands to its base in one part of speech.
type form uint32

const (
	absent form = iota
	base
	sForm
	ingForm
	otherForm // past, participle, comparative, irregular plural
)

// profile is what the table knows of a word. It lets the tagger place words that no treebank has.
type profile struct {
	forms   [lexdata.Adverb + 1]form
	weights [lexdata.Adverb + 1]int
	zipf    float64
	name    uint32 // 0: no sense is a named thing; 1: a rarer one is; 2: the first is; 3: the table lacks the word
}

func profileOf(table *lexdata.Table, lower string) profile {
	w := table.Lookup(lower)
	p := profile{zipf: table.Frequency(w)}
	bases := table.AllBaseForms(lower)
	for pos := range lexdata.Adverb + 1 {
		for _, b := range bases[pos] {
			if weight := table.POSWeight(b, pos); weight > p.weights[pos] {
				p.weights[pos], p.forms[pos] = weight, formOf(lower, b == w)
			}
			if w == lexdata.NoWord {
				p.zipf = max(p.zipf, table.Frequency(b)-1)
			}
		}
	}
	var buffer [40]lexdata.Synset
	if first := slices.IndexFunc(table.Senses(buffer[:0], w, lexdata.Noun), table.IsInstance); first >= 0 {
		p.name = 2 - uint32(min(first, 1))
	} else if w == lexdata.NoWord && p.classes() == 0 {
		p.name = 3
	}
	return p
}

func formOf(lower string, isBase bool) form {
	switch {
	case isBase:
		return base
	case strings.HasSuffix(lower, "s"):
		return sForm
	case strings.HasSuffix(lower, "ing"):
		return ingForm
	}
	return otherForm
}

// classes packs the form for each part of speech, and which of them is likeliest.
func (p *profile) classes() (packed uint32) {
	for _, f := range p.forms {
		packed = packed<<3 | uint32(f)
	}
	return packed<<8 | p.likeliest()
}

// likeliest packs the weightiest part of speech, its form, and whether the word is first of all a name.
func (p *profile) likeliest() uint32 {
	pos := slices.Index(p.weights[:], slices.Max(p.weights[:]))
	return p.name/2<<5 | uint32(pos)<<3 | uint32(p.forms[pos])
}

// strength packs a part of speech's form and how many times its weight doubles into the total.
func (p *profile) strength(pos lexdata.POS) uint32 {
	if p.weights[pos] == 0 {
		return 0
	}
	total := p.weights[0] + p.weights[1] + p.weights[2] + p.weights[3]
	halvings := min(bits.Len(uint(2*total/p.weights[pos]-1)), 7)
	return uint32(halvings)<<3 | uint32(p.forms[pos])
}
