package core

import (
	"cmp"
	"encoding/json"

	"github.com/gistmark/gistmark/core/strictjson"
)

// Item is a question with its answer key. It has References or Points, never both,
// and neither only if Marked has entries.
type Item struct {
	ID       string `json:"id,omitempty"`
	Question string `json:"question,omitempty"`
	// Context is the problem statement, or earlier turns.
	Context string `json:"context,omitempty"`
	// References are model answers: any one of them earns full credit.
	References []string `json:"references,omitempty"`
	// Hints are for the tutor, in an item with References.
	Hints []string `json:"hints,omitempty"`
	// Points are a rubric of separate ideas.
	Points []Point `json:"points,omitempty"`
	// PointsNeeded is how many points earn full credit ("name any two"); zero means all.
	PointsNeeded   int             `json:"pointsNeeded,omitempty"`
	Misconceptions []Misconception `json:"misconceptions,omitempty"`
	// Synonyms are groups of words or phrases that count as the same in this item.
	Synonyms [][]string `json:"synonyms,omitempty"`
	// ExactSpelling turns respelling off, for items that test spelling.
	ExactSpelling bool `json:"exactSpelling,omitempty"`
	// Worth is what the item counts for in a gradebook and in the tutor's score; zero means 1.
	Worth float64 `json:"worth,omitempty"`
	// Literal takes each reference as it stands: its slashes, brackets and notes are not read as a mark scheme's.
	Literal bool `json:"literal,omitempty"`
	// Tolerance is how far a number may be from the key's, in the key's unit, and TolerancePercent how far in hundredths of it.
	// These and the next three are read from the key and the question if they are nil.
	Tolerance        *float64 `json:"tolerance,omitempty"`
	TolerancePercent *float64 `json:"tolerancePercent,omitempty"`
	// UnitRequired says whether a number without its unit loses credit.
	UnitRequired *bool `json:"unitRequired,omitempty"`
	// CaseSensitive says whether capital letters matter.
	CaseSensitive *bool `json:"caseSensitive,omitempty"`
	// Ordered says whether a list's members must come in the key's order.
	Ordered *bool `json:"ordered,omitempty"`
	// Prose says that no reference is an exact value, whatever it looks like.
	Prose bool `json:"prose,omitempty"`
	// Marked holds the teacher's own marks, which the marker adapts to.
	Marked []Mark `json:"marked,omitempty"`
	// Picture, Glosses and Explanation are for the tutor to show. Marking does not read them.
	Picture *Picture `json:"picture,omitempty"`
	Glosses []Gloss  `json:"glosses,omitempty"`
	// Explanation is shown once the item is over.
	Explanation string `json:"explanation,omitempty"`
	// Meta is the caller's own data, and is ignored.
	Meta json.RawMessage `json:"meta,omitempty"`
}

// FullMarks is the item's Worth, or its default.
func (item *Item) FullMarks() float64 { return cmp.Or(item.Worth, 1) }

// Point is one idea of a rubric. Any one of its references meets it.
type Point struct {
	ID         string   `json:"id,omitempty"`
	References []string `json:"references"`
	// Weight is the point's share of the credit, relative to the others; zero means 1.
	Weight float64  `json:"weight,omitempty"`
	Hints  []string `json:"hints,omitempty"`
}

// Misconception is a wrong answer that the author expects, with what to say to it.
type Misconception struct {
	Text     string `json:"text"`
	Feedback string `json:"feedback,omitempty"`
}

// Mark is a teacher's verdict on one answer.
type Mark struct {
	Answer  string  `json:"answer"`
	Verdict Verdict `json:"verdict"`
	// Score, from 0 to 1, is optional; without it the verdict sets the credit.
	Score *float64 `json:"score,omitempty"`
}

// Picture is shown with a question.
type Picture struct {
	// Src is a data URL in base64, so that a lesson is one file and showing it tells no server.
	Src string `json:"src"`
	// Alt says what the picture shows, for those who cannot see it.
	Alt string `json:"alt"`
}

// Gloss is what the tutor says when it is asked what a word or phrase means.
type Gloss struct {
	Term    string `json:"term"`
	Meaning string `json:"meaning"`
}

// Validate reports the item's first mistake or broken limit, as an *Error that names the field.
func (item *Item) Validate() error { return orNil(item.spec().Check()) }

// ParseItem reads and validates an item in JSON. An unknown field is an error that names it.
func ParseItem(data []byte) (*Item, error) {
	item, err := parseItem(data)
	if err != nil {
		return nil, err
	}
	return item, nil
}

func parseItem(data []byte) (*Item, *Error) {
	var item *Item
	if len(data) > 0 {
		if err := strictjson.Decode(data, &item, "the item", "invalid_item"); err != nil {
			return nil, err
		}
	}
	s := item.spec()
	if err := s.Check(); err != nil {
		return nil, err
	}
	return item, s.CheckWritten(data)
}
