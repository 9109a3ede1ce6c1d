package strictjson

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/fault"
)

// describeSyntax goes on from the subject to name a mistake in the words of someone who typed the file.
func describeSyntax(data []byte, syntax *json.SyntaxError) string {
	read := data[:syntax.Offset]
	found, before := data[max(len(read)-1, 0):], bytes.TrimSpace(read[:max(len(read)-1, 0)])
	cause := syntax.Error()
	switch {
	case bytes.IndexAny(bytes.TrimSpace(data), `{["/`) != 0:
		return " is not valid JSON at " + position(read) + `: it should start with "{", so this may be another kind of file`
	case strings.Contains(cause, "unexpected end"):
		cause = "it stops short, or a closing bracket or quotation mark is missing"
	case strings.Contains(cause, "in string escape"):
		cause = `a backslash in a text must be written twice`
	case strings.Contains(cause, "in string literal"):
		cause = `a text runs over the end of its line or has a tab: close its quotation mark, or write \n for a new line`
	case bytes.HasSuffix(before, []byte(",")) && bytes.IndexAny(found, "]}") == 0:
		read, cause = data[:bytes.LastIndexByte(read, ',')+1], "nothing follows this comma, so remove it"
	case bytes.IndexAny(found, "“”‘’'") == 0:
		cause = `JSON takes only straight double quotation marks (")`
	case bytes.IndexAny(found, "/#") == 0:
		cause = "JSON takes no comments"
	case strings.Contains(cause, "after array element"), strings.Contains(cause, "after object key:value"):
		cause = `a comma or a closing bracket is missing before this, or a quotation mark within a text needs a backslash (\")`
	}
	return " is not valid JSON at " + position(read) + ": " + cause
}

// position describes the last character of read.
func position(read []byte) string {
	lineStart := bytes.LastIndexByte(bytes.TrimSuffix(read, []byte("\n")), '\n') + 1
	column := "column " + strconv.Itoa(utf8.RuneCount(read[lineStart:]))
	if lineStart == 0 {
		return column
	}
	return "line " + strconv.Itoa(bytes.Count(read[:lineStart], []byte("\n"))+1) + ", " + column
}

// CheckRepeats refuses well-formed JSON in which an object has a field twice, of which decoding would keep only the
// last. Letter case is ignored, as in decoding. What lies within a field named "meta" is its author's affair.
func CheckRepeats(data []byte, subject, code string) *fault.Error {
	var open []map[string]bool // nil for an object within meta
	var name string
	var start, end int // of the latest string
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			start = i + 1
			for i++; data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			end = i
		case '{', '[':
			var fields map[string]bool
			if len(open) == 0 || open[len(open)-1] != nil && name != "meta" {
				fields = map[string]bool{}
			}
			open = append(open, fields)
		case '}', ']':
			open, name = open[:len(open)-1], ""
		case ':':
			name = string(data[start:end])
			fields, folded := open[len(open)-1], strings.ToLower(name)
			if fields[folded] {
				return fault.New(code, subject+" gives the field "+strconv.Quote(name)+" twice, the second time at "+position(data[:end])+": join the two, or remove one")
			}
			if fields != nil {
				fields[folded] = true
			}
		}
	}
	return nil
}
