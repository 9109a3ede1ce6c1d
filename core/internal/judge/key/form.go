package key

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/sorting"
	"github.com/gistmark/gistmark/core/internal/judge/scheme"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/tag"
)

// Reading is how one of the author's references was read, where that is not as it stands.
type Reading struct {
	// Reference is the first of its forms, or its list.
	Reference *Reference
	scheme.Scheme
}

// Pick is a reference that asks for any few of a list: a rubric in one line.
type Pick struct {
	*Key
	Needed int
	// List is the reference.
	List *Reference
}

// An item's schemes give at most so many further texts to align an answer with. Later references stand as they are.
const mostForms = 64

// heedNotes takes the synonyms and the strictness that the references' notes ask for, as does a question on spelling.
func (s *Source) heedNotes() {
	if s.Literal {
		return
	}
	question := strings.ToLower(s.Question)
	s.ExactSpelling = s.ExactSpelling || strings.HasPrefix(question, "spell ") || strings.Contains(question, "find and copy")
	for _, reference := range slices.Concat(s.Points...) {
		notes := scheme.Notes(reference)
		s.ExactSpelling = s.ExactSpelling || notes.ExactSpelling
		for _, group := range notes.StandIns {
			if len(s.Synonyms) < mostForms {
				s.Synonyms = append(slices.Clip(s.Synonyms), scheme.Wordings(group))
			}
		}
	}
}

// readSchemes makes the Points, with a Reference for each form of each of the author's, and adds what they refuse
// to the Refusals.
func (k *Key) readSchemes(source Source, references [][]*reading.Text) {
	ask := scheme.Ask{Count: k.Demand.Any, Several: k.Rubric || k.Demand.Several || k.Demand.Order || k.Demand.YesOrNo && k.Demand.Reason}
	if countsTwice(k.Question.Text) {
		ask.Count, ask.Several, k.Demand.Any = 0, true, 0
	}
	room := mostForms
	k.Points = make([][]*Reference, len(references))
	for point, texts := range references {
		written := make([]*Reference, len(texts))
		for index, text := range texts {
			written[index] = &Reference{Statement: k.parserFor(text).Parse(text), Point: point, Index: index}
		}
		sorting.SortStableFunc(written, byWording)
		for _, r := range written {
			ask.IsAccount, ask.Formula, ask.Modifiers = k.opensWithSubject(r), k.parserFor(r.Text).Formulas, hasSlashedModifiers(r.Text)
			s, isRead := scheme.Read(r.Text.Source, ask)
			size := len(s.Forms) + len(slices.Concat(s.Members...)) + len(s.Refused) + len(s.RefusedAlone)
			if source.Literal || !isRead || size > room || s.Needed > 0 && k.Rubric {
				k.Points[point] = append(k.Points[point], r)
				continue
			}
			first := len(k.Points[point])
			k.addScheme(source, r, s)
			room, k.Readings = room-size, append(k.Readings, Reading{k.Points[point][first], s})
		}
	}
}

// parserFor takes a reference for a formula if it is an equation, or spells out another's division: "distance / time".
func (k *Key) parserFor(reference *reading.Text) *claim.Parser {
	parser := k.parser
	parser.Formulas = parser.Formulas || isEquation(reference) || slices.Contains(k.divisions, initialsAtSlash(reference))
	return &parser
}

// initialsAtSlash returns the first letters of the words on each side of a text's first slash, or "".
func initialsAtSlash(text *reading.Text) string {
	if at := firstSlash(text); at > 0 && at+1 < len(text.Words) {
		return text.Words[at-1].Text[:1] + text.Words[at+1].Text[:1]
	}
	return ""
}

func firstSlash(text *reading.Text) int {
	return slices.IndexFunc(text.Words, func(w reading.Word) bool { return w.Text == "/" })
}

func (k *Key) addScheme(source Source, r *Reference, s scheme.Scheme) {
	for _, form := range s.Forms {
		k.Points[r.Point] = append(k.Points[r.Point], k.formOf(r, form))
	}
	for i, refused := range slices.Concat(s.Refused, s.RefusedAlone) {
		m := k.formOf(r, refused)
		m.Mistaken, m.Refused, m.RefusedAlone = true, true, i >= len(s.Refused)
		k.Refusals = append(k.Refusals, m)
	}
	if s.Needed > 0 {
		r.IsList, k.Points[r.Point] = true, append(k.Points[r.Point], r)
		k.Picks = append(k.Picks, Pick{k.rubricOf(source, r, s.Members), s.Needed, r})
	}
}

// formOf reads a part of a reference. Its spans quote the whole.
func (k *Key) formOf(r *Reference, form scheme.Text) *Reference {
	text := k.reader.Read(string(form))
	text.Source = r.Text.Source
	return &Reference{Statement: k.parserFor(r.Text).Parse(text), Point: r.Point, Index: r.Index, writtenWording: r.Wording, form: string(form)}
}

func (k *Key) rubricOf(source Source, list *Reference, members [][]scheme.Text) *Key {
	source.Points, source.Misconceptions, source.Rubric, source.Literal = make([][]string, len(members)), nil, true, true
	for i, forms := range members {
		for _, form := range forms {
			source.Points[i] = append(source.Points[i], string(form))
		}
	}
	rubric := New(k.reader, k.Dictionary, source)
	for _, r := range slices.Concat(rubric.Points...) {
		r.Point, r.Index, r.Text.Source = list.Point, list.Index, list.Text.Source
	}
	return rubric
}

// countsTwice reports whether a question asks for "one … and one …".
func countsTwice(question *reading.Text) bool {
	for i := 1; i+1 < len(question.Words); i++ {
		if words := question.Words; words[i].Text == "and" && (words[i+1].Text == "one" || words[i+1].Text == "two") {
			return true
		}
	}
	return false
}

// hasSlashedModifiers reports whether a text has slashes between adjectives or participles, inside a noun's phrase.
func hasSlashedModifiers(text *reading.Text) bool {
	is := func(i int, tags ...tag.Tag) bool {
		return i >= 0 && i < len(text.Words) && slices.Contains(tags, text.Words[i].Tag)
	}
	modifies := func(i int) bool {
		return is(i, tag.JJ, tag.JJR, tag.VBN, tag.VBG, tag.VBD) || is(i, tag.NN) && strings.HasSuffix(text.Words[i].Text, "ing")
	}
	first := firstSlash(text) - 1
	last := first
	for modifies(last) && modifies(last+2) && text.Words[last+1].Text == "/" {
		last += 2
	}
	return last > first && is(last+1, tag.NN, tag.NNS) && (first == 0 || is(first-1, tag.DT, tag.IN, tag.VB))
}

// opensWithSubject reports whether a reference starts by naming what the question asks about, as a textbook's account does.
func (k *Key) opensWithSubject(r *Reference) bool {
	return len(r.Units) > 0 && r.Units[0].Entry != nil && r.Clauses[r.Units[0].Clause].HasVerb &&
		slices.ContainsFunc(k.Question.Units, func(u claim.Unit) bool { return u.Entry != nil && u.Entry.Term == r.Units[0].Entry.Term })
}
