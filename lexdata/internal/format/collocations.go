package format

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/lexdata/internal/packed"
)

// The ways to give an atom of a collocation, besides whole.
const (
	byStep = iota // From the atom in the same place in the collocation before.
	byRank        // In the list of common atoms.
)

// commonAtoms is the length of that list.
const commonAtoms = 4095

func (w *Words) read(r *partReader) {
	var atomsOK, fragmentsOK bool
	r.section("words")
	w.atoms, atomsOK = packed.OpenStrings(r.part())
	w.fragments, fragmentsOK = packed.OpenSet(r.part())
	r.require(atomsOK && fragmentsOK)

	r.section("collocations")
	shapes := r.part()
	steps, ok := packed.OpenNumbers(r.part(), r.part())
	r.require(ok && steps.Len() <= commonAtoms)
	choices := [2]*packed.Choices{r.choices(), r.choices()} // First atoms, and the others.
	lengths := make([]byte, len(shapes))
	for i, shape := range shapes {
		lengths[i] = shape & 15
	}
	if w.lengths = packed.OpenSizes(lengths); r.reserve(uint64(len(lengths)) + 4*uint64(w.lengths.Total()+len(choices[0].Symbols)+len(choices[1].Symbols))) {
		common := appendNear[uint32](nil, steps.From(0, steps.Len()), 0, w.atoms.Len())
		r.require(w.Len() <= maxIDs && w.readMembers(shapes, choices, common))
	}
}

// readMembers takes a shape for each collocation: 16 × the atoms that it shares with the one before + its length.
func (w *Words) readMembers(shapes []byte, choices [2]*packed.Choices, common []uint32) bool {
	var numbers [2][]uint32
	for i, c := range choices {
		if numbers[i] = make([]uint32, len(c.Symbols)); !c.Unpack(numbers[i], w.atoms.Len()) {
			return false
		}
	}
	var taken [2]int
	members := make([]uint32, 0, w.lengths.Total())
	var atoms [maxAtoms]uint32
	w.samples = make([]uint32, (len(shapes)+sampled-1)/sampled)
	for n, shape := range shapes {
		shared, length := int(shape>>4), int(shape&15)
		if length < 2 {
			return false
		}
		for place := shared; place < length; place++ {
			from := min(place, 1)
			i := taken[from]
			if taken[from]++; i == len(numbers[from]) {
				return false
			}
			switch way, number := choices[from].Way(i), numbers[from][i]; {
			case way == byStep:
				atoms[place] += number + 1
			case way == byRank && int(number) < len(common):
				atoms[place] = common[number]
			case way == packed.Whole:
				atoms[place] = number
			default:
				return false
			}
			if atoms[place] >= uint32(w.atoms.Len()) {
				return false
			}
		}
		if members = append(members, atoms[:length]...); n%sampled == 0 {
			w.samples[n/sampled] = atoms[0]
		}
	}
	w.members = members
	return true
}

// numberWords gives each word its id, and writes the sections that Words.read takes.
func (e *encoder) numberWords() {
	var atoms []string
	for text := range e.Words {
		e.require(packed.Storable(text) && strings.Count(text, "_") < maxAtoms, "a word is too long or has a control character")
		atoms = append(atoms, strings.Split(text, "_")...)
	}
	slices.Sort(atoms)
	atoms = slices.Compact(atoms)
	for id, text := range atoms {
		e.words, e.wordIDs[text] = append(e.words, cmp.Or(e.Words[text], &Word{})), uint32(id)
	}
	members := map[string][]uint32{}
	for text := range e.Words {
		if strings.Contains(text, "_") {
			for atom := range strings.SplitSeq(text, "_") {
				members[text] = append(members[text], e.wordIDs[atom])
			}
		}
	}
	for _, text := range slices.SortedFunc(maps.Keys(members), func(a, b string) int { return slices.Compare(members[a], members[b]) }) {
		e.wordIDs[text], e.words = uint32(len(e.words)), append(e.words, e.Words[text])
		e.collocations = append(e.collocations, members[text])
	}
	fragments := packed.PackRows(len(atoms), func(id int) []byte { return rowIf(e.Words[atoms[id]] == nil) })
	if e.parts = append(e.parts, packed.PackStrings(atoms), fragments[0]); e.err == nil {
		e.writeCollocations(len(atoms))
	}
}

func (e *encoder) writeCollocations(atoms int) {
	common := commonest(e.collocations)
	ranks, steps, last := map[uint32]uint32{}, []uint32{}, uint32(0)
	for rank, atom := range common {
		ranks[atom], steps, last = uint32(rank+1), append(steps, zigzag(last, atom)), atom
	}
	var shapes []byte
	var choices [2][]packed.Choice
	var before [maxAtoms]uint32
	for _, members := range e.collocations {
		shared := 0
		for shared < len(members) && members[shared] == before[shared] {
			shared++
		}
		shapes = append(shapes, byte(shared<<4|len(members)))
		for place := shared; place < len(members); place++ {
			atom, stream := members[place], &choices[min(place, 1)]
			// A step back, or an atom with no rank, wraps round to a number too large to be chosen.
			*stream = append(*stream, packed.Choice{ID: atom, Numbers: []uint32{byStep: atom - before[place] - 1, byRank: ranks[atom] - 1}})
			before[place] = atom
		}
	}
	e.parts = slices.Concat(e.parts, [][]byte{shapes}, packed.PackNumbers(steps),
		packed.PackChoices(choices[0], atoms), packed.PackChoices(choices[1], atoms))
}

// commonest lists the atoms that most often follow another. Ranks of one width cost the same, so among
// themselves they are in the order of their ids, which makes the list small.
func commonest(collocations [][]uint32) []uint32 {
	uses := map[uint32]int{}
	for _, members := range collocations {
		for _, atom := range members[1:] {
			uses[atom]++
		}
	}
	delete(uses, 0)
	atoms := slices.SortedFunc(maps.Keys(uses), func(a, b uint32) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) })
	atoms = atoms[:min(len(atoms), commonAtoms)]
	for width := range bits.Len(uint(len(atoms))) {
		slices.Sort(atoms[1<<width-1 : min(2<<width-1, len(atoms))])
	}
	return atoms
}
