package tutor

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/base/sorting"
)

// help returns all that the tutor has said towards this item's points.
func (d *dialogue) help() (help []string) {
	for i, point := range d.Points {
		if help = append(help, d.hintsOn(i)...); point.Status == told {
			help = append(help, d.modelAnswer(i))
		}
	}
	for _, i := range d.Corrected {
		help = append(help, d.item().Misconceptions[i].Feedback)
	}
	return help
}

// given returns the texts whose words the student did not have to find.
func (d *dialogue) given() []string { return append(d.help(), promptText(d.item())) }

// withoutCopies blanks each text of the tutor's that the student has pasted whole, unless it is a model answer.
func (d *dialogue) withoutCopies(answer string) string {
	const shortest = 4 // words; a shorter text may be typed by chance
	texts := append(d.help(), d.item().Context, d.item().Question)
	if point := d.point(d.Focus); d.Points[d.Focus].Hints > len(point.Hints) {
		texts = append(texts, d.phrase("outline", "{outline}", d.outline()).Text, d.outline())
	}
	for _, gloss := range d.item().Glosses {
		if !d.isModelAnswer(gloss.Meaning) {
			texts = append(texts, gloss.Meaning)
		}
	}
	for _, name := range sorting.Keys(stockPhrases) {
		if text := d.phrase(name).Text; strings.Contains(answer, text) && !d.isModelAnswer(text) {
			texts = append(texts, text)
		}
	}
	for _, text := range texts {
		if len(words(text)) >= shortest || strings.Contains(text, gap) {
			answer = strings.ReplaceAll(answer, strings.TrimSpace(text), " ")
		}
	}
	return answer
}

// isBorrowed reports whether an answer takes words from the tutor's help and adds none. Choosing an option is no borrowing.
func (d *dialogue) isBorrowed(answer string) bool {
	stated := slices.DeleteFunc(d.help(), func(text string) bool { return strings.Contains(text, "?") && slices.Contains(words(text), "or") })
	asked := promptText(d.item())
	return len(stemsOf(asked).lacked(answer)) > 0 && len(stemsOf(append(stated, asked)...).lacked(answer)) == 0
}

// isGivenAway reports whether the tutor's help has every word that one of a point's references adds to the question.
func (d *dialogue) isGivenAway(point int) bool {
	before, now := stemsOf(promptText(d.item())), stemsOf(d.given()...)
	return slices.ContainsFunc(d.taught().readings[point], func(r core.Reading) bool {
		return len(before.lacked(r.Plain)) > 0 && len(now.lacked(r.Plain)) == 0
	})
}

// isNotes reports whether a text is a page of notes and no reply: it is far longer than the key, or answers other items too.
func (d *dialogue) isNotes(answer string) bool {
	const shortest, longest = 25, 80 // words, beyond those of the key
	item, keyLength := d.item(), 0
	for _, point := range pointsOf(item) {
		most := 0
		for _, reference := range point.References {
			most = max(most, len(words(reference)))
		}
		keyLength += most
	}
	for _, mark := range item.Marked {
		if mark.Verdict == core.Correct {
			keyLength = max(keyLength, len(words(mark.Answer)))
		}
	}
	length := len(words(answer))
	return length > longest+2*keyLength || length > shortest+keyLength && d.countOthersAnswered(answer) >= min(2, max(len(d.lesson.Items)-1, 1))
}

// countOthersAnswered counts the items of whose key an answer has most of the words, leaving out those that this item has too.
func (d *dialogue) countOthersAnswered(answer string) (n int) {
	said, own := stemsOf(answer), []string{promptText(d.item())}
	for _, point := range pointsOf(d.item()) {
		own = slices.Concat(own, point.References, point.Hints)
	}
	expected := stemsOf(own...)
	isSaid := func(reference string) bool {
		telling := expected.lacked(reference)
		return len(telling) >= 2 && 4*len(said.lacked(strings.Join(telling, " "))) <= len(telling)
	}
	for i := range d.lesson.Items {
		if slices.ContainsFunc(pointsOf(&d.lesson.Items[i]), func(p core.Point) bool { return slices.ContainsFunc(p.References, isSaid) }) {
			n++
		}
	}
	return n
}
