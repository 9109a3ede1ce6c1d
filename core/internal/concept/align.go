package concept

import (
	"encoding/binary"
	"slices"

	"github.com/gistmark/gistmark/core/internal/match"
)

// target is one text's phrases, indexed so that any number of others can be aligned with them.
type target struct {
	*thesaurus
	phrases []phrase
	// copies lists where each different phrase stands, and containing which of those have a word.
	copies     [][]int
	containing map[sense][]int
	count      int // of the phrases that have words

	matcher match.Matcher
	matrix  match.Matrix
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
		key, _ := binary.Append(nil, binary.LittleEndian, []sense(words)) // fails only for a type without a fixed size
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
	edges, rowsOf := t.edges(phrases, copies)
	rowSeen, place := make([]bool, len(copies)), make([]int, len(t.copies)) // place counts from 1
	for first := range copies {
		if rowSeen[first] || len(edges[first]) == 0 {
			continue
		}
		rowSeen[first] = true
		rows, cols := []int{first}, []int(nil)
		for i := 0; i < len(rows); i++ {
			for _, e := range edges[rows[i]] {
				if place[e.col] != 0 {
					continue
				}
				cols = append(cols, int(e.col))
				place[e.col] = len(cols)
				for _, row := range rowsOf[e.col] {
					if !rowSeen[row] {
						rowSeen[row], rows = true, append(rows, int(row))
					}
				}
			}
		}
		t.matrix.Reset(len(rows), len(cols))
		for i, row := range rows {
			for _, e := range edges[row] {
				t.matrix.Set(i, place[e.col]-1, similarity(int(e.shared), phrases[copies[row][0]], t.phrases[t.copies[e.col][0]]))
			}
		}
		pairs = t.solve(pairs, pick(copies, rows), pick(t.copies, cols))
	}
	return pairs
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
func (t *target) solve(pairs []match.Pair, rows, cols [][]int) []match.Pair {
	for _, places := range rows {
		t.matrix.RowTimes = append(t.matrix.RowTimes, len(places))
	}
	for _, places := range cols {
		t.matrix.ColTimes = append(t.matrix.ColTimes, len(places))
	}
	for _, p := range t.matcher.Optimal(&t.matrix) {
		pairs = append(pairs, match.Pair{Row: rows[p.Row][0], Col: cols[p.Col][0], Weight: p.Weight})
		rows[p.Row], cols[p.Col] = rows[p.Row][1:], cols[p.Col][1:]
	}
	return pairs
}

// edge says how many words a row's phrase shares with a column's, when they are paired optimally.
type edge struct{ col, shared int32 }

// edges returns each row's edges and each column's rows.
func (t *target) edges(phrases []phrase, copies [][]int) (edges [][]edge, rowsOf [][]int32) {
	edges, rowsOf = make([][]edge, len(copies)), make([][]int32, len(t.copies))
	hits := make([]int32, len(t.copies))
	var touched []int
	for row, places := range copies {
		words := phrases[places[0]]
		touched = touched[:0]
		for _, word := range words {
			for _, other := range t.same[word] {
				for _, col := range t.containing[other] {
					if hits[col]++; hits[col] == 1 {
						touched = append(touched, col)
					}
				}
			}
		}
		edges[row] = make([]edge, len(touched))
		for i, col := range touched {
			if hits[col] > 1 {
				hits[col] = t.sharedWords(words, t.phrases[t.copies[col][0]])
			}
			edges[row][i], rowsOf[col] = edge{int32(col), hits[col]}, append(rowsOf[col], int32(row))
			hits[col] = 0
		}
	}
	return edges, rowsOf
}

// sharedWords returns the size of the optimal matching of two phrases' words, by augmenting paths.
// Phrases are far shorter than the 64 words that it has room for.
func (t *thesaurus) sharedWords(a, b phrase) (shared int32) {
	var partner [64]int8 // of each word of b, counted from 1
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
