package language

import (
	"fmt"
	"os"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/eval"
)

var writtenVerdicts = map[rune]core.Verdict{'+': core.Correct, '~': core.Partial, 'x': core.Contradictory, '-': core.Incorrect}

// readWritten reads a file of lexdata/model/train/written, whose README gives the format.
// An answer to a rubric gives a row for each point, with an item that has that point alone.
func readWritten(path string) ([]eval.Row, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var rows []eval.Row
	item, points := &core.Item{}, []*core.Item(nil)
	for n, line := range strings.Split(string(file), "\n") {
		switch sign, text, _ := strings.Cut(strings.TrimSpace(line), " "); sign {
		case "":
			item, points = &core.Item{}, nil
		case "C":
			item.Context = text
		case "Q":
			item.Question = text
		case "K":
			item.References = append(item.References, text)
		case "P":
			points = append(points, &core.Item{Context: item.Context, Question: item.Question, Points: []core.Point{{References: []string{text}}}})
		default:
			items := points
			if len(item.References) > 0 {
				items = []*core.Item{item}
			}
			if len(sign) != len(items) || strings.Trim(sign, "+~x-") != "" {
				return nil, fmt.Errorf("%s:%d: %q is not one mark for the key, or one for each point", path, n+1, sign)
			}
			for i, mark := range sign {
				row := eval.Row{Item: items[i], Answer: text, Verdict: writtenVerdicts[mark], Ways: 5, File: path, Line: n + 1}
				rows = append(rows, row)
			}
		}
	}
	return rows, nil
}
