package claim

import (
	_ "embed"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

//go:embed bounds.txt
var boundsFile string

var boundWords = wordlist.Classes(boundsFile)

// Bound says that a number is the least or the most that something may be.
type Bound int8

// The bounds. The zero value is neither.
const (
	Floor   Bound = 1
	Ceiling Bound = -1
)

// Limit is the unit's bound once a denial has turned it: "no more than 5" is a ceiling.
func (u *Unit) Limit() Bound {
	if u.Negated {
		return -u.Bound
	}
	return u.Bound
}

// boundOf reads the words around a number that starts at word i and is n long.
func (sc *scanner) boundOf(i, n int, q *quantity.Quantity) Bound {
	far, near := sc.word(i-2), sc.word(i-1)
	kind := boundWords[near.Text]
	switch {
	case sc.word(i+n).Text == "or":
		kind = boundWords["or_"+sc.word(i+n+1).Text]
	case near.Text == "than" || near.Text == "least" || near.Text == "most" || near.Text == "of":
		kind = boundWords[far.Text+"_"+near.Text]
	case q.IsYear() && kind == "":
		kind = boundWords[near.Text+"_year"]
	case far.Kind == token.Number:
		return 0 // "6 over 2"
	}
	switch kind {
	case "floor":
		return Floor
	case "ceiling":
		return Ceiling
	}
	return 0
}
