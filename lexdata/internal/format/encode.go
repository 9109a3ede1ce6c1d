package format

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/gistmark/gistmark/lexdata/internal/packed"
	"github.com/klauspost/compress/zstd"
)

// encoder lays out Contents as parts, in the order that Read takes them.
type encoder struct {
	*Contents
	words        []*Word
	wordIDs      map[string]uint32
	collocations [][]uint32
	order        []uint32 // From a synset's id in the file to its id in Contents.
	newIDs       []uint32 // The reverse.
	parts        [][]byte
	err          error
}

// Encode returns the file of a table. It renumbers the synsets.
func Encode(c *Contents) ([]byte, error) {
	e := &encoder{Contents: c, wordIDs: map[string]uint32{}, order: []uint32{0}, newIDs: make([]uint32, len(c.Synsets))}
	if c.Words[""] == nil {
		c.Words[""] = &Word{}
	}
	e.parts = [][]byte{[]byte(c.Sources)}
	e.numberWords()
	if e.writeSynsets(e.numberSynsets()); e.err != nil {
		return nil, e.err
	}
	e.writeSenses()
	e.writeTagsAndLinks()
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

// numberSynsets numbers the synsets in preorder, each below the last of its parents to be reached, so that a
// byte gives its place in the tree. It returns those bytes and the other parents, by new id.
func (e *encoder) numberSynsets() (climbs []byte, otherParents [][]uint32) {
	children, reached := make([][]uint32, len(e.Synsets)), make([][]uint32, len(e.Synsets))
	for id := 1; id < len(e.Synsets); id++ {
		if len(e.Synsets[id].Parents) == 0 {
			children[0] = append(children[0], uint32(id))
		}
		for _, parent := range e.Synsets[id].Parents {
			children[parent] = append(children[parent], uint32(id))
		}
	}
	e.orderByFirstWord(children)
	climbs, otherParents = []byte{0}, [][]uint32{nil}
	lastLevel := 0
	var descend func(parent uint32, level int)
	descend = func(parent uint32, level int) {
		for _, child := range children[parent] {
			if len(reached[child])+1 < len(e.Synsets[child].Parents) {
				reached[child] = append(reached[child], parent)
				continue
			}
			e.newIDs[child], e.order = uint32(len(e.order)), append(e.order, child)
			climbs, otherParents = append(climbs, byte(lastLevel+1-level)), append(otherParents, reached[child])
			lastLevel = level
			descend(child, level+1)
		}
	}
	descend(0, 1)
	e.require(len(e.order) == len(e.Synsets), "hypernyms form a loop")
	return climbs, otherParents
}

// orderByFirstWord sorts siblings as the words will first name them, which shortens the steps between senses.
func (e *encoder) orderByFirstWord(children [][]uint32) {
	first, named := make([]int, len(e.Synsets)), 0
	for _, w := range e.words {
		for _, sense := range w.Senses {
			if named++; first[sense] == 0 {
				first[sense] = named
			}
		}
	}
	for _, siblings := range children {
		slices.SortStableFunc(siblings, func(a, b uint32) int {
			return cmp.Or(cmp.Compare(e.Synsets[a].Kind, e.Synsets[b].Kind), first[a]-first[b])
		})
	}
}

func (e *encoder) newID(synset uint32) uint32 { return e.newIDs[synset] }

func (e *encoder) writeTagsAndLinks() {
	for pos := range PartsOfSpeech {
		e.lists(len(e.words), func(id int) []uint32 {
			if tags := e.words[id].Tags[pos]; tags.Senses > 0 {
				return []uint32{tags.Senses - 1, tags.Count - tags.Senses}
			}
			return nil
		})
	}
	wordID := func(text string) uint32 { return e.wordIDs[text] }
	for pos := range PartsOfSpeech {
		e.lists(len(e.words), func(id int) []uint32 { return stepsNear(id, sortedIDs(e.words[id].Irregular[pos], wordID)) })
	}
	e.lists(len(e.words), func(id int) []uint32 { return stepsUp(id, sortedIDs(e.words[id].Antonyms, wordID)) })
	e.lists(len(e.words), func(id int) []uint32 { return stepsUp(id, sortedIDs(e.words[id].Derivations, wordID)) })
}

func (e *encoder) writeSynsets(climbs []byte, otherParents [][]uint32) {
	kinds := make([]byte, len(e.order))
	synset := func(id int) *Synset { return &e.Synsets[e.order[id]] }
	for id := range kinds {
		kinds[id] = synset(id).Kind
	}
	e.parts = append(e.parts, kinds)
	e.lists(len(kinds), func(id int) []uint32 {
		if count := synset(id).Count; count > 0 {
			return []uint32{count}
		}
		return nil
	})
	e.parts = append(e.parts, climbs)
	e.lists(len(kinds), func(id int) []uint32 { return stepsNear(id, sortedIDs(otherParents[id], e.newID)) })
	e.lists(len(kinds), func(id int) []uint32 { return stepsUp(id, sortedIDs(synset(id).Opposites, e.newID)) })
}

// sortedIDs returns the distinct ids of targets.
func sortedIDs[T any](targets []T, idOf func(T) uint32) (ids []uint32) {
	for _, target := range targets {
		if id := idOf(target); id != 0 {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// compress stores each part as its own zstd frame, at the level that suits it, or as it is where that saves
// under 2%.
func compress(parts [][]byte) ([]byte, error) {
	stored := slices.Clone(parts)
	for level := zstd.SpeedFastest; level <= zstd.SpeedBestCompression; level++ {
		w, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(level), zstd.WithEncoderCRC(false),
			zstd.WithAllLitEntropyCompression(true), zstd.WithEncoderConcurrency(1))
		if err != nil {
			return nil, err
		}
		for i, part := range parts {
			if frame := w.EncodeAll(part, nil); len(frame) < len(stored[i]) && len(frame)*50 < len(part)*49 {
				stored[i] = frame
			}
		}
	}
	var body []byte
	for i, part := range parts {
		body = binary.AppendUvarint(binary.AppendUvarint(body, uint64(len(stored[i]))), uint64(len(part)))
		body = append(body, stored[i]...)
	}
	return Seal(body), nil
}
