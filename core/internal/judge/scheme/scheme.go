// Package scheme reads a model answer as teachers write them: with alternatives, notes to the marker and elaboration.
package scheme

import (
	"slices"
	"strings"
)

// Ask is what the question says about the key.
type Ask struct {
	// Count is the 2 of "name two", or 0.
	Count int
	// Several says that it asks for more than one thing, so that a second sentence is no elaboration.
	Several bool
	// IsAccount says that the reference opens with the question's subject, as a textbook does. Markers want all of those.
	IsAccount bool
	// Formula says that a slash is a division.
	Formula bool
	// Modifiers says that slashes stand between words that describe the noun after them: "a lit / burning splint".
	Modifiers bool
}

// Scheme is what a reference asks for.
type Scheme struct {
	// Forms are answers of which any one will do. There is none if Needed is not 0.
	Forms []Text
	// Needed is how many of the Members an answer must have, where that is more than one. Each has its own forms.
	Needed  int
	Members [][]Text
	// Refused are the answers that a note rules out, and Optional the parts that no answer needs.
	Refused, Optional []Text
	// RefusedAlone are ruled out only where an answer has nothing else.
	RefusedAlone []Text
	// StandIns has the words of the key that a note lets others replace, each followed by those others.
	StandIns [][]Text
	// ExactSpelling says that a note forgives no misspelling.
	ExactSpelling bool
}

// A longer reference, in bytes, is taken as it stands, and none gives more parts of one kind.
const longestRead, mostParts = 700, 24

// Read reads one reference. It reports false for one that is to be taken as it stands.
func Read(reference string, ask Ask) (s Scheme, isRead bool) {
	if len(reference) > longestRead {
		return Scheme{}, false
	}
	written := newText(reference)
	body, accepted := s.takeNotes(written)
	if body.isBlank() && len(accepted) > 0 {
		body, accepted = accepted[0], accepted[1:]
	}
	body, count := takeCount(body)
	if body.isBlank() {
		return Scheme{}, false
	} else if count > 0 {
		ask.Count = count
	}
	if members := membersOf(body, ask, count > 0); members == nil {
		s.Members = [][]Text{s.formsOf(body, ask)}
	} else {
		s.Needed = ask.Count
		for _, member := range members {
			s.Members = append(s.Members, s.formsOf(member, Ask{}))
		}
	}
	for _, note := range accepted {
		for _, alternative := range alternativesOf(note) {
			if s.Needed <= 1 && ask.Several {
				alternative = withOtherParts(alternative, body)
			}
			s.Members = append(s.Members, []Text{alternative})
		}
	}
	if s.Needed <= 1 {
		s.Forms, s.Members, s.Needed = slices.Concat(s.Members...), nil, 0
	}
	isPlain := len(s.Forms) == 1 && s.Forms[0] == written
	return s, !isPlain && max(len(s.Forms), len(s.Members), len(s.Refused)+len(s.RefusedAlone)) <= mostParts
}

// takeNotes takes out the notes to the marker, and returns what is left and what they accept.
func (s *Scheme) takeNotes(body Text) (_ Text, accepted []Text) {
	first, written := body.start(), body
	for at := first; at < len(body); at++ {
		if !isWordy(rune(body[at])) || at > 0 && isWordy(rune(body[at-1])) {
			continue
		}
		if end := body.cueAt(at, "tail"); end > 0 && at > first && body.only(end, body.sentenceEnd(end)).isBlank() {
			body = body.without(at, end)
		} else if end := body.cueAt(at, "refused"); end > 0 && body.only(end, body.sentenceEnd(end)).isBlank() {
			if start := strings.LastIndexAny(string(body[:at]), ".;(") + 1; start > first && !body.isInNumber(start-1) {
				s.refuse(alternativesOf(body.only(start, at)))
				body = body.without(start, end)
			}
		} else if !body.opensAt(at) {
			continue
		} else if end := body.cueAt(at, "spelt"); end > 0 && at > first {
			body, s.ExactSpelling = body.without(at, end), true
		} else if end := body.cueAt(at, "filler"); end > 0 {
			body = body.without(at, body.skip(end, " :"))
		} else if class, start := body.noteAt(at, at > first); class != "" {
			end := body.noteEnd(start)
			switch note := body.only(body.skip(start, " :"), max(end, body.skip(start, " :"))).withoutFiller(); {
			case note.isBlank(), class == "accept" && !body.only(end, body.sentenceEnd(min(end+1, len(body)))).isBlank() && body[end] == ')':
				continue // in the middle of a sentence it is no whole answer
			case class == "accept" && s.takeStandIn(note, body[:at]):
			case class == "accept":
				accepted = append(accepted, note)
			case class == "refuse":
				s.refuse(alternativesOf(note))
			default:
				s.Optional = append(s.Optional, note)
			}
			body = body.without(at, end)
		}
	}
	if body != written {
		body = body.tidied()
	}
	return body, accepted
}

