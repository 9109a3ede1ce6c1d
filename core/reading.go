package core

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scheme"
)

// Reading is how the marker reads a reference that may be written like a mark scheme.
type Reading struct {
	// Plain is the reference as a student may be shown it, without its notes to the marker.
	Plain string
	// Needed is the 2 of "any two of", or 0 if the reference is no such list. Members has the wordings of each member.
	Needed  int
	Members [][]string
	// Refused are the answers that a note rules out.
	Refused []string
}

// Readings returns a Reading for each reference of each point, or nil for an invalid item.
// An item with references has the one point 0.
func (g *Grader) Readings(item *Item) [][]Reading {
	s := item.spec()
	if s.Check() != nil {
		return nil
	}
	k := g.keys.Of(s)
	readings := make([][]Reading, max(len(item.Points), 1))
	for point := range readings {
		references := item.References
		if len(item.Points) > 0 {
			references = item.Points[point].References
		}
		for index, reference := range references {
			reading := Reading{Plain: reference}
			if !item.Literal {
				reading = readingOf(k, point, index, reference)
			}
			readings[point] = append(readings[point], reading)
		}
	}
	return readings
}

func readingOf(k *key.Key, point, index int, reference string) Reading {
	var read scheme.Scheme
	if at := slices.IndexFunc(k.Readings, func(r key.Reading) bool { return r.Reference.Point == point && r.Reference.Index == index }); at >= 0 {
		read = k.Readings[at].Scheme
	}
	isValue := false
	for _, r := range slices.Concat(k.Points...) {
		if r.Point == point && r.Index == index && r.Value != nil && !isValue {
			reference, isValue = r.Value.WithoutNotes(reference), true
		}
	}
	reading := Reading{Plain: read.Plain(reference, isValue), Needed: read.Needed, Refused: scheme.Wordings(slices.Concat(read.Refused, read.RefusedAlone))}
	for _, forms := range read.Members {
		reading.Members = append(reading.Members, scheme.Wordings(forms))
	}
	return reading
}
