package eval

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"github.com/gistmark/gistmark/core"
)

// Mistake is a row on which the marker and the human mark differ.
type Mistake struct {
	Position string       `json:"position"`
	ID       string       `json:"id,omitempty"`
	Group    string       `json:"group,omitempty"`
	Kind     string       `json:"kind,omitempty"`
	Item     *core.Item   `json:"item"`
	Answer   string       `json:"answer"`
	Verdict  core.Verdict `json:"verdict,omitempty"`
	Score    *float64     `json:"score,omitempty"`
	// Result has UTF-16 offsets, as everywhere in JSON.
	Result core.Result `json:"result"`
}

// scoreMistake is the gap from which two scores count as differing.
const scoreMistake = 0.5

// Mistakes lists the rows whose verdicts differ when told apart in 2, 3 or 5 ways, or in as many
// as the row is labelled. A row with only a score is listed when that is off by half the scale.
func Mistakes(graded []Graded, ways int) []Mistake {
	mistakes := []Mistake{}
	for _, g := range graded {
		differs := fold(g.Verdict, min(ways, g.Ways)) != fold(g.Result.Verdict, min(ways, g.Ways))
		if g.Verdict == "" {
			differs = math.Abs(*g.Score-g.Result.Score) >= scoreMistake
		}
		if differs {
			mistakes = append(mistakes, Mistake{g.Position(), g.ID, g.Group, g.Kind, g.Item, g.Answer, g.Verdict, g.Score,
				g.Result.UTF16(g.Item, g.Answer)})
		}
	}
	return mistakes
}

// String lays the mistake out for a person.
func (m Mistake) String() string {
	var rows [][]string
	add := func(label string, texts ...string) {
		for _, text := range texts {
			if text != "" {
				rows = append(rows, []string{"  " + label, oneLine(text)})
			}
		}
	}
	add("question", m.Item.Question)
	add("key", m.Item.References...)
	for i, point := range m.Item.Points {
		add(fmt.Sprint("point ", i+1), point.References...)
	}
	add("answer", m.Answer)
	add("human", string(m.Verdict))
	if m.Score != nil {
		add("human", "score "+Figure(*m.Score))
	}
	marker := fmt.Sprintf("%s, score %s, confidence %s", m.Result.Verdict, Figure(m.Result.Score), Figure(m.Result.Confidence))
	if m.Result.Review {
		marker += ", sent to review"
	}
	add("marker", marker)
	for _, evidence := range m.Result.Evidence {
		add(evidence.Kind, evidence.Message)
	}
	return oneLine(m.Position+" "+m.ID+" "+m.Kind) + "\n" + Table(rows)
}

// oneLine keeps a student's line breaks and terminal escapes out of the layout.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
