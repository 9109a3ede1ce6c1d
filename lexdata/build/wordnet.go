package build

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/lexdata/internal/format"
)

// posFiles are the endings of WordNet's files, by part of speech.
var posFiles = [format.PartsOfSpeech]string{"noun", "verb", "adj", "adv"}

// posLetters gives the part of speech for WordNet's letters, and for the digits of its sense keys.
var posLetters = map[string]int{"n": 0, "v": 1, "a": 2, "s": 2, "r": 3, "1": 0, "2": 1, "3": 2, "5": 2, "4": 3}

// address finds a synset in WordNet's files.
type address struct {
	pos    int
	offset string
}

// pointer is a link of WordNet's. If from is not 0 it joins two words, counted from 1 in their synsets.
type pointer struct {
	symbol   string
	target   address
	from, to int
}

// entry is a line of a data file.
type entry struct {
	words    []string
	pointers []pointer
	gloss    string
}

// wordNet is the database that wndb(5) describes, on its way into a table.
type wordNet struct {
	*format.Contents
	entries []entry // By synset id.
	ids     map[address]uint32
	files   *sourceFiles
}

func readWordNet(dir fs.FS) (*wordNet, error) {
	wn := &wordNet{
		Contents: &format.Contents{Words: map[string]*format.Word{"": {}}, Synsets: make([]format.Synset, 1)},
		entries:  make([]entry, 1), ids: map[address]uint32{}, files: newSourceFiles(dir),
	}
	for pos, name := range posFiles {
		wn.eachLine("data."+name, wn.addSynset)
		wn.eachLine("index."+name, func(l *line) { wn.addSenses(l, pos) })
		wn.eachLine(name+".exc", func(l *line) { wn.addIrregular(l, pos) })
	}
	for id := 1; id < len(wn.entries) && wn.files.err == nil; id++ {
		for _, p := range wn.entries[id].pointers {
			wn.follow(uint32(id), p)
		}
	}
	wn.eachLine("index.sense", wn.addTags)
	if wn.files.err != nil {
		return nil, fmt.Errorf("reading WordNet: %w (on Debian, install wordnet-base and wordnet-sense-index)", wn.files.err)
	}
	return wn, nil
}

// line hands out the fields of a line in turn, and remembers whether one was missing or malformed.
type line struct {
	fields []string
	gloss  string
	bad    bool
}

func (l *line) next() string {
	if len(l.fields) == 0 {
		l.bad = true
		return ""
	}
	field := l.fields[0]
	l.fields = l.fields[1:]
	return field
}

func (l *line) number(base int) int {
	n, err := strconv.ParseUint(l.next(), base, 16)
	l.bad = l.bad || err != nil
	return int(n)
}

func (wn *wordNet) eachLine(name string, read func(*line)) {
	number := 0
	for text := range strings.Lines(wn.files.read(name)) {
		if number++; text[0] == ' ' { // The licence is indented.
			continue
		}
		fields, gloss, _ := strings.Cut(text, "|")
		l := line{fields: strings.Fields(fields), gloss: strings.TrimSpace(gloss)}
		if read(&l); l.bad {
			wn.files.err = fmt.Errorf("line %d of %s is not in WordNet's format", number, name)
			return
		}
	}
}

func (wn *wordNet) word(text string) *format.Word {
	if wn.Words[text] == nil {
		wn.Words[text] = &format.Word{}
	}
	return wn.Words[text]
}

func (wn *wordNet) addSynset(l *line) {
	offset, _, letter := l.next(), l.next(), l.next()
	e := entry{gloss: l.gloss}
	for range l.number(16) {
		text, _, _ := strings.Cut(l.next(), "(") // An adjective may be marked with its position.
		e.words = append(e.words, strings.ToLower(text))
		l.next()
	}
	for range l.number(10) {
		symbol, offset, pos, words := l.next(), l.next(), posLetters[l.next()], l.number(16)
		e.pointers = append(e.pointers, pointer{symbol, address{pos, offset}, words >> 8, words & 0xff})
	}
	kind := byte(posLetters[letter])
	if letter == "s" {
		kind |= format.Satellite
	}
	wn.ids[address{posLetters[letter], offset}] = uint32(len(wn.entries))
	wn.entries, wn.Synsets = append(wn.entries, e), append(wn.Synsets, format.Synset{Kind: kind})
}

func (wn *wordNet) addSenses(l *line, pos int) {
	w, _, senses := wn.word(l.next()), l.next(), l.number(10)
	for range l.number(10) + 2 { // The pointer symbols and two counts.
		l.next()
	}
	for range senses {
		id := wn.ids[address{pos, l.next()}]
		w.Senses, l.bad = append(w.Senses, id), l.bad || id == 0
	}
}

// addIrregular keeps a form that is its own base, too: that entry is what stops "bed" from being "be" + "d".
func (wn *wordNet) addIrregular(l *line, pos int) {
	form := l.next()
	for _, base := range l.fields {
		if wn.Words[base] != nil {
			links := &wn.word(form).Irregular[pos]
			*links = append(*links, base)
		}
	}
}

func (wn *wordNet) follow(id uint32, p pointer) {
	s, target := &wn.Synsets[id], wn.ids[p.target]
	if target == 0 || p.from > len(wn.entries[id].words) || p.to > len(wn.entries[target].words) {
		wn.files.err = fmt.Errorf("a pointer to %s in data.%s leads nowhere", p.target.offset, posFiles[p.target.pos])
		return
	}
	if p.symbol == "@i" {
		s.Kind |= format.Instance
	}
	if p.symbol == "@" || p.symbol == "@i" || p.symbol == "&" && s.Kind&format.Satellite != 0 {
		s.Parents = append(s.Parents, target)
	}
	if p.symbol == "!" {
		s.Opposites = append(s.Opposites, target)
		wn.Synsets[target].Opposites = append(wn.Synsets[target].Opposites, id)
	}
	if p.from > 0 && p.to > 0 {
		a, b := wn.entries[id].words[p.from-1], wn.entries[target].words[p.to-1]
		wn.link(a, b, p.symbol)
		wn.link(b, a, p.symbol)
	}
}

func (wn *wordNet) link(from, to, symbol string) {
	switch w := wn.word(from); {
	case from == to:
	case symbol == "!":
		w.Antonyms = append(w.Antonyms, to)
	case symbol == "+" || symbol == `\` || symbol == "<":
		w.Derivations = append(w.Derivations, to)
	}
}

func (wn *wordNet) addTags(l *line) {
	text, key, _ := strings.Cut(l.next(), "%")
	digit, _, _ := strings.Cut(key, ":")
	pos := posLetters[digit]
	id, _, count := wn.ids[address{pos, l.next()}], l.next(), uint32(l.number(10))
	if l.bad = l.bad || id == 0; l.bad || count == 0 {
		return
	}
	tags := &wn.word(text).Tags[pos]
	tags.Senses, tags.Count = tags.Senses+1, tags.Count+count
	if pos <= posLetters["v"] {
		l.bad = !wn.countUpwards(id, count, 0)
	}
}

// countUpwards adds to a synset and its ancestors, once for each route, as WordNet::Similarity does.
// It reports false if the hypernyms form a loop.
func (wn *wordNet) countUpwards(id, count uint32, climbed int) bool {
	wn.Synsets[id].Count += count
	for _, parent := range wn.Synsets[id].Parents {
		if climbed == format.MaxChainLength || !wn.countUpwards(parent, count, climbed+1) {
			return false
		}
	}
	return true
}
