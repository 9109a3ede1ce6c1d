package scheme

import (
	"slices"
	"strings"
)

type bracket struct{ open, close int }

// brackets returns the outermost pairs that follow a space. The others belong to code or a formula.
func (t Text) brackets() (pairs []bracket) {
	for at := 1; at < len(t); at++ {
		if (t[at] == '(' || t[at] == '[') && t[at-1] == ' ' {
			end := at + 1
			for ; end < len(t) && t[end] != ')' && t[end] != ']'; end = t.sentenceEnd(end + 1) {
			}
			if end < len(t) && (end+1 == len(t) || !isWordy(rune(t[end+1]))) {
				pairs = append(pairs, bracket{at, end})
			}
			at = end
		}
	}
	return pairs
}

// formsOf returns a key in full, its core, and their alternatives.
func (s *Scheme) formsOf(body Text, ask Ask) []Text {
	if ask.Formula || strings.Contains(string(body[:body.sentenceEnd(body.start())]), "=") {
		return []Text{body}
	}
	core, alternatives := s.takeBrackets(body)
	core = s.takeElaboration(core, ask)
	if slashed := slashedForms(core, ask); slashed != nil {
		return append(slashed, alternatives...)
	} else if core != body {
		alternatives = slices.Insert(alternatives, 0, core)
	}
	return slices.Insert(alternatives, 0, body)
}

// takeBrackets takes out what is in brackets: an alternative if it says "or" or is the key's initials, and else optional.
func (s *Scheme) takeBrackets(body Text) (core Text, alternatives []Text) {
	core = body
	for _, b := range body.brackets() {
		inside := body.only(b.open+1, b.close)
		words, rest := inside.words(), core.without(b.open, b.close+1)
		if len(inside.String()) < 3 || len(words) == 0 || rest.isBlank() {
			continue
		}
		switch core = rest; {
		case !body.without(0, b.close).isBlank():
			s.Optional = append(s.Optional, inside)
		case words[0] == "or" && len(words) > 1 && 3*(len(words)-1) >= 2*len(core.words()):
			alternatives = append(alternatives, inside.without(0, inside.start()+len("or")))
		case len(words) == 1 && strings.HasSuffix(initialsOf(core), words[0]) && len(core.words()) <= len(words[0])+1:
			alternatives = append(alternatives, inside)
		default:
			s.Optional = append(s.Optional, inside)
		}
	}
	return core, alternatives
}

func initialsOf(t Text) (initials string) {
	for _, word := range t.words() {
		initials += word[:1]
	}
	return initials
}

// fewestInCore is the words of a first sentence that can stand alone where the question asks why. "Yes." cannot.
const fewestInCore = 3

// takeElaboration takes out the examples and a second sentence, where the question asks for one thing.
func (s *Scheme) takeElaboration(core Text, ask Ask) Text {
	first, cut := core.start(), len(core)
	if end := core.sentenceEnd(first); !ask.Several && len(core[:end].words()) >= fewestInCore && core.elaboratesAfter(end) && !ask.IsAccount {
		cut = end
	}
	for at := first + 1; at < cut && !ask.Several; at++ {
		if core.opensAt(at) && core.cueAt(at, "example") > 0 && core[at-1] != '(' {
			cut = at
		}
	}
	if rest := core.without(0, cut); !rest.isBlank() && !core[:cut].isBlank() {
		s.Optional = append(s.Optional, rest.without(0, rest.skip(0, " .,;")))
		return core[:cut]
	}
	return core
}

// elaboratesAfter reports whether one sentence follows an offset, and draws no conclusion. A key of three or more is
// an account that markers want in full.
func (t Text) elaboratesAfter(end int) bool {
	next := t.skip(end, " .")
	return t.cueAt(next, "conclusion") == 0 && t.without(0, t.sentenceEnd(next)).isBlank()
}

// slashedForms reads "A / B" in a key of one clause. A side of one or two words stands in for as many of the other's.
func slashedForms(core Text, ask Ask) []Text {
	if !strings.Contains(string(core), "/") {
		return nil
	}
	end := core.sharedFrom()
	forms := slashedClause(core[:end], ask)
	for i, form := range forms {
		forms[i] = form + core.without(0, end)[len(form):]
	}
	return forms
}

// sharedFrom returns where the last of some slashed alternatives gives way to a second part, which all of them need:
// "they move faster / have more energy, so they collide". That is the end, if an earlier one has such a part too.
func (t Text) sharedFrom() int {
	for _, word := range t.split(" ") {
		at := word.start()
		if at > t.start() && (t.cueAt(at, "consequence") > 0 || strings.HasPrefix(string(t[at:]), "(1)")) && !t.without(0, len(word)).isBlank() {
			before := strings.TrimRight(string(t[:at]), " ,")
			if strings.Contains(string(t[at:]), "/") || strings.HasSuffix(before, "/") {
				break
			}
			return len(before)
		}
	}
	return len(t)
}

func slashedClause(core Text, ask Ask) []Text {
	sides := core.split("/")
	// "mass/volume" may be a formula, but "cloudy/milky/white" is none.
	isChoice := strings.Contains(string(core), " / ") || len(sides) > 2 && len(core.words()) == 1 && !ask.Several
	if len(sides) < 2 || hasShortWord(sides) || !isChoice || strings.ContainsAny(core.String(), ",;+") ||
		!core.without(0, core.sentenceEnd(core.start())).isBlank() {
		return nil
	}
	const short = 2
	left, right := sides[0].split(" "), sides[len(sides)-1].split(" ")
	slash := len(sides[0])
	switch {
	case ask.Modifiers:
		first, last := left[len(left)-1], right[0]
		sides[0], sides[len(sides)-1] = first, last
		for i, modifier := range sides {
			sides[i] = core.without(first.start(), modifier.start()).without(len(modifier), len(last))
		}
	case len(sides) > 2:
	case len(left) <= short && len(right) > short+1:
		return []Text{core.without(slash, len(right[len(left)-1])), sides[1]}
	case len(right) <= short && len(left) > short+1 && !slices.Contains(cues()["article"], right[0].words()[0]):
		return []Text{sides[0], core.without(left[len(left)-len(right)].start(), slash+1)}
	}
	return sides
}
