package concept

import (
	"encoding/binary"
	"slices"

	"github.com/gistmark/gistmark/core/internal/papers/match"
)

// target is one text's phrases, indexed so that any number of others can be aligned with them.
type target struct {
	*thesaurus
	phrases []phrase
	// copies lists where each different phrase stands, and containing which of those have a word.
	copies     [][]int
	containing map[sense][]int
	count      int // of the phrases that have words
}

func (t *thesaurus) target(phrases []phrase) *target {
	to := &target{thesaurus: t, phrases: phrases, copies: copiesIn(phrases), containing: map[sense][]int{}}
	for col, places := range to.copies {
		to.count += len(places)
		for _, word := range phrases[places[0]] {
			to.containing[word] = append(to.containing[word], col)
		}
	}
	return to
}

// copiesIn groups the places of equal phrases, and leaves out empty ones.
func copiesIn(phrases []phrase) (copies [][]int) {
	groups := map[string]int{}
	for i, words := range phrases {
		if len(words) == 0 {
			continue
		}
		var key []byte
		for _, word := range words {
			key = binary.LittleEndian.AppendUint32(key, uint32(word))
		}
		if _, ok := groups[string(key)]; !ok {
			groups[string(key)], copies = len(copies), append(copies, nil)
		}
		copies[groups[string(key)]] = append(copies[groups[string(key)]], i)
	}
	return copies
}

// align pairs phrases, as rows, with the target's so that the similarities add up to most.
// It solves each set of phrases that share words apart, which keeps long texts cheap.
func (t *target) align(phrases []phrase) (pairs []match.Pair) {
	copies := copiesIn(phrases)
	edges := t.edges(phrases, copies)
	place := make([]int, len(t.copies)) // of each column in its set's matrix, counted from 1
	for _, rows := range connected(edges, len(t.copies)) {
		var cols []int
		for _, row := range rows {
			for _, e := range edges[row] {
				if place[e.col] == 0 {
					cols = append(cols, int(e.col))
					place[e.col] = len(cols)
				}
			}
		}
		t.matrix.Reset(len(rows), len(cols))
		for i, row := range rows {
			for _, e := range edges[row] {
				weight := similarity(int(e.shared), phrases[copies[row][0]], t.phrases[t.copies[e.col][0]])
				t.matrix.Set(i, place[e.col]-1, float64(weight)+float64(tieBreak*float64(e.identical)))
			}
		}
		pairs = t.solve(pairs, phrases, pick(copies, rows), pick(t.copies, cols))
	}
	return pairs
}

// connected returns the sets of rows that are joined by way of columns.
func connected(edges [][]edge, cols int) [][]int {
	leaders, sets := make([]int32, cols), make([][]int, cols)
	for col := range leaders {
		leaders[col] = int32(col)
	}
	leader := func(col int32) int32 {
		for ; leaders[col] != col; col = leaders[col] {
			leaders[col] = leaders[leaders[col]]
		}
		return col
	}
	for _, row := range edges {
		for _, e := range row {
			leaders[leader(e.col)] = leader(row[0].col)
		}
	}
	for i, row := range edges {
		if len(row) > 0 {
			sets[leader(row[0].col)] = append(sets[leader(row[0].col)], i)
		}
	}
	return slices.DeleteFunc(sets, func(rows []int) bool { return rows == nil })
}

// similarity is equation 2 of Rus and Lintean (2012), for words that are either the same or not.
func similarity(shared int, a, b phrase) float64 {
	return (float64(shared)/float64(len(a)) + float64(shared)/float64(len(b))) / 2
}

func pick(copies [][]int, chosen []int) (picked [][]int) {
	for _, i := range chosen {
		picked = append(picked, copies[i])
	}
	return picked
}

// solve appends the matrix's optimal pairs, as places of phrases. It uses up the lists of places.
func (t *target) solve(pairs []match.Pair, phrases []phrase, rows, cols [][]int) []match.Pair {
	for _, places := range rows {
		t.matrix.RowTimes = append(t.matrix.RowTimes, len(places))
	}
	for _, places := range cols {
		t.matrix.ColTimes = append(t.matrix.ColTimes, len(places))
	}
	for _, p := range t.matcher.Optimal(&t.matrix) {
		row, col := rows[p.Row][0], cols[p.Col][0]
		a, b := phrases[row], t.phrases[col]
		pairs = append(pairs, match.Pair{Row: row, Col: col, Weight: similarity(int(t.sharedWords(a, b)), a, b)})
		rows[p.Row], cols[p.Col] = rows[p.Row][1:], cols[p.Col][1:]
	}
	return pairs
}

// edge says how many words a row's phrase shares with a column's, when they are paired optimally,
// and how many pairs of their words have one lemma.
type edge struct {
	col               int32
	shared, identical int16
}

// tieBreak makes "move" choose "move" before its synonym "act".
const tieBreak = 1e-9

// edges returns each row's edges.
func (t *target) edges(phrases []phrase, copies [][]int) [][]edge {
	edges := make([][]edge, len(copies))
	hits := make([]edge, len(t.copies))
	var touched []int
	for row, places := range copies {
		words := phrases[places[0]]
		touched = touched[:0]
		for _, word := range words {
			for _, other := range t.same[word] {
				for _, col := range t.containing[other] {
					if hits[col].shared++; hits[col].shared == 1 {
						touched = append(touched, col)
					}
					if t.lemmas[word] == t.lemmas[other] {
						hits[col].identical++
					}
				}
			}
		}
		edges[row] = make([]edge, len(touched))
		for i, col := range touched {
			if hits[col].col = int32(col); hits[col].shared > 1 {
				hits[col].shared = t.sharedWords(words, t.phrases[t.copies[col][0]])
			}
			edges[row][i], hits[col] = hits[col], edge{}
		}
	}
	return edges
}

// sharedWords returns the size of the optimal matching of two phrases' words, by augmenting paths.
func (t *thesaurus) sharedWords(a, b phrase) (shared int16) {
	var partner [longestConcept]int8 // of each word of b, counted from 1
	var tried uint64
	var seat func(i int) bool
	seat = func(i int) bool {
		for j, word := range b {
			if tried&(1<<j) == 0 && slices.Contains(t.same[a[i]], word) {
				if tried |= 1 << j; partner[j] == 0 || seat(int(partner[j])-1) {
					partner[j] = int8(i + 1)
					return true
				}
			}
		}
		return false
	}
	for i := range a {
		if tried = 0; seat(i) {
			shared++
		}
	}
	return shared
}
