package eval

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/gistmark/gistmark/core/internal/train/fit"
)

// Interval is the lower and upper end of a 95% bootstrap interval.
type Interval [2]float64

// bootstrap gives the percentile interval of a statistic over 1,000 seeded samples of n rows.
func bootstrap(n int, statistic func(sample []int) float64) Interval {
	random := rand.New(rand.NewPCG(1, 1))
	sample, values := make([]int, n), make([]float64, 1000)
	for round := range values {
		for i := range sample {
			sample[i] = random.IntN(n)
		}
		values[round] = statistic(sample)
	}
	slices.Sort(values)
	return Interval{values[24], values[975]}
}

// GroupFolds gives each row a fold, so that a group is never in two. With at most limit groups
// each is a fold; more are spread, largest first, to keep the folds alike in size.
// A row without a group goes with the other rows of its item.
func GroupFolds(rows []Row, limit int) []int {
	members := map[any][]int{}
	for i, row := range rows {
		var group any = row.Group
		if row.Group == "" {
			group = row.Item
		}
		members[group] = append(members[group], i)
	}
	groups := slices.SortedFunc(maps.Values(members), func(a, b []int) int { return cmp.Or(len(b)-len(a), a[0]-b[0]) })
	folds, sizes := make([]int, len(rows)), make([]int, min(limit, len(groups)))
	for _, group := range groups {
		smallest := slices.Index(sizes, slices.Min(sizes))
		sizes[smallest] += len(group)
		for _, i := range group {
			folds[i] = smallest
		}
	}
	return folds
}

// StratifiedFolds deals the rows at random into folds that have the same share of correct answers.
func StratifiedFolds(rows []Row, count int, seed uint64) []int {
	order := rand.New(rand.NewPCG(seed, 1)).Perm(len(rows))
	folds, dealt := make([]int, len(rows)), 0
	for _, correct := range []bool{true, false} {
		for _, i := range order {
			if rows[i].Correct() == correct {
				folds[i] = dealt % count
				dealt++
			}
		}
	}
	return folds
}

// CrossValidate returns each example's probability under a logistic model fitted on the other folds.
func CrossValidate(features []string, examples []fit.Example, folds []int, options fit.Options) ([]float64, error) {
	if len(folds) == 0 || slices.Min(folds) == slices.Max(folds) {
		return nil, errors.New(`cross-validation needs at least two groups: give the rows different values of "group"`)
	}
	probabilities := make([]float64, len(examples))
	for held := range slices.Max(folds) + 1 {
		var training []fit.Example
		for i, example := range examples {
			if folds[i] != held {
				training = append(training, example)
			}
		}
		model, err := fit.Logistic(features, training, options)
		if err != nil {
			return nil, err
		}
		for i, example := range examples {
			if folds[i] == held {
				probabilities[i] = model.Probability(example.Values)
			}
		}
	}
	return probabilities, nil
}
