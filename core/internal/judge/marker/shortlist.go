package marker

// Shortlist returns the one or two attempts that are worth a closer reading: the likeliest to be correct, and the one
// that the answer takes up most closely or, if that is the same, the next likeliest.
func (m *Model) Shortlist(attempts []Attempt) []*Attempt {
	var best, next, closest *Attempt
	var bestOdds, nextOdds float64
	for i := range attempts {
		at := &attempts[i]
		switch odds := m.Correct.Logit(at.Features[:]); {
		case best == nil || odds > bestOdds:
			best, bestOdds, next, nextOdds = at, odds, best, bestOdds
		case next == nil || odds > nextOdds:
			next, nextOdds = at, odds
		}
		if closest == nil || at.Features.Engagement() > closest.Features.Engagement() {
			closest = at
		}
	}
	switch {
	case closest != best:
		return []*Attempt{best, closest}
	case next != nil:
		return []*Attempt{best, next}
	}
	return []*Attempt{best}
}
