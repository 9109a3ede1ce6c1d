package dialogue

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

var lessons = map[string]*core.Lesson{"weather": {Version: 1, Title: "Weather", Items: []core.Item{
	{ID: "puddle", Question: "Why does a puddle disappear?", References: []string{"The water evaporates."}, Hints: []string{"What does water do?"}},
}}}

func read(t *testing.T, text string) ([]Dialogue, error) {
	path := filepath.Join(t.TempDir(), "dialogues.txt")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return Read(path, lessons)
}

func TestTurnsAreCountedByTheirLabels(t *testing.T) {
	const file = "\uFEFF# weather\r\nnotes: The water evaporates.\r\n# weather/puddle\r\nasks: is it evaporation? | right: it evaporates\r\n" +
		"right: bananas | right: bananas\r\nwrong: it freezes\r\nwrong: the water evaporates\r\n## What does water do?\r\nright: evaporates\r\n"
	dialogues, err := read(t, file)
	if err != nil {
		t.Fatal(err)
	}
	grader, _ := core.New(core.Options{NoModel: true})
	r, err := Play(grader, dialogues)
	if err != nil || r.Accepted != (Share{1, 2}) || r.AcceptedAfterHint != (Share{1, 1}) || r.Blamed != (Share{1, 3}) ||
		r.BlamedTwice != (Share{0, 1}) || r.WrongPraised != (Share{1, 2}) || r.QuestionsPraised != (Share{0, 1}) || r.NotesScore != 1 {
		t.Errorf("got %v %v", r, err)
	}
}

func TestABadLineIsNamed(t *testing.T) {
	for file, want := range map[string]string{
		"":                             "has no dialogues",
		"# rain/puddle":                `:1: no lesson that was given has the id "rain"`,
		"# weather/fog":                `:1: the lesson has no item "fog"`,
		"# weather/puddle\n## Why?":    ":2: the item above has no hint",
		"# weather/puddle\nrihgt: yes": `:2: a turn starts with "rihgt"`,
		"right: yes":                   ":1: put notes under",
	} {
		if _, err := read(t, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", file, err, want)
		}
	}
}
