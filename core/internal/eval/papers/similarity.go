// Package papers repeats the experiments of the two papers on any marked answers.
package papers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/papers/measure"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

// significant is the first paper's level.
const significant = 0.005

// The columns and rows of the first paper's tables.
var (
	measures  = []measure.Measure{measure.RES, measure.LCH, measure.JCN, measure.LSA, measure.PATH, measure.LIN, measure.WUP}
	matchings = []measure.Matching{measure.Greedy, measure.OptGreedy, measure.Optimal}
)

// SimilarityTable is the first paper's table for one test set.
type SimilarityTable struct {
	Test string `json:"test"`
	Rows int    `json:"rows"`
	// Baseline is the accuracy of always giving the training set's commoner verdict.
	Baseline float64         `json:"baseline"`
	Runs     []SimilarityRun `json:"runs"`
}

// SimilarityRun is one cell of the table.
type SimilarityRun struct {
	Senses    string  `json:"senses"`
	Measure   string  `json:"measure"`
	Matching  string  `json:"matching"`
	Threshold float64 `json:"threshold"`
	Accuracy  float64 `json:"accuracy"`
	Kappa     float64 `json:"kappa"`
	// PBaseline and PGreedy are McNemar's p-values against the baseline, and against greedy matching with the same measure.
	PBaseline float64 `json:"pBaseline"`
	PGreedy   float64 `json:"pGreedy"`
}

// Similarity learns a threshold for each measure and matching on train, and applies it to test, which is called name.
// An answer scores its best similarity to a reference. It calls step after each row.
func Similarity(reader *reading.Reader, name string, train, test []eval.Row, step func()) (*SimilarityTable, error) {
	rows := slices.Concat(train, test)
	labels, err := referenceLabels(rows)
	if err != nil {
		return nil, err
	}
	var options []measure.Options
	for _, first := range []bool{false, true} {
		for _, m := range measures {
			if !first || m != measure.LSA {
				options = append(options, measure.Options{Measure: m, FirstSense: first})
			}
		}
	}
	scores := scoreRows(reader, rows, options, step)
	n, human := len(train), labels[len(train):]
	baseline := slices.Repeat([]bool{2*countTrue(labels[:n]) >= n}, len(test))
	table := &SimilarityTable{Test: name, Rows: len(test), Baseline: eval.TwoWay(human, baseline).Accuracy}
	for i, o := range options {
		var greedy []bool
		for j, matching := range matchings {
			column := scores[i*len(matchings)+j]
			threshold := bestThreshold(column[:n], labels[:n])
			decisions := above(threshold, column[n:])
			if matching == measure.Greedy {
				greedy = decisions
			}
			agreement := eval.TwoWay(human, decisions)
			table.Runs = append(table.Runs, SimilarityRun{
				map[bool]string{false: "all", true: "first"}[o.FirstSense], measure.Names[o.Measure], measure.MatchingNames[matching],
				threshold, agreement.Accuracy, agreement.Kappa, eval.McNemar(human, decisions, baseline), eval.McNemar(human, decisions, greedy),
			})
		}
	}
	return table, nil
}

// referenceLabels returns whether each row is correct, and refuses rows that the papers' methods cannot take.
func referenceLabels(rows []eval.Row) ([]bool, error) {
	for _, row := range rows {
		if len(row.Item.References) == 0 {
			return nil, fmt.Errorf(`%s: the item has no "references", which the papers' methods need`, row.Position())
		}
		if length := len([]rune(row.Answer)); length > core.MaxTextLength {
			return nil, fmt.Errorf("%s: the answer has %d characters, over the limit of %d", row.Position(), length, core.MaxTextLength)
		}
	}
	return eval.Labels(rows)
}

// scoreRows returns a score for each row, by option and then by matching.
func scoreRows(reader *reading.Reader, rows []eval.Row, options []measure.Options, step func()) [][]float64 {
	scores := make([][]float64, len(options)*len(matchings))
	for i := range scores {
		scores[i] = make([]float64, len(rows))
	}
	for at, row := range rows {
		answer := measure.NewBag(reader, row.Answer)
		for _, text := range row.Item.References {
			reference := measure.NewBag(reader, text)
			for i, o := range options {
				comparison := measure.Compare(reader.Table(), answer, reference, o)
				for j, matching := range matchings {
					best := &scores[i*len(matchings)+j][at]
					*best = max(*best, comparison.Score(measure.Scoring{Matching: matching}).Value)
				}
			}
		}
		step()
	}
	return scores
}

// bestThreshold returns the lowest cut, midway between two scores, that makes "above it means correct" most accurate.
func bestThreshold(scores []float64, correct []bool) float64 {
	order := make([]int, len(scores))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(scores[a], scores[b]) })
	threshold, gain, most := -1.0, 0, 0
	for place, i := range order {
		if gain++; correct[i] {
			gain -= 2
		}
		next := max(1, scores[i]+1e-9)
		if place+1 < len(order) {
			next = scores[order[place+1]]
		}
		if next > scores[i] && gain > most {
			threshold, most = (scores[i]+next)/2, gain
		}
	}
	return threshold
}

func above(threshold float64, scores []float64) []bool {
	decisions := make([]bool, len(scores))
	for i, score := range scores {
		decisions[i] = score > threshold
	}
	return decisions
}

func countTrue(values []bool) (n int) {
	for _, value := range values {
		if value {
			n++
		}
	}
	return n
}

// String lays the table out as the paper does.
func (t *SimilarityTable) String() string {
	rows := [][]string{{"senses", "matching"}}
	for _, m := range measures {
		rows[0] = append(rows[0], strings.ToUpper(measure.Names[m]))
	}
	for _, senses := range []string{"all", "first"} {
		for _, matching := range matchings {
			cells := []string{senses, measure.MatchingNames[matching]}
			for _, m := range measures {
				cells = append(cells, t.cell(senses, measure.Names[m], measure.MatchingNames[matching]))
			}
			rows = append(rows, cells)
		}
	}
	return fmt.Sprintf("%s: %d rows, baseline %s\naccuracy/kappa; at p < .005, * differs from the baseline and † from greedy\n%s",
		t.Test, t.Rows, eval.Figure(t.Baseline), eval.Table(rows))
}

func (t *SimilarityTable) cell(senses, measure, matching string) string {
	for _, run := range t.Runs {
		if run.Senses != senses || run.Measure != measure || run.Matching != matching {
			continue
		}
		cell := eval.Figure(run.Accuracy) + "/" + eval.Figure(run.Kappa)
		if run.PBaseline < significant {
			cell += "*"
		}
		if run.PGreedy < significant {
			cell += "†"
		}
		return cell
	}
	return "-"
}
