package format

import (
	"encoding/binary"
	"errors"
	"maps"
	"slices"

	"github.com/gistmark/gistmark/lexdata/internal/packed"
	"github.com/klauspost/compress/zstd"
)

// encoder lays out Contents as parts, in the order that Read takes them.
type encoder struct {
	*Contents
	texts   []string
	words   []*Word
	wordIDs map[string]uint32
	order   []uint32 // From a synset's id in the file to its id in Contents.
	newIDs  []uint32 // The reverse.
	parts   [][]byte
	err     error
}

// Encode returns the file of a table. Synsets are renumbered; those that no word leads to are left out.
func Encode(c *Contents) ([]byte, error) {
	e := &encoder{Contents: c, wordIDs: map[string]uint32{}, order: []uint32{0}, newIDs: make([]uint32, len(c.Synsets))}
	if c.Words[""] == nil {
		c.Words[""] = &Word{}
	}
	e.texts = slices.Sorted(maps.Keys(c.Words))
	for id, text := range e.texts {
		e.require(len(text) <= packed.MaxString, "a word is over 255 bytes")
		e.words, e.wordIDs[text] = append(e.words, c.Words[text]), uint32(id)
	}
	e.parts = append([][]byte{[]byte(c.Sources)}, packed.PackStrings(e.texts)...)
	e.senses()
	e.tagsAndLinks()
	e.synsets()
	e.rows(func(w *Word) []byte { return rowIf(w.Frequency > 0, w.Frequency) })
	e.rows(func(w *Word) []byte { return rowIf(w.IDF > 0, w.IDF) })
	e.rows(func(w *Word) []byte { return w.Vector })
	e.rows(func(w *Word) []byte { return rowIf(w.CourseTerm) })
	if e.err != nil {
		return nil, e.err
	}
	return compress(e.parts)
}

func (e *encoder) require(ok bool, problem string) {
	if !ok && e.err == nil {
		e.err = errors.New("the table cannot be written: " + problem)
	}
}

func rowIf(present bool, row ...byte) []byte {
	if !present {
		return nil
	}
	return append([]byte{}, row...)
}

func (e *encoder) rows(row func(*Word) []byte) {
	e.parts = append(e.parts, packed.PackRows(len(e.words), func(id int) []byte { return row(e.words[id]) })...)
}

func (e *encoder) lists(n int, list func(id int) []uint32) {
	parts, ok := packed.PackLists(n, list)
	e.require(ok, "a word or synset has over 255 links of one kind")
	e.parts = append(e.parts, parts...)
}

// number gives a synset the next id, after its ancestors. Numbering synsets as the sorted words first
// reach them makes over half of all senses "the newest synset", which costs next to nothing.
func (e *encoder) number(old uint32, climbed int) {
	if e.require(climbed < MaxChainLength, "hypernyms form a loop"); e.err != nil || e.newIDs[old] != 0 {
		return
	}
	for _, parent := range e.Synsets[old].Parents {
		e.number(parent, climbed+1)
	}
	e.newIDs[old], e.order = uint32(len(e.order)), append(e.order, old)
}

func (e *encoder) senses() {
	introduced, limits := make([]byte, len(e.words)), make([]int, len(e.words))
	for id, w := range e.words {
		before := len(e.order)
		for _, sense := range w.Senses {
			e.number(sense, 0)
		}
		e.require(len(e.order)-before <= packed.MaxList, "a word has too many senses")
		introduced[id], limits[id] = byte(len(e.order)-before), len(e.order)
	}
	e.parts = append(e.parts, introduced)
	e.lists(len(e.words), func(id int) []uint32 { return e.gapsBelow(limits[id], e.words[id].Senses) })
}

func (e *encoder) gapsBelow(limit int, synsets []uint32) (gaps []uint32) {
	for _, old := range synsets {
		gaps = append(gaps, uint32(limit)-1-e.newIDs[old])
	}
	return gaps
}

func (e *encoder) tagsAndLinks() {
	for pos := range PartsOfSpeech {
		e.lists(len(e.words), func(id int) []uint32 {
			if tags := e.words[id].Tags[pos]; tags.Senses > 0 {
				return []uint32{tags.Senses - 1, tags.Count - tags.Senses}
			}
			return nil
		})
	}
	for link := range WordLinks {
		e.lists(len(e.words), func(id int) []uint32 {
			return steps(id, e.words[id].Links[link], func(text string) uint32 { return e.wordIDs[text] })
		})
	}
}

func (e *encoder) synsets() {
	kinds := make([]byte, len(e.order))
	synset := func(id int) *Synset { return &e.Synsets[e.order[id]] }
	for id := range kinds {
		kinds[id] = synset(id).Kind
	}
	e.parts = append(e.parts, kinds)
	e.lists(len(kinds), func(id int) []uint32 { return e.gapsBelow(id, synset(id).Parents) })
	e.lists(len(kinds), func(id int) []uint32 {
		if count := synset(id).Count; count > 0 {
			return []uint32{count}
		}
		return nil
	})
	for link := range SynsetLinks {
		e.lists(len(kinds), func(id int) []uint32 {
			return steps(id, synset(id).Links[link], func(old uint32) uint32 { return e.newIDs[old] })
		})
	}
}

// steps returns the distinct ids of targets, sorted, as zigzag steps that start at from.
func steps[T any](from int, targets []T, idOf func(T) uint32) []uint32 {
	var ids []uint32
	for _, target := range targets {
		if id := idOf(target); id != 0 {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	ids = slices.Compact(ids)
	for i, id := range ids {
		step := int32(int(id) - from)
		ids[i], from = uint32(step<<1^step>>31), int(id)
	}
	return ids
}

// compress stores each part as its own zstd frame, or as it is where that saves under 2%.
func compress(parts [][]byte) ([]byte, error) {
	w, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithEncoderCRC(false), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer w.Close()
	var body []byte
	unpacked := 0
	for _, part := range parts {
		stored := w.EncodeAll(part, nil)
		if len(stored)*50 >= len(part)*49 {
			stored = part
		}
		body = binary.AppendUvarint(binary.AppendUvarint(body, uint64(len(stored))), uint64(len(part)))
		body, unpacked = append(body, stored...), unpacked+len(part)
	}
	if max(unpacked, headerSize+len(body)) > MaxSize {
		return nil, tooLarge()
	}
	return Seal(body), nil
}
