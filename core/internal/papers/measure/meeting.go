package measure

import (
	"cmp"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/papers/match"
	"github.com/gistmark/gistmark/lexdata"
)

// meeting is where some senses of one word arrive on their way up, the least reach first.
type meeting struct {
	col      int
	reach    float64 // of the first arrival
	arrivals []arrival
}

type arrival struct {
	sense, at *node
	reach     float64
}

// fill raises each cell to the best value over the two words' senses. It goes by the ancestors that the words
// share, lowest first, and passes over those that cannot beat the best so far: far fewer than the pairs of senses.
func (t *taxonomy) fill(m *match.Matrix, rows, cols []Word, senses func(*Word) []lexdata.Synset, raw bool) {
	for col := range cols {
		t.meet(senses(&cols[col]), func(at *node, arrivals []arrival) {
			at.meetings = append(at.meetings, meeting{col, arrivals[0].reach, arrivals})
		})
	}
	best, scale := make([]float64, len(cols)), t.scale(raw)
	for row := range rows {
		t.meet(senses(&rows[row]), func(at *node, ours []arrival) {
			for i := range at.meetings {
				theirs := &at.meetings[i]
				if promised := t.closeness(at.worth, ours[0].reach+theirs.reach); promised <= best[theirs.col] {
					continue
				} else if t.measure == WUP || t.measure == RES {
					best[theirs.col] = t.improve(best[theirs.col], ours, theirs.arrivals)
				} else {
					best[theirs.col] = promised
				}
			}
		})
		cells := m.Row(row)
		for col, closeness := range best {
			if closeness > 0 {
				cells[col], best[col] = max(cells[col], scale(closeness)), 0
			}
		}
	}
}

// meet visits each node at or above the senses, before its hypernyms.
func (t *taxonomy) meet(senses []lexdata.Synset, visit func(at *node, arrivals []arrival)) {
	count := 0
	for _, id := range senses {
		count += len(t.node(id).above)
	}
	arrivals := make([]arrival, 0, count)
	for _, id := range senses {
		sense := t.node(id)
		if sense.worth == 0 && (t.measure == JCN || t.measure == LIN) {
			continue // a sense that was never counted scores 0, even with itself
		}
		for _, to := range sense.above {
			arrivals = append(arrivals, arrival{sense, to.node, t.reach(sense, to)})
		}
	}
	sorting.SortFunc(arrivals, func(a, b arrival) int {
		if a.at != b.at {
			return cmp.Compare(b.at.id, a.at.id)
		}
		return cmp.Compare(a.reach, b.reach)
	})
	for len(arrivals) > 0 {
		end := 1
		for end < len(arrivals) && arrivals[end].at == arrivals[0].at {
			end++
		}
		visit(arrivals[0].at, arrivals[:end])
		arrivals = arrivals[end:]
	}
}

// improve returns the best closeness once two words' arrivals at one node have been tried.
func (t *taxonomy) improve(best float64, ours, theirs []arrival) float64 {
	for _, a := range ours {
		for _, b := range theirs {
			closeness := t.closeness(a.at.worth, a.reach+b.reach)
			if closeness <= best {
				break
			}
			if t.choosy(a.sense, b.sense) {
				closeness = t.chosen(a.sense, b.sense)
			}
			best = max(best, closeness)
		}
	}
	return best
}
