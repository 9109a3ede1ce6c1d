package spec

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/fault"
)

var pictureStarts = []string{
	"data:image/png;base64,", "data:image/jpeg;base64,", "data:image/gif;base64,", "data:image/webp;base64,", "data:image/svg+xml;base64,",
}

func checkShown(item *Item) *fault.Error {
	return cmp.Or(item.Picture.check(), checkGlosses(item.Glosses),
		CheckLength("explanation_too_long", "explanation", item.Explanation, MaxTextLength))
}

func (p *Picture) check() *fault.Error {
	switch {
	case p == nil:
		return nil
	case !slices.ContainsFunc(pictureStarts, func(start string) bool { return strings.HasPrefix(p.Src, start) }):
		return invalidItem(`picture.src must hold the picture itself, as "data:image/png;base64,…" (or jpeg, gif, webp or svg+xml): the editor writes this for you`)
	case strings.TrimSpace(p.Alt) == "":
		return invalidItem("picture.alt is blank: say what the picture shows, for those who cannot see it")
	}
	return cmp.Or(CheckLength("picture_too_large", "picture.src", p.Src, MaxPictureLength),
		CheckLength("picture_too_large", "picture.alt", p.Alt, MaxTextLength))
}

func checkGlosses(glosses []Gloss) *fault.Error {
	length := 0
	for i, gloss := range glosses {
		switch {
		case strings.TrimSpace(gloss.Term) == "":
			return invalidItem(indexed("glosses", i) + ".term is blank: fill it in or remove it")
		case strings.TrimSpace(gloss.Meaning) == "":
			return invalidItem(indexed("glosses", i) + ".meaning is blank: fill it in or remove it")
		}
		length += utf8.RuneCountInString(gloss.Term) + utf8.RuneCountInString(gloss.Meaning)
	}
	if length > MaxTextLength {
		return fault.New("glosses_too_long", OverLimit("glosses", length, "characters", MaxTextLength)+": shorten them")
	}
	return nil
}
