package scheme

import (
	"slices"
	"strings"
)

// takeCount takes out "any two of:" before a list, or "(any two)" after it, and returns the number or 0.
func takeCount(body Text) (Text, int) {
	if !strings.Contains(string(body), ":") && !strings.Contains(strings.ToLower(string(body)), "any") {
		return body, 0
	}
	words := body.split(" \n:")
	is := func(i int, some ...string) bool {
		return i < len(words) && slices.Contains(some, strings.ToLower(words[i].String()))
	}
	at := 0
	if is(0, "any") {
		at++
	}
	if at < len(words) && countOf(words[at].String()) > 0 {
		count, last := countOf(words[at].String()), at
		for is(last+1, "of", "from") || last > at && (is(last+1, "these", "following") || is(last+1, "the") && is(last+2, "following")) {
			last++
		}
		end := len(words[last])
		// Without a colon, "two of the legs" and "any one person" are plain words.
		if strings.HasPrefix(string(body[end:]), ":") || at == 1 && last > at {
			return body.without(0, body.skip(end, " :-")), count
		}
	}
	for _, b := range body.brackets() {
		if inside := body.only(b.open+1, b.close).words(); len(inside) == 2 && inside[0] == "any" && countOf(inside[1]) > 0 {
			return body.without(b.open, b.close+1), countOf(inside[1])
		}
	}
	return body, 0
}

func countOf(word string) int {
	if len(word) == 1 && word[0] >= '1' && word[0] <= '6' {
		return int(word[0] - '0')
	}
	return 1 + slices.Index(cues()["count"], strings.ToLower(word))
}

// membersOf returns the members of a list that is longer than the count asked for, or nil.
// Unless the key says that it is a list, commas part one only if there are three members or an "or".
func membersOf(body Text, ask Ask, isList bool) []Text {
	if ask.Count == 0 || ask.Formula || strings.Contains(string(body), "=") {
		return nil
	}
	isOneSentence := body.without(0, body.sentenceEnd(body.start())).isBlank()
	for _, separator := range []string{"\n", ";", "/"} {
		if members := body.split(separator); len(members) > ask.Count && (separator != "/" || !hasShortWord(members)) {
			if isList || separator == "\n" || isOneSentence && (separator == "/" || len(members) > 2) {
				return members
			}
		}
	}
	members, joined := commaList(body, "or", "and")
	isDependent := func(member Text) bool { return slices.Contains(cues()["dependent"], member.words()[0]) }
	isProse := !isOneSentence || slices.ContainsFunc(members, isDependent)
	if len(members) > ask.Count && (isList || !isProse && (len(members) > 2 || joined == "or")) {
		return members
	}
	return nil
}

// hasShortWord tells the slash of "km/h" from that of a list.
func hasShortWord(members []Text) bool {
	return slices.ContainsFunc(members, func(member Text) bool { return len(member.String()) < 3 })
}

// commaList cuts at commas, and the last member at a conjunction, which it also returns.
func commaList(list Text, conjunctions ...string) (members []Text, joined string) {
	if members = list.split(","); len(members) == 0 {
		return nil, ""
	}
	last := members[len(members)-1]
	for _, conjunction := range conjunctions {
		if start, end, found := last.index(conjunction); found && (len(members) > 1 || conjunction == "or") {
			halves := []Text{last[:start], last.without(0, end)}
			return append(members[:len(members)-1], slices.DeleteFunc(halves, Text.isBlank)...), conjunction
		}
	}
	return members, ""
}

// alternativesOf cuts what a note accepts or refuses into single answers, without their quotation marks.
func alternativesOf(note Text) (all []Text) {
	for _, mark := range []string{`"`, "“", "”"} {
		note = Text(strings.ReplaceAll(string(note), mark, strings.Repeat(" ", len(mark))))
	}
	for _, part := range note.split(";") {
		if slashed := part.split("/"); len(slashed) > 1 && !hasShortWord(slashed) {
			all = append(all, slashed...)
		} else if colon := strings.IndexByte(string(part), ':'); colon >= 0 && !part.isInNumber(colon) && !part.without(0, colon+1).isBlank() {
			all = append(all, part.without(0, colon+1)) // "a description: steep sides, flat floor"
		} else {
			members, _ := commaList(part, "or")
			all = append(all, members...)
		}
	}
	return all
}

// withOtherParts completes what a note accepts for the last part of a key with "and".
// One thing is then never the whole answer.
func withOtherParts(alternative, body Text) Text {
	_, end, isJoined := body.index("and")
	if _, _, isWhole := alternative.index("and"); !isJoined || len(alternative.words()) == 0 || isWhole || !body.without(0, min(alternative.start(), len(body))).isBlank() ||
		len(alternative.words()) > len(body.words())/2+2 {
		return alternative
	}
	replaced := body.without(0, end)
	if words := replaced.split(" "); len(words) > len(alternative.words())+1 {
		replaced = replaced.without(0, words[len(words)-len(alternative.words())].start()) // a clause keeps its verb
	}
	rest := body.without(replaced.start(), len(replaced))
	rest = Text(strings.TrimRight(string(rest), " "))
	return rest + alternative[len(rest):]
}
