package bank

import (
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// The limits on one XML file. No bank comes near either.
const (
	deepest      = 100
	mostElements = 1_000_000
)

// node is an XML element. The methods take nil for one that is absent.
type node struct {
	name       string
	attributes []xml.Attr
	children   []*node
	characters []byte
	line       int
}

func parseXML(text string) (*node, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text has been decoded, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	decoder.Entity = xml.HTMLEntity
	open := []*node{{}}
	for elements := 0; ; {
		line, _ := decoder.InputPos()
		next, err := decoder.Token()
		if err == io.EOF && len(open[0].children) > 0 {
			return open[0].children[0], nil
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, unreadable("line " + strconv.Itoa(syntax.Line) + ": the XML is broken (" + shortened(syntax.Msg) + "): mend it, or export the questions again")
		} else if err != nil {
			return nil, errNoBank
		}
		parent := open[len(open)-1]
		switch next := next.(type) {
		case xml.StartElement:
			if elements++; len(open) > deepest || elements > mostElements {
				return nil, unreadable("line " + strconv.Itoa(line) + ": the XML has too many elements, or nests too deeply: export fewer questions")
			}
			child := &node{name: next.Name.Local, attributes: next.Attr, line: line}
			parent.children, open = append(parent.children, child), append(open, child)
		case xml.EndElement:
			open = open[:len(open)-1]
			// People type HTML into a text without escaping it.
			if outer := open[len(open)-1]; isWithinText(open) {
				outer.characters = append(outer.characters, "<"+parent.name+">"+string(parent.characters)+"</"+parent.name+">"...)
				parent.characters = nil
			}
		case xml.CharData:
			parent.characters = append(parent.characters, next...)
		}
	}
}

func isWithinText(open []*node) bool {
	return slices.ContainsFunc(open, func(n *node) bool { return n.name == "text" || n.name == "mattext" })
}

// child follows a path of names.
func (n *node) child(names ...string) *node {
	if n == nil || len(names) == 0 {
		return n
	}
	for _, child := range n.children {
		if child.name == names[0] {
			return child.child(names[1:]...)
		}
	}
	return nil
}

// all yields the outermost elements of a name, at any depth.
func (n *node) all(name string) iter.Seq[*node] {
	return func(yield func(*node) bool) { n.walk(name, yield) }
}

func (n *node) walk(name string, yield func(*node) bool) bool {
	if n == nil {
		return true
	}
	for _, child := range n.children {
		if child.name == name && !yield(child) || child.name != name && !child.walk(name, yield) {
			return false
		}
	}
	return true
}

// first returns the first of all.
func (n *node) first(name string) *node {
	for found := range n.all(name) {
		return found
	}
	return nil
}

func (n *node) text() string {
	if n == nil {
		return ""
	}
	return strings.TrimSpace(string(n.characters))
}

func (n *node) attribute(name string) string {
	if n != nil {
		for _, a := range n.attributes {
			if a.Name.Local == name {
				return a.Value
			}
		}
	}
	return ""
}

func (n *node) place() string { return "line " + strconv.Itoa(n.line) }

// markup gives an element's text as HTML.
func (n *node) markup(isPlain bool) string {
	if isPlain {
		return plainAsHTML.Replace(n.text())
	}
	return n.text()
}

var plainAsHTML = strings.NewReplacer("&", "&amp;", "<", "&lt;")
