// Package dialogue plays recorded pupils' turns to the tutor, and counts how it treats them.
package dialogue

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// Label says what a turn truly is.
type Label string

// The labels.
const (
	Right Label = "right"
	Wrong Label = "wrong"
	// Half is an answer that has only some of what the question asks for.
	Half  Label = "half"
	Asks  Label = "asks"
	Stuck Label = "stuck"
	Chat  Label = "chat"
	// Notes is a page that is pasted at every turn of a lesson.
	Notes Label = "notes"
)

// Turn is one thing that a pupil types.
type Turn struct {
	Label Label
	Text  string
}

// Dialogue is a few turns in reply to an item's question, or to one of its hints.
type Dialogue struct {
	Lesson *core.Lesson
	// Item is nil for Notes.
	Item  *core.Item
	Hint  string
	Turns []Turn
}

// Read reads a file of dialogues. A line "# LESSON/ITEM" or "## HINT" says what is being asked. Each line below it is a
// dialogue, whose turns are "LABEL: TEXT" parted by " | ". Notes stand under "# LESSON". Lines that start with ">" are skipped.
func Read(path string, lessons map[string]*core.Lesson) ([]Dialogue, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var all []Dialogue
	var asked Dialogue
	for n, line := range strings.Split(strings.TrimPrefix(string(file), "\uFEFF"), "\n") {
		switch sign, rest, _ := strings.Cut(strings.TrimSpace(line), " "); sign {
		case "", ">":
		case "#":
			asked, err = find(lessons, rest)
		case "##":
			if asked.Hint = rest; asked.Item == nil || pointOf(asked.Item, rest) < 0 {
				err = fmt.Errorf("the item above has no hint %q", rest)
			}
		default:
			asked.Turns, err = readTurns(line, asked)
			all = append(all, asked)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, n+1, err)
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%s has no dialogues", path)
	}
	return all, nil
}

func find(lessons map[string]*core.Lesson, name string) (Dialogue, error) {
	lessonID, itemID, hasItem := strings.Cut(name, "/")
	d := Dialogue{Lesson: lessons[lessonID]}
	if d.Lesson == nil {
		return d, fmt.Errorf("no lesson that was given has the id %q", lessonID)
	}
	if d.Item = d.Lesson.Item(itemID); hasItem && d.Item == nil {
		return d, fmt.Errorf("the lesson has no item %q", itemID)
	}
	return d, nil
}

func readTurns(line string, asked Dialogue) (turns []Turn, err error) {
	for text := range strings.SplitSeq(strings.TrimSpace(line), " | ") {
		label, text, _ := strings.Cut(text, ": ")
		switch turns = append(turns, Turn{Label(label), text}); {
		case !slices.Contains([]Label{Right, Wrong, Half, Asks, Stuck, Chat, Notes}, Label(label)):
			return nil, fmt.Errorf("a turn starts with %.20q: use right, wrong, half, asks, stuck, chat or notes, and a colon", label)
		case asked.Lesson == nil, (asked.Item == nil) != (Label(label) == Notes):
			return nil, fmt.Errorf(`put notes under "# LESSON", and other turns under "# LESSON/ITEM"`)
		}
	}
	return turns, nil
}

// Hints returns those of each of an item's points.
func Hints(item *core.Item) [][]string {
	if len(item.Points) == 0 {
		return [][]string{item.Hints}
	}
	hints := make([][]string, len(item.Points))
	for i, point := range item.Points {
		hints[i] = point.Hints
	}
	return hints
}

func pointOf(item *core.Item, hint string) int {
	return slices.IndexFunc(Hints(item), func(hints []string) bool { return slices.Contains(hints, hint) })
}
