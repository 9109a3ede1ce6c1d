package tutor

import (
	"slices"

	"github.com/gistmark/gistmark/core"
)

// A taught is an author's item as the tutor leads through it.
type taught struct {
	// written is the author's. So is item, unless the key asks for a few of a list: then it has a point for each member.
	written, item *core.Item
	// readings are those of item's references.
	readings [][]core.Reading
	// hinted has the member that each of the author's hints leads to.
	hinted []int
	// others are the references that are no list, and plainOthers the same without their notes.
	others, plainOthers []string
}

func (t *taught) isList() bool { return t.item != t.written }

func teach(grader *core.Grader, written *core.Item) *taught {
	asWritten := &taught{written: written, item: written, readings: grader.Readings(written)}
	if !slices.ContainsFunc(asWritten.readings[0], func(r core.Reading) bool { return r.Needed > 0 }) {
		return asWritten
	}
	item := *written
	item.References, item.Hints, item.Misconceptions = nil, nil, slices.Clone(item.Misconceptions)
	t := &taught{written: written, item: &item}
	for i, reading := range asWritten.readings[0] {
		if reading.Needed == 0 || item.PointsNeeded > 0 && reading.Needed != item.PointsNeeded {
			t.others, t.plainOthers = append(t.others, written.References[i]), append(t.plainOthers, reading.Plain)
		} else {
			t.addMembers(reading)
		}
		for _, refused := range reading.Refused {
			item.Misconceptions = append(item.Misconceptions, core.Misconception{Text: refused})
		}
	}
	for _, hint := range written.Hints {
		member := max(memberNamed(&item, hint), 0)
		t.hinted, item.Points[member].Hints = append(t.hinted, member), append(item.Points[member].Hints, hint)
	}
	if t.readings = grader.Readings(&item); t.readings == nil {
		return asWritten // its members take it over the limits of a key
	}
	return t
}

// addMembers takes a later list's member for another wording of an earlier one with which it shares a word.
func (t *taught) addMembers(list core.Reading) {
	earlier := *t.item
	for _, wordings := range list.Members {
		if same := memberNamed(&earlier, wordings[0]); same >= 0 {
			t.item.Points[same].References = slices.Concat(t.item.Points[same].References, wordings)
		} else {
			t.item.Points = append(t.item.Points, core.Point{References: wordings})
		}
	}
	t.item.PointsNeeded = list.Needed
}

// memberNamed returns the first point with a word of a text that neither the question nor another point has, or -1.
func memberNamed(item *core.Item, text string) int {
	members := make([]stemSet, len(item.Points))
	for i, point := range item.Points {
		members[i] = stemsOf(point.References...)
	}
	for _, word := range stemsOf(promptText(item)).lacked(text) {
		has := func(member stemSet) bool { return member[stem(word)] }
		if first := slices.IndexFunc(members, has); first >= 0 && !slices.ContainsFunc(members[first+1:], has) {
			return first
		}
	}
	return -1
}

// assessList also marks an answer against the references that are no list, any of which answers the whole question.
func (d *dialogue) assessList(answer string) assessment {
	a, t := d.assess(answer), d.taught()
	if len(t.others) == 0 || a.isFaulty() || a.echo || d.count(met)+d.count(told)+len(a.earned) >= t.item.PointsNeeded {
		return a
	}
	item := *t.item
	item.References, item.Points, item.PointsNeeded = t.others, nil, 0
	switch r := d.grade(&item, answer); {
	case chanceOf(r) >= oneReadingFrom:
		a = assessment{earned: d.completed(a.earned), restated: asSentence(t.plainOthers[referenceOf(r, 0)])}
	case r.Verdict == core.Partial && len(a.earned) == 0 && a.isMiss() && !a.vague:
		a.doubted = new(d.Focus)
	}
	return a
}

// completed adds open points to those earned, until the item has as many as it needs.
func (d *dialogue) completed(earned []hit) []hit {
	lacking := pointsNeeded(d.item()) - len(d.Points) + d.count(open)
	for point, p := range d.Points {
		if len(earned) < lacking && p.Status == open && !slices.ContainsFunc(earned, func(h hit) bool { return h.point == point }) {
			earned = append(earned, hit{point: point})
		}
	}
	return earned
}

// withOwnWords keeps one reason from earning two members. Beside another, each must be met in the marking of the whole
// list, or have a word of its own.
func (d *dialogue) withOwnWords(earned []hit, whole *core.Result, answer string) []hit {
	sure := slices.DeleteFunc(slices.Clone(earned), func(h hit) bool { return !isMet(whole.Points[h.point]) && !d.hasTellingWord(h.point, answer) })
	if len(sure) > 0 || slices.ContainsFunc(whole.Points, isMet) {
		return sure
	}
	return earned[:min(len(earned), 1)]
}

// asWritten gives a mark on a list in the author's terms: one point, and only her misconceptions.
func (d *dialogue) asWritten(mark *Mark) {
	status := string(core.Missing)
	if d.count(met) >= pointsNeeded(d.item()) {
		status = met
	} else if d.settles(d.item()) {
		status = told
	}
	if mark.Points = []PointProgress{{Status: status}}; mark.Misconception != nil && *mark.Misconception >= len(d.taught().written.Misconceptions) {
		mark.Misconception = nil
	}
}

// spreadOverMembers reads a state that has a list as one point, as release 0.1 wrote it.
func (d *dialogue) spreadOverMembers() {
	t := d.taught()
	if !t.isList() || len(d.Points) != 1 || !d.fit(t.written) {
		return
	}
	var said []string
	for _, s := range d.Said {
		said = append(said, t.written.References[s[0]][s[1]:s[2]])
	}
	old, found := d.Points[0], stemsOf(append(said, promptText(t.item))...)
	d.Points, d.Said = make([]pointState, len(t.item.Points)), nil
	for _, member := range t.hinted[:min(old.Hints, len(t.hinted))] {
		d.Points[member].Hints++
		d.Focus = member
	}
	for i, member := range t.item.Points {
		isSaid := func(wording string) bool {
			return len(found.lacked(wording)) == 0 && len(stemsOf(promptText(t.item)).lacked(wording)) > 0
		}
		if at := slices.IndexFunc(member.References, isSaid); at >= 0 && d.count(met)+1 < t.item.PointsNeeded {
			d.Points[i].Status, d.Points[i].Reference = met, at
		}
	}
	if old.Hints == 0 || d.Points[d.Focus].Status != open {
		d.Focus = d.nextOpen()
	}
	if len(t.hinted) > 0 {
		old.Hints = d.Points[d.Focus].Hints
	}
	d.Points[d.Focus] = old
}

// nextOpen returns the point to work towards. Of a list's members, those with the author's hints come first.
func (d *dialogue) nextOpen() int {
	for _, member := range d.taught().hinted {
		if d.Points[member].Status == open {
			return member
		}
	}
	return slices.IndexFunc(d.Points, func(p pointState) bool { return p.Status == open })
}
