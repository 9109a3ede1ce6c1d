package claim

// Reach says how a quality stands to some mark.
type Reach uint8

// The reaches. The zero value is none of them.
const (
	Level  Reach = iota + 1 // "as big as"
	Beyond                  // "too big"
	Enough                  // "big enough"
)

// reachOf reads the words around a quality that starts at word i and is n long.
func (sc *scanner) reachOf(i, n int) Reach {
	switch before, after := sc.word(i-1).Text, sc.word(i+n).Text; {
	case before == "too":
		return Beyond
	case after == "enough":
		return Enough
	case before == "equally":
		return Level
	case before != "as" || after != "as":
		return 0
	}
	switch sc.word(i - 2).Text {
	case "twice", "times", "half", "least", "x":
		return 0
	}
	return Level
}
