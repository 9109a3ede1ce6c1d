package xlsx

import (
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/text/token"
)

// element is a cursor over the elements at one level of some XML. Unlike encoding/xml, it gives each one's own text,
// so that what is not understood can be written back as it was. No element that is read here nests within its own kind.
type element struct {
	// name lacks the prefix, which ends in its colon.
	prefix, name        string
	attributes, content string
	// before is what was passed over to reach the element, whole the element, and rest what follows it.
	before, whole, rest string
}

// malformed is the panic of a cursor over broken XML. ReadAnswers and Patch turn it into an error.
type malformed struct{}

func within(xml string) *element { return &element{rest: xml} }

// first returns the first element of a name. If there is none, it has no text.
func first(xml, name string) *element {
	if e := within(xml); e.find(name) {
		return e
	}
	return &element{}
}

// root returns a part's outermost element.
func root(xml string) *element {
	e := within(xml)
	e.next()
	return e
}

func (e *element) find(name string) bool {
	for e.next() {
		if e.name == name {
			return true
		}
	}
	return false
}

func (e *element) next() bool {
	xml, start := e.rest, 0
	for {
		open := strings.IndexByte(xml[start:], '<')
		if open < 0 {
			return false
		}
		start += open
		if strings.HasPrefix(xml[start:], "<!--") {
			start += past(xml[start:], "-->")
		} else if strings.IndexAny(xml[start+1:min(len(xml), start+2)], "?!/") == 0 {
			start += past(xml[start:], ">")
		} else {
			break
		}
	}
	end := start + tagLength(xml[start:])
	tag, empty := strings.CutSuffix(xml[start+1:end-1], "/")
	name := tag
	if space := strings.IndexAny(tag, " \t\r\n"); space >= 0 {
		name = tag[:space]
	}
	e.prefix = name[:strings.IndexByte(name, ':')+1]
	e.name, e.attributes, e.content = name[len(e.prefix):], tag[len(name):], ""
	for from := end; !empty; {
		end += past(xml[end:], "</")
		closing := xml[end : end+past(xml[end:], ">")-1]
		if empty = strings.TrimSpace(closing) == name; empty {
			e.content = xml[from : end-len("</")]
		}
		end += len(closing) + 1
	}
	e.before, e.whole, e.rest = xml[:start], xml[start:end], xml[end:]
	return true
}

// past returns the offset just after the first mark.
func past(xml, mark string) int {
	at := strings.Index(xml, mark)
	if at < 0 {
		panic(malformed{})
	}
	return at + len(mark)
}

// tagLength allows for a ">" in an attribute's value.
func tagLength(xml string) int {
	for i := 0; i < len(xml); i++ {
		switch xml[i] {
		case '>':
			return i + 1
		case '"', '\'':
			i += past(xml[i+1:], xml[i:i+1])
		}
	}
	panic(malformed{})
}

// cutAttribute finds an attribute, whatever its prefix, and returns its value and the attributes around it.
func cutAttribute(attributes, name string) (before, value, after string) {
	for start := 0; ; {
		quote := strings.IndexAny(attributes[start:], `"'`)
		if quote < 0 {
			return attributes, "", ""
		}
		quote += start
		end := quote + 1 + past(attributes[quote+1:], attributes[quote:quote+1])
		found := strings.Trim(attributes[start:quote], "= \t\r\n")
		if found[strings.IndexByte(found, ':')+1:] == name {
			return attributes[:start], attributes[quote+1 : end-1], attributes[end:]
		}
		start = end
	}
}

func (e *element) attribute(name string) string {
	_, value, _ := cutAttribute(e.attributes, name)
	return token.DecodeEntities(value)
}

// number reads a whole number from an attribute that may be absent.
func (e *element) number(name string, absent int) int {
	text := e.attribute(name)
	if text == "" {
		return absent
	}
	number, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		panic(malformed{})
	}
	return int(number)
}

// set gives an attribute a value that needs no escaping, or with "" removes it.
func (e *element) set(name, value string) {
	before, old, after := cutAttribute(e.attributes, name)
	if old == value {
		return
	}
	if value != "" {
		before += " " + name + `="` + value + `"`
	}
	e.attributes = before + after
}

// String writes the element from its fields.
func (e *element) String() string { return tag(e.prefix+e.name, e.attributes, e.content) }

func tag(name, attributes, content string) string {
	if content == "" {
		return "<" + name + attributes + "/>"
	}
	return "<" + name + attributes + ">" + content + "</" + name + ">"
}

// text reads an element that holds only characters.
func (e *element) text() string {
	var text strings.Builder
	for rest, literal := e.content, ""; rest != ""; {
		var escaped string
		escaped, rest, _ = strings.Cut(rest, "<![CDATA[")
		literal, rest, _ = strings.Cut(rest, "]]>")
		text.WriteString(token.DecodeEntities(escaped))
		text.WriteString(literal)
	}
	return text.String()
}
