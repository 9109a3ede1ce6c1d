package token

import (
	_ "embed"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
)

//go:embed tags.txt
var tagsFile string

var tagClasses = wordlist.Classes(tagsFile)

// markup finds the HTML in one text.
type markup struct {
	text string
	// paired holds the tags that the text both opens and closes.
	paired map[string]bool
}

type htmlTag struct {
	name                   string
	length                 int
	closing, hasAttributes bool
}

func findMarkup(text string) markup {
	m := markup{text: text}
	if !strings.Contains(text, "</") {
		return m
	}
	opened := map[string]bool{}
	m.paired = map[string]bool{}
	for i := range len(text) {
		switch tag, ok := parseTag(text[i:]); {
		case ok && !tag.closing:
			opened[tag.name] = true
		case ok && opened[tag.name]:
			m.paired[tag.name] = true
		}
	}
	return m
}

// at returns what the tag or entity at offset i is read as, and its length, which is 0 for plain text.
// A tag with no partner and no attributes is text, so that "the <p> tag" and "a <b> c" keep their words.
func (m markup) at(i int) (plain string, length int) {
	rest := m.text[i:]
	if rest[0] == '&' {
		return entityAt(rest)
	}
	tag, ok := parseTag(rest)
	class := tagClasses[tag.name]
	switch {
	case !ok, class != "void" && !m.paired[tag.name] && !tag.hasAttributes:
		return "", 0
	case tag.name == "sup" && !tag.closing:
		return "^", tag.length
	case class == "inline":
		return "", tag.length
	}
	return " ", tag.length
}

func parseTag(text string) (tag htmlTag, ok bool) {
	if text[0] != '<' {
		return tag, false
	}
	end := strings.IndexAny(text[1:], "<>") + 1
	if end == 0 || text[end] != '>' {
		return tag, false
	}
	inside, closing := strings.CutPrefix(text[1:end], "/")
	name, attributes, _ := strings.Cut(strings.TrimRight(inside, "/ "), " ")
	tag = htmlTag{strings.ToLower(name), end + 1, closing, strings.Contains(attributes, "=")}
	return tag, tagClasses[tag.name] != "" && (attributes == "" || tag.hasAttributes)
}
