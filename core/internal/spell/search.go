package spell

import "strings"

// candidate is a word that may have been meant. Its cost is that of the slips and of its rarity.
type candidate struct {
	text        string
	slips, cost int
}

// search keeps the best candidate for what was typed. It starts from no word, at the cost of leaving it.
type search struct {
	typed entry
	leave int
	best  candidate
}

func newSearch(typed string, leave int) *search {
	return &search{newEntry(typed, 0), leave, candidate{cost: leave}}
}

// slips returns the cost of typing what was typed for e, or some value above limit if it is above limit.
func (q *search) slips(e *entry, limit int) int {
	typed, ends := q.typed.text, 0
	if strings.HasSuffix(typed, "s") != strings.HasSuffix(e.text, "s") {
		ends = wrongNumber
	}
	if e.sound == q.typed.sound {
		cost := distance(typed, e.text, 2*limit)
		return ends + min(cost, soundsAlike+(cost-soundsAlike)/2)
	}
	if e.text[0] != typed[0] {
		ends += wrongStart
	}
	return ends + distance(typed, e.text, limit-ends)
}

// These bound the search, and lose a few far-fetched words for it.
const (
	costPerUnshared = 42  // about the least that each letter in only one of two words costs
	mostUnshared    = 4   // the most such letters
	goodEnough      = 150 // below this cost, words that start with another letter are not browsed
)

func (q *search) consider(e *entry) {
	slips := q.slips(e, q.best.cost-int(e.rarity))
	if cost := slips + int(e.rarity); cost < q.best.cost {
		q.best = candidate{e.text, slips, cost}
	}
}

// lengthGaps lists how much longer than the typed word the word meant may be, likeliest first.
var lengthGaps = [...]int{0, 1, -1, 2, -2, 3, -3}

// browse considers the words of a shelf that sound the same, or that differ in at least fewest
// and at most most letters and could still win.
func (q *search) browse(sh *shelf, fewest, most int) {
	for _, gap := range lengthGaps {
		length := len(q.typed.text) + gap
		if length < 1 || length > maxLetters {
			continue
		}
		entries, floor := sh[length], max(gap, -gap, 1)*omissions.double
		for i := range entries {
			e := &entries[i]
			if unshared := e.unshared(&q.typed); e.sound == q.typed.sound && fewest == 0 ||
				fewest <= unshared && unshared <= most && max(floor, unshared*costPerUnshared)+int(e.rarity) < q.best.cost {
				q.consider(e)
			}
		}
	}
}

// startsAlike lists, for a first letter, the others that may begin a word of the same sound.
var startsAlike = [len(alphabet)]string{
	'a' - 'a': "eiou", 'e' - 'a': "aiu", 'i' - 'a': "ea", 'o' - 'a': "au", 'u' - 'a': "aeio",
	'c' - 'a': "ks", 'k' - 'a': "cq", 's' - 'a': "cp", 'f' - 'a': "p", 'g' - 'a': "j", 'j' - 'a': "g",
	'n' - 'a': "kp", 'r' - 'a': "w", 'z' - 'a': "xs",
}

// searchTable looks at near words first, since a good candidate rules out most of the rest unseen.
func (s *Speller) searchTable(q *search) {
	typed := q.typed.text
	home := s.shelves[typed[0]-'a']()
	q.browse(home, 0, 2)
	if q.best.cost > goodEnough {
		for _, letter := range []byte(startsAlike[typed[0]-'a']) {
			q.browse(s.shelves[letter-'a'](), 0, 2)
		}
	}
	s.searchFirstLetters(q)
	q.browse(home, 3, mostUnshared)
}

// searchFirstLetters tries each single slip in the first letter, which saves browsing every shelf.
func (s *Speller) searchFirstLetters(q *search) {
	typed := q.typed.text
	try := func(text string) {
		if zipf, known := s.frequency(text); known && zipf >= rarestSuggested {
			e := newEntry(text, rarity(zipf))
			q.consider(&e)
		}
	}
	try(typed[1:2] + typed[:1] + typed[2:])
	try(typed[1:])
	if q.best.cost > omissions.faint+wrongStart+rarity(5) {
		for letter := range strings.SplitSeq(alphabet, "") {
			try(letter + typed)
			if q.best.cost > int(substitutions()[letter[0]&31][typed[0]&31])+wrongStart+rarity(5) {
				try(letter + typed[1:])
			}
		}
	}
}
