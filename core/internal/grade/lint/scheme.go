package lint

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scheme"
)

// schemes says how each reference that is not taken as it stands was read.
func (l *linter) schemes() {
	readings := slices.Clone(l.key.Readings)
	sorting.SortFunc(readings, func(a, b key.Reading) int {
		return cmp.Or(a.Reference.Point-b.Reference.Point, a.Reference.Index-b.Reference.Index)
	})
	for _, r := range readings {
		if r.Reference.Value == nil {
			l.warn("read_as", "“"+r.Reference.Text.Source+"” is read as "+describe(r), l.whole(r.Reference))
		}
	}
}

func describe(r key.Reading) string {
	// The form that has the optional parts too goes without saying.
	forms := slices.DeleteFunc(slices.Clone(r.Forms), func(form scheme.Text) bool { return slices.ContainsFunc(r.Optional, form.Holds) })
	reading := quotedList(forms, " or ")
	if r.Needed > 0 {
		members := make([]string, len(r.Members))
		for i, forms := range r.Members {
			members[i] = quotedList(forms, " or ")
		}
		reading = "any " + strconv.Itoa(r.Needed) + " of " + strings.Join(members, "; ")
	}
	for _, group := range r.StandIns {
		reading += ". For " + quotedList(group[:1], "") + ": " + quotedList(group[1:], " or ")
	}
	if len(r.Optional) > 0 {
		reading += ". Not needed: " + quotedList(r.Optional, ", ")
	}
	if len(r.Refused) > 0 {
		reading += ". Not accepted: " + quotedList(r.Refused, ", ")
	}
	if len(r.RefusedAlone) > 0 {
		reading += ". Not accepted alone: " + quotedList(r.RefusedAlone, ", ")
	}
	return reading + "."
}

func quotedList(texts []scheme.Text, between string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = "“" + text.String() + "”"
	}
	return strings.Join(quoted, between)
}
