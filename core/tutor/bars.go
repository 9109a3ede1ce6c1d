package tutor

// The chances from which the tutor acts, whatever marks for it.
const (
	// doubtedFrom is where an answer that earns nothing is no longer called wrong.
	doubtedFrom = 0.15
	// oneReadingFrom is for an answer that passes in only one of the ways in which it is read.
	oneReadingFrom = 0.6
	// surelyMet is for where something speaks against it: the turn looks like chat, offers a choice, or is not about the hint.
	surelyMet = 0.8
)

// bars are the chances from which a point is earned. They were chosen with `gistmark eval tutor` on the development
// dialogues, and with the model are the lowest at which under 3% of all their wrong answers are praised.
type bars struct {
	// answer is for an answer to the question, and reply for the mean of two readings of a reply to a hint.
	answer, reply float64
}

// bars lie under a half, since the marker holds against an answer each detail of the reference that it leaves out.
// The matcher alone cannot tell such an answer from a wrong one in the reference's words.
func (d *dialogue) bars() bars {
	if d.grader.HasModel() {
		return bars{answer: 0.4, reply: 0.25}
	}
	return bars{answer: 0.5, reply: 0.4}
}
