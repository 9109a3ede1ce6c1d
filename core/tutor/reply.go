package tutor

import (
	"math"
	"strings"

	"github.com/gistmark/gistmark/core"
)

// shortReply is the most words of a reply that leans on the hint for the rest of its sentence.
const shortReply = 6

// isReply reports whether a text answers a hint, given its chance with the author's question before that hint.
// It is read again with only the hint and the first reference, towards which hints are written. A hint asks for
// a part of its point, so a part is enough if the student has found a word of it.
func (d *dialogue) isReply(asked *core.Item, chance float64, text string) bool {
	hintAlone := *asked
	hintAlone.Context, hintAlone.References = "", asked.References[:1]
	r := d.readFor(d.Focus, &hintAlone, text)
	return math.Sqrt(chance*r.chance) >= d.bars().reply ||
		r.Verdict == core.Partial && len(suppliedWords(r.Result, d.given(), text)) > 0 ||
		d.namesWhatIsAbsent(asked, text)
}

// namesWhatIsAbsent reports whether a short reply leaves its denial to the hint: "What is missing?" "Air."
func (d *dialogue) namesWhatIsAbsent(asked *core.Item, reply string) bool {
	hint, reference := asked.Question, asked.References[0]
	question := hint[strings.LastIndexAny(strings.TrimRight(hint, "?!. "), "?!.")+1:]
	if len(words(reply)) > shortReply || hasDenial(reply) || !speaksOfAbsence(question) {
		return false
	}
	isKeysOwn := len(stemsOf(reference).lacked(reply)) == 0 && len(stemsOf(d.given()...).lacked(reply)) > 0
	return isKeysOwn && speaksOfAbsence(reference) || d.readFor(d.Focus, asked, "no "+reply).Verdict == core.Correct
}

func speaksOfAbsence(text string) bool {
	return hasDenial(text) || hasAny(text, "missing lack lacks lacking prevent prevents stop stops protect protects avoid avoids")
}