// takeStandIn reads the note of "accept air for oxygen", and reports false unless the key has what follows "for".
func (s *Scheme) takeStandIn(note, key Text) bool {
	from, to, names := note.index("for")
	if !names {
		return false
	}
	replaced := alternativesOf(note.without(0, to))
	if len(replaced) != 1 || !key.says(replaced[0]) {
		return false
	}
	s.StandIns = append(s.StandIns, append(replaced, alternativesOf(note[:from])...))
	return true
}

// Notes returns a Scheme that has only what a reference's notes say, which is needed before any word of the item is read.
func Notes(reference string) (s Scheme) {
	if len(reference) <= longestRead && (strings.Contains(reference, " for ") || strings.Contains(strings.ToLower(reference), "spel")) {
		s.takeNotes(newText(reference))
	}
	return s
}

// refuse takes a note's alternatives. The "alone" of "hot or sandy alone" holds for those before it too.
func (s *Scheme) refuse(alternatives []Text) {
	var pending []Text
	for _, t := range alternatives {
		pending = append(pending, t)
		for _, word := range t.split(" ") {
			if end := t.cueAt(word.start(), "alone"); end > 0 && t.without(0, end).isBlank() {
				pending[len(pending)-1] = t[:word.start()]
				s.RefusedAlone, pending = append(s.RefusedAlone, slices.DeleteFunc(pending, Text.isBlank)...), nil
				break
			}
		}
	}
	s.Refused = append(s.Refused, pending...)
}

// noteAt returns the class of a note that starts at an offset, and where its content starts.
// A key may itself start with "Accept", as in "Accept the null hypothesis", so there a note needs a colon or an "any".
func (t Text) noteAt(at int, isLater bool) (class string, start int) {
	// In capitals, and opening a later sentence, it is no word of the key: "Chamberlain. NOT Churchill".
	if before := string(t[:at]); isLater && strings.HasPrefix(string(t[at:]), "NOT ") &&
		strings.LastIndexAny(before, ".;") == len(strings.TrimRight(before, " "))-1 && strings.ContainsAny(before, "aeiou") {
		return "refuse", at + len("NOT")
	}
	for _, class := range []string{"refuse", "accept", "later-refuse", "later-accept", "idle"} {
		start := t.cueAt(at, class)
		if start == 0 {
			continue
		}
		opens := class == "accept" && (strings.HasPrefix(string(t[start:]), ":") || slices.Index(t.only(start, len(t)).words(), "any") == 0)
		if afterComma := strings.HasSuffix(strings.TrimSpace(string(t[:at])), ","); opens || isLater && (!afterComma || class == "accept" || class == "refuse") {
			return strings.TrimPrefix(class, "later-"), start
		}
	}
	return "", 0
}

// noteEnd is the end of a note's sentence, or the start of the next note.
func (t Text) noteEnd(start int) int {
	end := t.sentenceEnd(start)
	for at := start + 1; at < end; at++ {
		if t.opensAt(at) && t[at-1] != ':' {
			if class, _ := t.noteAt(at, true); class != "" {
				return at
			}
		}
	}
	return end
}

func (t Text) withoutFiller() Text {
	if end := t.cueAt(t.start(), "filler"); end > 0 {
		return t.without(0, end)
	}
	return t
}

// tidied takes out the brackets and marks that a note leaves behind.
func (t Text) tidied() Text {
	for _, b := range t.brackets() {
		if b.close > b.open+1 && t.only(b.open, b.close).isBlank() {
			t = t.without(b.open, b.close+1)
		}
	}
	end := len(strings.TrimRight(string(t), " ,;:.-\n"))
	if end > 0 && end < len(t) && t[end] == '-' {
		end++ // the charge of "Cl-"
	}
	return t[:end]
}
