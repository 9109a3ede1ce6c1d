package papers

import (
	"fmt"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/logistic"
	"github.com/gistmark/gistmark/core/internal/eval"
	"github.com/gistmark/gistmark/core/internal/papers/concept"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/train/fit"
)

const (
	// ridge is the default of Weka's logistic regression, which the paper used.
	ridge = 1e-8
	// mostGroupFolds is the number of groups up to which each is left out alone.
	mostGroupFolds = 100
)

var (
	givens     = []concept.Given{concept.Nothing, concept.Question, concept.QuestionAndContext}
	givenNames = []string{"NoICE", "ICE", "ICE+context"}
	// featureSets are the sizes of F1, F2 and F3.
	featureSets = []int{4, 2, 1}
)

// ConceptTable is the second paper's Table 3.
type ConceptTable struct {
	Rows   int `json:"rows"`
	Groups int `json:"groupFolds"`
	// Baseline is the accuracy of always giving the commoner verdict.
	Baseline float64      `json:"baseline"`
	Runs     []ConceptRun `json:"runs"`
}

// ConceptRun is one row of the table.
type ConceptRun struct {
	Name string `json:"name"`
	// TenFold is stratified, as in the paper. ByGroup leaves out a group at a time.
	TenFold *eval.Agreement `json:"tenFold"`
	ByGroup *eval.Agreement `json:"byGroup"`
	// Shipped is the built-in model's agreement, for the runs with all four features.
	Shipped *eval.Agreement `json:"shipped,omitempty"`
	// P is McNemar's p-value, in ten folds, against the run with the same features in which less is given.
	P *float64 `json:"p,omitempty"`
}

// Concepts cross-validates each feature set with and without the rules. It calls step after each row.
func Concepts(reader *reading.Reader, rows []eval.Row, step func()) (*ConceptTable, error) {
	human, examples, err := conceptExamples(reader, rows, givens, step)
	if err != nil {
		return nil, err
	}
	tenFolds, groupFolds := eval.StratifiedFolds(rows, 10, 1), eval.GroupFolds(rows, mostGroupFolds)
	table := &ConceptTable{Rows: len(rows), Groups: slices.Max(groupFolds) + 1, Baseline: eval.TwoWay(human, human).Majority}
	before := make([][]bool, len(featureSets))
	for _, given := range givens {
		for set, size := range featureSets {
			byGroup, err := crossValidate(examples[given], size, groupFolds)
			if err != nil {
				return nil, err
			}
			tenFold, err := crossValidate(examples[given], size, tenFolds)
			if err != nil {
				return nil, err
			}
			run := ConceptRun{Name: fmt.Sprintf("%s F%d", givenNames[given], set+1), TenFold: eval.TwoWay(human, tenFold), ByGroup: eval.TwoWay(human, byGroup)}
			if before[set] != nil {
				run.P = new(eval.McNemar(human, tenFold, before[set]))
			}
			if before[set] = tenFold; size == len(concept.FeatureNames) {
				if run.Shipped, err = shippedAgreement(given, examples[given], human); err != nil {
					return nil, err
				}
			}
			table.Runs = append(table.Runs, run)
		}
	}
	return table, nil
}

// FitConcepts fits the model that Grader.Concepts applies, and cross-validates it by group where there are several.
func FitConcepts(reader *reading.Reader, rows []eval.Row, given concept.Given, step func()) (*logistic.Model, *eval.Agreement, error) {
	human, examples, err := conceptExamples(reader, rows, []concept.Given{given}, step)
	if err != nil {
		return nil, nil, err
	}
	options := fit.Options{L2: 1, Signs: []fit.Sign{fit.Positive, fit.Negative, fit.Negative, fit.Negative}}
	model, err := fit.Logistic(concept.FeatureNames, examples[0], options)
	folds := eval.GroupFolds(rows, mostGroupFolds)
	if err != nil || slices.Max(folds) == 0 {
		return model, nil, err
	}
	probabilities, err := eval.CrossValidate(concept.FeatureNames, examples[0], folds, options)
	if err != nil {
		return nil, nil, err
	}
	return model, eval.TwoWay(human, above(0.5, probabilities)), nil
}

// conceptExamples returns the rows' labels, and their features for each of wanted.
func conceptExamples(reader *reading.Reader, rows []eval.Row, wanted []concept.Given, step func()) ([]bool, [][]fit.Example, error) {
	human, err := referenceLabels(rows)
	if err != nil {
		return nil, nil, err
	}
	examples := make([][]fit.Example, len(wanted))
	for at, row := range rows {
		read := concept.Read(reader, concept.Task{
			Answer: row.Answer, Question: row.Item.Question, Context: row.Item.Context,
			References: row.Item.References, ExactSpelling: row.Item.ExactSpelling,
		})
		for i, given := range wanted {
			example := fit.Example{Values: read.Assess(given).Values()}
			if human[at] {
				example.Label = 1
			}
			examples[i] = append(examples[i], example)
		}
		step()
	}
	return human, examples, nil
}

// crossValidate returns each example's verdict from its first few features.
func crossValidate(examples []fit.Example, features int, folds []int) ([]bool, error) {
	examples = slices.Clone(examples)
	for i := range examples {
		examples[i].Values = examples[i].Values[:features]
	}
	probabilities, err := eval.CrossValidate(concept.FeatureNames[:features], examples, folds, fit.Options{L2: ridge})
	return above(0.5, probabilities), err
}

func shippedAgreement(given concept.Given, examples []fit.Example, human []bool) (*eval.Agreement, error) {
	model, err := concept.Model(given)
	if err != nil {
		return nil, err
	}
	decisions := make([]bool, len(examples))
	for i, example := range examples {
		decisions[i] = model.Probability(example.Values) > 0.5
	}
	return eval.TwoWay(human, decisions), nil
}

// String lays the table out as the paper does. Like Weka's, its means over the two classes are weighted,
// which makes recall equal accuracy.
func (t *ConceptTable) String() string {
	rows := [][]string{{"", "ten-fold:", "accuracy", "precision", "recall", "F1", "kappa", "p", "by group:", "accuracy", "kappa", "built-in model"}}
	for _, run := range t.Runs {
		ten, p, shipped := run.TenFold, "-", "-"
		if run.P != nil {
			p = fmt.Sprintf("%.2g", *run.P)
		}
		if run.Shipped != nil {
			shipped = eval.Figure(run.Shipped.Accuracy)
		}
		rows = append(rows, []string{
			run.Name, "", eval.Figure(ten.Accuracy), eval.Figure(ten.WeightedPrecision), eval.Figure(ten.Accuracy), eval.Figure(ten.WeightedF1),
			eval.Figure(ten.Kappa), p, "", eval.Figure(run.ByGroup.Accuracy), eval.Figure(run.ByGroup.Kappa), shipped,
		})
	}
	return fmt.Sprintf("%d rows, %d group folds, baseline %s\np is against the same features in the block above\n%s",
		t.Rows, t.Groups, eval.Figure(t.Baseline), eval.Table(rows))
}
