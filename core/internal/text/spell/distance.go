package spell

import (
	"strings"
	"sync"
)

// What each slip costs: the rarer, the dearer. About 100 is one careless keystroke. The values were
// chosen on the half of the misspelling lists that is not held out.
var (
	omissions = letterCosts{double: 35, e: 50, vowel: 70, faint: 60, other: 70}
	additions = letterCosts{double: 50, e: 75, vowel: 95, faint: 105, other: 105}
)

const (
	swapLetters = 60 // "teh"; also "f" for "ph"
	wrongVowel  = 80
	wrongSound  = 95  // a consonant for one that sounds or looks like it
	wrongKey    = 110 // a neighbour on the keyboard
	wrongOther  = 135
	wrongStart  = 25 // on top of the slip itself
	wrongNumber = 30 // likewise, for a final "s" in only one of the words
	halfPrice   = 70 // beyond this, a word that sounds right, or has the right letters jumbled, pays half
	omitSpace   = 120
)

// letterCosts prices a letter by its kind. A faint one is hard to hear inside a word: "goverment".
type letterCosts struct{ double, e, vowel, faint, other int }

func (c *letterCosts) at(word string, i int) int {
	switch letter := word[i]; {
	case i > 0 && letter == word[i-1]:
		return c.double
	case letter == 'e':
		return c.e
	case isVowel(letter):
		return c.vowel
	case i > 0 && (letter == 'c' || letter == 'h' || letter == 'n' || letter == 'r'):
		return c.faint
	}
	return c.other
}

const alphabet = "abcdefghijklmnopqrstuvwxyz"

func isVowel(letter byte) bool {
	const vowels = 1 | 1<<('e'-'a') | 1<<('i'-'a') | 1<<('o'-'a') | 1<<('u'-'a') | 1<<('y'-'a')
	return uint32(vowels)>>(letter-'a')&1 != 0
}

// substitutions is indexed by the low five bits of two letters.
var substitutions = sync.OnceValue(func() *[32][32]uint8 {
	var costs [32][32]uint8
	set := func(a, b byte, cost int) { costs[a&31][b&31], costs[b&31][a&31] = uint8(cost), uint8(cost) }
	setGroups := func(groups string, cost int) {
		for group := range strings.FieldsSeq(groups) {
			for i := range len(group) {
				for j := range i {
					set(group[i], group[j], cost)
				}
			}
		}
	}
	setGroups(alphabet, wrongOther)
	setGroups("qwa was wes esd erd rdf rtf tfg tyg ygh yuh uhj uij ijk iok okl opl azs szx sxd dxc dcf fcv fvg gvb gbh hbn hnj jnm jmk", wrongKey)
	setGroups("cst ckq sz gj td mn bd bp fv lr xs xc", wrongSound)
	setGroups("aeiou iy ey", wrongVowel)
	return &costs
})

// distance returns the cost of the cheapest slips that turn meant into typed, or some value above
// limit if that is above limit. Both are plain words.
func distance(typed, meant string, limit int) int {
	wrong := substitutions()
	var rows [3][maxLetters + 1]int
	var added [maxLetters]int
	older, previous, current := &rows[0], &rows[1], &rows[2]
	for j := range len(typed) {
		added[j] = additions.at(typed, j)
		previous[j+1] = previous[j] + added[j]
	}
	previousLeast := 0
	for i := range len(meant) {
		omitted := omissions.at(meant, i)
		costs := &wrong[meant[i]&31]
		current[0] = previous[0] + omitted
		least := current[0]
		for j := range len(typed) {
			cost := min(previous[j]+int(costs[typed[j]&31]), previous[j+1]+omitted, current[j]+added[j])
			if i > 0 && j > 0 && typed[j] == meant[i-1] && typed[j-1] == meant[i] {
				cost = min(cost, older[j-1]+swapLetters)
			}
			if i > 0 && typed[j] == 'f' && meant[i-1:i+1] == "ph" {
				cost = min(cost, older[j]+swapLetters)
			}
			current[j+1], least = cost, min(least, cost)
		}
		if least > limit && previousLeast+swapLetters > limit {
			return least
		}
		older, previous, current, previousLeast = previous, current, older, least
	}
	return previous[len(typed)]
}
