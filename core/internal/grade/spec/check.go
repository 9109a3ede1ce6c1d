package spec

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/fault"
)

// Check returns the item's first mistake or broken limit, with the name of the field. The item may be nil.
func (item *Item) Check() *fault.Error {
	if item == nil {
		return invalidItem("the item is missing: give one with references or points")
	}
	for _, check := range itemChecks {
		if err := check(item); err != nil {
			return err
		}
	}
	return nil
}

// itemChecks allocate nothing for a sound item, so that every call can afford them.
var itemChecks = []func(*Item) *fault.Error{checkKeyKind, checkPrompt, checkKeyTexts, checkPoints, checkValueSettings, checkWorth, checkMarks, checkShown}

func invalidItem(message string) *fault.Error { return fault.New("invalid_item", message) }

func indexed(field string, i int) string { return field + "[" + strconv.Itoa(i) + "]" }

func checkKeyKind(item *Item) *fault.Error {
	hasPoints := len(item.Points) > 0
	switch {
	case hasPoints && len(item.References) > 0:
		return invalidItem("the item has both references and points: keep one of the two")
	case !hasPoints && len(item.References) == 0 && len(item.Marked) == 0:
		return invalidItem("the item has nothing to mark against: give it references, points or marked answers")
	case hasPoints && len(item.Hints) > 0:
		return invalidItem("hints is for an item with references: move each hint into its point")
	case !hasPoints && item.PointsNeeded != 0:
		return invalidItem("pointsNeeded is for an item with points: remove it")
	case item.PointsNeeded < 0 || item.PointsNeeded > len(item.Points):
		return badPointsNeeded(item)
	}
	return nil
}

func badPointsNeeded(item *Item) *fault.Error {
	return invalidItem("pointsNeeded must be from 1 to the number of points, " + strconv.Itoa(len(item.Points)) + ", or be left out")
}

func badWeight(point int) *fault.Error {
	return invalidItem(indexed("points", point) + ".weight must be a number above 0, or be left out")
}

func checkPrompt(item *Item) *fault.Error {
	if err := CheckLength("question_too_long", "question", item.Question, MaxTextLength); err != nil {
		return err
	}
	return CheckLength("context_too_long", "context", item.Context, MaxTextLength)
}

// keyTally adds up the texts of a key, and keeps the first fault among them.
type keyTally struct {
	entries, length int
	err             *fault.Error
}

// add counts one text. Its field is named lazily, and tooLong is the code for passing MaxReferenceLength, if that applies.
func (k *keyTally) add(text, tooLong string, field func() string) {
	k.entries++
	k.length += utf8.RuneCountInString(text)
	switch {
	case k.err != nil:
	case strings.TrimSpace(text) == "":
		k.err = invalidItem(field() + " is blank: fill it in or remove it")
	case tooLong != "" && longerThan(text, MaxReferenceLength):
		k.err = CheckLength(tooLong, field(), text, MaxReferenceLength)
	}
}

func (k *keyTally) addAll(texts []string, tooLong string, field func() string) {
	for i, text := range texts {
		k.add(text, tooLong, func() string { return indexed(field(), i) })
	}
}

func checkKeyTexts(item *Item) *fault.Error {
	var key keyTally
	key.addAll(item.References, "reference_too_long", func() string { return "references" })
	key.addAll(item.Hints, "", func() string { return "hints" })
	for i, point := range item.Points {
		key.addAll(point.References, "reference_too_long", func() string { return indexed("points", i) + ".references" })
		key.addAll(point.Hints, "", func() string { return indexed("points", i) + ".hints" })
	}
	for i, wrong := range item.Misconceptions {
		key.add(wrong.Text, "misconception_too_long", func() string { return indexed("misconceptions", i) + ".text" })
		key.length += utf8.RuneCountInString(wrong.Feedback)
	}
	for i, group := range item.Synonyms {
		if len(group) < 2 {
			return invalidItem(indexed("synonyms", i) + " needs at least two words or phrases that count as the same")
		}
		key.addAll(group, "", func() string { return indexed("synonyms", i) })
	}
	const subject = "the key (references, points, misconceptions, hints and synonyms)"
	switch {
	case key.err != nil:
		return key.err
	case key.entries > MaxKeyEntries:
		return fault.New("too_many_entries", OverLimit(subject, key.entries, "entries", MaxKeyEntries)+": split the item")
	case key.length > MaxKeyLength:
		return fault.New("key_too_long", OverLimit(subject, key.length, "characters", MaxKeyLength)+": shorten it or split the item")
	}
	return nil
}

func checkPoints(item *Item) *fault.Error {
	total := 0.0
	for i, point := range item.Points {
		if len(point.References) == 0 {
			return invalidItem(indexed("points", i) + ".references is missing: give the point at least one model answer")
		}
		if !(point.Weight >= 0) {
			return badWeight(i)
		}
		if total += point.Weight; math.IsInf(total, 0) {
			return invalidItem(indexed("points", i) + ".weight is too large: weights are relative, so scale them down")
		}
		for j, earlier := range item.Points[:i] {
			if point.ID != "" && point.ID == earlier.ID {
				return invalidItem(indexed("points", i) + ".id repeats " + indexed("points", j) + ".id: give each point its own")
			}
		}
	}
	return nil
}

func checkValueSettings(item *Item) *fault.Error {
	for i, margin := range [...]*float64{item.Tolerance, item.TolerancePercent} {
		if margin != nil && (!(*margin >= 0) || math.IsInf(*margin, 0)) {
			return invalidItem(marginFields[i] + " must be a number from 0 up, or be left out")
		}
	}
	if item.Tolerance != nil && item.TolerancePercent != nil {
		return invalidItem("the item has both tolerance and tolerancePercent: keep one of the two")
	}
	if item.Prose && len(item.ValueSettings()) > 0 {
		return invalidItem(item.ValueSettings()[0] + " is for a key that is a value, and prose says that this one is not: remove one of the two")
	}
	return nil
}

func checkWorth(item *Item) *fault.Error {
	if item.Worth != 0 && !(item.Worth >= MinWorth && item.Worth <= MaxWorth) {
		return badWorth()
	}
	return nil
}

func badWorth() *fault.Error {
	return invalidItem("worth must be a number from 0.01 to 1000, or be left out")
}

func checkMarks(item *Item) *fault.Error {
	if n := len(item.Marked); n > MaxMarks {
		return fault.New("too_many_marks", OverLimit("marked", n, "answers", MaxMarks)+": keep the most varied ones")
	}
	length := 0
	for i, mark := range item.Marked {
		if err := checkMark(mark); err != nil {
			return fault.New(err.Code, indexed("marked", i)+"."+err.Message)
		}
		length += utf8.RuneCountInString(mark.Answer)
	}
	if length > MaxMarksLength {
		return fault.New("marks_too_long", OverLimit("marked", length, "characters", MaxMarksLength)+": keep fewer answers")
	}
	return nil
}

// checkMark returns a message that begins with the name of the mark's field.
func checkMark(mark Mark) *fault.Error {
	if mark.Verdict < 0 {
		return invalidItem(`verdict must be "correct", "partial", "contradictory", "incorrect" or "non_answer"`)
	}
	if mark.Score != nil && !(*mark.Score >= 0 && *mark.Score <= 1) {
		return invalidItem("score must be from 0 to 1")
	}
	return CheckAnswer(mark.Answer)
}
