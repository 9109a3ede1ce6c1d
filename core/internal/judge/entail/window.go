package entail

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/judge/encoder"
	"github.com/gistmark/gistmark/core/internal/text/claim"
)

// A window is a run of a passage's pieces.
type window struct {
	pieces []encoder.Piece
	claim.Span
}

// A grid has a query's windows. The model reads each of the answer's against each of the reference's.
type grid struct{ answer, reference []window }

// cut leaves both texts whole if they fit one input. If not, the shorter is spared as far as half of the room allows.
func (s *Sitting) cut(q Query) grid {
	if s.left == 0 {
		return grid{}
	}
	answer, reference := s.spell(q.Answer), s.spell(q.Reference)
	room := s.model.encoder.Longest - encoder.PairOverhead - len(s.lead)
	g := grid{reference: reference.windows(max(room-len(answer.pieces), room/2))}
	longest := 0
	for _, w := range g.reference {
		longest = max(longest, len(w.pieces))
	}
	g.answer = answer.windows(room - longest)
	return g
}

// spelt is a passage in pieces, with the word that each belongs to.
type spelt struct {
	pieces []encoder.Piece
	words  []*Word
}

func (s *Sitting) spell(p Passage) (text spelt) {
	for i := range p {
		word := p[i].Text
		if i == len(p)-1 { // a part of a passage ends as a whole one does
			word = cmp.Or(strings.TrimRight(word, ".!"), word)
		}
		for text.pieces = s.model.encoder.Append(text.pieces, word); len(text.words) < len(text.pieces); {
			text.words = append(text.words, &p[i])
		}
	}
	return text
}

// windows ends each window with a sentence if it can. One that ends inside a sentence shares its last third
// with the next, so that a denial is read with what it denies.
func (text spelt) windows(size int) (all []window) {
	for first := 0; first < len(text.pieces); {
		end := min(first+size, len(text.pieces))
		next := end
		if end < len(text.pieces) {
			for next > first+size/3 && (text.words[next] == text.words[next-1] || !text.words[next-1].endsSentence()) {
				next--
			}
			if next > first+size/3 {
				end = next
			} else {
				next = end - size/3
			}
		}
		all = append(all, window{text.pieces[first:end], claim.Span{Start: text.words[first].Start, End: text.words[end-1].End}})
		first = next
	}
	return all
}

func (g grid) cost(lead int) (pieces int) {
	for _, r := range g.reference {
		for _, a := range g.answer {
			pieces += encoder.PairOverhead + lead + len(a.pieces) + len(r.pieces)
		}
	}
	return pieces
}

func (g grid) inputs(lead []encoder.Piece) (inputs [][]encoder.Piece) {
	for _, r := range g.reference {
		for _, a := range g.answer {
			inputs = append(inputs, encoder.Pair(slices.Concat(lead, a.pieces), r.pieces))
		}
	}
	return inputs
}

// combine takes, for each window of the reference, the window of the answer that meets it best, unless another
// contradicts it more surely than that one meets it. The reading is the mean over the reference's windows.
func (g grid) combine(chances []Chances) Reading {
	r, share := Reading{Whole: true}, 1/float64(len(g.reference))
	for i, row := range slices.Collect(slices.Chunk(chances, len(g.answer))) {
		best, worst := 0, 0
		for a, c := range row {
			if c.Correct > row[best].Correct {
				best = a
			}
			if c.Contradictory > row[worst].Contradictory {
				worst = a
			}
		}
		if row[worst].Contradictory > max(row[best].Correct, 0.5) {
			best = worst
		}
		if span := g.answer[best].Span; i == 0 {
			r.Stretch = span
		} else {
			r.Stretch = claim.Span{Start: min(r.Stretch.Start, span.Start), End: max(r.Stretch.End, span.End)}
		}
		r.Correct += float64(share * row[best].Correct)
		r.Partial += float64(share * row[best].Partial)
		r.Contradictory += float64(share * row[best].Contradictory)
		r.Incorrect += float64(share * row[best].Incorrect)
	}
	return r
}
