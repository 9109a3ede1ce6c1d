package tutor

import (
	"slices"
	"sync"

	"github.com/gistmark/gistmark/core"
)

// unaided is an answer as read without credit for any word of the tutor's help.
type unaided struct {
	help   []string
	item   *core.Item
	result core.Result
	// emptied gives the references of which the help has left no word, and copyable those that a text of the help meets.
	emptied, copyable func() []hit
}

func (d *dialogue) earnable(reply *core.Result, answer string) *unaided {
	other := d.otherHelp()
	u := &unaided{help: slices.Concat(other, d.hintsOn(d.Focus)), item: d.hinted(other...), result: *reply}
	if len(other) > 0 && !followsTeacher(reply) {
		u.result = d.grade(u.item, answer)
	}
	u.emptied = sync.OnceValue(func() []hit {
		before := d.restated(d.item())
		return slices.DeleteFunc(d.restated(u.item), func(h hit) bool { return slices.Contains(before, h) })
	})
	u.copyable = sync.OnceValue(func() (copyable []hit) {
		for _, text := range u.help {
			copyable = append(copyable, hits(new(d.grade(u.item, lastCharacters(text, core.MaxTextLength))))...)
		}
		return copyable
	})
	return u
}

// isGivenAway reports whether the answer meets a reference of which the help has left nothing to supply.
// The marker counts all such a reference's words again, and takes a statement of the question's words for a yes.
func (u *unaided) isGivenAway(h hit, answer string) bool {
	return len(u.help) > 0 && (slices.Contains(u.emptied(), h) ||
		len(suppliedWords(&u.result, h.point, u.item.Question, answer)) == 0 && slices.Contains(u.copyable(), h))
}

// restated returns the references that say no more than the item's question.
func (d *dialogue) restated(item *core.Item) []hit {
	warnings, _ := d.grader.Lint(item) // the item has been graded, so it is valid
	var found []hit
	for _, w := range warnings {
		if w.Code == "repeats_question" {
			found = append(found, hitOf(w.Spans[0]))
		}
	}
	return found
}
