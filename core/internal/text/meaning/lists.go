package meaning

import (
	"embed"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/lexdata"
)

//go:embed lists/*.txt
var listFiles embed.FS

// A listing is one word's place in one line of the lists.
type listing struct {
	list listKind
	// only is the letter of the one part of speech that it holds for, or 0.
	only byte
	// line is unique among all lists. side is the word's side, or its member in a set.
	line, side uint16
}

type listKind uint8

const (
	inSynonyms listKind = iota
	inOpposites
	inSet
	inScale // sides: measured, more, less
	inWay   // sides: more, less, same, numbered as for scales
)

const (
	measured = iota
	more
	less
	same
)

var posLetters = map[lexdata.POS]byte{lexdata.Noun: 'n', lexdata.Verb: 'v', lexdata.Adjective: 'a', lexdata.Adverb: 'r'}

// lists holds what the project's own word lists say of each word or phrase.
type lists struct {
	words map[string][]listing
	// openers are the words that phrases start with.
	openers map[string]bool
	lines   uint16
}

func readLists() *lists {
	l := &lists{words: make(map[string][]listing, 4096), openers: map[string]bool{}}
	l.readSides("scales", inScale) // first, so that a scale's line is its bit in Scales
	l.readSides("synonyms", inSynonyms)
	l.readSides("opposites", inOpposites)
	for row := range wordlist.Rows(listFile("sets")) {
		for member, names := range row {
			for name := range strings.SplitSeq(names, "=") {
				l.add(name, listing{list: inSet, line: l.lines, side: uint16(member)})
			}
		}
		l.lines++
	}
	for row := range wordlist.Rows(listFile("ways")) {
		way := more + slices.Index([]string{"more", "less", "same"}, row[0])
		for _, word := range row[1:] {
			l.add(word, listing{list: inWay, side: uint16(way)})
		}
	}
	return l
}

func listFile(name string) string {
	file, _ := listFiles.ReadFile("lists/" + name + ".txt") // embedded, so present
	return string(file)
}

func (l *lists) readSides(name string, list listKind) {
	for row := range wordlist.Rows(listFile(name)) {
		side := uint16(0)
		for _, word := range row {
			if word == "|" {
				side++
			} else {
				l.add(word, listing{list: list, line: l.lines, side: side})
			}
		}
		l.lines++
	}
}

func (l *lists) add(word string, at listing) {
	word, pos, restricted := strings.Cut(word, "/")
	if restricted {
		at.only = pos[0]
	}
	l.words[word] = append(l.words[word], at)
	for end := strings.LastIndexByte(word, '_'); end > 0; end = strings.LastIndexByte(word[:end], '_') {
		l.openers[word[:end]] = true
	}
}

// addListings gives e what the lists say of one of its forms. weight is kinWeight for a derived form.
func (e *Entry) addListings(listings []listing, pos lexdata.POS, weight float32) {
	for _, at := range listings {
		if at.only != 0 && at.only != posLetters[pos] {
			continue
		}
		line, side := uint64(at.line), uint64(at.side)
		switch at.list {
		case inSynonyms:
			e.share(onSide, line<<8, Listed, weight, sameSide)
		case inOpposites:
			e.share(onSide, line<<8|side, Listed, weight, sameSide)
			e.seek(onSide, line<<8|(1-side), ListedOpposite, weight)
		case inSet:
			e.share(onSide, line<<8|side, Listed, weight, 1)
			e.share(onLine, line, ListedRival, weight, 1)
		case inScale:
			e.addScale(line, side, weight)
		case inWay:
			e.addWay(side, weight)
		}
	}
}

func (e *Entry) addScale(line, side uint64, weight float32) {
	if side == measured {
		e.Measures |= 1 << line
		e.offer(onSide, line<<8+measured, weight)
		e.seek(onLine, line, Measure, gradeForMeasure*weight)
		return
	}
	if weight == kinWeight {
		return // "density" is derived from "dense", and says neither more nor less
	}
	e.Grades |= 1 << line
	e.share(onSide, line<<8|side, Listed, weight, sameSide)
	e.seek(onSide, line<<8|(more+less-side), ListedOpposite, weight)
	e.seek(onSide, line<<8+measured, Measure, measureForGrade)
	e.offer(onLine, line, weight)
	e.offer(scaleWay, side, weight)
	e.seek(anyWay, same, ListedRival, notSteady*weight)
	e.seek(anyWay, side, SameWay, sameDirection)
	e.seek(anyWay, more+less-side, OtherWay, sameDirection)
}

func (e *Entry) addWay(way uint64, weight float32) {
	e.Directed = e.Directed || weight != kinWeight
	e.offer(anyWay, way, weight)
	if way == same {
		e.Steady = true
		e.seek(anyWay, more, ListedRival, weight)
		e.seek(anyWay, less, ListedRival, weight)
		return
	}
	e.seek(anyWay, way, Listed, sameSide*weight)
	e.seek(anyWay, more+less-way, ListedOpposite, weight)
	e.seek(anyWay, same, ListedRival, weight)
	e.seek(scaleWay, way, SameWay, sameDirection*weight)
	e.seek(scaleWay, more+less-way, OtherWay, sameDirection*weight)
}
