package scheme

import (
	"slices"
	"strings"
)

// Plain returns a reference as a student may read it: without notes to the marker, and with "or" between alternatives.
// The Scheme is empty for a reference that is marked as it stands. In an exact value, "[2]" is no count of marks.
func (s Scheme) Plain(reference string, isValue bool) string {
	written := newText(reference)
	body, accepted := new(Scheme).takeNotes(written)
	if body.isBlank() && len(accepted) > 0 {
		body = accepted[0]
	}
	body = body.withoutAsides(isValue)
	list, count := takeCount(body)
	hasSlash := func(form Text) bool { return strings.Contains(string(form), "/") }
	switch members := membersOf(list, Ask{Count: count}, true); {
	case body.isBlank():
		return reference
	case members != nil && count > 1:
		return listed(members, " and ")
	case members != nil:
		return listed(members, " or ")
	case count > 0 && strings.Contains(strings.ToLower(string(body)), "any") && !list.isBlank():
		return list.closedUp()
	case len(s.Forms) > 1 && hasSlash(body) && !slices.ContainsFunc(s.Forms, hasSlash):
		return listed(body.split("/"), " or ")
	case body == written:
		return reference
	}
	return body.closedUp()
}

// withoutAsides takes out the notes that stand in the middle of a sentence, and the counts of marks.
func (t Text) withoutAsides(isValue bool) Text {
	for at := 0; at < len(t); at++ {
		if t[at] == '(' || t[at] == '[' {
			length := strings.IndexAny(string(t[at+1:]), "()[]")
			if end := at + 1 + length; length > 0 && (t[end] == ')' || t[end] == ']') && t[at+1:end].isAside(t[:at], isValue) {
				t = t.without(at, end+1)
			}
		} else if at > 0 && t[at-1] == ' ' && strings.HasPrefix(string(t[at:]), "any word") {
			t = t.without(at, max(at, t.cueAt(at, "filler")))
		}
	}
	return t
}

// isAside reports whether what a bracket holds is for the marker, or has been taken out already.
func (t Text) isAside(before Text, isValue bool) bool {
	words := t.words()
	if len(words) == 0 {
		return len(t) > 1
	}
	for i, word := range words[1:] {
		if (word == "mark" || word == "marks") && (countOf(words[i]) > 0 || strings.Trim(words[i], "0123456789") == "") {
			return true
		}
	}
	if len(t) == 1 && countOf(words[0]) > 0 {
		// "It melts (1)" counts marks, and "The list is [1]" does not.
		const shortWord = 3
		last := strings.TrimRight(string(before), " ")
		return !isValue && len(last) < len(before) && len(last)-strings.LastIndexByte(last, ' ')-1 > shortWord && !strings.Contains(last, "=")
	}
	class, _ := ("(" + t).noteAt(1+t.start(), true)
	return class != ""
}

// closedUp returns the words that are left, without a bullet or the marks of punctuation that a note has left alone.
func (t Text) closedUp() string {
	var words []string
	for word := range strings.FieldsSeq(string(t)) {
		switch last := len(words) - 1; {
		case last < 0 && strings.Trim(word, ".,;:-*•") == "":
		case strings.Trim(word, ".,;") != "":
			words = append(words, word)
		case strings.TrimRight(words[last], ".,;!?") == words[last]:
			words[last] += word
		}
	}
	return strings.TrimRight(strings.Join(words, " "), ",;:.")
}

// Wordings returns parts of a reference as texts of their own.
func Wordings(parts []Text) []string {
	var wordings []string
	for _, part := range parts {
		wordings = append(wordings, part.closedUp())
	}
	return wordings
}

func listed(members []Text, conjunction string) string {
	wordings := Wordings(members)
	if last := len(wordings) - 1; last > 0 {
		return strings.Join(wordings[:last], ", ") + conjunction + wordings[last]
	}
	return strings.Join(wordings, "")
}
