package eval

import (
	"math"

	"github.com/gistmark/gistmark/core"
)

// Agreement compares the marker's verdicts with the human ones. A share of nothing counts as 0.
type Agreement struct {
	Rows     int     `json:"rows"`
	Accuracy float64 `json:"accuracy"`
	// Majority is the accuracy of always giving the commonest human verdict.
	Majority float64 `json:"majority"`
	// MacroF1 is the mean over the classes that the human marks use; the weighted means go by their rows.
	MacroF1           float64 `json:"macroF1"`
	WeightedF1        float64 `json:"weightedF1"`
	WeightedPrecision float64 `json:"weightedPrecision"`
	Kappa             float64 `json:"kappa"`
	// Classes begin with "correct".
	Classes []Class `json:"classes"`
	// Confusion counts rows by human verdict, then by the marker's, in the order of Classes.
	Confusion [][]int `json:"confusion"`
}

// Class is the agreement on one verdict.
type Class struct {
	Verdict   core.Verdict `json:"verdict"`
	Rows      int          `json:"rows"`
	Precision float64      `json:"precision"`
	Recall    float64      `json:"recall"`
	F1        float64      `json:"f1"`
}

// TwoWay compares a list of decisions on correct-or-not with the human ones.
func TwoWay(human, marker []bool) *Agreement {
	table := newConfusion(2)
	for i := range human {
		table.add(verdictOf(human[i]), verdictOf(marker[i]))
	}
	return table.agreement()
}

type confusion struct {
	classes []core.Verdict
	place   map[core.Verdict]int
	counts  [][]int
	rows    int
}

func newConfusion(ways int) *confusion {
	c := &confusion{place: map[core.Verdict]int{}}
	for _, verdict := range verdicts {
		if fold(verdict, ways) == verdict {
			c.place[verdict] = len(c.classes)
			c.classes, c.counts = append(c.classes, verdict), append(c.counts, make([]int, ways))
		}
	}
	return c
}

func (c *confusion) add(human, marker core.Verdict) {
	ways := len(c.classes)
	c.counts[c.place[fold(human, ways)]][c.place[fold(marker, ways)]]++
	c.rows++
}

// agreement returns nil for an empty table.
func (c *confusion) agreement() *Agreement {
	if c.rows == 0 {
		return nil
	}
	a := &Agreement{Rows: c.rows, Confusion: c.counts}
	agreed, byChance, used := 0, 0, 0
	for i, verdict := range c.classes {
		hits, human, marker := c.counts[i][i], 0, 0
		for j := range c.classes {
			human, marker = human+c.counts[i][j], marker+c.counts[j][i]
		}
		class := Class{verdict, human, share(hits, marker), share(hits, human), share(2*hits, human+marker)}
		weight := share(human, c.rows)
		a.Classes = append(a.Classes, class)
		a.Majority = max(a.Majority, weight)
		a.MacroF1 += class.F1
		a.WeightedF1 += weight * class.F1
		a.WeightedPrecision += weight * class.Precision
		agreed, byChance, used = agreed+hits, byChance+human*marker, used+min(human, 1)
	}
	a.Accuracy = share(agreed, c.rows)
	a.MacroF1 /= float64(used)
	a.Kappa = share(agreed*c.rows-byChance, c.rows*c.rows-byChance)
	return a
}

func share(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

// Pearson returns the correlation of two lists, or 0 if either is constant.
func Pearson(x, y []float64) float64 {
	var sx, sy, sxx, syy, sxy float64
	for i := range x {
		dx, dy := x[i]-x[0], y[i]-y[0] // so that a constant list sums to exactly zero
		sx, sy, sxx, syy, sxy = sx+dx, sy+dy, sxx+dx*dx, syy+dy*dy, sxy+dx*dy
	}
	n := float64(len(x))
	spread := (n*sxx - sx*sx) * (n*syy - sy*sy)
	if spread <= 0 {
		return 0
	}
	return (n*sxy - sx*sy) / math.Sqrt(spread)
}

// CalibrationError returns the expected calibration error of confidences from 0.5 to 1: the gap between
// mean confidence and accuracy in each of ten bins of width .05, averaged over the rows.
func CalibrationError(confidence []float64, right []bool) float64 {
	var gaps [10]float64
	for i, stated := range confidence {
		bin := max(0, min(len(gaps)-1, int(stated*20)-10))
		gaps[bin] += stated
		if right[i] {
			gaps[bin]--
		}
	}
	sum := 0.0
	for _, gap := range gaps {
		sum += math.Abs(gap)
	}
	return sum / float64(max(1, len(confidence)))
}

// McNemar returns the exact two-sided p-value for two methods' being right equally often on the same rows.
func McNemar(human, first, second []bool) float64 {
	wins, differences := 0, 0
	for i := range human {
		if first[i] != second[i] {
			differences++
			if first[i] == human[i] {
				wins++
			}
		}
	}
	logChance, tail := -float64(differences)*math.Ln2, 0.0
	for k := 0; k <= min(wins, differences-wins); k++ {
		tail += math.Exp(logChance)
		logChance += math.Log(float64(differences-k) / float64(k+1))
	}
	return min(1, 2*tail)
}
