package homework

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/sheet"
)

// The limits on the hand-ins that are read at once.
const (
	MaxHandIns = 2_000
	// MaxTotalSize is in bytes, both of the sources and of the hand-ins unpacked.
	MaxTotalSize = 50 << 20
)

// ErrTooMuch refuses what is over MaxHandIns or MaxTotalSize.
var ErrTooMuch = fault.New("too_many_hand_ins", "that is over the limit of "+strconv.Itoa(MaxHandIns)+" hand-ins or "+
	strconv.Itoa(MaxTotalSize>>20)+" MB at once: take one class at a time")

// Source is a file or some pasted text, which may hold any number of codes.
type Source struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Problem says why a file could not be read.
	Problem string `json:"problem,omitempty"`
}

// Pile is hand-ins that have been opened, and not yet held against a lesson.
type Pile struct {
	handIns []*handIn
	places  []string
	// Refused has a sentence for each file or code that gave no hand-in.
	Refused []string
}

// Open finds the hand-ins in the sources. One that is damaged stops no other.
func Open(sources []Source) (*Pile, error) {
	pile, size := &Pile{Refused: []string{}}, 0
	for _, source := range sources {
		name := printable(source.Name)
		count := strings.Count(source.Text, codeStart)
		switch {
		case source.Problem != "":
			pile.refuse(name, source.Problem)
		case count > MaxHandIns:
			pile.refuse(name, ErrTooMuch.Message)
		case !HasCode(source.Text):
			pile.refuse(name, "it holds no hand-in")
		default:
			for c := range codesIn(source.Text) {
				h, unpacked, err := c.open()
				if size += unpacked; size > MaxTotalSize || len(pile.handIns) == MaxHandIns {
					return nil, ErrTooMuch
				}
				place := name
				if count > 1 {
					place += ", line " + strconv.Itoa(c.line)
				}
				if err == nil {
					pile.handIns, pile.places = append(pile.handIns, h), append(pile.places, place+" ("+quoted(h.Name)+")")
				} else if c.label != "" {
					pile.refuse(place+" ("+quoted(c.label)+")", err.Error())
				} else {
					pile.refuse(place, err.Error())
				}
			}
		}
	}
	return pile, nil
}

func (p *Pile) refuse(place, reason string) { p.Refused = append(p.Refused, place+": "+reason+".") }

// Title is that of the first hand-in's lesson, in quotation marks. It is empty if there is no hand-in.
func (p *Pile) Title() string {
	if len(p.handIns) == 0 {
		return ""
	}
	return quoted(p.handIns[0].Title)
}

// Choose returns the index of the lesson that the most answers are to, the first of equals, or sheet.None.
func (p *Pile) Choose(lessons []*core.Lesson) int {
	best, most := sheet.None, 0
	for i, lesson := range lessons {
		places, count := placesOf(tagsOf(lesson)), 0
		for _, h := range p.handIns {
			if matched := h.matches(places); h.fits(matched) {
				count += matched
			}
		}
		if count > most {
			best, most = i, count
		}
	}
	return best
}

func placesOf(tags []string) map[string]int {
	places := make(map[string]int, len(tags))
	for i, tag := range tags {
		places[tag] = i
	}
	return places
}

func (h *handIn) matches(places map[string]int) (count int) {
	for _, answer := range h.Answers {
		if _, found := places[answer.Tag]; found {
			count++
		}
	}
	return count
}

// fits allows for some questions having been reworded or removed since the homework was set.
func (h *handIn) fits(matched int) bool { return 2*matched > len(h.Answers) }

// Register is a class's hand-ins as a sheet: the details, then a column for each of a lesson's questions.
type Register struct {
	// Tags are those of the questions.
	Tags []string   `json:"tags"`
	Rows [][]string `json:"rows"`
}

var details = []string{"Name", "Set as", "Started", "Handed in", "Later tries"}

const (
	nameColumn    = 0
	startedColumn = 2
	laterColumn   = 4
)

// NewRegister returns one with no hand-ins.
func NewRegister(lesson *core.Lesson) *Register {
	header := slices.Clone(details)
	for _, item := range lesson.Items {
		header = append(header, cmp.Or(singleSpaced(item.Question), item.ID))
	}
	return &Register{tagsOf(lesson), [][]string{header}}
}

