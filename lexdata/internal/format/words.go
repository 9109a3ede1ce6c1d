package format

import (
	"slices"
	"sort"
	"strings"

	"github.com/gistmark/gistmark/lexdata/internal/packed"
)

// maxAtoms is the length in words of the longest collocation.
const maxAtoms = 15

const sampled = 8

// Words numbers the texts of a table. First come the atoms, which have no '_', in the order of their texts.
// Then come the collocations, each a list of atoms, in the order of those lists.
type Words struct {
	atoms     packed.Strings
	fragments packed.Set // Atoms that are words only inside a collocation, as "vitro" is.
	lengths   packed.Sizes
	members   []uint32 // The atoms of each collocation in turn.
	samples   []uint32 // The first atom of every sampled-th collocation, which narrows a search.
}

// Len returns one more than the highest id.
func (w *Words) Len() int { return w.atoms.Len() + len(w.lengths.Bytes) }

// Count returns the number of words.
func (w *Words) Count() int { return w.Len() - 1 - w.fragments.Len() }

func (w *Words) collocation(i int) []uint32 {
	start := w.lengths.Before(i)
	return w.members[start : start+int(w.lengths.Bytes[i])]
}

func (w *Words) isFragment(atom int) bool { return w.fragments.Has(uint32(atom)) }

// Text returns the text of a word, and "" for any other id.
func (w *Words) Text(id uint32) string {
	switch {
	case id >= uint32(w.Len()) || w.isFragment(int(id)):
		return ""
	case int(id) < w.atoms.Len():
		return w.atoms.At(int(id))
	}
	var texts []string
	for _, atom := range w.collocation(int(id) - w.atoms.Len()) {
		texts = append(texts, w.atoms.At(int(atom)))
	}
	return strings.Join(texts, "_")
}

// Lookup returns the id of a text, or 0.
func (w *Words) Lookup(text string) uint32 {
	var buffer [maxAtoms]uint32
	key, last, ok := w.leadingAtoms(buffer[:0], text)
	if !ok {
		return 0
	}
	atom, _, equals := w.atoms.Search(last)
	if !equals || len(key) == 0 && w.isFragment(atom) {
		return 0
	}
	if key = append(key, uint32(atom)); len(key) == 1 {
		return key[0]
	}
	if i, found := w.from(key); slices.Equal(found, key) {
		return uint32(w.atoms.Len() + i)
	}
	return 0
}

// HasPrefix reports whether any word begins with prefix.
func (w *Words) HasPrefix(prefix string) (has bool) {
	var buffer [maxAtoms]uint32
	key, last, ok := w.leadingAtoms(buffer[:0], prefix)
	if !ok {
		return false
	}
	atom := 0
	if last != "" {
		if atom, ok, _ = w.atoms.Search(last); !ok {
			return false
		}
	}
	_, found := w.from(append(key, uint32(atom)))
	if len(found) > len(key) && slices.Equal(found[:len(key)], key) {
		if has = last == "" || int(found[len(key)]) == atom; !has {
			end, _, _ := w.atoms.Search(last + "\xff")
			has = int(found[len(key)]) < end
		}
	}
	if !has && len(key) == 0 {
		w.Scan(prefix, func(uint32, []byte) bool {
			has = true
			return false
		})
	}
	return has
}

// Scan visits in order the single words that begin with prefix, until visit returns false.
func (w *Words) Scan(prefix string, visit func(id uint32, text []byte) bool) {
	first, _, _ := w.atoms.Search(prefix)
	w.atoms.Walk(max(first, 1), func(i int, text []byte) bool {
		return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix && (w.isFragment(i) || visit(uint32(i), text))
	})
}

// leadingAtoms appends the atoms of text up to its last '_', and returns what follows that.
func (w *Words) leadingAtoms(key []uint32, text string) (_ []uint32, last string, ok bool) {
	for {
		first, rest, more := strings.Cut(text, "_")
		if !more {
			return key, text, true
		}
		atom, _, equals := w.atoms.Search(first)
		if !equals || len(key)+1 == maxAtoms {
			return nil, "", false
		}
		key, text = append(key, uint32(atom)), rest
	}
}

// from returns the first collocation that is not below key, if there is one.
func (w *Words) from(key []uint32) (i int, atoms []uint32) {
	count := len(w.lengths.Bytes)
	first, _ := slices.BinarySearch(w.samples, key[0])
	last, _ := slices.BinarySearch(w.samples, key[0]+1)
	low, high := max(first-1, 0)*sampled, min(last*sampled, count)
	if i = low + sort.Search(high-low, func(i int) bool { return slices.Compare(w.collocation(low+i), key) >= 0 }); i == count {
		return i, nil
	}
	return i, w.collocation(i)
}
