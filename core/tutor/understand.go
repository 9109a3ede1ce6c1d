package tutor

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/judge/intent"
)

// A move is what the student did in one turn.
type move struct {
	intent intent.Intent
	// glosses are those that the student asked for.
	glosses []core.Gloss
	// isCopy says that the turn is the tutor's own words, and isNotes that it is a page of notes. Neither is a try.
	isCopy, isNotes bool
	// assessment is empty unless the turn is a try.
	assessment
}

func (m *move) isTry() bool {
	return m.intent == intent.Answer && !m.isCopy && !m.isNotes && !m.nonAnswer
}

// understand decides first what the student is doing, and marks the turn only if that is answering.
func (d *dialogue) understand(turn string) *move {
	own := d.withoutCopies(turn)
	m := &move{intent: intentOf(own)}
	switch {
	case own != turn && len(words(own)) == 0:
		return &move{isCopy: true}
	case len(words(own)) == 0 && !d.isModelAnswer(own):
		return &move{intent: intent.GiveUp}
	case m.intent != intent.Answer && d.answersAllTheSame(own, m.intent):
		m.intent = intent.Answer
	case m.intent == intent.Answer && d.queriesQuestionsWord(own):
		m.intent = intent.Word
	}
	switch m.intent {
	case intent.Answer:
		if m.isNotes = d.isNotes(own); m.isNotes {
			break
		}
		if d.taught().isList() {
			m.assessment = d.assessList(own)
		} else {
			m.assessment = d.assess(own)
		}
		m.isCopy = m.nonAnswer && own != turn
	case intent.Word, intent.Help, intent.GiveUp:
		m.glosses = d.glossesFor(own)
	}
	return m
}

// intentOf also reads a question's opening alone, which a long tail of the subject's words can outweigh.
func intentOf(turn string) intent.Intent {
	const opening = 3 // words
	whole, typed := intent.Shipped().Read(turn).Likeliest(), strings.Fields(turn)
	if whole == intent.Answer && len(typed) > opening && strings.HasSuffix(typed[len(typed)-1], "?") &&
		intent.Shipped().Read(strings.Join(typed[:opening], " ")+"?").Likeliest() == intent.Guess {
		return intent.Guess
	}
	return whole
}

// answersAllTheSame reports whether what looks like no answer is one to this item: the key may be a question, or "I don't know".
func (d *dialogue) answersAllTheSame(turn string, looksLike intent.Intent) bool {
	if d.isModelAnswer(turn) {
		return true
	}
	isAlike := func(reference string) bool { return intentOf(reference) == looksLike }
	if looksLike != intent.Chat && !slices.ContainsFunc(d.point(d.Focus).References, isAlike) {
		return false
	}
	return d.readFocus(turn).chance >= surelyMet
}

// isModelAnswer reports whether a text is, word for word, a reference or an answer that the teacher marked correct.
func (d *dialogue) isModelAnswer(text string) bool {
	said := words(text)
	isSame := func(model string) bool {
		return slices.Equal(words(model), said) && (len(said) > 0 || strings.TrimSpace(model) == strings.TrimSpace(text))
	}
	isShown := func(r core.Reading) bool { return isSame(r.Plain) }
	return slices.ContainsFunc(slices.Concat(d.taught().readings...), isShown) || slices.ContainsFunc(d.taught().plainOthers, isSame) ||
		slices.ContainsFunc(pointsOf(d.item()), func(p core.Point) bool { return slices.ContainsFunc(p.References, isSame) }) ||
		slices.ContainsFunc(d.item().Marked, func(m core.Mark) bool { return m.Verdict == core.Correct && isSame(m.Answer) })
}

// queriesQuestionsWord reports whether a turn is only a glossed word of the question, with a question mark.
func (d *dialogue) queriesQuestionsWord(turn string) bool {
	return strings.HasSuffix(strings.TrimSpace(turn), "?") && !slices.Contains(words(d.item().Question), "or") &&
		len(stemsOf(promptText(d.item())).lacked(turn)) == 0 && len(d.glossesFor(turn)) > 0
}

// agreement is the item by which the reply to "Did you mean the same?" is read.
var agreement = core.Item{
	Question:   "Did you mean the same?",
	References: []string{"Yes.", "That is what I said.", "That is what I meant.", "I said that."},
}

func (d *dialogue) agrees(turn string) bool { return chanceOf(d.grade(&agreement, turn)) >= surelyMet }
