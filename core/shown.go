package core

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/fault"
)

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

// MaxPictureLength bounds a picture's data URL. MaxTextLength bounds its Alt, an explanation, and an item's glosses together.
const MaxPictureLength = 500_000

var pictureStarts = []string{
	"data:image/png;base64,", "data:image/jpeg;base64,", "data:image/gif;base64,", "data:image/webp;base64,", "data:image/svg+xml;base64,",
}

func checkShown(item *Item) *Error {
	return cmp.Or(item.Picture.check(), checkGlosses(item.Glosses),
		checkLength("explanation_too_long", "explanation", item.Explanation, MaxTextLength))
}

func (p *Picture) check() *Error {
	switch {
	case p == nil:
		return nil
	case !slices.ContainsFunc(pictureStarts, func(start string) bool { return strings.HasPrefix(p.Src, start) }):
		return invalidItem(`picture.src must hold the picture itself, as "data:image/png;base64,…" (or jpeg, gif, webp or svg+xml): the editor writes this for you`)
	case strings.TrimSpace(p.Alt) == "":
		return invalidItem("picture.alt is blank: say what the picture shows, for those who cannot see it")
	}
	return cmp.Or(checkLength("picture_too_large", "picture.src", p.Src, MaxPictureLength),
		checkLength("picture_too_large", "picture.alt", p.Alt, MaxTextLength))
}

func checkGlosses(glosses []Gloss) *Error {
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
		return fault.New("glosses_too_long", overLimit("glosses", length, "characters", MaxTextLength)+": shorten them")
	}
	return nil
}
