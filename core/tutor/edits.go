package tutor

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/base/sorting"
)

const (
	// codeLength is that of a text's short digest.
	codeLength = 4
	// sketchCodes is how many codes a sketch has at most.
	sketchCodes = 8
)

func codeOf(text string) string {
	const codes = 36 * 36 * 36 * 36
	return strconv.FormatUint(codes+uint64(crc32.ChecksumIEEE([]byte(text)))%codes, 36)[1:]
}

func promptText(item *core.Item) string { return item.Context + item.Question }

func keyText(item *core.Item) string {
	var text strings.Builder
	for _, point := range pointsOf(item) {
		text.WriteString(strings.Join(point.References, ""))
	}
	return text.String()
}

// codesOf returns those of a lesson's questions and keys, in order.
func codesOf(lesson *core.Lesson) (codes []string) {
	for i := range lesson.Items {
		for _, text := range []string{promptText(&lesson.Items[i]), keyText(&lesson.Items[i])} {
			if text != "" {
				codes = append(codes, codeOf(text))
			}
		}
	}
	sorting.Sort(codes)
	return slices.Compact(codes)
}

// sketchOf samples a lesson's texts, wherever they stand in it.
func sketchOf(lesson *core.Lesson) string {
	codes := codesOf(lesson)
	return strings.Join(codes[:min(len(codes), sketchCodes)], "")
}

// resembles reports whether a lesson still has a third of a sketch's texts, and so is that lesson, edited or not.
func resembles(lesson *core.Lesson, sketch string) bool {
	codes, kept := codesOf(lesson), 0
	if len(sketch) > sketchCodes*codeLength {
		return false
	}
	for at := 0; at+codeLength <= len(sketch); at += codeLength {
		if slices.Contains(codes, sketch[at:at+codeLength]) {
			kept++
		}
	}
	return 3*kept*codeLength >= len(sketch)
}

// A tag has the codes of an item's id, question and key. An item that keeps two of the three is the same item.
type tag string

func tagsOf(items []core.Item) []tag {
	tags := make([]tag, len(items))
	for i := range items {
		tags[i] = tag(codeOf(items[i].ID) + codeOf(promptText(&items[i])) + codeOf(keyText(&items[i])))
	}
	return tags
}

func (t tag) isMalformed() bool { return len(t) != 3*codeLength }

func (t tag) key() tag { return t[2*codeLength:] }

// likenesses are the tag, and then the tag without its id, its key and its question.
func (t tag) likenesses() [4]tag {
	id, question := t[:codeLength], t[codeLength:2*codeLength]
	return [...]tag{t, question + t.key(), id + question, id + t.key()}
}

// places finds each stored tag's item, or -1. The closest likenesses choose first.
func places(stored, tags []tag) []int {
	found, isTaken := slices.Repeat([]int{-1}, len(stored)), make([]bool, len(tags))
	for likeness := range 4 {
		free := map[tag][]int{}
		for i, t := range tags {
			if like := t.likenesses()[likeness]; !isTaken[i] {
				free[like] = append(free[like], i)
			}
		}
		for i, t := range stored {
			if like := t.likenesses()[likeness]; found[i] < 0 && len(free[like]) > 0 {
				found[i], free[like] = free[like][0], free[like][1:]
				isTaken[found[i]] = true
			}
		}
	}
	return found
}

// followEdits puts the lesson's items in the student's order: the finished ones, the one in hand, and the rest.
// It drops what the state has on items that are gone, and reports whether the item in hand is still there.
func (d *dialogue) followEdits() (isInPlace bool) {
	tags, results, ordered := tagsOf(d.lesson.Items), d.Finished, *d.lesson
	isPlaced := make([]bool, len(tags))
	d.Finished, ordered.Items = nil, nil
	for i, place := range places(d.Items, tags) {
		if place < 0 {
			continue
		}
		ordered.Items, isPlaced[place] = append(ordered.Items, d.lesson.Items[place]), true
		if i < len(results) {
			d.Finished = append(d.Finished, results[i])
		} else if isInPlace = true; d.Items[i].key() != tags[place].key() {
			d.Said = nil
		}
	}
	for i, item := range d.lesson.Items {
		if !isPlaced[i] {
			ordered.Items = append(ordered.Items, item)
		}
	}
	if d.lesson = &ordered; d.done() {
		d.itemProgress = itemProgress{}
	} else if d.spreadOverMembers(); !isInPlace || !d.fit(d.item()) {
		d.startItem()
	}
	return isInPlace
}