// Layout has a column for each question, in the lesson's order.
func (r *Register) Layout() sheet.Layout {
	columns := make([]sheet.Column, len(r.Tags))
	for i := range columns {
		columns[i] = sheet.Column{Answer: len(details) + i, Question: sheet.None, Key: sheet.None}
	}
	return sheet.Layout{Columns: columns}
}

// Report says what came of a pile, in sentences.
type Report struct {
	Added int `json:"added"`
	// LeftOut names what has no row, and Doubts the rows that need a look.
	LeftOut []string `json:"leftOut"`
	Doubts  []string `json:"doubts"`
}

// Add appends a row for each hand-in that is to this lesson and is new. The earlier rows stay as they are.
func (r *Register) Add(pile *Pile) (*Report, error) {
	width := len(details) + len(r.Tags)
	if len(r.Rows) == 0 || slices.ContainsFunc(r.Rows, func(row []string) bool { return len(row) != width }) {
		return nil, fault.New("invalid_argument", "the sheet is not one of hand-ins")
	}
	if err := sheet.CheckSize(len(r.Rows)+len(pile.handIns), width); err != nil {
		return nil, err
	}
	report, places := &Report{LeftOut: slices.Clone(pile.Refused), Doubts: []string{}}, placesOf(r.Tags)
	byName := map[string][][]string{}
	for _, row := range r.Rows[1:] {
		name := strings.ToLower(row[nameColumn])
		byName[name] = append(byName[name], row)
	}
	for i, h := range pile.handIns {
		place := pile.places[i] + ": "
		if !h.fits(h.matches(places)) {
			report.LeftOut = append(report.LeftOut, place+"it answers other questions, those of "+quoted(h.Title)+".")
			continue
		}
		row, doubt := r.rowOf(h, places)
		name := strings.ToLower(row[nameColumn])
		isSame := func(other []string) bool {
			return other[startedColumn] == row[startedColumn] && slices.Equal(other[laterColumn:], row[laterColumn:])
		}
		if slices.ContainsFunc(byName[name], isSame) {
			report.LeftOut = append(report.LeftOut, place+"it is a copy of one that is already here.")
			continue
		}
		if len(byName[name]) > 0 {
			report.Doubts = append(report.Doubts, place+"another hand-in has this name, and each has its own row.")
		}
		if doubt != "" {
			report.Doubts = append(report.Doubts, place+doubt)
		}
		r.Rows, byName[name] = append(r.Rows, row), append(byName[name], row)
		report.Added++
	}
	return report, nil
}

// rowOf puts each first try under its question. An answer to a wording that is gone takes its own position, if the
// questions have kept their number and order.
func (r *Register) rowOf(h *handIn, places map[string]int) (row []string, doubt string) {
	row = make([]string, len(details)+len(r.Tags))
	isInOrder := len(h.Answers) == len(r.Tags)
	for i, answer := range h.Answers {
		if place, found := places[answer.Tag]; found && place != i {
			isInOrder = false
		}
	}
	var later, moved []string
	for i, answer := range h.Answers {
		place, found := places[answer.Tag]
		if !found {
			place, moved = i, append(moved, strconv.Itoa(i+1))
		}
		tries := answer.Tries
		if len(tries) > 0 && (found || isInOrder) {
			row[len(details)+place], tries = tries[0], tries[1:]
		}
		for _, try := range tries {
			later = append(later, "Q"+strconv.Itoa(place+1)+": "+try)
		}
	}
	short := func(text string) string { return strings.ToValidUTF8(printable(text[:min(len(text), 20)]), "") }
	for column, detail := range []string{h.Name, short(h.Kind), short(h.Started), short(h.Finished)} {
		row[column] = sheet.AsDetail(detail)
	}
	row[laterColumn] = strings.Join(later, "\n")
	switch numbers := strings.Join(moved, ", "); {
	case moved != nil && isInOrder:
		doubt = "question " + numbers + " was worded otherwise when it was set."
	case moved != nil:
		doubt = "its question " + numbers + " is not in the lesson, so that answer is unmarked, under Later tries."
	case len(h.Answers) < len(r.Tags):
		doubt = "the lesson has questions that were not set, which count as unanswered."
	}
	return row, doubt
}
