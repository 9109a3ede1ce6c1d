package api

import (
	"strings"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core"
)

// A cost has the matcher's and the model's milliseconds of CPU, and the bytes of memory that are in use at once.
type cost struct{ matcher, model, memory float64 }

// work is what a request is foreseen to cost, from its sizes alone.
type work struct {
	// preparing is for the item and its marks.
	preparing cost
	answers   []cost
}

// upTo is the cost with only the first answers. They are marked one at a time.
func (w work) upTo(answers int) cost {
	total := w.preparing
	for _, a := range w.answers[:answers] {
		total = cost{total.matcher + a.matcher, total.model + a.model, max(total.memory, w.preparing.memory+a.memory)}
	}
	return total
}

// The matcher's rates are for the costliest kinds of text, in wasm on an AMD EPYC: `./build.sh bench budget` holds
// them to that. An entry is a reference or a misconception. A pair is an entry with a character of an answer, or for
// similarity a character of each text. The prompt is all else that is read once: question, context and synonyms.
const (
	// Milliseconds.
	decodingPerByte         = 0.0002
	readingPerCharacter     = 0.02
	answerOverhead          = 0.3
	aligningPerKeyCharacter = 0.003
	aligningPerPair         = 0.0006
	valuePerPair            = 0.005
	weighingPerMark         = 0.003
	hashingPerMarkCharacter = 0.00001
	comparingPerPair        = 0.000002
	// mostForMarks holds because the marker sets aside the marks that would take it longer.
	mostForMarks = 1500

	// Bytes.
	memoryPerPromptCharacter = 400
	memoryPerKeyCharacter    = 900
	memoryPerEntry           = 15_000
	memoryPerAnswerCharacter = 800
	memoryPerPair            = 40
	memoryPerMarkCharacter   = 100
	memoryPerObject          = 4000
)

// An entry with a digit or a separator may be an exact value. The marker reads about so many, in answers up to so long.
const signsOfValue, mostValues, longestForValues = "0123456789,;", 60, 2000

// Each number of a list, of which there are at most so many, is looked for in the whole answer.
const valuesPerNumber, mostListed = 0.7, 20

// The model's rates are for ordinary English. The Meter sees to any other text.
const (
	modelPerPiece = 0.8 // milliseconds
	bytesPerPiece = 4.5

	// docs/model.md gives these, under "What it reads".
	misconceptionsRead, piecesRoundInput, longestLead, piecesPerAnswer = 2, 5, 56, 3200
)

// itemSize has the sizes on which an item's work depends. Lengths are in characters.
type itemSize struct {
	prompt, key, entries, values, marks, marksLength float64
	// inputs counts those that the model may read for an answer, and pieces is their size without it.
	inputs, pieces float64
}

func sizeOf(item *core.Item, hasModel bool) (size itemSize) {
	size.prompt, size.marks = lengthOf(item.Question)+lengthOf(item.Context), float64(len(item.Marked))
	lead := min(piecesOf(item.Question)+piecesOf(item.Context), longestLead) + piecesRoundInput
	valued := 0
	addPoint := func(texts []string, mostRead int) {
		read := float64(min(len(texts), mostRead))
		for _, text := range texts {
			size.key, size.entries = size.key+lengthOf(text), size.entries+1
			if strings.ContainsAny(text, signsOfValue) && valued < mostValues {
				size.values, valued = size.values+max(1, numbersIn(text)*valuesPerNumber), valued+1
			}
			if share := read / float64(len(texts)); hasModel {
				size.inputs, size.pieces = size.inputs+share, size.pieces+share*(lead+piecesOf(text))
			}
		}
	}
	addPoint(item.References, len(item.References))
	for _, point := range item.Points {
		addPoint(point.References, len(point.References))
	}
	misconceptions := make([]string, len(item.Misconceptions))
	for i, m := range item.Misconceptions {
		misconceptions[i] = m.Text
	}
	addPoint(misconceptions, misconceptionsRead)
	for _, group := range item.Synonyms {
		for _, synonym := range group {
			size.prompt += lengthOf(synonym)
		}
	}
	for _, mark := range item.Marked {
		size.marksLength += lengthOf(mark.Answer)
	}
	return size
}

