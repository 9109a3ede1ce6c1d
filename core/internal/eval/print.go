package eval

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
)

// Table lays out rows of cells in aligned columns.
func Table(rows [][]string) string {
	var text strings.Builder
	writer := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, cells := range rows {
		fmt.Fprintln(writer, strings.Join(cells, "\t"))
	}
	writer.Flush()
	return text.String()
}

// Figure writes a share or a correlation as the papers do: .712.
func Figure(value float64) string {
	return strings.Replace(fmt.Sprintf("%.3f", value), "0.", ".", 1)
}

func (i Interval) String() string { return Figure(i[0]) + " to " + Figure(i[1]) }

// String lays the report out for a person.
func (r *Report) String() string {
	var parts []string
	summary := [][]string{{"", "rows", "accuracy", "95% interval", "majority", "macro F1", "weighted F1", "kappa"}}
	for i, judged := range []*Judged{r.TwoWay, r.ThreeWay, r.FiveWay} {
		if judged != nil {
			name := []string{"two-way", "three-way", "five-way"}[i]
			summary = append(summary, []string{name, fmt.Sprint(judged.Rows), Figure(judged.Accuracy), judged.Interval.String(),
				Figure(judged.Majority), Figure(judged.MacroF1), Figure(judged.WeightedF1), Figure(judged.Kappa)})
			parts = append(parts, judged.classTable(name))
		}
	}
	if t := r.Trust; t != nil {
		parts = slices.Insert(parts, 0, Table(summary), Table([][]string{
			{"wrong answers marked correct", Figure(t.WrongMarkedCorrect)},
			{"expected calibration error", Figure(t.CalibrationError)},
			{"not sent to review", Figure(t.UnreviewedShare) + " of answers, accuracy " + Figure(t.UnreviewedAccuracy)},
			{"correct and not sent to review", "precision " + Figure(t.PraisePrecision) + ", recall " + Figure(t.PraiseRecall)},
		}))
	}
	if s := r.Scores; s != nil {
		parts = append(parts, Table([][]string{
			{"", "rows", "Pearson r", "95% interval", "RMSE"},
			{"scores", fmt.Sprint(s.Rows), Figure(s.Pearson), s.Interval.String(), Figure(s.RMSE)},
		}))
	}
	return strings.Join(parts, "\n")
}

func (a *Agreement) classTable(name string) string {
	rows := [][]string{{name, "precision", "recall", "F1", "marked as:"}}
	for i, class := range a.Classes {
		rows[0] = append(rows[0], string(class.Verdict))
		cells := []string{string(class.Verdict), Figure(class.Precision), Figure(class.Recall), Figure(class.F1), ""}
		for _, n := range a.Confusion[i] {
			cells = append(cells, fmt.Sprint(n))
		}
		rows = append(rows, cells)
	}
	return Table(rows)
}

// Breakdown is a report for each part of a set, by name.
type Breakdown map[string]*Report

// SummarizeBy reports on the rows of each name apart.
func SummarizeBy(graded []Graded, name func(Row) string) Breakdown {
	parts := map[string][]Graded{}
	for _, g := range graded {
		parts[name(g.Row)] = append(parts[name(g.Row)], g)
	}
	breakdown := Breakdown{}
	for name, part := range parts {
		breakdown[name] = Summarize(part)
	}
	return breakdown
}

// String gives each part one line.
func (b Breakdown) String() string {
	rows := [][]string{{"", "rows", "two-way", "macro F1", "three-way", "wrong marked correct", "calibration", "Pearson r"}}
	for _, name := range slices.Sorted(maps.Keys(b)) {
		r := b[name]
		cells := []string{oneLine(name), fmt.Sprint(r.Rows), "-", "-", "-", "-", "-", "-"}
		if r.TwoWay != nil {
			cells[2], cells[3] = Figure(r.TwoWay.Accuracy), Figure(r.TwoWay.MacroF1)
			cells[5], cells[6] = Figure(r.Trust.WrongMarkedCorrect), Figure(r.Trust.CalibrationError)
		}
		if r.ThreeWay != nil {
			cells[4] = Figure(r.ThreeWay.Accuracy)
		}
		if r.Scores != nil {
			cells[7] = Figure(r.Scores.Pearson)
		}
		rows = append(rows, cells)
	}
	return Table(rows)
}
