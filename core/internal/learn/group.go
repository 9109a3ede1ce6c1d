package learn

import (
	"cmp"
	"slices"
	"sort"

	"github.com/gistmark/gistmark/core/internal/claim"
	"github.com/gistmark/gistmark/core/internal/meaning"
	"github.com/gistmark/gistmark/core/internal/sorting"
)

const (
	// mostRivals bounds the answers with the same words that a further one is compared with.
	mostRivals = 48
	// mostMerged bounds the words, the commonest, that others are merged into as synonyms.
	mostMerged = 1000
)

// Group gathers the answers that say the same thing, and returns for each the first of its group.
// Every two members of a group say the same, and mayJoin holds for them.
func Group(dictionary *meaning.Dictionary, answers Answers, mayJoin func(i, j int) bool) []int {
	type member struct {
		*Sketch
		answer int
	}
	firsts, c := make([]int, len(answers.Counts)), comparer{dictionary: dictionary}
	for _, shelf := range shelve(dictionary, answers) {
		var groups [][]member
		kept := 0
		for _, i := range shelf {
			if firsts[i] = i; len(shelf) == 1 {
				break
			}
			s := answers.Sketch(i)
			at := slices.IndexFunc(groups, func(group []member) bool {
				return !slices.ContainsFunc(group, func(m member) bool { return !mayJoin(m.answer, i) || c.compare(&m.gist, &s.gist) != same })
			})
			if at >= 0 {
				firsts[i] = groups[at][0].answer
			}
			switch {
			case kept == mostRivals:
				continue
			case at < 0:
				groups = append(groups, []member{{s, i}})
			default:
				groups[at] = append(groups[at], member{s, i})
			}
			kept++
		}
	}
	return firsts
}

// shelve sorts answers by the set of their weighty words, synonyms counting as one. Only those of one shelf can say the same.
func shelve(dictionary *meaning.Dictionary, answers Answers) [][]int {
	words, said := vocabulary{}, make([][]uint32, len(answers.Counts))
	for i := range said {
		s := answers.Sketch(i)
		idle := light | given
		if s.telling&tellingWords["than"] != 0 {
			idle |= comparative // its converse has the opposite word
		}
		for n := range s.atoms {
			if a := &s.atoms[n]; !a.is(idle) && !s.literal {
				said[i] = append(said[i], a.id)
				words.add(a)
			}
		}
		if len(said[i]) == 0 {
			said[i] = []uint32{s.idleHash()}
		}
	}
	synonyms, places := words.synonyms(dictionary), map[uint32]int{}
	var shelves [][]int
	for i, ids := range said {
		hash := uint32(0)
		for _, id := range ids {
			hash += mix(cmp.Or(synonyms[id], id), 0)
		}
		if _, ok := places[hash]; !ok {
			places[hash], shelves = len(shelves), append(shelves, nil)
		}
		shelves[places[hash]] = append(shelves[places[hash]], i)
	}
	return shelves
}

// idleHash stands for the words of an answer that has no weighty ones.
func (g *gist) idleHash() uint32 {
	if g.literal {
		return g.wording
	}
	hash := uint32(g.stance)
	for i := range g.atoms {
		if !g.atoms[i].is(comparative) {
			hash += g.atoms[i].id
		}
	}
	return hash
}

// A vocabulary counts the words of a class, by id.
type vocabulary map[uint32]*use

type use struct {
	atom
	count int
}

// mostWords bounds a vocabulary. A real class has far fewer.
const mostWords = 8000

func (v vocabulary) add(a *atom) {
	if u := v[a.id]; u != nil {
		u.count++
	} else if a.kind == claim.Content && len(v) < mostWords {
		v[a.id] = &use{*a, 1}
	}
}

// synonyms maps a word to the commonest of its synonyms that is not itself mapped.
func (v vocabulary) synonyms(dictionary *meaning.Dictionary) map[uint32]uint32 {
	uses := make([]*use, 0, len(v))
	for _, u := range v {
		uses = append(uses, u)
	}
	sort.Slice(uses, func(a, b int) bool {
		return cmp.Or(uses[b].count-uses[a].count, cmp.Compare(uses[a].id, uses[b].id)) < 0
	})
	var index meaning.Index
	var heads []uint32
	for _, u := range uses[:min(len(uses), mostMerged)] {
		if index.Add(u.entry(dictionary)) == len(heads) {
			heads = append(heads, u.id)
		}
	}
	index.Seal()
	synonyms, row := make(map[uint32]uint32, len(uses)), make([]meaning.Relation, index.Len())
	var touched []int
	for _, u := range uses {
		touched = index.Relate(row, touched[:0], u.entry(dictionary))
		sorting.Sort(touched)
		synonyms[u.id] = u.id
		for _, slot := range touched {
			if head := heads[slot]; synonyms[u.id] == u.id && synonyms[head] == head && isSynonymy(row[slot]) {
				synonyms[u.id] = head
			}
			row[slot] = meaning.Relation{}
		}
	}
	return synonyms
}
