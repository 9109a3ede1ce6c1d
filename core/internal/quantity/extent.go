package quantity

import "math"

// Extent bounds the amounts that a quantity could agree with, so that most pairs need no call of Agreement.
type Extent struct{ written, converted interval }

type interval struct{ low, high float64 }

// Extent returns the quantity's extent. Agreement is 0 unless two extents meet.
func (q *Quantity) Extent() Extent {
	slack := 2 * noise
	if q.About {
		slack += roughTolerance
	}
	around := func(value, reach float64) interval { return interval{value - reach, value + reach} }
	reach, u := float64(q.step/2)+float64(slack*math.Abs(q.Value)), q.Unit.orOne()
	return Extent{around(q.Value, reach), around(float64(q.Value*u.scale)+u.offset, float64(reach*u.scale)+float64(noise*u.offset))}
}

// Meets reports whether two extents overlap, as written or in base units.
func (e *Extent) Meets(other *Extent) bool {
	return !(e.written.misses(other.written) && e.converted.misses(other.converted))
}

func (i interval) misses(other interval) bool { return i.low > other.high || other.low > i.high }
