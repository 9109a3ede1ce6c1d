package learn

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
)

const (
	// mostRivals bounds the answers with the same words that a further one is compared with.
	mostRivals = 24
	// mostMerged bounds the words, the first to be used, among which synonyms are sought.
	mostMerged = 2000
)

// firstOfGroups gathers the answers that say the same thing, and returns for each the first of its group.
// Every two members of a group say the same, and mayJoin holds for them.
func firstOfGroups(k *key.Key, answers []string, mayJoin func(i, j int) bool) []int {
	firsts, c := make([]int, len(answers)), comparer{key: k}
	for _, shelf := range shelve(k, answers) {
		var groups [][]int
		for place, i := range shelf {
			at := slices.IndexFunc(groups, func(group []int) bool {
				return !slices.ContainsFunc(group, func(member int) bool {
					return !mayJoin(member, i) || c.compare(answers[i], answers[member]) != scorer.Same
				})
			})
			if firsts[i] = i; at >= 0 {
				firsts[i] = groups[at][0]
			}
			switch {
			case place >= mostRivals:
			case at < 0:
				groups = append(groups, []int{i})
			default:
				groups[at] = append(groups[at], i)
			}
		}
	}
	return firsts
}

// shelve sorts answers by the set of their weighty words, synonyms counting as one. Only those of one shelf can say the same.
func shelve(k *key.Key, answers []string) [][]int {
	words, said := vocabulary{}, make([][]uint32, len(answers))
	for i, text := range answers {
		said[i] = words.read(scorer.NewSaying(k, text))
	}
	synonyms, places := words.synonyms(), map[uint32]int{}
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

// A vocabulary counts the words of a class, by id.
type vocabulary map[uint32]*use

type use struct {
	id    uint32
	entry *meaning.Entry
	count int
}

// read returns the ids of an answer's weighty words or, if it has none, of the rest.
func (v vocabulary) read(s *scorer.Saying) []uint32 {
	if s.Pleads {
		return nil
	} else if s.Literal {
		return []uint32{hashText(s.Wording)}
	}
	weighty, rest := []uint32(nil), []uint32{uint32(s.Stance)}
	for i := range s.Units {
		switch u := &s.Units[i]; {
		case u.Kind == claim.Denial, u.Degree, u.Comparative && s.Clauses[u.Clause].Compares: // its converse has the opposite word
		case u.Kind == claim.Content && i+1 < len(s.Units) && s.Units[i+1].Bound != 0: // "over 5" is "more than 5"
		case u.Kind == claim.Number:
			weighty = append(weighty, hashBits(math.Float64bits(u.Quantity.Value)))
		case u.Kind == claim.Content && (u.Light || s.Echoes[i].Given()):
			rest = append(rest, hashBits(u.Entry.Identity()))
		default:
			id := hashBits(u.Entry.Identity())
			if weighty = append(weighty, id); v[id] != nil {
				v[id].count++
			} else if len(v) < mostMerged {
				v[id] = &use{id, u.Entry, 1}
			}
		}
	}
	if weighty == nil {
		return rest
	}
	return weighty
}

// synonyms maps a word to the commonest of its synonyms that is not itself mapped.
func (v vocabulary) synonyms() map[uint32]uint32 {
	uses := make([]*use, 0, len(v))
	for _, u := range v {
		uses = append(uses, u)
	}
	sort.Slice(uses, func(a, b int) bool {
		return cmp.Or(uses[b].count-uses[a].count, cmp.Compare(uses[a].id, uses[b].id)) < 0
	})
	var index meaning.Index
	var heads []uint32
	for _, u := range uses {
		if index.Add(u.entry) == len(heads) {
			heads = append(heads, u.id)
		}
	}
	index.Seal()
	synonyms, row := make(map[uint32]uint32, len(uses)), make([]meaning.Relation, index.Len())
	var touched []int
	for _, u := range uses {
		touched = index.Relate(row, touched[:0], u.entry)
		sorting.Sort(touched)
		synonyms[u.id] = u.id
		for _, slot := range touched {
			if head := heads[slot]; synonyms[u.id] == u.id && synonyms[head] == head && scorer.IsSynonymy(row[slot]) {
				synonyms[u.id] = head
			}
			row[slot] = meaning.Relation{}
		}
	}
	return synonyms
}