func numbersIn(text string) float64 {
	return float64(min(len(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })), mostListed))
}

func lengthOf(text string) float64 { return float64(utf8.RuneCountInString(text)) }

// piecesOf guesses a text's word pieces: a digit, a sign or a byte of another script is often one by itself.
func piecesOf(text string) (pieces float64) {
	for i := range len(text) {
		if lower := text[i] | 0x20; lower == ' ' || 'a' <= lower && lower <= 'z' {
			pieces += 1 / bytesPerPiece
		} else {
			pieces++
		}
	}
	return pieces
}

type answerSize struct{ length, pieces float64 }

// sizesOf takes an answer that will be refused unread, under a code of its own, for an empty one.
func sizesOf(answers ...string) []answerSize {
	sizes := make([]answerSize, len(answers))
	for i, answer := range answers {
		if length := lengthOf(answer); length <= core.MaxTextLength {
			sizes[i] = answerSize{length, piecesOf(answer)}
		}
	}
	return sizes
}

// judging is the cost of judging one answer, be it a pupil's or a mark's.
func (size itemSize) judging(answer answerSize) cost {
	length := answer.length
	return cost{
		matcher: answerOverhead + length*(readingPerCharacter+size.entries*aligningPerPair) + size.key*aligningPerKeyCharacter +
			min(length, longestForValues)*size.values*valuePerPair,
		model:  min(size.pieces+size.inputs*answer.pieces, piecesPerAnswer) * modelPerPiece,
		memory: length * (memoryPerAnswerCharacter + size.entries*memoryPerPair),
	}
}

func gradingWork(item *core.Item, answers []answerSize, hasModel bool) (w work) {
	size, marks := sizeOf(item, hasModel), work{}
	for _, mark := range item.Marked {
		marks.answers = append(marks.answers, size.judging(sizesOf(mark.Answer)[0]))
	}
	w.preparing = marks.upTo(len(item.Marked))
	w.preparing.matcher = min(w.preparing.matcher, mostForMarks) + (size.prompt+size.key)*readingPerCharacter
	w.preparing.memory += size.prompt*memoryPerPromptCharacter + size.key*memoryPerKeyCharacter +
		size.entries*memoryPerEntry + size.marksLength*memoryPerMarkCharacter
	for _, answer := range answers {
		c := size.judging(answer)
		c.matcher += size.marks*weighingPerMark + size.marksLength*hashingPerMarkCharacter
		w.answers = append(w.answers, c)
	}
	return w
}

// A turn marks its answer against the item and then against parts of it, each prepared anew. The model remembers most of that.
const (
	turnTimes  = 2.5
	turnMemory = 1.5
	// checkingPerItem is for finding the state's place in the lesson, in milliseconds.
	checkingPerItem = 0.05
)

// tutoringWork is that of a turn on the lesson's costliest item, whichever the state has in hand.
func tutoringWork(lesson *core.Lesson, answers []answerSize, hasModel bool) work {
	turn := work{answers: make([]cost, len(answers))}
	atLeast := func(c *cost, graded cost) {
		*c = cost{max(c.matcher, turnTimes*graded.matcher), max(c.model, graded.model), max(c.memory, turnMemory*graded.memory)}
	}
	for i := range lesson.Items {
		w := gradingWork(&lesson.Items[i], answers, hasModel)
		atLeast(&turn.preparing, w.preparing)
		for a := range answers {
			atLeast(&turn.answers[a], w.answers[a])
		}
	}
	turn.preparing.matcher += float64(len(lesson.Items)) * checkingPerItem
	turn.preparing.memory += float64(len(lesson.Items)) * memoryPerObject
	return turn
}

// comparingWork is never over the budget: similarity's own limits see to that.
func comparingWork(a, b string) work {
	lengthA, lengthB := min(lengthOf(a), core.MaxTextLength), min(lengthOf(b), core.MaxTextLength)
	return work{preparing: cost{matcher: (lengthA+lengthB)*readingPerCharacter + lengthA*lengthB*comparingPerPair}}
}

// decodingWork is that of reading a JSON text that has so many objects.
func decodingWork(length, objects int) cost {
	return cost{matcher: float64(length) * decodingPerByte, memory: float64(objects) * memoryPerObject}
}
