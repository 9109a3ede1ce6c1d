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
	if stem, ok := strings.CutSuffix(typed, "ys"); ok && e.text == stem+"ies" {
		return omissions.e
	}
	soundsRight := e.sound == q.typed.sound
	if !soundsRight && e.text[0] != typed[0] {
		ends += wrongStart
	}
	limit -= ends
	if soundsRight || e.letters == q.typed.letters && len(e.text) == len(typed) {
		cost := distance(typed, e.text, 2*limit)
		return ends + min(cost, (cost+halfPrice)/2)
	}
	return ends + distance(typed, e.text, limit)
}

// These bound the search, and lose a few far-fetched words for it.
const (
	costPerUnshared = 42  // about the least that each letter in only one of two words costs
	mostUnshared    = 4   // the most such letters
	goodEnough      = 120 // below this cost, words that start with another letter are not browsed

	commonWithWrongStart = wrongStart + 2*costOfRarity // what a common word costs on top of the slip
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
		r, floor := &sh[length], max(gap, -gap, 1)*omissions.double
		for i := range r.summaries {
			e := &r.summaries[i]
			if unshared := e.unshared(&q.typed); e.sound == q.typed.sound && fewest == 0 ||
				fewest <= unshared && unshared <= most && max(floor, unshared*costPerUnshared)+int(e.rarity) < q.best.cost {
				q.consider(r.entry(i))
			}
		}
	}
}

// startsAlike lists, for a first letter, the others that may begin a word of the same sound.
var startsAlike = [...]string{
	'a': "eiou", 'e': "aiu", 'i': "ea", 'o': "au", 'u': "aeio",
	'c': "ks", 'k': "cq", 's': "cp", 'f': "p", 'g': "j", 'j': "g",
	'n': "kp", 'r': "w", 'z': "xs",
}

// searchTable looks at near words first, since a good candidate rules out most of the rest unseen.
func (s *Speller) searchTable(q *search) {
	typed := q.typed.text
	home := s.shelves[typed[0]-'a']()
	q.browse(home, 0, 2)
	if q.best.cost > goodEnough {
		for _, letter := range []byte(startsAlike[typed[0]]) {
			q.browse(s.shelves[letter-'a'](), 0, 2)
		}
	}
	s.searchFirstLetters(q)
	q.browse(home, 3, mostUnshared)
}

// searchFirstLetters tries the likely slips in the first letter, which saves browsing every shelf.
func (s *Speller) searchFirstLetters(q *search) {
	typed := q.typed.text
	s.try(q, typed[1:2]+typed[:1]+typed[2:])
	s.try(q, typed[1:])
	for letter := range strings.SplitSeq(alphabet, "") {
		if q.best.cost > omissions.other+commonWithWrongStart && mayStart(letter[0], typed[0]) {
			s.try(q, letter+typed)
		}
	}
	s.replaceFirstLetter(q, wrongKey)
}

// replaceFirstLetter tries the first letters that cost at most dearest to mistake for the one typed.
func (s *Speller) replaceFirstLetter(q *search, dearest int) {
	typed := q.typed.text
	for letter := range strings.SplitSeq(alphabet, "") {
		slip := int(substitutions()[letter[0]&31][typed[0]&31])
		if slip <= dearest && q.best.cost > slip+commonWithWrongStart {
			s.try(q, letter+typed[1:])
		}
	}
}

func (s *Speller) try(q *search, text string) {
	if zipf, known := s.frequency(text); known && zipf >= rarestSuggested {
		e := newEntry(text, rarity(zipf))
		q.consider(&e)
	}
}

// mayStart reports whether many words begin with these two letters.
func mayStart(first, second byte) bool {
	return isVowel(first) || isVowel(second) || first == 's' || first == 'p' || first == 'k' ||
		second == 'h' || second == 'l' || second == 'r' || second == 'w'
}
