package tutor

import (
	"bytes"
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/strictjson"
)

const stateVersion = 2

// progress is what a state holds. Stored states must stay readable and their checksums must stay the same:
// a field that is added here has to be left out of the JSON when it is empty.
type progress struct {
	Version int `json:"version"`
	// Lesson is the lesson's sketch; in version 1, its fingerprint.
	Lesson   string       `json:"lesson"`
	Finished []itemResult `json:"finished,omitempty"`
	// Items has the tag of each finished item, and then that of the item in hand.
	Items []tag `json:"items,omitempty"`
	itemProgress
	// Check catches damage and casual edits. It is no signature.
	Check string `json:"check"`
}

type itemResult struct {
	Score float64 `json:"score"`
	Hints int     `json:"hints,omitempty"`
	Told  int     `json:"told,omitempty"`
}

// itemProgress is about the item in hand.
type itemProgress struct {
	Points []pointState `json:"points,omitempty"`
	// Focus is the open point that the tutor is working towards.
	Focus int `json:"focus,omitempty"`
	// Rephrasing says that the tutor has asked for other words, and has not led on since.
	Rephrasing bool `json:"rephrasing,omitempty"`
	// Corrected lists the misconceptions whose feedback has been shown.
	Corrected []int `json:"corrected,omitempty"`
	// Said lists the words of an item's only point that partial answers have supplied.
	Said []stretch `json:"said,omitempty"`
	// Asides counts the turns since the tutor last led on that were no tries.
	Asides int `json:"asides,omitempty"`
	// Comparing says that the tutor has shown the point in focus, and asked whether the student meant the same.
	Comparing bool `json:"comparing,omitempty"`
}

type pointState struct {
	// Status is empty while the point is open.
	Status string `json:"status,omitempty"`
	// Reference is the one by which it was met.
	Reference int `json:"reference,omitempty"`
	// Prompted says that the tutor has asked for more, and Missed that a wrong answer was the reason.
	Prompted bool `json:"prompted,omitempty"`
	Missed   bool `json:"missed,omitempty"`
	Hints    int  `json:"hints,omitempty"`
	// Refused says that the tutor has called an answer wrong, and Warned that it has said that the point comes next.
	Refused bool `json:"refused,omitempty"`
	Warned  bool `json:"warned,omitempty"`
	// Claimed says that the student, shown the point, said that it was what they had meant.
	Claimed bool `json:"claimed,omitempty"`
}

const (
	open = ""
	met  = "met"
	told = "told"
)

// A stretch is the index of a reference, and a start and an end in its bytes.
type stretch [3]int

// readState sets the dialogue's progress, and reports whether the student was last shown the item that is now in hand.
func (d *dialogue) readState(data []byte) (isInPlace bool, err error) {
	if data = bytes.TrimSpace(data); len(data) == 0 || string(data) == "null" {
		d.startItem()
		return true, nil
	}
	// The version comes first: a newer state may hold fields that this release does not know.
	var header struct {
		Version int `json:"version"`
	}
	if json.Unmarshal(data, &header) == nil && header.Version > stateVersion {
		return false, fault.New("unsupported_version", "the state is version "+strconv.Itoa(header.Version)+
			", and this gistmark reads up to version "+strconv.Itoa(stateVersion)+": update gistmark")
	}
	switch {
	case strictjson.Decode(data, &d.progress, "the state", errInvalidState.Code) != nil,
		d.Version < 1, d.Check != d.checksum(), slices.ContainsFunc(d.Finished, itemResult.isImpossible):
		return false, errInvalidState
	case d.Version == 1 && d.Lesson != firstFingerprint(d.lesson), d.Version > 1 && !resembles(d.lesson, d.Lesson):
		return false, fault.New("lesson_changed", "the state belongs to another lesson, or this one has changed since: start again")
	case d.Version == 1:
		d.Items = tagsOf(d.lesson.Items[:min(len(d.Finished)+1, len(d.lesson.Items))])
	}
	if inHand := len(d.Items) - len(d.Finished); !below(inHand, 2) || slices.ContainsFunc(d.Items, tag.isMalformed) {
		return false, errInvalidState
	}
	return d.followEdits(), nil
}

var errInvalidState = fault.New("invalid_state",
	"the state is not as the tutor wrote it: pass the last turn's state unchanged, or null to start again")

func (d *dialogue) writeState() json.RawMessage {
	p := d.progress
	p.Version, p.Lesson = stateVersion, sketchOf(d.lesson)
	p.Items = tagsOf(d.lesson.Items[:min(len(d.Finished)+1, len(d.lesson.Items))])
	return p.write()
}

func (p progress) write() json.RawMessage {
	p.Check = p.checksum()
	data, _ := json.Marshal(p) // plain data always encodes
	return data
}

func (p progress) checksum() string {
	p.Check = ""
	return digest(p)
}

// firstFingerprint is how a state of version 1 knew its lesson: by all the fields that there were then, but the ignored ones.
func firstFingerprint(lesson *core.Lesson) string {
	bare := core.Lesson{Version: lesson.Version, ID: lesson.ID, Title: lesson.Title, Phrases: lesson.Phrases}
	for _, item := range lesson.Items {
		bare.Items = append(bare.Items, core.Item{
			ID: item.ID, Question: item.Question, Context: item.Context, References: item.References, Hints: item.Hints,
			Points: item.Points, PointsNeeded: item.PointsNeeded, Misconceptions: item.Misconceptions, Synonyms: item.Synonyms,
			ExactSpelling: item.ExactSpelling, Marked: item.Marked,
		})
	}
	return digest(bare)
}

func digest(value any) string {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(value) // plain data always encodes
	return strconv.FormatUint(hash.Sum64(), 16)
}

func (r itemResult) isImpossible() bool {
	return r.Score < 0 || r.Score > 1 || !below(r.Hints, 2*core.MaxKeyEntries) || !below(r.Told, core.MaxKeyEntries+1)
}

// fit brings every number within what the item allows, which may have been edited. It reports false if that cannot be done.
func (p *itemProgress) fit(item *core.Item) bool {
	points := pointsOf(item)
	if len(p.Points) != len(points) || !below(p.Focus, len(points)) || p.Points[p.Focus].Status != open || p.settles(item) {
		return false
	}
	for i := range p.Points {
		point := &p.Points[i]
		if !slices.Contains([]string{open, met, told}, point.Status) {
			return false
		}
		if point.Hints = max(0, min(point.Hints, hintCount(points[i]))); !below(point.Reference, len(points[i].References)) {
			point.Reference = 0
		}
	}
	references := points[0].References
	p.Corrected = slices.DeleteFunc(p.Corrected, func(i int) bool { return !below(i, len(item.Misconceptions)) })
	p.Said = slices.DeleteFunc(p.Said, func(s stretch) bool {
		return !below(s[0], len(references)) || !below(s[1], s[2]) || s[2] > len(references[s[0]])
	})
	return len(p.Corrected) <= len(item.Misconceptions) && len(p.Said) <= mostSaid && p.Asides >= 0
}

func below(n, limit int) bool { return n >= 0 && n < limit }
