package tutor

import (
	"cmp"
	"math"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/base/sorting"
)

const (
	helpCost    = 0.25 // of a point's credit, for each hint and for a second try
	leastCredit = 0.25 // for a point that the student met at all
	// claimedShare is the part of that credit which is given on the student's word alone.
	claimedShare = 0.5
)

func (p pointState) credit() float64 {
	share := 1.0
	if p.Claimed {
		share = claimedShare
	} else if p.Status != met {
		return 0
	}
	help := p.Hints
	if p.Missed {
		help++
	}
	return float64(share * max(leastCredit, 1-float64(helpCost*float64(help))))
}

func pointsNeeded(item *core.Item) int { return cmp.Or(item.PointsNeeded, len(item.Points), 1) }

func (p *itemProgress) count(status string) int {
	n := 0
	for _, point := range p.Points {
		if point.Status == status {
			n++
		}
	}
	return n
}

// settles reports whether enough points are met or told for the item to be over.
func (p *itemProgress) settles(item *core.Item) bool {
	return len(p.Points)-p.count(open) >= pointsNeeded(item)
}

// result scores a settled item by the weighted credit of its best points, as many as it needs.
func (p *itemProgress) result(item *core.Item) itemResult {
	result, points := itemResult{Told: p.count(told)}, pointsOf(item)
	var closed []int
	for i, point := range p.Points {
		if result.Hints += point.Hints; point.Status != open {
			closed = append(closed, i)
		}
	}
	sorting.SortStableFunc(closed, func(a, b int) int { return cmp.Compare(p.Points[b].credit(), p.Points[a].credit()) })
	var earned, total float64
	for _, i := range closed[:pointsNeeded(item)] {
		weight := cmp.Or(points[i].Weight, 1)
		earned, total = earned+float64(weight*p.Points[i].credit()), total+weight
	}
	result.Score = rounded(earned / total)
	return result
}

func (d *dialogue) score() float64 {
	var earned, possible float64
	for i := range d.lesson.Items {
		worth := d.lesson.Items[i].FullMarks()
		if possible += worth; i < len(d.Finished) {
			earned += float64(worth * d.Finished[i].Score)
		}
	}
	return rounded(earned / possible)
}

func rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }
