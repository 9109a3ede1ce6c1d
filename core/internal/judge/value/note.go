package value

import (
	_ "embed"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

//go:embed notes.txt
var notesFile string

var notePhrases = wordlist.NewPhrases(notesFile)

// The classes of notes.txt.
const (
	notesAccept = 1 << iota
	notesMargin
	notesExact
	notesUnit
	notesBare
	notesOnly
	notesCased
	notesUncased
	notesOrdered
	notesUnordered
	notesRounded
	notesOther
)

var noteNames = strings.Fields("accept margin exact unit bare only cased uncased ordered unordered rounded other")

func (t *text) notes() (all uint64) {
	for i := 0; i < len(t.words); {
		set, length := phraseAt(notePhrases, noteNames, t.words, i)
		all, i = all|set, i+max(length, 1)
	}
	return all
}

// cutNotes parts a key from the notes after it: "52° (allow 2° either way)", "4200, accept answers within 5%".
func cutNotes(key *passage) (body *passage, notes []*passage) {
	t, end := key.asTyped(), len(key.source)
	for i := len(t.words) - 1; i > 0; i-- {
		w := t.word(i)
		if !t.is(i, ", ; .") && (w.Glued || !t.is(i, "( [ -")) || t.is(i, "-") && !t.isWord(i+1) {
			continue
		}
		note := key.part(w.End, end)
		switch said := note.asTyped(); {
		case note.isBlank() && t.is(i, ". , ;"):
		case said.notes() == 0, said.notes() == notesMargin && said.word(0).Kind != token.Word && !said.has(0, margin):
			return key.part(0, end), notes
		default:
			if last := said.trimmed() - 1; said.is(last, ") ]") && strings.Count(note.source, "(") < strings.Count(note.source, ")")+strings.Count(note.source, "]") {
				note = note.part(0, said.words[last].Start)
			}
			notes = append(notes, note)
		}
		end = w.Start
	}
	return key.part(0, end), notes
}

// WithoutNotes returns the reference that a value was read from, up to its notes.
func (v *Value) WithoutNotes(reference string) string {
	if body, notes := cutNotes(&passage{source: reference, item: v.item}); len(notes) > 0 {
		return body.source
	}
	return reference
}

// withNotes returns a copy of an item that follows a key's notes where the author has set nothing, and the answers that they accept.
func (item *Item) withNotes(notes []*passage) (noted *Item, accepted []string) {
	noted = new(*item)
	follow := func(setting **bool, said, yes, no uint64) {
		if *setting == nil && said&(yes|no) != 0 {
			*setting = new(said&no == 0)
		}
	}
	for _, note := range notes {
		t := note.asMeant()
		said := t.notes()
		follow(&noted.UnitRequired, said, notesUnit, notesBare)
		follow(&noted.CaseSensitive, said, notesCased, notesUncased)
		follow(&noted.Ordered, said, notesOrdered, notesUnordered)
		amounts := findMentions(t, func(at int) mention { return mention{end: t.amountAt(at).end} })
		switch {
		case said&notesMargin != 0 && len(amounts) == 1:
			noted.margin = new(t.amountAt(amounts[0].first))
		case said&notesExact != 0 && said&notesAccept == 0:
			noted.margin = new(amount)
		case said&notesOnly != 0:
			noted.unitFixed = true
		case said&^notesRounded == notesAccept:
			accepted = append(accepted, note.source)
		case said == notesRounded:
			noted.asked |= asksRounded
		}
	}
	return noted, accepted
}

// readNoted reads a key that has notes, or none.
func readNoted(key *passage) kind {
	body, notes := cutNotes(key)
	if len(notes) == 0 {
		return readWhole(key)
	}
	item, accepted := key.item.withNotes(notes)
	all := either{readWhole(&passage{source: body.source, item: item})}
	if all[0] == nil {
		return nil
	}
	lenient := *item.after(all[0])
	lenient.accepts, lenient.asked = true, item.asked&^(asksRounded|asksSimplest|asksConvert)
	for _, source := range accepted {
		note := &passage{source: source, item: &lenient}
		t, first := note.asTyped(), 0
		for first < len(t.words)-1 && (t.has(first, alternative) || t.is(first, "also :")) {
			first++
		}
		note = note.part(t.word(first).Start, len(source))
		if k := readWhole(note); k != nil && !isUnitAlone(note) {
			all = append(all, k)
		} else if !isUnitAlone(note) {
			return nil
		}
	}
	if len(all) == 1 {
		return all[0]
	}
	return all
}

// ReadAfter is Read for a further answer that a reference accepts. If it names no unit, it has that of the first, which may be nil.
func (item *Item) ReadAfter(first *Value, reference string, words ...reading.Word) *Value {
	if first != nil {
		item = item.after(first.kind)
	}
	return item.Read(reference, words...)
}

func (item *Item) after(first kind) *Item {
	further := *item
	if n, ok := first.(*number); ok {
		further.measured = &n.amount
	} else if s, ok := first.(*span); ok {
		further.measured = &s.within.amount
	}
	return &further
}

// isUnitAlone tells "allow J/s", which conversion sees to, from another answer.
func isUnitAlone(p *passage) bool {
	t := p.asMeant()
	_, end := t.unitAt(0)
	return end > 0 && end >= t.trimmed() && !setting(p.item.CaseSensitive, false)
}
